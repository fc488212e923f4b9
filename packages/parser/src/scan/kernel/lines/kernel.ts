import { type Address, type BaseExports, type List, Memory } from "../memory.ts";
import { type Learned, LineHeader } from "../shared.ts";
import instantiate from "./index.as.ts?wasm";

export const WINDOW_BYTES = 1 << 16;
/** Body records are handed over in pieces of at least this size, and at most two bodies more. */
export const PIECE_BYTES = 1 << 18;

const FIELDS = Object.keys(new LineHeader());
/** Where each field of a LineHeader stands, among `size` 32-bit numbers. */
export const HEADER = Object.fromEntries([...FIELDS, "size"].map((name, at) => [name, at])) as Record<
  keyof LineHeader | "size",
  number
>;
const HEADER_BYTES = 4 * HEADER.size;

interface Exports extends BaseExports {
  bodyHashes: List;
  records: List;
  startSegment(): void;
  forgetEnvelopes(): void;
  findLines(text: Address, bytes: number, lines: Address): number;
  readHeaders(text: Address, lines: Address, headers: Address, first: number, count: number): number;
  learnEnvelope(line: Address, bytes: number, header: Address): Learned;
  allowSyntax(header: Address): void;
  setSite(site: Address, bytes: number): void;
  addRow(kind: number, body: Address, bytes: number): number;
  addKnownRow(kind: number, line: Address, header: Address): number;
  clearRecords(): void;
}

export interface Bodies {
  bodyHash: Uint32Array<ArrayBuffer>;
  /** See body-stream.as.ts. Each piece has whole records. */
  bodyRecords: Uint8Array<ArrayBuffer>[];
}

/** Holds a window of lines, which are counted from 0. `offset` is where a line starts in it. */
export class LineKernel {
  private readonly exports = instantiate<Exports>();
  private readonly memory = new Memory(this.exports);
  private readonly text = this.memory.allocate(WINDOW_BYTES);
  private readonly lines = this.memory.allocate(4 * WINDOW_BYTES);
  private readonly lineHeaders = this.memory.allocate(HEADER_BYTES * WINDOW_BYTES);
  private headersView = new Int32Array(0);
  private pieces: Uint8Array<ArrayBuffer>[] = [];

  startSegment(): void {
    this.exports.startSegment();
    this.pieces = [];
  }

  startRange(): void {
    this.exports.forgetEnvelopes();
  }

  /** For each whole line: twice the offset of its end, plus one if it is not ASCII or may have control characters. */
  loadWindow(bytes: Uint8Array): Uint32Array {
    this.memory.bytes(this.text, bytes.length).set(bytes);
    return this.memory.numbers(this.lines, this.exports.findLines(this.text, bytes.length, this.lines)).slice();
  }

  /** With one ASCII character for each byte. */
  windowText(bytes: number): string {
    return this.memory.decode(this.memory.bytes(this.text, bytes));
  }

  /** Reads headers from a line on, and gives the first line whose header it does not know. */
  readHeaders(first: number, count: number): number {
    return this.exports.readHeaders(this.text, this.lines, this.lineHeaders, first, count);
  }

  /** Reads a line's header, with its first bytes as the envelope. */
  learnEnvelope(line: number, offset: number, bytes: number): Learned {
    return this.exports.learnEnvelope(this.text + offset, bytes, this.headerOf(line));
  }

  /** From now on, lines with this one's envelope and syntax are known. */
  allowSyntax(line: number): void {
    this.exports.allowSyntax(this.headerOf(line));
  }

  /** By line. Adding a row may empty the result. */
  headers(): Int32Array {
    if (this.headersView.length === 0) {
      this.headersView = new Int32Array(this.exports.memory.buffer, this.lineHeaders, HEADER.size * WINDOW_BYTES);
    }
    return this.headersView;
  }

  addKnownRow(kind: number, line: number, offset: number): void {
    this.added(this.exports.addKnownRow(kind, this.text + offset, this.headerOf(line)));
  }

  /** `offset` is where the body starts in the window, or -1 if it is not there. */
  addRow(kind: number, site: string, body: string, offset: number): void {
    const { exports, memory } = this;
    if (site !== "") exports.setSite(memory.scratch, memory.encode(site));
    if (offset >= 0) this.added(exports.addRow(kind, this.text + offset, body.length));
    else this.added(exports.addRow(kind, memory.scratch, memory.encode(body)));
  }

  takeBodies(): Bodies {
    this.takePiece();
    return { bodyHash: this.memory.numbersOf(this.exports.bodyHashes).slice(), bodyRecords: this.pieces.splice(0) };
  }

  private headerOf(line: number): Address {
    return this.lineHeaders + line * HEADER_BYTES;
  }

  private added(recordBytes: number): void {
    if (recordBytes >= PIECE_BYTES) this.takePiece();
  }

  private takePiece(): void {
    this.pieces.push(this.memory.bytesOf(this.exports.records).slice());
    this.exports.clearRecords();
  }
}
