// The byte-level hot path: the *.as.ts files here are AssemblyScript, and run as WebAssembly. This is their interface.
import type { Lists } from "../lists.ts";
import type { Capture } from "../table.ts";
import instantiate from "./rows.as.ts?wasm";

/** Only this much of a body gives its shape and tokens. */
export const MAX_BODY_BYTES = 1 << 16;
export const WINDOW_BYTES = 1 << 16;
/** The kernel reads 16 bytes at a time, also across the ends of a text. */
const MARGIN_BYTES = 32;

/** What the kernel lacks to finish a row. */
export const Need = { nothing: 0, shape: 1, reading: 2, plan: 3 } as const;
export type Need = (typeof Need)[keyof typeof Need];

/** What a shape's readers tell apart. With `text`, one digit is to them as good as another. */
export const Reads = { nothing: 0, text: 1, digits: 2 } as const;
export type Reads = (typeof Reads)[keyof typeof Reads];

/** Distinct runs of bytes. */
export interface Dictionary {
  content: Uint8Array<ArrayBuffer>;
  /** By position: where it ends in `content`. */
  ends: Uint32Array<ArrayBuffer>;
  /** Two for each position: the halves of a hash that is the same in every segment. */
  hashes: Int32Array<ArrayBuffer>;
}

export interface Rows {
  shape: Uint32Array;
  bodyHash: Uint32Array;
  tokenLists: Lists;
  mentionLists: Lists;
  signalLists: Lists;
  tokens: Dictionary;
  values: Dictionary;
  /** Each is pairs of 32-bit numbers: a tag, and a position in `values`. */
  mentions: Dictionary;
  signals: Dictionary;
}

type Address = number;
type Structure = Exclude<keyof Rows, "shape" | "bodyHash"> | "shapeColumn" | "bodyHashColumn";

interface Exports extends Record<Structure, { value: Address }> {
  allocate(bytes: number): Address;
  findLines(text: Address, bytes: number, lines: Address): number;
  startSegment(maxForms: number): void;
  addRow(body: Address, bytes: number, header: number, timeBytes: number): Need;
  hashHeader(kind: number, site: Address, bytes: number): number;
  readHeader(line: Address, header: Address): number;
  learnEnvelope(line: Address, bytes: number, header: Address): number;
  addKnownRow(header: Address, line: Address, bodyBytes: number, kind: number): Need;
  blankBody(): Address;
  addShape(shape: number, reads: Reads): Need;
  lastShape(): number;
  forgetShapes(): void;
  addCapture(tag: number, value: Address, bytes: number): void;
  endCaptures(isSignal: number): void;
  endRow(): void;
  addPlan(length: number): Address;
}

/** Where the fields of a line's header stand, among `size` 32-bit numbers. records.as.ts says what they are. */
export const HEADER = {
  outerSeconds: 0,
  outerFractionUs: 1,
  year: 2,
  month: 3,
  day: 4,
  seconds: 5,
  fractionUs: 6,
  zoneMinutes: 7,
  syntax: 8,
  levelInitial: 9,
  contentStart: 10,
  siteStart: 11,
  siteEnd: 12,
  bodyStart: 13,
  size: 16,
} as const;
const HEADER_BYTES = 4 * HEADER.size;

