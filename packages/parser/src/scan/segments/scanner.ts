import { Kernel, Need, type Rows, WINDOW_BYTES } from "../kernel/kernel.ts";
import { TextReader } from "../reader.ts";
import type { EntryColumns, Shape } from "../table.ts";
import type { EntryExtra, RawEntry, RawStream, ReadContext, ReadReceipt } from "../types.ts";
import { BodyReader } from "./bodies.ts";
import { HeaderColumns } from "./header-columns.ts";

const NEWLINE = 0x0a;

/** The entries of one range of a file. Its rows, lines and positions all count from the start of the range. */
export interface Segment extends EntryColumns, Rows {
  receipt: ReadReceipt;
  streams: RawStream[];
  /** The `shape` column counts through the `newShapes` of all the segments that one scanner has made. */
  newShapes: Shape[];
}

/** Receives the bodies that are not simply the rest of their line, and so must be stored. */
export type BodySink = (row: number, body: string) => void;

function hashHeader({ level, site, syntax }: RawEntry): number {
  let hash = level * 256 + syntax.charCodeAt(0);
  for (let at = 0; at < site.length; at++) hash = Math.imul(hash, 0x01000193) ^ site.charCodeAt(at);
  return hash;
}

/** Turns ranges of text into segments, one after another. What it remembers between them only saves time. */
export class Scanner {
  private readonly kernel = new Kernel();
  private readonly bodies: BodyReader;
  private readonly columns = new HeaderColumns();
  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  private extras = new Map<number, EntryExtra>();
  private storeBody: BodySink = () => {};
  /** The lines that the kernel holds, and how many came before them. */
  private windowLines: Uint32Array = new Uint32Array(0);
  private linesBefore = 0;

  /** It remembers so many shapes, and so many forms. */
  constructor(private readonly capacity = 100_000) {
    this.bodies = new BodyReader(this.kernel, capacity);
  }

  /** Takes whole lines of UTF-8. */
  scan(context: ReadContext, bytes: Uint8Array, storeBody: BodySink): Segment {
    const reader = new TextReader(context, (entry) => this.add(entry));
    this.kernel.exports.startSegment(this.capacity);
    this.columns.clear();
    this.extras = new Map();
    this.storeBody = storeBody;
    this.windowLines = new Uint32Array(0);
    this.linesBefore = 0;
    for (let start = 0; start < bytes.length; ) start += this.readWindow(reader, bytes.subarray(start));
    const receipt = reader.end();
    const newShapes = this.bodies.takeNewShapes();
    return { ...this.columns.take(), ...this.kernel.takeRows(), extras: this.extras, receipt, newShapes };
  }

  /** Reads the first lines, and says how many bytes they had. */
  private readWindow(reader: TextReader, bytes: Uint8Array): number {
    const { text, lines } = this.kernel.loadWindow(bytes.subarray(0, WINDOW_BYTES));
    this.linesBefore += this.windowLines.length;
    this.windowLines = lines;
    if (lines.length === 0) return this.readLongLine(reader, bytes);
    let start = 0;
    for (let at = 0; at < lines.length; at++) {
      const end = lines[at]! >> 1;
      if (lines[at]! & 1) reader.readLine(this.decoder.decode(bytes.subarray(start, end)), false);
      else reader.readLine(text.slice(start, end), true);
      start = end + 1;
    }
    return start;
  }

  /** A line that no window holds, or the last, if it has no line end. */
  private readLongLine(reader: TextReader, bytes: Uint8Array): number {
    const found = bytes.indexOf(NEWLINE);
    const end = found < 0 ? bytes.length : found;
    this.linesBefore++;
    reader.readLine(this.decoder.decode(bytes.subarray(0, end)), false);
    return end + 1;
  }

  private add(entry: RawEntry): void {
    const row = this.columns.add(entry);
    if (entry.bodyStart < 0) this.storeBody(row, entry.body);
    if (entry.extra !== undefined) this.extras.set(row, entry.extra);
    const need = this.addRow(entry);
    if (need !== Need.nothing) this.bodies.supply(entry, need);
  }

  /** Most bodies are in the kernel already, as the end of one of the window's lines. */
  private addRow(entry: RawEntry): Need {
    const { windowLines, kernel } = this;
    const at = entry.line - this.linesBefore - 1;
    if (at < 0 || entry.bodyStart < 0 || windowLines[at]! & 1) return kernel.addRow(entry.body, hashHeader(entry));
    const lineStart = at === 0 ? 0 : (windowLines[at - 1]! >> 1) + 1;
    return kernel.addRowInWindow(lineStart + entry.bodyStart, entry.body.length, hashHeader(entry));
  }
}
