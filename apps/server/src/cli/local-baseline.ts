import { mkdir } from "node:fs/promises";
import path from "node:path";
import type { Comparison } from "@klogline/parser/model/api/comparison";
import { ProblemError } from "../problem.ts";
import { compare } from "../query/comparison/compare.ts";
import { profileOf } from "../query/comparison/profile.ts";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { withIndex } from "../store/incident/open-incident.ts";
import { withTemporaryFolder } from "./exit.ts";
import { importLocally, type LocalOptions } from "./local-index.ts";
import { printMessage, showProgress } from "./terminal.ts";

/** As `withLocalIndex`, and compares the result with a baseline that is imported with the same options. */
export function withLocalComparison(
  paths: string[],
  baselinePaths: string[],
  options: LocalOptions,
  use: (index: IncidentIndex, title: string, comparison: Comparison) => Promise<void>,
): Promise<void> {
  if (paths.includes("-") && baselinePaths.includes("-")) {
    throw new ProblemError(400, "invalid-baseline", "Standard input cannot be both the logs and their baseline.");
  }
  return withTemporaryFolder(async (workFolder) => {
    const baselineFolder = path.join(workFolder, "baseline");
    await mkdir(baselineFolder);
    const good = await importLocally(baselinePaths, { ...options, title: undefined }, baselineFolder);
    const bad = await importLocally(paths, options, workFolder);
    const [shown, baseline] =
      bad.copyOrder && good.copyOrder
        ? await (await import("../redaction/build-copy.ts")).buildCopyPair(bad.copyOrder, good.copyOrder, showProgress)
        : [bad, good];
    for (const message of shown.summary.messages) printMessage(`klogline: ${message}`);
    for (const message of baseline.summary.messages) printMessage(`klogline: in the baseline: ${message}`);
    const other = { title: baseline.title, profile: await withIndex(baseline.path, (index) => profileOf(index, {})) };
    await withIndex(shown.path, async (index) =>
      use(index, shown.title, await compare(index, {}, other, Number.POSITIVE_INFINITY)),
    );
  });
}
