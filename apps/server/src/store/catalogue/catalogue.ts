import Database from "better-sqlite3";
import { isDamagedDatabase, isDiskFull } from "../../faults.ts";
import { ProblemError } from "../../problem.ts";
import { ExpectedTable } from "./expected-table.ts";
import { IncidentTable } from "./incident-table.ts";
import { JobTable } from "./job-table.ts";
import { migrate } from "./migrations.ts";
import { NoteTable } from "./note-table.ts";
import { PullTable } from "./pull-table.ts";
import { EndedSessionTable } from "./session-table.ts";
import { ShareTable } from "./share-table.ts";
import { TimeSampleTable } from "./time-sample-table.ts";

/** What people made: incidents, corrections, notes and shares. A change is on disk when its call returns. */
export interface Catalogue {
  incidents: IncidentTable;
  jobs: JobTable;
  notes: NoteTable;
  expected: ExpectedTable;
  shares: ShareTable;
  pulls: PullTable;
  timeSamples: TimeSampleTable;
  endedSessions: EndedSessionTable;
  atomically<T>(work: () => T): T;
  /** SQLite leaves the bytes of deleted rows, such as notes and titles, in its files until this is called. */
  compact(): void;
  close(): void;
}

/** Opens and migrates the database, with the settings that make each commit durable. */
export function openDatabase(path: string): Database.Database {
  const database = new Database(path);
  try {
    // On macOS a plain fsync leaves the data in the drive's cache. Other systems ignore this.
    database.pragma("fullfsync = ON");
    migrate(database);
    database.pragma("journal_mode = WAL");
  } catch (error) {
    database.close();
    if (!isDamagedDatabase(error)) throw error;
    throw new ProblemError(
      500,
      "damaged-data",
      `${path} is damaged. Restore it from a backup, or give another --data-dir.`,
    );
  }
  database.pragma("synchronous = FULL");
  database.pragma("foreign_keys = ON");
  return database;
}

export function openCatalogue(path: string): Catalogue {
  const database = openDatabase(path);
  return {
    incidents: new IncidentTable(database),
    jobs: new JobTable(database),
    notes: new NoteTable(database),
    expected: new ExpectedTable(database),
    shares: new ShareTable(database),
    pulls: new PullTable(database),
    timeSamples: new TimeSampleTable(database),
    endedSessions: new EndedSessionTable(database),
    atomically: (work) => database.transaction(work)(),
    compact: () => compact(database),
    close: () => database.close(),
  };
}

function compact(database: Database.Database): void {
  try {
    database.exec("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)");
  } catch (error) {
    // Deleting is how a full disk is freed, and the next deletion compacts what this one left.
    if (!isDiskFull(error)) throw error;
  }
}
