import { type Imported, importInputs } from "../ingest/import-inputs.ts";
import { titleOf } from "../ingest/inputs.ts";
import type { ImportLimits } from "../limits.ts";
import type { CopyOrder } from "../redaction/build-copy.ts";
import type { Rules } from "../rules/schema.ts";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { withIndex } from "../store/incident/open-incident.ts";
import { type CorrectionOptions, correctionsOf } from "./correction-options.ts";
import { withTemporaryFolder } from "./exit.ts";
import { inputsOf } from "./paths.ts";
import { type RedactOptions, redactionOf } from "./redact-options.ts";
import { printMessage, showProgress } from "./terminal.ts";

export type LocalOptions = ImportLimits &
  CorrectionOptions &
  RedactOptions & { title?: string; rules?: Rules | undefined };

interface LocalImport extends Imported {
  title: string;
  /** With --redact, what a copy is to be made from. */
  copyOrder: CopyOrder | undefined;
}

export async function importLocally(paths: string[], options: LocalOptions, workFolder: string): Promise<LocalImport> {
  const redaction = await redactionOf(options);
  const { rules } = options;
  const inputs = await inputsOf(paths, workFolder, options);
  const shared = { workFolder, rules, corrections: correctionsOf(options, inputs), createdUs: Date.now() * 1000 };
  const order = { ...shared, inputs, previousPath: undefined, limits: options };
  const imported = await importInputs(order, showProgress);
  const title = options.title ?? titleOf(inputs);
  const labels = { title, notes: [], view: "" };
  const copyOrder = redaction && {
    ...shared,
    ...labels,
    originalPath: imported.path,
    options: redaction,
    withheld: [],
  };
  return { ...imported, title, copyOrder };
}

/** Imports in this process, lends the result or its redacted copy, and leaves nothing behind. */
export function withLocalIndex(
  paths: string[],
  options: LocalOptions,
  use: (index: IncidentIndex, title: string) => Promise<void>,
): Promise<void> {
  return withTemporaryFolder(async (workFolder) => {
    const original = await importLocally(paths, options, workFolder);
    const { path, summary, title } = original.copyOrder
      ? await (await import("../redaction/build-copy.ts")).buildCopy(original.copyOrder, showProgress)
      : original;
    for (const message of summary.messages) printMessage(`klogline: ${message}`);
    await withIndex(path, (index) => use(index, title));
  });
}
