import { signalReaderFor } from "../../rules/signals.ts";
import { decodeMessage } from "../decode.ts";
import { mentionReaderFor } from "../mentions/index.ts";
import { type MessageReader, type Shape, SLOT } from "../table.ts";
import type { RawEntry } from "../types.ts";
import type { BodyBytes } from "./body-bytes.ts";
import { ABSENT, HashIndex } from "./hash-index.ts";

const MAX_SHAPE_LENGTH = 6000;

/** The same division into escapes and tokens as BodyBytes.hashShape makes. */
const ESCAPE_OR_VARIABLE = /(\\(?:u.{0,4}|U.{0,8}|x.{0,2}|.))|[A-Za-z_.-]*\d[\w.-]*|([A-Za-z_.-]+)/gs;
const VARIABLE = /(?<![\w.-])[A-Za-z_.-]*\d[\w.-]*/g;
const ESCAPED_TEXT = /\\(?:u00|x|U000000)(?!2[267f]|3[c-e]|5c)[2-7]|\\[01][0-7]{2}/i;

/** A shape with what was chosen for it. */
export interface KnownShape {
  /** Counted from 0 in the order in which this cache met them. */
  number: number;
  readMentions: MessageReader | undefined;
  readSignals: MessageReader | undefined;
}

/** Made from a body with "0" for each variable token, so that it is the same whichever entry came first. */
function shapeOf({ level, site, syntax }: RawEntry, body: string): Shape {
  const blank = body.replace(ESCAPE_OR_VARIABLE, (_, escaped?: string, word?: string) => escaped ?? word ?? "0");
  const text = decodeMessage(syntax, blank).replace(VARIABLE, SLOT).slice(0, MAX_SHAPE_LENGTH);
  return { level, site: structuredClone(site), syntax, text, escapesText: ESCAPED_TEXT.test(blank) };
}

/** Remembers shapes by their hash, so that decoding and the choice of rules happen once for each. */
export class ShapeCache {
  private readonly index = new HashIndex();
  private known: KnownShape[] = [];
  private unsent: Shape[] = [];
  private count = 0;

  constructor(private readonly capacity: number) {}

  /** `bytes` has just hashed the entry's shape, and `header` is a hash of its level, call site and syntax. */
  find(entry: RawEntry, bytes: BodyBytes, header: number): KnownShape {
    const high = bytes.high ^ header;
    const position = this.index.get(high, bytes.low);
    if (position !== ABSENT) return this.known[position]!;
    if (this.known.length >= this.capacity) {
      this.index.clear();
      this.known = [];
    }
    const shape = shapeOf(entry, bytes.text());
    const known = { number: this.count++, readMentions: mentionReaderFor(shape), readSignals: signalReaderFor(shape) };
    this.index.add(high, bytes.low, this.known.length);
    this.known.push(known);
    this.unsent.push(shape);
    return known;
  }

  /** The shapes met since the last call, in the order of their numbers. */
  takeNew(): Shape[] {
    return this.unsent.splice(0);
  }
}
