import type { Database } from "better-sqlite3";

/** Sessions that were signed out. Each is known by a digest, so that a backup holds no cookie. */
export class EndedSessionTable {
  constructor(private readonly database: Database) {}

  /** Also forgets those that have expired since. */
  add(digest: string, expiresS: number): void {
    this.database.prepare("DELETE FROM ended_sessions WHERE expires_s < unixepoch()").run();
    this.database.prepare("INSERT OR IGNORE INTO ended_sessions VALUES (?, ?)").run(digest, expiresS);
  }

  has(digest: string): boolean {
    return this.database.prepare("SELECT 1 FROM ended_sessions WHERE digest = ?").get(digest) !== undefined;
  }
}
