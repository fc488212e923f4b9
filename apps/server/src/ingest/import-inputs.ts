import { availableParallelism } from "node:os";
import path from "node:path";
import type { Correction } from "@klogline/parser/model/api/files";
import type { Progress, Summary } from "@klogline/parser/model/api/incidents";
import { namesFile } from "@klogline/parser/resolve/clocks/corrections";
import type { ImportLimits } from "../limits.ts";
import { ProblemError } from "../problem.ts";
import type { Rules } from "../rules/schema.ts";
import { importIncident } from "./indexing/import-incident.ts";
import type { Source } from "./indexing/job.ts";
import type { Input } from "./inputs.ts";
import { unpack } from "./unpack/unpack.ts";

/** Plain data, so that it can be sent to another process. */
export interface ImportOrder {
  inputs: Input[];
  /** An empty folder, for what is unpacked and for the result. The caller removes it. */
  workFolder: string;
  previousPath: string | undefined;
  corrections: Correction[];
  rules: Rules | undefined;
  createdUs: number;
  limits: ImportLimits;
}

export interface Imported {
  /** The new incident file, within the work folder. */
  path: string;
  summary: Summary;
}

/** Each further thread costs memory, and past this many the parts that run in one thread set the pace. */
const MAX_THREADS = 4;

export function importThreads(): number {
  return Math.min(availableParallelism(), MAX_THREADS);
}

export async function importInputs(order: ImportOrder, onProgress: (progress: Progress) => void): Promise<Imported> {
  onProgress({ phase: "reading", share: 0, files: 0, entries: 0, formats: [] });
  const sources = await unpack(order.inputs, order.workFolder, order.limits);
  if (order.previousPath === undefined) checkScopes(order.corrections, sources);
  const outPath = path.join(order.workFolder, "incident.sqlite");
  const summary = await importIncident({
    outPath,
    previousPath: order.previousPath,
    sources,
    corrections: order.corrections,
    rules: order.rules,
    createdUs: order.createdUs,
    maxLineBytes: order.limits.maxLine,
    maxEntries: sources.length > 0 ? order.limits.maxEntries : undefined,
    threads: importThreads(),
    onProgress,
  });
  return { path: outPath, summary };
}

/** A correction for a misspelt file would otherwise do nothing, and say nothing. */
function checkScopes(corrections: Correction[], sources: Source[]): void {
  for (const { file } of corrections) {
    if (file === undefined || sources.some(({ name }) => namesFile(file, name))) continue;
    const message = `No file is called "${file}". A correction takes a file's name or the end of its path, such as ${sources[0]?.name}.`;
    throw new ProblemError(400, "no-such-file", message);
  }
}
