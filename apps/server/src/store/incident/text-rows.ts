import { closeSync, fsyncSync, openSync } from "node:fs";
import Database from "better-sqlite3";
import { compress, cutIntoChunks } from "./compression.ts";
import { blockKernel } from "./kernel/kernel.ts";

/** A row of `text_blocks`, less its data. */
export interface TextRow {
  id: number;
  fileId: number;
  firstLine: number;
  bytes: number;
}

/** Where the blocks of one range go. */
export interface TextSlots {
  rows: TextRow[];
  /** Of the first chunk of their filters, in the part `textFilters`. */
  filtersPosition: number;
}

/** Opens an incident file that is being written. It needs no journal, since nobody reads it before it is renamed. */
export function openForWriting(path: string): Database.Database {
  const database = new Database(path);
  database.unsafeMode();
  database.exec(
    "PRAGMA page_size = 8192; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -2000",
  );
  return database;
}

export function syncFile(path: string): void {
  const descriptor = openSync(path, "r+");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

export function textInserter(
  database: Database.Database,
): (slots: TextSlots, data: Buffer[], filters: Uint8Array) => void {
  const insertText = database.prepare("INSERT INTO text_blocks VALUES (?, ?, ?, ?, ?)");
  const insertFilters = database.prepare("INSERT INTO parts VALUES ('textFilters', ?, ?)");
  return ({ rows, filtersPosition }, data, filters) => {
    for (const [at, { id, fileId, firstLine, bytes }] of rows.entries())
      insertText.run(id, fileId, firstLine, bytes, data[at]);
    for (const [at, chunk] of cutIntoChunks(filters).entries())
      insertFilters.run(filtersPosition + at, compress(chunk));
  };
}

/** Fills the slots that IncidentWriter.addText left empty, in a file that its writer has lent. */
export async function addLateBlocks(
  path: string,
  ranges: AsyncIterable<[TextSlots, blocks: Uint8Array[]]>,
): Promise<void> {
  const database = openForWriting(path);
  try {
    const insert = textInserter(database);
    database.exec("BEGIN");
    for await (const [slots, blocks] of ranges) {
      insert(slots, blocks.map(compress), Buffer.concat(blocks.map((block) => blockKernel().filterOf(block))));
    }
    database.exec("COMMIT");
  } finally {
    database.close();
  }
  // Little is then left to wait for at the end.
  syncFile(path);
}
