import { closeSync, fsyncSync, openSync, rmSync } from "node:fs";
import Database from "better-sqlite3";
import { type Blocks, unpackBodies } from "./blocks.ts";
import { bufferOf, compress, compressElsewhere, cutIntoChunks } from "./compression.ts";
import { SCHEMA, type StoredFile } from "./layout.ts";
import { type BlockStarts, codecOf, type PartName, type Parts } from "./parts.ts";
import { StoredText } from "./stored-text.ts";

/** Bounds the memory of parts that are encoded and not yet stored. */
const MAX_PENDING_BYTES = 16 << 20;

export type IndexParts = Omit<Parts, "blockStarts" | "textFilters" | "bodyFilters">;

function dataOf({ list, data }: Blocks, at: number): Buffer {
  return bufferOf(data.subarray(list[at - 1]?.dataEnd ?? 0, list[at]!.dataEnd));
}

function syncFile(path: string): void {
  const descriptor = openSync(path, "r+");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Writes a new incident file. */
export class IncidentWriter {
  private readonly database: Database.Database;
  private readonly insertFile: Database.Statement<[StoredFile]>;
  private readonly insertText: Database.Statement<[number, number, number, number, Buffer]>;
  private readonly insertBodies: Database.Statement<[number, number, Buffer]>;
  private readonly insertPart: Database.Statement<[string, number, Buffer]>;
  private readonly starts: BlockStarts = { fileIds: [], firstLines: [], firstEntries: [] };
  private readonly chunkCounts = new Map<PartName, number>();
  private pendingBytes = 0;
  private readonly pending: Promise<void>[] = [];

  constructor(private readonly path: string) {
    rmSync(path, { force: true });
    this.database = new Database(path);
    // It needs no journal, since nobody reads the file before it is whole and renamed.
    this.database.unsafeMode();
    this.database.exec(
      "PRAGMA page_size = 8192; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -2000",
    );
    this.database.exec(`BEGIN; ${SCHEMA}`);
    const prepare = this.database.prepare.bind(this.database);
    this.insertFile = prepare("INSERT INTO files VALUES (@id, @name, @modifiedUs, @skipped, @blankedSecrets)");
    this.insertText = prepare("INSERT INTO text_blocks VALUES (?, ?, ?, ?, ?)");
    this.insertBodies = prepare("INSERT INTO body_blocks VALUES (?, ?, ?)");
    this.insertPart = prepare("INSERT INTO parts VALUES (?, ?, ?)");
  }

  /** `ranges` gives the file of each of the segment's ranges, and how many of its lines come before the range. */
  addText(ranges: { fileId: number; linesBefore: number }[], blocks: Blocks): void {
    for (const [at, { range, first, bytes }] of blocks.list.entries()) {
      const { fileId, linesBefore } = ranges[range]!;
      this.insertText.run(this.starts.fileIds.length, fileId, linesBefore + first, bytes, dataOf(blocks, at));
      this.starts.fileIds.push(fileId);
      this.starts.firstLines.push(linesBefore + first);
    }
    this.addFilters("textFilters", blocks);
  }

  addBodies(entriesBefore: number, blocks: Blocks): void {
    for (const [at, { first }] of blocks.list.entries()) {
      this.insertBodies.run(this.starts.firstEntries.length, entriesBefore + first, dataOf(blocks, at));
      this.starts.firstEntries.push(entriesBefore + first);
    }
    this.addFilters("bodyFilters", blocks);
  }

  /** Reads back the text and bodies that have been added. */
  storedText(): StoredText {
    const textData = this.database.prepare<[number], Buffer>("SELECT data FROM text_blocks WHERE id = ?").pluck();
    const bodyData = this.database.prepare<[number], Buffer>("SELECT data FROM body_blocks WHERE id = ?").pluck();
    return new StoredText({
      packedText: (id) => textData.get(id)!,
      bodyBlock: (id) => unpackBodies(bodyData.get(id)!),
      part: () => this.starts,
    });
  }

  private addFilters(name: "textFilters" | "bodyFilters", { filters }: Blocks): void {
    for (const chunk of cutIntoChunks(filters)) this.insertPart.run(name, this.nextPosition(name), compress(chunk));
  }

  /** Other threads compress the parts, so their arrays must stay as they are until `finish` resolves. */
  async addParts(parts: Partial<IndexParts & Pick<Parts, "blockStarts">>): Promise<void> {
    for (const name of Object.keys(parts) as (keyof typeof parts)[]) {
      for (const piece of codecOf(name).encode(parts[name] as Parts[typeof name])) {
        for (const chunk of cutIntoChunks(piece)) {
          const added = this.addChunk(name, this.nextPosition(name), chunk);
          // Its failure is thrown by `settle`.
          added.catch(() => {});
          this.pending.push(added);
          this.pendingBytes += chunk.length;
          if (this.pendingBytes > MAX_PENDING_BYTES) await this.settle();
        }
      }
    }
  }

  private async settle(): Promise<void> {
    this.pendingBytes = 0;
    await Promise.all(this.pending.splice(0));
  }

  /** Resolves once the file is on disk. */
  async finish(files: StoredFile[]): Promise<void> {
    await this.addParts({ blockStarts: this.starts });
    await this.settle();
    for (const file of files) this.insertFile.run(file);
    this.database.exec("COMMIT");
    this.database.close();
    syncFile(this.path);
  }

  async discard(): Promise<void> {
    await Promise.allSettled(this.pending);
    this.database.close();
    rmSync(this.path, { force: true });
  }

  private async addChunk(name: PartName, position: number, chunk: Uint8Array): Promise<void> {
    this.insertPart.run(name, position, await compressElsewhere(chunk));
  }

  private nextPosition(name: PartName): number {
    const position = this.chunkCounts.get(name) ?? 0;
    this.chunkCounts.set(name, position + 1);
    return position;
  }
}
