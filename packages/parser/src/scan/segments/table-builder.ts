import type { Lists } from "../lists.ts";
import {
  type EntryColumns,
  type EntryIndex,
  type EntryTable,
  type ScannedFile,
  type Shape,
  SLOT,
  type Stream,
} from "../table.ts";
import type { EntryExtra, ReadReceipt } from "../types.ts";
import type { Segment } from "./scanner.ts";

const MAX_NOTICES = 20;
/** Real logs have thousands. Mining patterns from a million would take minutes and gigabytes. */
const MAX_SHAPES = 60_000;
const TOO_VARIED =
  "The messages are too varied to tell all their patterns apart. Some are grouped by level and call site alone; search, resources and known failures still see all of their text.";

export type FileFacts = Pick<ScannedFile, "id" | "name" | "modifiedUs">;

/** Gives each distinct key a position, in the order of first appearance. */
class Interner<T> {
  readonly values: T[] = [];
  private readonly positions = new Map<string, number>();

  has(key: string): boolean {
    return this.positions.has(key);
  }

  positionOf(key: string, value: T): number {
    const known = this.positions.get(key);
    if (known !== undefined) return known;
    this.positions.set(key, this.values.length);
    return this.values.push(value) - 1;
  }
}

/** The shapes that one scanner has numbered, each replaced by its position in the table once an entry has it. */
export type ScannerShapes = (Shape | number)[];

function keyOf({ level, syntax, site, text, differences }: Shape): string {
  return `${level} ${syntax} ${site} ${differences ? JSON.stringify(differences) : ""} ${text}`;
}

function renumber(column: Uint32Array, positions: number[]): void {
  for (let at = 0; at < column.length; at++) column[at] = positions[column[at]!]!;
}

function shift(column: Uint32Array, by: number): void {
  for (let at = 0; at < column.length; at++) column[at]! += by;
}

function addReceipt(file: ScannedFile, receipt: ReadReceipt): void {
  for (const [format, count] of receipt.formats) file.formats.set(format, (file.formats.get(format) ?? 0) + count);
  for (const hint of receipt.clockHints) file.clockHints.push({ ...hint, line: hint.line + file.lines });
  for (const { line, text } of receipt.notices) {
    if (file.notices.length < MAX_NOTICES && !file.notices.some((notice) => notice.text === text)) {
      file.notices.push({ line: line === null ? null : line + file.lines, text });
    }
  }
  file.lines += receipt.lines;
  file.entryLines += receipt.entryLines;
  file.continuationLines += receipt.continuationLines;
  file.otherLines += receipt.otherLines;
}

