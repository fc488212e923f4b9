import { closeSync, fsync, openSync, rmSync } from "node:fs";
import { promisify } from "node:util";
import Database from "better-sqlite3";
import type { Block, Blocks } from "./blocks.ts";
import { bufferOf, compress, compressElsewhere } from "./compression.ts";
import { CHUNK_BYTES } from "./kernel/kernel.ts";
import { SCHEMA, type StoredFile } from "./layout.ts";
import { type BlockStarts, codecOf, type Part, type PartName, type Parts } from "./parts.ts";

/** Bounds the memory of parts that are encoded and not yet stored. */
const MAX_PENDING_BYTES = 48 << 20;

export type ResolvedParts = Omit<Parts, "blockStarts" | "textFilters" | "bodyFilters">;

function withData({ list, data }: Blocks): [Block, Buffer][] {
  return list.map((block, at) => [block, bufferOf(data.subarray(list[at - 1]?.dataEnd ?? 0, block.dataEnd))]);
}

function cutIntoChunks(bytes: Uint8Array): Uint8Array[] {
  const count = Math.ceil(bytes.length / CHUNK_BYTES);
  return Array.from({ length: count }, (_, at) => bytes.subarray(at * CHUNK_BYTES, (at + 1) * CHUNK_BYTES));
}

/** Writes a new incident file. It needs no journal, since nobody opens it before it is finished and renamed. */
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
    this.database.unsafeMode();
    this.database.exec(`
      PRAGMA page_size = 8192; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -2000;
      BEGIN; ${SCHEMA}`);
    const prepare = this.database.prepare.bind(this.database);
    this.insertFile = prepare("INSERT INTO files VALUES (@id, @name, @modifiedUs, @skipped, @blankedSecrets)");
    this.insertText = prepare("INSERT INTO text_blocks VALUES (?, ?, ?, ?, ?)");
    this.insertBodies = prepare("INSERT INTO body_blocks VALUES (?, ?, ?)");
    this.insertPart = prepare("INSERT INTO parts VALUES (?, ?, ?)");
  }

  addText(fileId: number, linesBefore: number, blocks: Blocks): void {
    for (const [{ first, bytes }, data] of withData(blocks)) {
      this.insertText.run(this.starts.fileIds.length, fileId, linesBefore + first, bytes, data);
      this.starts.fileIds.push(fileId);
      this.starts.firstLines.push(linesBefore + first);
    }
    this.append("textFilters", blocks.filters);
  }

  addBodies(entriesBefore: number, blocks: Blocks): void {
    for (const [{ first }, data] of withData(blocks)) {
      this.insertBodies.run(this.starts.firstEntries.length, entriesBefore + first, data);
      this.starts.firstEntries.push(entriesBefore + first);
    }
    this.append("bodyFilters", blocks.filters);
  }

  /** Other threads compress the parts, so their arrays must stay as they are until `settle` resolves. */
  async addParts(parts: Partial<ResolvedParts & Pick<Parts, "blockStarts">>): Promise<void> {
    for (const name of Object.keys(parts) as (keyof typeof parts)[]) {
      for (const piece of codecOf(name).encode(parts[name] as Part<typeof name>)) {
        for (const chunk of cutIntoChunks(piece)) {
          const position = this.nextPosition(name);
          this.wait(compressElsewhere(chunk).then((packed) => void this.insertPart.run(name, position, packed)));
          this.pendingBytes += chunk.length;
          if (this.pendingBytes > MAX_PENDING_BYTES) await this.settle();
        }
      }
    }
  }

  /** Sends what is written so far to the disk, so that little is left to wait for at the end. */
  startSync(): void {
    this.wait(this.sync());
  }

  async settle(): Promise<void> {
    this.pendingBytes = 0;
    await Promise.all(this.pending.splice(0));
  }

  /** Resolves once the file is on disk. */
  async finish(files: StoredFile[]): Promise<void> {
    await this.addParts({ blockStarts: this.starts });
    for (const file of files) this.insertFile.run(file);
    await this.settle();
    this.database.exec("COMMIT");
    this.database.close();
    await this.sync();
  }

  async discard(): Promise<void> {
    await Promise.allSettled(this.pending);
    this.database.close();
    rmSync(this.path, { force: true });
  }

  private wait(work: Promise<void>): void {
    // Its failure is thrown by `settle`.
    work.catch(() => {});
    this.pending.push(work);
  }

  /** The file is opened at once, since the caller may not yield to the event loop for seconds. */
  private sync(): Promise<void> {
    const descriptor = openSync(this.path, "r+");
    return promisify(fsync)(descriptor).finally(() => closeSync(descriptor));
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
