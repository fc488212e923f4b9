import { rmSync } from "node:fs";
import type Database from "better-sqlite3";
import type { Blocks, TextBlocks } from "./blocks.ts";
import { bufferOf, chunkCount, compress, compressElsewhere, cutIntoChunks } from "./compression.ts";
import { FILTER_BYTES } from "./gram-filter.ts";
import { SCHEMA, type StoredFile } from "./layout.ts";
import { type BlockStarts, codecOf, type Part, type PartName, type Parts } from "./parts.ts";
import { openForWriting, syncFile, type TextSlots, textInserter } from "./text-rows.ts";

/** Bounds the memory of parts that are encoded and not yet stored. */
const MAX_PENDING_BYTES = 48 << 20;

export type IndexParts = Omit<Parts, "blockStarts" | "textFilters" | "bodyFilters">;

function dataOf({ list, data }: Blocks, at: number): Buffer {
  return bufferOf(data.subarray(list[at - 1]?.dataEnd ?? 0, list[at]!.dataEnd));
}

/** Writes a new incident file. */
export class IncidentWriter {
  private readonly database: Database.Database;
  private readonly insertFile: Database.Statement<[StoredFile]>;
  private readonly insertText: ReturnType<typeof textInserter>;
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

  /** If the blocks have no data yet, it is left to the caller to fill their slots. */
  addText(fileId: number, linesBefore: number, blocks: TextBlocks): TextSlots {
    const rows = blocks.list.map(({ first, bytes }) => {
      this.starts.firstLines.push(linesBefore + first);
      return { id: this.starts.fileIds.push(fileId) - 1, fileId, firstLine: linesBefore + first, bytes };
    });
    const chunks = chunkCount(rows.length * FILTER_BYTES);
    const slots = { rows, filtersPosition: this.nextPosition("textFilters", chunks) };
    if ("data" in blocks) {
      const data = rows.map((_, at) => dataOf(blocks, at));
      this.insertText(slots, data, blocks.filters);
    }
    return slots;
  }

  addBodies(entriesBefore: number, blocks: Blocks): void {
    for (const [at, { first }] of blocks.list.entries()) {
      this.insertBodies.run(this.starts.firstEntries.length, entriesBefore + first, dataOf(blocks, at));
      this.starts.firstEntries.push(entriesBefore + first);
    }
    for (const chunk of cutIntoChunks(blocks.filters)) {
      this.insertPart.run("bodyFilters", this.nextPosition("bodyFilters"), compress(chunk));
    }
  }

  /** Other threads compress the parts, so their arrays must stay as they are until `settle` resolves. */
  async addParts(parts: Partial<IndexParts & Pick<Parts, "blockStarts">>): Promise<void> {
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

  private nextPosition(name: PartName, chunks = 1): number {
    const position = this.chunkCounts.get(name) ?? 0;
    this.chunkCounts.set(name, position + chunks);
    return position;
  }
}
