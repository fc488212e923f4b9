import type { Database } from "better-sqlite3";
import { ProblemError } from "../../problem.ts";

/** A catalogue's user_version is how many of these it has had. Add to the end; never change one that was released. */
const MIGRATIONS = [
  `
  CREATE TABLE incidents (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    created_at TEXT NOT NULL,
    -- How many imports have finished. It names the incident's file.
    revision INTEGER NOT NULL DEFAULT 0,
    summary TEXT,
    corrections TEXT NOT NULL,
    error TEXT,
    -- Set on a copy that exists for one share alone, and that nothing else can reach.
    owner_share_id TEXT UNIQUE REFERENCES shares (id) ON DELETE CASCADE
  ) STRICT;

  -- Imports that were accepted and have not finished, in the order of their ids.
  CREATE TABLE jobs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    incident_id TEXT NOT NULL REFERENCES incidents (id) ON DELETE CASCADE,
    request TEXT NOT NULL
  ) STRICT;

  CREATE TABLE notes (
    id TEXT PRIMARY KEY,
    incident_id TEXT NOT NULL REFERENCES incidents (id) ON DELETE CASCADE,
    created_at TEXT NOT NULL,
    text TEXT NOT NULL,
    entry TEXT,
    from_us REAL NOT NULL,
    to_us REAL NOT NULL
  ) STRICT;
  CREATE INDEX notes_by_incident ON notes (incident_id);

  CREATE TABLE shares (
    id TEXT PRIMARY KEY,
    incident_id TEXT NOT NULL REFERENCES incidents (id) ON DELETE CASCADE,
    token TEXT NOT NULL UNIQUE,
    created_at TEXT NOT NULL,
    expires_at TEXT,
    -- A revoked share keeps its row, so that its link can say what happened.
    revoked INTEGER NOT NULL DEFAULT 0,
    view TEXT NOT NULL,
    notes INTEGER NOT NULL,
    -- A redacted share reads the copy that it owns, never incident_id.
    redacted INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX shares_by_incident ON shares (incident_id);
  `,
  `
  -- Sessions that were signed out, until their cookies expire.
  CREATE TABLE ended_sessions (digest TEXT PRIMARY KEY, expires_s INTEGER NOT NULL) STRICT;

  -- Set on an import that crashed, and whose upload is kept.
  ALTER TABLE jobs ADD COLUMN failed INTEGER NOT NULL DEFAULT 0;

  -- The times of some entries in a revision that was replaced, as JSON.
  CREATE TABLE time_samples (
    incident_id TEXT NOT NULL REFERENCES incidents (id) ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    samples TEXT NOT NULL,
    PRIMARY KEY (incident_id, revision)
  ) STRICT;

  -- The revision in which a note's or a view's times were chosen. With 0, the earliest that has samples.
  ALTER TABLE notes ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
  ALTER TABLE shares ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
  `,
  `
  -- What was fetched from a source into an incident, as JSON, so that more can be fetched beside it.
  CREATE TABLE pulls (
    id INTEGER PRIMARY KEY,
    incident_id TEXT NOT NULL REFERENCES incidents (id) ON DELETE CASCADE,
    request TEXT NOT NULL
  ) STRICT;
  CREATE INDEX pulls_by_incident ON pulls (incident_id);
  `,
  `
  -- Findings that people marked as expected. A mark for later incidents outlives the one where it was made.
  CREATE TABLE expected (
    id TEXT PRIMARY KEY,
    incident_id TEXT REFERENCES incidents (id) ON DELETE SET NULL,
    created_at TEXT NOT NULL,
    finding TEXT NOT NULL,
    signature TEXT NOT NULL,
    reason TEXT NOT NULL,
    later INTEGER NOT NULL
  ) STRICT;
  CREATE TRIGGER forget_expected BEFORE DELETE ON incidents BEGIN
    DELETE FROM expected WHERE incident_id = old.id AND NOT later;
  END;
  `,
  `
  -- The one other incident that a share may be compared with.
  ALTER TABLE shares ADD COLUMN baseline_id TEXT REFERENCES incidents (id) ON DELETE SET NULL;
  `,
];

export function migrate(database: Database): void {
  const version = database.pragma("user_version", { simple: true }) as number;
  if (version > MIGRATIONS.length) {
    const message = `${database.name} was written by a newer version of klogline. Upgrade klogline, or give another --data-dir.`;
    throw new ProblemError(500, "newer-data", message);
  }
  for (const [step, sql] of MIGRATIONS.entries()) {
    if (step < version) continue;
    database.transaction(() => {
      database.exec(sql);
      database.pragma(`user_version = ${step + 1}`);
    })();
  }
}
