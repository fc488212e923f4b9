import { type LevelCode, SYNTAXES, type Syntax } from "../../model/entry.ts";
import { decodeMessage } from "../decode.ts";
import { withoutFrames } from "../formats/stack-trace.ts";
import { type BodyColumns, BodyKernel } from "../kernel/bodies/kernel.ts";
import { Need, Reads } from "../kernel/shared.ts";
import { mentionReaderFor } from "../mentions/index.ts";
import type { SignalReader } from "../signals.ts";
import { type EntryTable, type MessageReader, type Shape, type ShapeIndex, SLOT } from "../table.ts";
import { planOf } from "./plans.ts";
import { differencesOf } from "./searchable.ts";

const MAX_SHAPE_LENGTH = 6000;
const LONGEST_WITH_FRAMES = MAX_SHAPE_LENGTH / 2;

/** What the kernel leaves of a variable token, and what decoding an escape beside it may add. */
const VARIABLE = /(?<![\w.-])[A-Za-z_.-]*\d[\w.-]*/g;

interface Readers {
  syntax: Syntax;
  mentions: MessageReader | undefined;
  signals: SignalReader | undefined;
}

/** Made from a body with "0" for each variable token, so that it is the same whichever entry came first. */
function shapeOf(kind: number, site: string, blank: string): Shape {
  const level = Math.floor(kind / SYNTAXES.length) as LevelCode;
  const syntax = SYNTAXES[kind % SYNTAXES.length]!;
  const message = decodeMessage(syntax, blank);
  // The innermost exception stands at the end of a trace, so a long one loses its frames before it is cut.
  const kept = message.length > LONGEST_WITH_FRAMES ? withoutFrames(message) : message;
  const text = kept.replace(VARIABLE, SLOT).slice(0, MAX_SHAPE_LENGTH);
  return { level, site, syntax, text, differences: differencesOf(blank, message) };
}

/** False for a shape that was cut short, and for one that stands for messages too varied to tell apart. */
export function isWhole({ text }: Shape): boolean {
  return text !== SLOT && text.length < MAX_SHAPE_LENGTH;
}

function readsOf({ mentions, signals }: Readers): Reads {
  if (!mentions && !signals) return Reads.nothing;
  return mentions?.tellsDigitsApart || signals?.tellsDigitsApart ? Reads.digits : Reads.text;
}

/** Reads the bodies that are new to the kernel. Rules are chosen once for each shape, and run twice for each form. */
export class BodyReader {
  private readonly kernel = new BodyKernel();
  /** By the kernel's number for a shape. */
  private readers: Readers[] = [];
  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  /** It remembers so many shapes, and so many forms, which only saves time. */
  constructor(
    private readonly capacity: number,
    private readonly positionOf: (shape: Shape) => ShapeIndex,
    private readonly signalReaderFor: (shape: Shape) => SignalReader | undefined,
  ) {}

  read(pieces: Uint8Array[]): BodyColumns {
    const { kernel } = this;
    kernel.startSegment(this.capacity);
    for (const piece of pieces) {
      kernel.loadPiece(piece);
      for (let need = kernel.addRows(); need !== Need.nothing; need = kernel.addRows()) {
        this.readCaptures(need === Need.shape ? this.addShape() : need);
      }
    }
    return kernel.finishSegment();
  }

  finish(): Pick<EntryTable, "values" | "mentions" | "signals"> {
    return this.kernel.finish();
  }

  private addShape(): Need {
    const { kernel, decoder } = this;
    if (this.readers.length >= this.capacity) {
      kernel.forgetShapes();
      this.readers = [];
    }
    const { kind, site } = kernel.row();
    const shape = shapeOf(kind, decoder.decode(site), decoder.decode(kernel.blankBody()));
    const readers = { syntax: shape.syntax, mentions: mentionReaderFor(shape), signals: this.signalReaderFor(shape) };
    this.readers.push(readers);
    return kernel.addShape(this.positionOf(shape), readsOf(readers));
  }

  private readCaptures(need: Need): void {
    if (need === Need.nothing) return;
    const { kernel } = this;
    const readers = this.readers[kernel.knownShape]!;
    const body = this.decoder.decode(kernel.row().body);
    const message = decodeMessage(readers.syntax, body);
    const mentions = (readers.signals?.mentionsIn(message) ?? []).concat(readers.mentions?.read(message) ?? []);
    const signals = readers.signals?.read(message) ?? [];
    kernel.finishRow(mentions, signals);
    if (need === Need.plan) kernel.addPlan(planOf(body, message, mentions, signals));
  }
}
