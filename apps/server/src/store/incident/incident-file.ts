import Database from "better-sqlite3";
import { type StoredBody, unpackBodies } from "./blocks.ts";
import { decompress } from "./compression.ts";
import { blockKernel } from "./kernel/kernel.ts";
import { checkTextVersion, type StoredFile } from "./layout.ts";
import { codecOf, type Part, type PartName } from "./parts.ts";

export interface TextBlockRow {
  id: number;
  fileId: number;
  bytes: number;
}

/** The SQL that reads an incident file. */
export class IncidentFile {
  private readonly database: Database.Database;
  private readonly statements = new Map<string, Database.Statement>();
  private readonly parts = new Map<PartName, unknown>();

  constructor(readonly path: string) {
    this.database = new Database(path, { readonly: true, fileMustExist: true });
    checkTextVersion(this.database);
    this.database.pragma("cache_size = -2000");
    // The file never changes, so the lock for reading is kept, and not taken anew for each block. Others can still read.
    this.database.pragma("locking_mode = EXCLUSIVE");
  }

  indexVersion(): number {
    return this.values("SELECT version FROM index_version").get() as number;
  }

  files(): StoredFile[] {
    const columns = "id, name, modified_us AS modifiedUs, skipped, blanked_secrets AS blankedSecrets";
    return this.database.prepare<[], StoredFile>(`SELECT ${columns} FROM files ORDER BY id`).all();
  }

  fileName(id: number): string {
    return this.values("SELECT name FROM files WHERE id = ?").get(id) as string;
  }

  textBlocks(): TextBlockRow[] {
    const sql = "SELECT id, file_id AS fileId, bytes FROM text_blocks ORDER BY id";
    return this.database.prepare<[], TextBlockRow>(sql).all();
  }

  textBlock(id: number): Buffer {
    return decompress(this.packedText(id));
  }

  packedText(id: number): Buffer {
    return this.values("SELECT data FROM text_blocks WHERE id = ?").get(id) as Buffer;
  }

  /** For ids in rising order. One statement takes the file's lock once. */
  packedTexts(ids: number[]): Buffer[] {
    const sql = "SELECT data FROM text_blocks WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id";
    return this.values(sql).all(JSON.stringify(ids)) as Buffer[];
  }

  bodyBlock(id: number): StoredBody[] {
    return unpackBodies(this.values("SELECT data FROM body_blocks WHERE id = ?").get(id) as Buffer);
  }

  /** Read once, then kept. */
  part<N extends PartName>(name: N): Part<N> {
    if (!this.parts.has(name)) this.parts.set(name, this.readPart(name));
    return this.parts.get(name) as Part<N>;
  }

  readPart<N extends PartName>(name: N): Part<N> {
    const bytes = new Uint8Array(this.bytesOfPart(name));
    let at = 0;
    for (const chunk of this.chunksOf(name)) {
      bytes.set(chunk, at);
      at += chunk.length;
    }
    return codecOf(name).decode(bytes);
  }

  /** Each is overwritten by the next. */
  *chunksOf(name: PartName): Generator<Uint8Array> {
    const chunks = this.values("SELECT data FROM parts WHERE name = ? ORDER BY position").iterate(name);
    for (const chunk of chunks) yield blockKernel().unpack(chunk as Buffer);
  }

  /** The next read of any chunk overwrites the result. */
  chunk(name: PartName, position: number): Uint8Array {
    const sql = "SELECT data FROM parts WHERE name = ? AND position = ?";
    return blockKernel().unpack(this.values(sql).get(name, position) as Buffer);
  }

  lastChunk(name: PartName): Uint8Array {
    return this.chunk(name, this.values("SELECT max(position) FROM parts WHERE name = ?").get(name) as number);
  }

  close(): void {
    this.database.close();
  }

  bytesOfPart(name: PartName): number {
    const sizes = this.values("SELECT substr(data, 1, 4) FROM parts WHERE name = ?").all(name) as Buffer[];
    return sizes.reduce((sum, size) => sum + size.readUInt32LE(0), 0);
  }

  private values(sql: string): Database.Statement {
    if (!this.statements.has(sql)) this.statements.set(sql, this.database.prepare(sql).pluck());
    return this.statements.get(sql)!;
  }
}
