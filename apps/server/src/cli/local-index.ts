import { importInputs } from "../ingest/import-inputs.ts";
import { titleOf } from "../ingest/inputs.ts";
import type { ImportLimits } from "../limits.ts";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { openIncident } from "../store/incident/open-incident.ts";
import { type CorrectionOptions, correctionsOf } from "./correction-options.ts";
import { withTemporaryFolder } from "./exit.ts";
import { inputsOf } from "./paths.ts";
import { showProgress, tell } from "./terminal.ts";

export type LocalOptions = ImportLimits & CorrectionOptions;

/** Imports in this process, lends the result, and leaves nothing behind. */
export function withLocalIndex(
  paths: string[],
  options: LocalOptions,
  use: (index: IncidentIndex, title: string) => Promise<void>,
): Promise<void> {
  return withTemporaryFolder(async (workFolder) => {
    const inputs = await inputsOf(paths, workFolder, options);
    const corrections = correctionsOf(options, inputs);
    const createdUs = Date.now() * 1000;
    const order = { inputs, workFolder, previousPath: undefined, corrections, createdUs, limits: options };
    const { path, summary } = await importInputs(order, showProgress);
    for (const message of summary.messages) tell(`klogline: ${message}`);
    const index = openIncident(path);
    try {
      await use(index, titleOf(inputs));
    } finally {
      index.close();
    }
  });
}
