import type { Database } from "better-sqlite3";
import { newId, newToken } from "../ids.ts";

export interface ShareRecord {
  id: string;
  /** The incident that it was made from. A redacted share reads its own copy instead. */
  incidentId: string;
  token: string;
  createdAt: string;
  expiresAt: string | null;
  revoked: boolean;
  view: string;
  /** The incident's revision when the link was made, to which the view's times belong. */
  revision: number;
  notes: boolean;
  redacted: boolean;
  /** The one other incident that it may be compared with. */
  baselineId: string | null;
}

export type NewShare = Omit<ShareRecord, "id" | "token" | "createdAt" | "revoked">;

type Flag = "revoked" | "notes" | "redacted";
type Row = Omit<ShareRecord, Flag> & Record<Flag, number>;

export function isExpired({ expiresAt }: ShareRecord): boolean {
  return expiresAt !== null && Date.parse(expiresAt) <= Date.now();
}

export class ShareTable {
  constructor(private readonly database: Database) {}

  add(share: NewShare): ShareRecord {
    const record = { ...share, id: newId(), token: newToken(), createdAt: new Date().toISOString(), revoked: false };
    this.database
      .prepare(
        `INSERT INTO shares (id, incident_id, token, created_at, expires_at, view, revision, notes, redacted, baseline_id)
         VALUES (:id, :incidentId, :token, :createdAt, :expiresAt, :view, :revision, :notes, :redacted, :baselineId)`,
      )
      .run({ ...record, notes: Number(record.notes), redacted: Number(record.redacted) });
    return record;
  }

  withToken(token: string): ShareRecord | undefined {
    return this.select("token = ?", token)[0];
  }

  /** Those that were not revoked, newest first. */
  of(incidentId: string): ShareRecord[] {
    return this.select("incident_id = ? AND NOT revoked ORDER BY rowid DESC", incidentId);
  }

  /** Also removes the copy that it owns. Returns whether there was such a share. */
  revoke(incidentId: string, id: string): boolean {
    return this.database.transaction(() => {
      const { changes } = this.database
        .prepare("UPDATE shares SET revoked = 1, view = '' WHERE incident_id = ? AND id = ? AND NOT revoked")
        .run(incidentId, id);
      if (changes > 0) this.database.prepare("DELETE FROM incidents WHERE owner_share_id = ?").run(id);
      return changes > 0;
    })();
  }

  private select(clause: string, value: string): ShareRecord[] {
    return this.database
      .prepare<[string], Row>(
        `SELECT id, incident_id AS incidentId, token, created_at AS createdAt, expires_at AS expiresAt, revoked, view,
         revision, notes, redacted, baseline_id AS baselineId FROM shares WHERE ${clause}`,
      )
      .all(value)
      .map((row) => ({ ...row, revoked: row.revoked > 0, notes: row.notes > 0, redacted: row.redacted > 0 }));
  }
}
