import { signalReaderFor } from "../../rules/signals.ts";
import { decodeMessage } from "../decode.ts";
import { detached } from "../lines/chars.ts";
import { mentionReaderFor } from "../mentions/index.ts";
import { type MessageReader, type Shape, SLOT } from "../table.ts";
import type { RawEntry } from "../types.ts";
import type { BodyBytes } from "./body-bytes.ts";
import { ABSENT, HashIndex } from "./hash-index.ts";
import { differencesOf } from "./searchable.ts";

const MAX_SHAPE_LENGTH = 6000;

/** What BodyBytes.blank leaves of a variable token, and what decoding an escape beside it may add. */
const VARIABLE = /(?<![\w.-])[A-Za-z_.-]*\d[\w.-]*/g;

/** A shape with what was chosen for it. */
export interface KnownShape {
  /** Counted from 0 in the order in which this cache met them. */
  number: number;
  readMentions: MessageReader | undefined;
  readSignals: MessageReader | undefined;
}

/** Made from a body with "0" for each variable token, so that it is the same whichever entry came first. */
function shapeOf({ level, site, syntax }: RawEntry, blank: string): Shape {
  const message = decodeMessage(syntax, blank);
  const text = message.replace(VARIABLE, SLOT).slice(0, MAX_SHAPE_LENGTH);
  return { level, site: detached(site), syntax, text, differences: differencesOf(blank, message) };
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
    const shape = shapeOf(entry, bytes.blank());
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
