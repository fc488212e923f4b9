import { closeSync, fsyncSync, openSync, rmSync } from "node:fs";
import Database from "better-sqlite3";
import type { Block, Blocks } from "./blocks.ts";
import { bufferOf, compress } from "./compression.ts";
import { SCHEMA, type StoredFile } from "./layout.ts";
import { type BlockStarts, codecOf, type Part, type PartName, type Parts } from "./parts.ts";

const PART_CHUNK_BYTES = 1 << 22;

export type ResolvedParts = Omit<Parts, "blockStarts" | "textFilters" | "bodyFilters">;

function withData({ list, data }: Blocks): [Block, Buffer][] {
  return list.map((block, at) => [block, bufferOf(data.subarray(list[at - 1]?.dataEnd ?? 0, block.dataEnd))]);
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

  /** Returns once the file is on disk. */
  finish(files: StoredFile[], parts: ResolvedParts): void {
    for (const file of files) this.insertFile.run(file);
    this.write("blockStarts", this.starts);
    for (const name of Object.keys(parts) as (keyof ResolvedParts)[])
      this.write(name, parts[name] as Part<typeof name>);
    this.database.exec("COMMIT");
    this.database.close();
    const descriptor = openSync(this.path, "r+");
    fsyncSync(descriptor);
    closeSync(descriptor);
  }

  discard(): void {
    this.database.close();
    rmSync(this.path, { force: true });
  }

  private write<N extends PartName>(name: N, value: Part<N>): void {
    this.append(name, codecOf(name).encode(value));
  }

  private append(name: PartName, bytes: Uint8Array): void {
    let position = this.chunkCounts.get(name) ?? 0;
    for (let at = 0; at < bytes.length; at += PART_CHUNK_BYTES) {
      this.insertPart.run(name, position++, compress(bytes.subarray(at, at + PART_CHUNK_BYTES)));
    }
    this.chunkCounts.set(name, position);
  }
}
