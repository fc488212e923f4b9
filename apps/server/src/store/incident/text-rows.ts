import { closeSync, fsyncSync, openSync } from "node:fs";
import Database from "better-sqlite3";
import { compress } from "./compression.ts";

/** A row of `text_blocks`, less its data. */
export interface TextRow {
  id: number;
  fileId: number;
  firstLine: number;
  bytes: number;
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

export function textInserter(database: Database.Database): (row: TextRow, data: Buffer) => void {
  const insert = database.prepare("INSERT INTO text_blocks VALUES (?, ?, ?, ?, ?)");
  return ({ id, fileId, firstLine, bytes }, data) => insert.run(id, fileId, firstLine, bytes, data);
}

/** Adds the rows that IncidentWriter.addText left out, to a file that its writer has lent. */
export async function addTextRows(path: string, rows: AsyncIterable<[TextRow, text: Uint8Array][]>): Promise<void> {
  const database = openForWriting(path);
  try {
    const insert = textInserter(database);
    database.exec("BEGIN");
    for await (const batch of rows) for (const [row, text] of batch) insert(row, compress(text));
    database.exec("COMMIT");
  } finally {
    database.close();
  }
  // Little is then left to wait for at the end.
  syncFile(path);
}