function concatenate<A extends Uint8Array | Uint32Array | Int32Array | Float64Array>(
  type: new (length: number) => A,
  parts: A[],
): A {
  const whole = new type(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

function concatenateLists(parts: Lists[]): Lists {
  const offsets: Uint32Array[] = [new Uint32Array(1)];
  let itemCount = 0;
  for (const part of parts) {
    shift(part.offsets, itemCount);
    offsets.push(part.offsets.subarray(1));
    itemCount += part.items.length;
  }
  const items = parts.map((part) => part.items);
  return {
    offsets: concatenate<Uint32Array>(Uint32Array, offsets),
    items: concatenate<Uint32Array>(Uint32Array, items),
  };
}

function* decodeTokens(chunks: Uint8Array[]): Generator<string> {
  const decoder = new TextDecoder();
  for (const chunk of chunks) {
    if (chunk.length > 0) yield* decoder.decode(chunk.subarray(0, -1)).split("\n");
  }
}

/** Joins segments, given in the order of file and range, into one table. It takes their arrays over. */
export class TableBuilder {
  entryCount = 0;
  readonly files: ScannedFile[] = [];
  private tokenCount = 0;
  private readonly tokens: Uint8Array[] = [];
  private readonly parts: EntryColumns[] = [];
  private readonly extras = new Map<EntryIndex, EntryExtra>();
  private readonly streams = new Interner<Stream>();
  private readonly shapes = new Interner<Shape>();
  private readonly mentions = new Interner<string>();
  private readonly signals = new Interner<string>();

  constructor(private readonly maxShapes = MAX_SHAPES) {}

  startFile(facts: FileFacts): ScannedFile {
    const counts = { lines: 0, entryLines: 0, continuationLines: 0, otherLines: 0, entries: 0 };
    const file = { ...facts, ...counts, firstEntry: this.entryCount, formats: new Map(), notices: [], clockHints: [] };
    this.files.push(file);
    return file;
  }

  /** Adds the next range of the file that was started last. */
  add(segment: Segment, scannerShapes: ScannerShapes): void {
    const { receipt, streams, newShapes, tokens, tokenCount, mentions, signals, ...columns } = segment;
    const file = this.files.at(-1)!;
    shift(columns.line, file.lines);
    shift(columns.lastLine, file.lines);
    shift(columns.tokenLists.items, this.tokenCount);
    renumber(
      columns.stream,
      streams.map((stream) => this.streams.positionOf(`${file.id}/${stream.key}`, { ...stream, fileId: file.id })),
    );
    renumber(
      columns.mentionLists.items,
      mentions.map((mention) => this.mentions.positionOf(mention, mention)),
    );
    renumber(
      columns.signalLists.items,
      signals.map((signal) => this.signals.positionOf(signal, signal)),
    );
    for (const shape of newShapes) scannerShapes.push(shape);
    this.renumberShapes(columns.shape, scannerShapes);
    for (const [row, extra] of columns.extras) {
      const lines = extra.lines?.map((line) => line + file.lines);
      this.extras.set(this.entryCount + row, lines ? { ...extra, lines } : extra);
    }
    addReceipt(file, receipt);
    file.entries += columns.count;
    this.entryCount += columns.count;
    this.tokenCount += tokenCount;
    this.tokens.push(tokens);
    this.parts.push(columns);
  }

  private renumberShapes(column: Uint32Array, scannerShapes: ScannerShapes): void {
    for (let row = 0; row < column.length; row++) {
      let shape = scannerShapes[column[row]!]!;
      if (typeof shape !== "number") {
        shape = this.positionOfShape(shape);
        scannerShapes[column[row]!] = shape;
      }
      column[row] = shape;
    }
  }

  private positionOfShape(shape: Shape): number {
    if (this.shapes.values.length < this.maxShapes || this.shapes.has(keyOf(shape))) {
      return this.shapes.positionOf(keyOf(shape), shape);
    }
    const { notices } = this.files.at(-1)!;
    if (!notices.some(({ text }) => text === TOO_VARIED)) notices.push({ line: null, text: TOO_VARIED });
    const coarse = { ...shape, text: SLOT, differences: shape.differences && { respells: true, movedWords: [] } };
    return this.shapes.positionOf(keyOf(coarse), coarse);
  }

  finish(): EntryTable {
    const parts = this.parts.splice(0);
    const { tokens } = this;
    const all = <K extends keyof EntryColumns>(name: K): EntryColumns[K][] => parts.map((part) => part[name]);
    return {
      count: this.entryCount,
      line: concatenate<Uint32Array>(Uint32Array, all("line")),
      lastLine: concatenate<Uint32Array>(Uint32Array, all("lastLine")),
      writtenUs: concatenate<Float64Array>(Float64Array, all("writtenUs")),
      timeForm: concatenate<Uint8Array>(Uint8Array, all("timeForm")),
      wholeSecond: concatenate<Uint8Array>(Uint8Array, all("wholeSecond")),
      stream: concatenate<Uint32Array>(Uint32Array, all("stream")),
      shape: concatenate<Uint32Array>(Uint32Array, all("shape")),
      bodyHash: concatenate<Uint32Array>(Uint32Array, all("bodyHash")),
      bodyStart: concatenate<Int32Array>(Int32Array, all("bodyStart")),
      tokenLists: concatenateLists(all("tokenLists")),
      mentionLists: concatenateLists(all("mentionLists")),
      signalLists: concatenateLists(all("signalLists")),
      extras: this.extras,
      files: this.files,
      streams: this.streams.values,
      shapes: this.shapes.values,
      tokens: { [Symbol.iterator]: () => decodeTokens(tokens) },
      tokenCount: this.tokenCount,
      mentions: this.mentions.values,
      signals: this.signals.values,
    };
  }
}
