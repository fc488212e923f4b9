import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll } from "vitest";
import { importIncident } from "../ingest/indexing/import-incident.ts";
import type { ImportJob } from "../ingest/indexing/job.ts";
import { openIncident } from "../store/incident/open-incident.ts";

const folder = mkdtempSync(path.join(tmpdir(), "klogline-test-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));
let count = 0;

type Contents = Record<string, string | Uint8Array>;

/** Imports files by name, and gives the path of the incident file. */
export async function importFiles(files: Contents, job: Partial<ImportJob> = {}) {
  const outPath = path.join(folder, `${count++}.sqlite`);
  await importIncident({
    outPath,
    previousPath: undefined,
    sources: Object.entries(files).map(([name, content]) => ({ name, modifiedUs: null, bytes: Buffer.from(content) })),
    corrections: [],
    createdUs: Date.UTC(2026, 11, 20) * 1000,
    maxLineBytes: 2 ** 28,
    threads: 1,
    ...job,
  });
  return outPath;
}

export async function indexOf(files: Contents, job: Partial<ImportJob> = {}) {
  return openIncident(await importFiles(files, job));
}
