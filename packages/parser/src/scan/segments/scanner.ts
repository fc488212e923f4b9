import type { ScannedObjects } from "../../kubernetes/cluster/revision.ts";
import { SYNTAXES } from "../../model/entry.ts";
import { type Bodies, HEADER, LineKernel } from "../kernel/lines/kernel.ts";
import { REACH } from "../lines/entry-queue.ts";
import { LineReader } from "../lines/line-reader.ts";
import type { ReaderState } from "../lines/reader-state.ts";
import type { EntryIndex } from "../table.ts";
import type { EntryExtra, RawEntry, RawStream, ReadContext, ReadReceipt } from "../types.ts";
import { HeaderColumns, type Headers } from "./header-columns.ts";
import { KnownLine } from "./known-line.ts";
import { Window } from "./window.ts";

/** Whole lines of UTF-8 from one file. */
export interface TextRange {
  context: ReadContext;
  bytes: Uint8Array;
  /** Called once the bytes are no longer needed. A document's entries are made after that. */
  onRead?(): void;
}

/** What one range gave besides its rows. Its lines count from the start of the range. */
export interface RangeResult {
  /** How many of the segment's rows are its own. */
  entries: number;
  /** The `stream` column of those rows holds positions in this list. */
  streams: RawStream[];
  /** By the segment's row. */
  extras: Map<EntryIndex, EntryExtra>;
  objects: ScannedObjects;
  receipt: ReadReceipt;
  /** If more of the file follows: what the next range must start from. */
  state: ReaderState | undefined;
  /** If more of the file follows, the range was cut in the wrong place. */
  endsInDocument: boolean;
}

/** The entries of one range of a large file, or of many small files, which would cost more to hand over one by one. */
export interface Segment extends Headers, Bodies {
  ranges: RangeResult[];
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

  scan(texts: readonly TextRange[], storeBody: BodySink): Segment {
    this.kernel.startSegment();
    this.columns.clear();
    this.storeBody = storeBody;
    const ranges = texts.map((text) => this.scanRange(text));
    return { ranges, ...this.columns.take(), ...this.kernel.takeBodies() };
  }

  private scanRange({ context, bytes, onRead }: TextRange): RangeResult {
    const { window, columns } = this;
    const reader = new LineReader(context, this.add);
    const firstRow = columns.count;
    this.kernel.startRange();
    this.extras = new Map();
    for (let start = 0, lines = 0; start < bytes.length; start += window.startOf(window.count), lines += window.count) {
      window.load(bytes.subarray(start), lines);
      for (let line = 0; line < window.count; ) line = this.readFrom(line, reader);
    }
    onRead?.();
    const endsInDocument = reader.isInDocument;
    const receipt = reader.end();
    return {
      entries: columns.count - firstRow,
      streams: columns.takeStreams(),
      extras: this.extras,
      objects: reader.objects.finish(),
      receipt,
      state: context.atEnd ? undefined : reader.state,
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
