import type { Database } from "better-sqlite3";

/** For each revision that was replaced, the times that some of its entries had, as JSON. */
export class TimeSampleTable {
  constructor(private readonly database: Database) {}

  set(incidentId: string, revision: number, samples: string): void {
    this.database.prepare("INSERT OR REPLACE INTO time_samples VALUES (?, ?, ?)").run(incidentId, revision, samples);
  }

  /** Those of the revision or, if it could not be sampled, of the next one that was. */
  from(incidentId: string, revision: number): string | undefined {
    return this.database
      .prepare<[string, number], string>(
        "SELECT samples FROM time_samples WHERE incident_id = ? AND revision >= ? ORDER BY revision LIMIT 1",
      )
      .pluck()
      .get(incidentId, revision);
  }
}
