import type { Note } from "@klogline/parser/model/api/incidents";
import type { Database } from "better-sqlite3";
import { newId } from "../ids.ts";

/** Its times are those of the incident's `revision` in which it was made. */
export type NoteRecord = Omit<Note, "message"> & { revision: number };

const COLUMNS = "id, text, created_at AS createdAt, entry, from_us AS fromUs, to_us AS toUs, revision";

export class NoteTable {
  constructor(private readonly database: Database) {}

  add(
    incidentId: string,
    note: Omit<NoteRecord, "id" | "createdAt">,
    createdAt = new Date().toISOString(),
  ): NoteRecord {
    const record = { ...note, id: newId(), createdAt };
    this.database
      .prepare(
        `INSERT INTO notes (id, incident_id, created_at, text, entry, from_us, to_us, revision)
         VALUES (:id, :incidentId, :createdAt, :text, :entry, :fromUs, :toUs, :revision)`,
      )
      .run({ ...record, incidentId });
    return record;
  }

  of(incidentId: string): NoteRecord[] {
    return this.database
      .prepare<[string], NoteRecord>(`SELECT ${COLUMNS} FROM notes WHERE incident_id = ? ORDER BY rowid`)
      .all(incidentId);
  }

  edit(incidentId: string, id: string, text: string): NoteRecord | undefined {
    return this.database
      .prepare<string[], NoteRecord>(`UPDATE notes SET text = ? WHERE incident_id = ? AND id = ? RETURNING ${COLUMNS}`)
      .all(text, incidentId, id)[0];
  }

  /** Whether there was such a note. */
  remove(incidentId: string, id: string): boolean {
    return this.database.prepare("DELETE FROM notes WHERE incident_id = ? AND id = ?").run(incidentId, id).changes > 0;
  }
}
