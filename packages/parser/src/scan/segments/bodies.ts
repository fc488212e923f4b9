import { signalReaderFor } from "../../rules/signals.ts";
import { decodeMessage } from "../decode.ts";
import { type Kernel, MAX_BODY_BYTES, Need, Reads } from "../kernel/kernel.ts";
import { detached } from "../lines/chars.ts";
import { mentionReaderFor } from "../mentions/index.ts";
import { type MessageReader, type Shape, SLOT } from "../table.ts";
import type { RawEntry } from "../types.ts";
import { planOf } from "./plans.ts";
import { differencesOf } from "./searchable.ts";

const MAX_SHAPE_LENGTH = 6000;

/** What the kernel leaves of a variable token, and what decoding an escape beside it may add. */
const VARIABLE = /(?<![\w.-])[A-Za-z_.-]*\d[\w.-]*/g;

interface Readers {
  mentions: MessageReader | undefined;
  signals: MessageReader | undefined;
}

/** Made from a body with "0" for each variable token, so that it is the same whichever entry came first. */
function shapeOf({ level, site, syntax }: RawEntry, blank: string): Shape {
  const message = decodeMessage(syntax, blank);
  const text = message.replace(VARIABLE, SLOT).slice(0, MAX_SHAPE_LENGTH);
  return { level, site: detached(site), syntax, text, differences: differencesOf(blank, message) };
}

function readsOf({ mentions, signals }: Readers): Reads {
  if (!mentions && !signals) return Reads.nothing;
  return mentions?.tellsDigitsApart || signals?.tellsDigitsApart ? Reads.digits : Reads.text;
}

/** Reads the bodies that are new to the kernel. Rules are chosen once for each shape, and run twice for each form. */
export class BodyReader {
  /** Of the shapes that the kernel knows, which are numbered from `firstShape` on. */
  private readers: Readers[] = [];
  private firstShape = 0;
  private readonly unsent: Shape[] = [];

  constructor(
    private readonly kernel: Kernel,
    private readonly capacity: number,
  ) {}

  /** Gives the kernel what it needs to finish the entry's row. */
  supply(entry: RawEntry, asked: Need): void {
    const need = asked === Need.shape ? this.addShape(entry) : asked;
    if (need === Need.nothing) return;
    const readers = this.readers[this.kernel.exports.lastShape() - this.firstShape]!;
    const body = entry.body.slice(0, MAX_BODY_BYTES);
    const message = decodeMessage(entry.syntax, body);
    const mentions = readers.mentions?.read(message) ?? [];
    const signals = readers.signals?.read(message) ?? [];
    this.kernel.finishRow(mentions, signals);
    if (need === Need.plan) this.kernel.addPlan(planOf(body, message, mentions, signals));
  }

  /** The shapes met since the last call, in the order of their numbers. */
  takeNewShapes(): Shape[] {
    return this.unsent.splice(0);
  }

  private addShape(entry: RawEntry): Need {
    if (this.readers.length >= this.capacity) {
      this.kernel.exports.forgetShapes();
      this.firstShape += this.readers.length;
      this.readers = [];
    }
    const shape = shapeOf(entry, this.kernel.blankBody());
    const readers = { mentions: mentionReaderFor(shape), signals: signalReaderFor(shape) };
    this.unsent.push(shape);
    return this.kernel.exports.addShape(this.firstShape + this.readers.push(readers) - 1, readsOf(readers));
  }
}
