import { mkdtempSync, rmSync } from "node:fs";
import { cpus, tmpdir, totalmem } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { measureBrowser } from "./browser.ts";
import { compareWithRivals, rivalVersions } from "./compare.ts";
import { writeFleet } from "./inputs.ts";
import { measureObjects } from "./objects.ts";
import { measureHardShapes, measureReaders, measureScale, measureStartUp } from "./stress.ts";
import { measureValues } from "./values.ts";

const { values, positionals } = parseArgs({ allowPositionals: true, options: { only: { type: "string" } } });
const given = positionals.map((name) => path.resolve(process.env.INIT_CWD ?? ".", name));
const folder = mkdtempSync(path.join(tmpdir(), "klogline-bench-"));
let fleet = given[0];

function log(): string {
  fleet ??= writeFleet(path.join(folder, "fleet.log"), 1_000_000);
  return fleet;
}

const PARTS = new Map<string, () => Promise<void> | void>([
  ["rivals", () => compareWithRivals(log(), folder)],
  ["readers", () => measureReaders(log())],
  ["values", () => measureValues(log(), folder)],
  ["browser", () => measureBrowser(log())],
  ["objects", () => measureObjects(folder)],
  ["start", measureStartUp],
  ["shapes", () => measureHardShapes(folder)],
  ["scale", () => measureScale(folder, given)],
]);

try {
  // Scale writes gigabytes, so it runs only when asked for, or when its second file is given.
  const names = values.only?.split(",") ?? [...PARTS.keys()].filter((name) => name !== "scale" || given.length === 2);
  if (!names.every((name) => PARTS.has(name))) throw new Error(`--only takes some of: ${[...PARTS.keys()].join(", ")}`);
  const hardware = `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB`;
  console.log([hardware, `Node ${process.version}`, ...(names.includes("rivals") ? rivalVersions() : [])].join(", "));
  for (const name of names) await PARTS.get(name)!();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true, force: true });
}
