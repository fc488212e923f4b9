import type { Correction } from "@klogline/parser/model/api/files";
import type { Database } from "better-sqlite3";

/** Files that were received whole. They are stored one after another, in the file "0" of the upload's folder. */
export interface Upload {
  id: string;
  /** Release 0.1.0 recorded no extent, and stored each file under its position in this list. */
  files: { name: string; modifiedUs: number | null; extent?: { start: number; length: number } }[];
  /** What the sender left out, and why. */
  skipped?: { name: string; modifiedUs: null; skipped: string }[];
}

/** What an import adds to its incident's earlier result. With nothing, it only rebuilds the index. */
export interface JobRequest {
  upload?: Upload;
  /** Replaces the incident's list if the import succeeds. */
  corrections?: Correction[];
}

export interface JobRecord extends JobRequest {
  id: number;
  incidentId: string;
}

export type UploadJob = JobRecord & { upload: Upload };

export class JobTable {
  constructor(private readonly database: Database) {}

  add(incidentId: string, request: JobRequest): JobRecord {
    const { lastInsertRowid } = this.database
      .prepare("INSERT INTO jobs (incident_id, request) VALUES (?, ?)")
      .run(incidentId, JSON.stringify(request));
    return { ...request, id: Number(lastInsertRowid), incidentId };
  }

  /** Oldest first. */
  all(): JobRecord[] {
    return this.select("ORDER BY id");
  }

  /** The incident's imports that crashed, and whose uploads are kept. Oldest first. */
  failedOf(incidentId: string): UploadJob[] {
    return this.select("WHERE failed AND incident_id = ? ORDER BY id", incidentId) as UploadJob[];
  }

  setFailed(id: number): void {
    this.database.prepare("UPDATE jobs SET failed = 1 WHERE id = ?").run(id);
  }

  remove(id: number): void {
    this.database.prepare("DELETE FROM jobs WHERE id = ?").run(id);
  }

  private select(clause: string, ...values: string[]): JobRecord[] {
    return this.database
      .prepare<string[], { id: number; incidentId: string; request: string }>(
        `SELECT id, incident_id AS incidentId, request FROM jobs ${clause}`,
      )
      .all(...values)
      .map(({ request, ...job }) => ({ ...(JSON.parse(request) as JobRequest), ...job }));
  }
}
