import type { PullRecord } from "@klogline/parser/model/api/sources";
import type { Database } from "better-sqlite3";

/** What was fetched into each incident. A source is known by its name alone, never by its address or login. */
export class PullTable {
  constructor(private readonly database: Database) {}

  add(incidentId: string, { source, slice, sweep }: PullRecord): void {
    const request = JSON.stringify({ source, slice, sweep });
    this.database.prepare("INSERT INTO pulls (incident_id, request) VALUES (?, ?)").run(incidentId, request);
  }

  /** Oldest first. */
  of(incidentId: string): PullRecord[] {
    return this.database
      .prepare<[string], string>("SELECT request FROM pulls WHERE incident_id = ? ORDER BY id")
      .pluck()
      .all(incidentId)
      .map((request) => JSON.parse(request));
  }
}
