import { BUILT_IN, type Catalogue } from "../../kubernetes/catalogue.ts";
import type { ObjectTable, ScannedObjects } from "../../kubernetes/cluster/revision.ts";
import { release } from "../lists.ts";
import { signalReadersOf } from "../signals.ts";
import { type EntryIndex, type EntryTable, type ScannedFile, type Shape, SLOT, type Stream } from "../table.ts";
import type { PackedTokens } from "../tokens.ts";
import type { EntryExtra, ReadReceipt } from "../types.ts";
import { BodyReader } from "./body-reader.ts";
import type { RangeResult, Segment } from "./scanner.ts";
import { type Arrays, shift, TableColumns } from "./table-columns.ts";

const MAX_NOTICES = 20;
/** Real logs have thousands. Mining patterns from a million would take minutes and gigabytes. */
const MAX_SHAPES = 60_000;
const REMEMBERED_SHAPES = 100_000;
/** The columns start with room for an input of such lines, which spares them from growing. */
const SHORT_LINE_BYTES = 100;
const MOST_FIRST_ROWS = 1 << 25;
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

  finish(): T[] {
    this.positions.clear();
    return this.values;
  }
}

function keyOf({ level, syntax, site, text, differences }: Shape): string {
  return `${level} ${syntax} ${site} ${differences ? JSON.stringify(differences) : ""} ${text}`;
}

function renumber(column: Uint32Array, positions: number[]): void {
  for (let at = 0, { length } = column; at < length; at++) column[at] = positions[column[at]!]!;
}

function addReceipt(file: ScannedFile, receipt: ReadReceipt): void {
  for (const [format, count] of receipt.formats) file.formats.set(format, (file.formats.get(format) ?? 0) + count);
  for (const hint of receipt.clockHints) file.clockHints.push(Object.assign(hint, { line: hint.line + file.lines }));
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

function addObjects(table: ObjectTable, { id: fileId, lines }: ScannedFile, objects: ScannedObjects): void {
  for (const revision of objects.revisions) {
    const { line, lastLine, block } = revision;
    const place = { fileId, line: line + lines, lastLine: lastLine + lines, block: block + table.blocks.length };
    table.revisions.push(Object.assign(revision, place));
  }
  for (const listing of objects.listings) table.listings.push({ ...listing, fileId, line: listing.line + lines });
  for (const block of objects.blocks) table.blocks.push(block);
  for (const digest of objects.digests) table.digests.push(digest);
}

/** Joins segments, given in the order of file and range, into one table. It takes their arrays and objects over. */
export class TableBuilder {
  entryCount = 0;
  readonly files: ScannedFile[] = [];
  private tokenCount = 0;
  private readonly tokens: PackedTokens[] = [];
  private readonly columns: TableColumns;
  private readonly extras = new Map<EntryIndex, EntryExtra>();
  private readonly objects: ObjectTable = { revisions: [], listings: [], scalings: [], blocks: [], digests: [] };
  private readonly streams = new Interner<Stream>();
  private readonly shapes = new Interner<Shape>();
  /** The positions of the catch-all shapes, which messages get once there are `maxShapes` others. */
  private readonly coarseShapes = new Set<number>();
  /** Its memory goes with it when the table is finished. */
  private bodies: BodyReader | undefined;
  private readonly maxShapes: number;
  private readonly catalogue: Catalogue;

  constructor(
    inputBytes: number,
    { catalogue = BUILT_IN, maxShapes = MAX_SHAPES, rememberedShapes = REMEMBERED_SHAPES } = {},
  ) {
    this.maxShapes = maxShapes;
    this.catalogue = catalogue;
    this.columns = new TableColumns(Math.min(Math.ceil(inputBytes / SHORT_LINE_BYTES), MOST_FIRST_ROWS));
    this.bodies = new BodyReader(rememberedShapes, (shape) => this.positionOfShape(shape), signalReadersOf(catalogue));
  }

  /** `facts` has the file of each range, and a file's ranges must be consecutive. Returns the file of each range. */
  add(segment: Segment, facts: readonly FileFacts[]): ScannedFile[] {
    const { ranges, bodyRecords, ...headers } = segment;
    const { tokens, ...bodies } = this.bodies!.read(bodyRecords);
    const columns = { ...headers, ...bodies };
    const firstEntry = this.entryCount;
    const files = ranges.map((range, at) => this.addRange(this.fileOf(facts[at]!), range, columns, firstEntry));
    shift(columns.tokenLists.items, this.tokenCount);
    this.tokenCount += tokens.places.length;
    this.tokens.push(tokens);
    this.columns.append(columns);
    release(...bodyRecords, ...Object.values(headers).filter((column) => ArrayBuffer.isView(column)));
    return files;
  }

  private fileOf({ id, name, modifiedUs }: FileFacts): ScannedFile {
    if (this.files.at(-1)?.id !== id) {
      const counts = { lines: 0, entryLines: 0, continuationLines: 0, otherLines: 0, entries: 0 };
      const lists = { formats: new Map(), notices: [], clockHints: [] };
      this.files.push({ id, name, modifiedUs, firstEntry: this.entryCount, ...counts, ...lists });
    }
    return this.files.at(-1)!;
  }

  /** `columns` are those of its segment, which starts at `firstEntry`. */
  private addRange(file: ScannedFile, range: RangeResult, columns: Arrays, firstEntry: EntryIndex): ScannedFile {
    const firstRow = this.entryCount - firstEntry;
    const own = (column: Uint32Array): Uint32Array => column.subarray(firstRow, firstRow + range.entries);
    shift(own(columns.line), file.lines);
    shift(own(columns.lastLine), file.lines);
    renumber(
      own(columns.stream),
      range.streams.map((stream) =>
        this.streams.positionOf(`${file.id}/${stream.key}`, { fileId: file.id, ...stream }),
      ),
    );
    for (const [row, extra] of range.extras) {
      if (extra.field) extra.field.revision += this.objects.revisions.length;
      const lines = extra.lines?.map((line) => line + file.lines);
      this.extras.set(firstEntry + row, lines ? { ...extra, lines } : extra);
    }
    const isTooVaried = this.coarseShapes.size > 0 && own(columns.shape).some((shape) => this.coarseShapes.has(shape));
    if (isTooVaried && !file.notices.some(({ text }) => text === TOO_VARIED)) {
      file.notices.push({ line: null, text: TOO_VARIED });
    }
    addObjects(this.objects, file, range.objects);
    addReceipt(file, range.receipt);
    file.entries += range.entries;
    this.entryCount += range.entries;
    return file;
  }

  private positionOfShape(shape: Shape): number {
    if (this.shapes.values.length < this.maxShapes || this.shapes.has(keyOf(shape))) {
      return this.shapes.positionOf(keyOf(shape), shape);
    }
    const coarse = { ...shape, text: SLOT, differences: shape.differences && { respells: true, movedWords: [] } };
    const position = this.shapes.positionOf(keyOf(coarse), coarse);
    this.coarseShapes.add(position);
    return position;
  }

  finish(): EntryTable {
    const captures = this.bodies!.finish();
    this.bodies = undefined;
    return {
      ...this.columns.view(),
      count: this.entryCount,
      extras: this.extras,
      files: this.files,
      objects: this.objects,
      streams: this.streams.finish(),
      shapes: this.shapes.finish(),
      tokens: this.tokens,
      tokenCount: this.tokenCount,
      ...captures,
      catalogue: this.catalogue,
    };
  }
}
