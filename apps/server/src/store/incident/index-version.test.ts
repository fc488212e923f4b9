// Stored incidents are re-indexed only when INDEX_VERSION rises. If a test here fails, the import now gives something
// else for the same text: raise INDEX_VERSION, unless that was done since the last release, and run vitest with -u.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { SAMPLES } from "@klogline/parser/testing/samples";
import Database from "better-sqlite3";
import { expect, it } from "vitest";
import { answerRead } from "../../query/answer.ts";
import { importFiles } from "../../testing/index-of.ts";
import { INDEX_VERSION } from "./layout.ts";
import { withIndex } from "./open-incident.ts";

const SAMPLE_INCIDENT = new URL("../../../sample/", import.meta.url);
const READS = ["entries", "findings", "clusters", "patterns", "lanes", "objects", "object-changes", "calls", "files"];

function hashOf(value) {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 12);
}

function sampleIncident() {
  const names = readdirSync(SAMPLE_INCIDENT, { recursive: true }).map((name) => name.replaceAll("\\", "/"));
  const files = names.filter((name) => statSync(new URL(name, SAMPLE_INCIDENT)).isFile()).sort();
  return Object.fromEntries(files.map((name) => [name, readFileSync(new URL(name, SAMPLE_INCIDENT), "utf8")]));
}

function partNamesIn(path) {
  const database = new Database(path, { readonly: true });
  const names = database.prepare("SELECT DISTINCT name FROM parts ORDER BY name").pluck().all();
  database.close();
  return names;
}

const CASES = [["the sample incident", sampleIncident()], ...SAMPLES.map(({ path, text }) => [path, { [path]: text }])];

// A snapshot's name holds the version and the input, so a new version or an edited sample starts a new one.
it.each(CASES)("%s", async (_, files) => {
  const path = await importFiles(files);
  const answers = await withIndex(path, (index) =>
    Promise.all(READS.map((name) => answerRead(index, name, { limit: 500 }))),
  );
  expect(hashOf([partNamesIn(path), answers])).toMatchSnapshot(`version ${INDEX_VERSION}, input ${hashOf(files)}`);
});
