import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir, totalmem } from "node:os";
import path from "node:path";
import { measureBrowser } from "./browser.ts";
import { measureBundle, measureInput } from "./bundles.ts";
import { compareWithRivals } from "./compare.ts";
import { measureFilters } from "./filters.ts";
import { type JournalCosts, journalCosts, printJournal } from "./first-screen.ts";
import { writeFleet } from "./inputs.ts";
import { measureObjects } from "./objects.ts";
import { JOURNALS, ONLY, ROUNDS } from "./options.ts";
import { rivalVersions } from "./rivals.ts";
import { measureScale } from "./scale.ts";
import { measureHardShapes, measureReaders, measureStartUp } from "./stress.ts";
import { measureValues } from "./values.ts";

const folder = mkdtempSync(path.join(tmpdir(), "klogline-bench-"));
let fleet = JOURNALS[0];
let fleetCosts: Promise<JournalCosts> | undefined;

function log(): string {
  fleet ??= writeFleet(path.join(folder, "fleet.log"), 1_000_000);
  return fleet;
}

function journal(): Promise<JournalCosts> {
  fleetCosts ??= journalCosts(log(), folder);
  return fleetCosts;
}

const PARTS = new Map<string, () => Promise<void> | void>([
  ["journal", async () => printJournal(log(), await journal())],
  ["bundle", async () => measureBundle(await journal())],
  ["yaml", async () => measureInput("yaml", folder, await journal())],
  ["json", async () => measureInput("json", folder, await journal())],
  ["traces", async () => measureInput("traces", folder, await journal())],
  ["files", async () => measureInput("files", folder, await journal())],
  ["rivals", () => compareWithRivals(log(), folder)],
  ["readers", () => measureReaders(log())],
  ["filters", () => measureFilters(folder)],
  ["values", () => measureValues(log(), folder)],
  ["browser", () => measureBrowser(log())],
  ["objects", () => measureObjects(folder)],
  ["start", measureStartUp],
  ["shapes", () => measureHardShapes(folder)],
  ["scale", async () => measureScale(folder, await journal())],
]);

try {
  // Scale writes gigabytes, so it runs only when asked for, or when its second file is given.
  const names = ONLY ?? [...PARTS.keys()].filter((name) => name !== "scale" || JOURNALS.length === 2);
  if (!names.every((name) => PARTS.has(name))) throw new Error(`--only takes some of: ${[...PARTS.keys()].join(", ")}`);
  if (!Number.isInteger(ROUNDS) || ROUNDS < 1) throw new Error("--rounds takes a whole number above zero");
  const hardware = `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  console.log([hardware, `Node ${process.version}`, ...rivalVersions()].join(", "));
  for (const name of names) await PARTS.get(name)!();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
