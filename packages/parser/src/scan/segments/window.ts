import { type Kernel, WINDOW_BYTES } from "../kernel/kernel.ts";
import type { TextReader } from "../reader.ts";

const NEWLINE = 0x0a;
const CR = 0x0d;

/** Passes a range through the kernel, some lines at a time. Those lines are counted from 0. */
export class Window {
  /** How many lines of the range came before them. */
  linesBefore = 0;
  /** The one being read. */
  line = 0;
  /** Its text less its line end, if it is plain. */
  plainText: string | undefined;
  /** As Kernel.loadWindow gives them. */
  private marks: Uint32Array = new Uint32Array(0);
  private readonly known = new Uint8Array(WINDOW_BYTES);
  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  constructor(private readonly kernel: Kernel) {}

  feed(bytes: Uint8Array, reader: TextReader): void {
    this.linesBefore = 0;
    for (let start = 0; start < bytes.length; ) {
      const rest = bytes.subarray(start);
      this.marks = this.kernel.loadWindow(rest.subarray(0, WINDOW_BYTES));
      this.known.fill(0, 0, this.marks.length);
      start += this.marks.length > 0 ? this.feedLines(rest, reader) : this.feedLongLine(rest, reader);
      if (start < bytes.length) this.linesBefore += Math.max(1, this.marks.length);
    }
    this.plainText = undefined;
  }

  startOf(line: number): number {
    return line === 0 ? 0 : (this.marks[line - 1]! >> 1) + 1;
  }

  /** The kernel holds the line, and it is ASCII with no control characters. */
  isPlain(line: number): boolean {
    return line >= 0 && line < this.marks.length && (this.marks[line]! & 1) === 0;
  }

  /** The kernel has read the header of the line being read. */
  markKnown(): void {
    this.known[this.line] = 1;
  }

  isKnown(line: number): boolean {
    return this.known[line] === 1;
  }

  /** Gives the bytes read. */
  private feedLines(bytes: Uint8Array, reader: TextReader): number {
    const { marks } = this;
    const text = this.kernel.windowText(this.startOf(marks.length));
    let start = 0;
    for (this.line = 0; this.line < marks.length; this.line++) {
      const end = marks[this.line]! >> 1;
      const isPlain = (marks[this.line]! & 1) === 0;
      this.plainText = isPlain ? text.slice(start, end > start && bytes[end - 1] === CR ? end - 1 : end) : undefined;
      if (this.plainText !== undefined) reader.lines.read(this.plainText, true);
      else reader.readLine(this.decoder.decode(bytes.subarray(start, end)), false);
      start = end + 1;
    }
    return start;
  }

  /** A line that no window holds, or the last, if it has no line end. */
  private feedLongLine(bytes: Uint8Array, reader: TextReader): number {
    const found = bytes.indexOf(NEWLINE);
    const end = found < 0 ? bytes.length : found;
    this.plainText = undefined;
    reader.readLine(this.decoder.decode(bytes.subarray(0, end)), false);
    return end + 1;
  }
}
