import { type LineKernel, WINDOW_BYTES } from "../kernel/lines/kernel.ts";

const NEWLINE = 0x0a;
const CR = 0x0d;
/** Past so many lines decoded one by one, it is quicker to decode them all. */
const MOST_SINGLE_LINES = 32;

/** The whole lines that the kernel holds, counted from 0. A line too long for it is a window of its own. */
export class Window {
  /** How many lines of the range came before them. */
  linesBefore = 0;
  count = 0;
  private bytes: Uint8Array = new Uint8Array(0);
  /** As LineKernel.loadWindow gives them. */
  private marks: Uint32Array = new Uint32Array(0);
  private text: string | undefined;
  private singleLines = 0;
  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  constructor(private readonly kernel: LineKernel) {}

  /** Takes the first lines of the bytes. */
  load(bytes: Uint8Array, linesBefore: number): void {
    this.bytes = bytes;
    this.linesBefore = linesBefore;
    this.marks = this.kernel.loadWindow(bytes.subarray(0, WINDOW_BYTES));
    this.text = undefined;
    this.singleLines = 0;
    if (this.marks.length === 0) {
      const end = bytes.indexOf(NEWLINE);
      this.marks = Uint32Array.of(2 * (end < 0 ? bytes.length : end) + 1);
    }
    this.count = this.marks.length;
  }

  /** Also of the line after the last. */
  startOf(line: number): number {
    return line === 0 ? 0 : (this.marks[line - 1]! >>> 1) + 1;
  }

  /** The kernel holds the line, and it is ASCII with no control characters. */
  isPlain(line: number): boolean {
    return line >= 0 && line < this.count && (this.marks[line]! & 1) === 0;
  }

  /** Less its line end. */
  textOf(line: number): string {
    const start = this.startOf(line);
    let end = this.marks[line]! >>> 1;
    if (end > start && this.bytes[end - 1] === CR) end--;
    if (!this.isPlain(line) || this.singleLines++ < MOST_SINGLE_LINES) {
      return this.decoder.decode(this.bytes.subarray(start, end));
    }
    this.text ??= this.kernel.windowText(this.startOf(this.count));
    return this.text.slice(start, end);
  }
}
