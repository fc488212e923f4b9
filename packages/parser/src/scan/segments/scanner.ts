import type { ScannedObjects } from "../../kubernetes/cluster/revision.ts";
import { SYNTAXES } from "../../model/entry.ts";
import { type Bodies, HEADER, LineKernel } from "../kernel/lines/kernel.ts";
import { REACH } from "../lines/entry-queue.ts";
import { LineReader } from "../lines/line-reader.ts";
import type { ReaderState } from "../lines/reader-state.ts";
import type { EntryIndex } from "../table.ts";
import type { EntryExtra, RawEntry, ReadContext, ReadReceipt } from "../types.ts";
import { HeaderColumns, type Headers } from "./header-columns.ts";
import { KnownLine } from "./known-line.ts";
import { Window } from "./window.ts";

/** The entries of one range of a file. Its rows and lines count from the start of the range. */
export interface Segment extends Headers, Bodies {
  extras: Map<EntryIndex, EntryExtra>;
  objects: ScannedObjects;
  receipt: ReadReceipt;
  /** What the next range must start from. */
  state: ReaderState;
  /** If more of the file follows, the range was cut in the wrong place. */
  endsInDocument: boolean;
}

/** Receives the bodies that are not simply the rest of their line, and so must be stored. */
export type BodySink = (row: number, body: string) => void;

/** What a shape has besides its call site and its text. */
function kindOf({ level, syntax }: RawEntry): number {
  return level * SYNTAXES.length + SYNTAXES.indexOf(syntax);
}

/** Turns ranges of text into segments, one after another. */
export class Scanner {
  private readonly kernel = new LineKernel();
  private readonly window = new Window(this.kernel);
  private readonly known = new KnownLine(this.kernel, this.window);
  private readonly columns = new HeaderColumns();
  private extras = new Map<EntryIndex, EntryExtra>();
  private storeBody: BodySink = () => {};

  /** Takes whole lines of UTF-8. */
  scan(context: ReadContext, bytes: Uint8Array, storeBody: BodySink): Segment {
    const { window, kernel } = this;
    const reader = new LineReader(context, this.add);
    kernel.startSegment();
    this.columns.clear();
    this.extras = new Map();
    this.storeBody = storeBody;
    for (let start = 0, lines = 0; start < bytes.length; start += window.startOf(window.count), lines += window.count) {
      window.load(bytes.subarray(start), lines);
      for (let line = 0; line < window.count; ) line = this.readFrom(line, reader);
    }
    const { state, isInDocument: endsInDocument } = reader;
    const receipt = reader.end();
    const objects = reader.objects.finish();
    return {
      ...this.columns.take(),
      ...kernel.takeBodies(),
      extras: this.extras,
      objects,
      receipt,
      state,
      endsInDocument,
    };
  }

  /** Reads the known lines from `first` on, or else that one, and gives the next. */
  private readFrom(first: number, reader: LineReader): number {
    const { window, kernel, known } = this;
    const end = window.isPlain(first) ? kernel.readHeaders(first, window.count) : first;
    if (end === first) {
      const text = window.textOf(first);
      reader.read(text, window.isPlain(first));
      if (window.isPlain(first) && reader.header.text === text) known.learn(first, reader.header);
      return first + 1;
    }
    for (let line = first; line < end; line++) {
      const isWhole = kernel.headers()[line * HEADER.size + HEADER.isWhole] === 1;
      if (!isWhole || !reader.isBetweenEntries()) reader.read(window.textOf(line), true);
      else this.addKnown(line, reader, end - line > REACH);
    }
    return end;
  }

  private addKnown(line: number, reader: LineReader, isLongRun: boolean): void {
    const { known } = this;
    if (isLongRun) reader.closeEntries();
    known.moveTo(line);
    if (!reader.takeWhole(known)) return;
    this.columns.add(known);
    this.kernel.addKnownRow(kindOf(known), line, this.window.startOf(line));
  }

  private readonly add = (entry: RawEntry): void => {
    const { window } = this;
    const { site, body, bodyStart } = entry;
    const row = this.columns.add(entry);
    if (bodyStart < 0) this.storeBody(row, body);
    if (entry.extra !== undefined) this.extras.set(row, entry.extra);
    const line = entry.line - window.linesBefore - 1;
    const offset = bodyStart >= 0 && window.isPlain(line) ? window.startOf(line) + bodyStart : -1;
    this.kernel.addRow(kindOf(entry), site, body, offset);
  };
}
