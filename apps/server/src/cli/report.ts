import type { Comparison } from "@klogline/parser/model/api/comparison";
import { renderPostMortem } from "../report/post-mortem.ts";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { EXIT } from "./exit.ts";
import { withLocalComparison } from "./local-baseline.ts";
import { type LocalOptions, withLocalIndex } from "./local-index.ts";
import { print } from "./terminal.ts";

export interface ReportOptions extends LocalOptions {
  json?: boolean;
  html?: boolean;
  displayZone: string;
  failOnFindings?: boolean;
  baseline?: string[];
}

export function report(paths: string[], options: ReportOptions): Promise<void> {
  async function printReport(index: IncidentIndex, title: string, comparison?: Comparison): Promise<void> {
    const findings = comparison?.newFindings ?? index.findings;
    // Set first, so that it also holds when the reader stops early.
    if (options.failOnFindings && findings.length > 0) process.exitCode = EXIT.findings;
    const text = await renderPostMortem(index, {
      format: options.json ? "json" : options.html ? "html" : "markdown",
      title,
      zone: options.displayZone,
      notes: [],
      incidentUrl: null,
      comparison,
    });
    await print(text.endsWith("\n") ? text : `${text}\n`);
  }
  const { baseline } = options;
  return baseline
    ? withLocalComparison(paths, baseline, options, printReport)
    : withLocalIndex(paths, options, printReport);
}