export class Kernel {
  readonly exports = instantiate<Exports>();
  private readonly window = this.allocate(WINDOW_BYTES);
  private readonly windowLines = this.allocate(4 * WINDOW_BYTES);
  private readonly scratch = this.allocate(MAX_BODY_BYTES);
  private readonly windowHeaders = this.allocate(HEADER_BYTES * WINDOW_BYTES);
  private readonly encoder = new TextEncoder();
  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });
  private scratchView = new Uint8Array(0);
  private headersView = new Int32Array(0);

  /**
   * Takes up to WINDOW_BYTES, and keeps them until the next call. For each whole line it gives twice the offset of its
   * end, plus one if it is not ASCII or may have control characters.
   */
  loadWindow(bytes: Uint8Array): Uint32Array {
    this.view(this.window, bytes.length).set(bytes);
    const count = this.exports.findLines(this.window, bytes.length, this.windowLines);
    return new Uint32Array(this.exports.memory.buffer, this.windowLines, count).slice();
  }

  /** With one ASCII character for each byte. */
  windowText(bytes: number): string {
    return this.decoder.decode(this.view(this.window, bytes));
  }

  /** Of the window's line at `offset`. Gives the position of its envelope, or -1 if it cannot read the header. */
  readHeader(line: number, offset: number): number {
    return this.exports.readHeader(this.window + offset, this.windowHeaders + line * HEADER_BYTES);
  }

  /** As readHeader, once it has taken the line's first bytes as an envelope. */
  learnEnvelope(line: number, offset: number, bytes: number): number {
    return this.exports.learnEnvelope(this.window + offset, bytes, this.windowHeaders + line * HEADER_BYTES);
  }

  /** By line of the window. Adding a row may empty the result. */
  headers(): Int32Array {
    if (this.headersView.length === 0) {
      this.headersView = new Int32Array(this.exports.memory.buffer, this.windowHeaders, HEADER.size * WINDOW_BYTES);
    }
    return this.headersView;
  }

  /** For a line whose header the kernel read. */
  addKnownRow(line: number, offset: number, bodyLength: number, kind: number): Need {
    return this.exports.addKnownRow(this.windowHeaders + line * HEADER_BYTES, this.window + offset, bodyLength, kind);
  }

  hashHeader(kind: number, site: string): number {
    return this.exports.hashHeader(kind, this.scratch, site === "" ? 0 : this.encode(site));
  }

  /** For a body that ends a line of the window. */
  addRowInWindow(offset: number, length: number, header: number): Need {
    return this.exports.addRow(this.window + offset, length, header, 0);
  }

  addRow(body: string, header: number): Need {
    return this.exports.addRow(this.scratch, this.encode(body), header, 0);
  }

  /** The last body with "0" for each variable token. */
  blankBody(): string {
    return this.decoder.decode(this.listAt(this.exports.blankBody()));
  }

  finishRow(mentions: Capture[][], signals: Capture[][]): void {
    for (const captures of mentions) this.addCaptures(captures, 0);
    for (const captures of signals) this.addCaptures(captures, 1);
    this.exports.endRow();
  }

  /** For the form of the last body. An empty plan says that it can have none. */
  addPlan(plan: number[]): void {
    const address = this.exports.addPlan(plan.length);
    new Uint32Array(this.exports.memory.buffer, address, plan.length).set(plan);
  }

  takeRows(): Rows {
    const { exports } = this;
    const field = (structure: Structure, position: number): ArrayBuffer =>
      this.listAt(this.fieldAt(exports[structure].value, position)).slice().buffer;
    const lists = (structure: Structure): Lists => ({
      offsets: new Uint32Array(field(structure, 0)),
      items: new Uint32Array(field(structure, 1)),
    });
    const dictionary = (structure: Structure): Dictionary => ({
      content: new Uint8Array(field(structure, 0)),
      ends: new Uint32Array(field(structure, 1)),
      hashes: new Int32Array(field(structure, 2)),
    });
    return {
      shape: new Uint32Array(this.listAt(exports.shapeColumn.value).slice().buffer),
      bodyHash: new Uint32Array(this.listAt(exports.bodyHashColumn.value).slice().buffer),
      tokenLists: lists("tokenLists"),
      mentionLists: lists("mentionLists"),
      signalLists: lists("signalLists"),
      tokens: dictionary("tokens"),
      values: dictionary("values"),
      mentions: dictionary("mentions"),
      signals: dictionary("signals"),
    };
  }

  private addCaptures(captures: Capture[], isSignal: number): void {
    for (const { tag, value } of captures) this.exports.addCapture(tag, this.scratch, this.encode(value));
    this.exports.endCaptures(isSignal);
  }

  private encode(text: string): number {
    // A view is emptied when the memory grows.
    if (this.scratchView.length === 0) this.scratchView = this.view(this.scratch, MAX_BODY_BYTES);
    const { written } = this.encoder.encodeInto(text, this.scratchView);
    if (written < MAX_BODY_BYTES) this.scratchView[written] = 0;
    return written;
  }

  private allocate(bytes: number): Address {
    return this.exports.allocate(bytes + 2 * MARGIN_BYTES) + MARGIN_BYTES;
  }

  private view(address: Address, bytes: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.exports.memory.buffer, address >>> 0, bytes);
  }

  private fieldAt(structure: Address, position: number): number {
    return new Uint32Array(this.exports.memory.buffer, structure, position + 1)[position]!;
  }

  private listAt(list: Address): Uint8Array<ArrayBuffer> {
    return this.view(this.fieldAt(list, 0), this.fieldAt(list, 1));
  }
}
