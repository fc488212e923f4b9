import type Database from "better-sqlite3";
import { ProblemError } from "../../problem.ts";

/** Of the tables `files` and `text_blocks`, which hold the truth. Every later release must read this version. */
export const TEXT_VERSION = 1;

/** Of the other tables, which are rebuilt from the text. Raise it when their layout, or what the parser finds, changes. */
export const INDEX_VERSION = 3;

export const SCHEMA = `
  CREATE TABLE files (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    modified_us INTEGER,
    skipped TEXT,
    blanked_secrets INTEGER NOT NULL
  );
  -- Whole lines of UTF-8. "data" is their length in four little-endian bytes, then one LZ4 block.
  CREATE TABLE text_blocks (
    id INTEGER PRIMARY KEY,
    file_id INTEGER NOT NULL,
    first_line INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    data BLOB NOT NULL
  );
  CREATE TABLE body_blocks (id INTEGER PRIMARY KEY, first_entry INTEGER NOT NULL, data BLOB NOT NULL);
  CREATE TABLE parts (name TEXT NOT NULL, position INTEGER NOT NULL, data BLOB NOT NULL, UNIQUE (name, position));
  CREATE TABLE index_version (version INTEGER NOT NULL);
  INSERT INTO index_version VALUES (${INDEX_VERSION});
  PRAGMA user_version = ${TEXT_VERSION};
`;

export interface StoredFile {
  id: number;
  name: string;
  modifiedUs: number | null;
  skipped: string | null;
  blankedSecrets: number;
}

export function checkTextVersion(database: Database.Database): void {
  if ((database.pragma("user_version", { simple: true }) as number) > TEXT_VERSION) {
    database.close();
    const message = "This incident was written by a newer version of klogline. Upgrade klogline to open it.";
    throw new ProblemError(409, "newer-version", message);
  }
}
