import type { Correction } from "@klogline/parser/model/api/files";
import type { Summary } from "@klogline/parser/model/api/incidents";
import type { Database } from "better-sqlite3";
import { newId } from "../ids.ts";

export interface IncidentRecord {
  id: string;
  title: string;
  createdAt: string;
  /** 0 until the first import has finished. */
  revision: number;
  summary: Summary | null;
  corrections: Correction[];
  error: string | null;
  /** Set on a hidden copy, which only that share can read. */
  ownerShareId: string | null;
}

type Row = Omit<IncidentRecord, "summary" | "corrections"> & { summary: string | null; corrections: string };

const SELECT = `SELECT id, title, created_at AS createdAt, revision, summary, corrections, error,
  owner_share_id AS ownerShareId FROM incidents`;

function recordOf(row: Row): IncidentRecord {
  return { ...row, summary: JSON.parse(row.summary ?? "null"), corrections: JSON.parse(row.corrections) };
}

export class IncidentTable {
  constructor(private readonly database: Database) {}

  add(
    incident: Pick<IncidentRecord, "title" | "corrections" | "ownerShareId">,
    id = newId(),
    createdAt = new Date().toISOString(),
  ): string {
    this.database
      .prepare("INSERT INTO incidents (id, title, created_at, corrections, owner_share_id) VALUES (?, ?, ?, ?, ?)")
      .run(id, incident.title, createdAt, JSON.stringify(incident.corrections), incident.ownerShareId);
    return id;
  }

  get(id: string): IncidentRecord | undefined {
    return this.select("WHERE id = ?", id)[0];
  }

  ownedBy(shareId: string): IncidentRecord | undefined {
    return this.select("WHERE owner_share_id = ?", shareId)[0];
  }

  /** Newest first, hidden copies included. */
  all(): IncidentRecord[] {
    return this.select("ORDER BY rowid DESC");
  }

  rename(id: string, title: string): void {
    this.database.prepare("UPDATE incidents SET title = ? WHERE id = ?").run(title, id);
  }

  setImported(id: string, revision: number, summary: Summary, corrections: Correction[]): void {
    this.database
      .prepare("UPDATE incidents SET revision = ?, summary = ?, corrections = ?, error = NULL WHERE id = ?")
      .run(revision, JSON.stringify(summary), JSON.stringify(corrections), id);
  }

  setError(id: string, error: string | null): void {
    this.database.prepare("UPDATE incidents SET error = ? WHERE id = ?").run(error, id);
  }

  /** Its jobs, notes and shares go with it, and so do the copies that its shares own. */
  remove(id: string): void {
    this.database.prepare("DELETE FROM incidents WHERE id = ?").run(id);
  }

  private select(clause: string, ...values: string[]): IncidentRecord[] {
    return this.database
      .prepare<string[], Row>(`${SELECT} ${clause}`)
      .all(...values)
      .map(recordOf);
  }
}
