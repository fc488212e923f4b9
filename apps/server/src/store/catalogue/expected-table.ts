import type { Database } from "better-sqlite3";
import { newId } from "../ids.ts";

/** Someone's word that a finding is expected. */
export interface MarkRecord {
  id: string;
  /** Where it was made. Null once that incident is deleted. */
  incidentId: string | null;
  finding: string;
  signature: string;
  reason: string;
  later: boolean;
}

export class ExpectedTable {
  constructor(private readonly database: Database) {}

  add(mark: Omit<MarkRecord, "id">): string {
    const id = newId();
    this.database
      .prepare(
        `INSERT INTO expected (id, incident_id, created_at, finding, signature, reason, later)
         VALUES (:id, :incidentId, :createdAt, :finding, :signature, :reason, :later)`,
      )
      .run({ ...mark, id, later: Number(mark.later), createdAt: new Date().toISOString() });
    return id;
  }

  /** The incident's own marks, and then those for later incidents that were made before it. */
  holdingFor(incident: { id: string; createdAt: string }): MarkRecord[] {
    return this.database
      .prepare<[object], MarkRecord>(
        `SELECT id, incident_id AS incidentId, finding, signature, reason, later FROM expected
         WHERE incident_id = :id OR (later AND created_at <= :createdAt) ORDER BY incident_id IS :id DESC, rowid`,
      )
      .all({ id: incident.id, createdAt: incident.createdAt })
      .map((row) => ({ ...row, later: Boolean(row.later) }));
  }

  remove(id: string): void {
    this.database.prepare("DELETE FROM expected WHERE id = ?").run(id);
  }
}
