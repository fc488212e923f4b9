import { rmSync } from "node:fs";
import type Database from "better-sqlite3";
import type { Blocks } from "./blocks.ts";
import { bufferOf, compress, compressElsewhere } from "./compression.ts";
import { CHUNK_BYTES } from "./kernel/kernel.ts";
import { SCHEMA, type StoredFile } from "./layout.ts";
import { type BlockStarts, codecOf, type Part, type PartName, type Parts } from "./parts.ts";
import { openForWriting, syncFile, type TextRow, textInserter } from "./text-rows.ts";

/** Bounds the memory of parts that are encoded and not yet stored. */
const MAX_PENDING_BYTES = 48 << 20;

export type ResolvedParts = Omit<Parts, "blockStarts" | "textFilters" | "bodyFilters">;

function dataOf({ list, data }: Blocks, at: number): Buffer {
  return bufferOf(data!.subarray(list[at - 1]?.dataEnd ?? 0, list[at]!.dataEnd));
}

function cutIntoChunks(bytes: Uint8Array): Uint8Array[] {
  const count = Math.ceil(bytes.length / CHUNK_BYTES);
  return Array.from({ length: count }, (_, at) => bytes.subarray(at * CHUNK_BYTES, (at + 1) * CHUNK_BYTES));
}

/** Writes a new incident file. */
export class IncidentWriter {
  private readonly database: Database.Database;
  private readonly insertFile: Database.Statement<[StoredFile]>;
  private readonly insertText: (row: TextRow, data: Buffer) => void;
  private readonly insertBodies: Database.Statement<[number, number, Buffer]>;
  private readonly insertPart: Database.Statement<[string, number, Buffer]>;
  private readonly starts: BlockStarts = { fileIds: [], firstLines: [], firstEntries: [] };
  private readonly chunkCounts = new Map<PartName, number>();
  private pendingBytes = 0;
  private readonly pending: Promise<void>[] = [];
  /** Resolves once no other thread writes to the file. */
  private returned = Promise.resolve();

  constructor(private readonly path: string) {
    rmSync(path, { force: true });
    this.database = openForWriting(path);
    this.database.exec(`BEGIN; ${SCHEMA}`);
    const prepare = this.database.prepare.bind(this.database);
    this.insertFile = prepare("INSERT INTO files VALUES (@id, @name, @modifiedUs, @skipped, @blankedSecrets)");
    this.insertText = textInserter(this.database);
    this.insertBodies = prepare("INSERT INTO body_blocks VALUES (?, ?, ?)");
    this.insertPart = prepare("INSERT INTO parts VALUES (?, ?, ?)");
  }

  /** Gives the blocks' rows. If they have no data yet, it is left to the caller to add them. */
  addText(fileId: number, linesBefore: number, blocks: Blocks): TextRow[] {
    this.append("textFilters", blocks.filters);
    return blocks.list.map(({ first, bytes }, at) => {
      const row = { id: this.starts.fileIds.push(fileId) - 1, fileId, firstLine: linesBefore + first, bytes };
      this.starts.firstLines.push(row.firstLine);
      if (blocks.data) this.insertText(row, dataOf(blocks, at));
      return row;
    });
  }

  addBodies(entriesBefore: number, blocks: Blocks): void {
    for (const [at, { first }] of blocks.list.entries()) {
      this.insertBodies.run(this.starts.firstEntries.length, entriesBefore + first, dataOf(blocks, at));
      this.starts.firstEntries.push(entriesBefore + first);
    }
    this.append("bodyFilters", blocks.filters);
  }

  /** Other threads compress the parts, so their arrays must stay as they are until `settle` resolves. */
  async addParts(parts: Partial<ResolvedParts & Pick<Parts, "blockStarts">>): Promise<void> {
    for (const name of Object.keys(parts) as (keyof typeof parts)[]) {
      for (const piece of codecOf(name).encode(parts[name] as Part<typeof name>)) {
        for (const chunk of cutIntoChunks(piece)) {
          this.wait(this.addChunk(name, this.nextPosition(name), chunk));
          this.pendingBytes += chunk.length;
          if (this.pendingBytes > MAX_PENDING_BYTES) await this.settle();
        }
      }
    }
  }

  /** Lets another thread write to the file, once the text and bodies are added. Parts wait until it is done. */
  lend(work: () => Promise<void>): void {
    this.database.exec("COMMIT");
    this.returned = work().then(() => void this.database.exec("BEGIN"));
    this.wait(this.returned);
  }

  async settle(): Promise<void> {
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
    const packed = await compressElsewhere(chunk);
    await this.returned;
    this.insertPart.run(name, position, packed);
  }

  private wait(work: Promise<void>): void {
    // Its failure is thrown by `settle`.
    work.catch(() => {});
    this.pending.push(work);
  }

  private append(name: PartName, bytes: Uint8Array): void {
    for (const chunk of cutIntoChunks(bytes)) this.insertPart.run(name, this.nextPosition(name), compress(chunk));
  }

  private nextPosition(name: PartName): number {
    const position = this.chunkCounts.get(name) ?? 0;
    this.chunkCounts.set(name, position + 1);
    return position;
  }
}
