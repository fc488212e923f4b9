import type { Comparison } from "@klogline/parser/model/api/comparison";
import { findingViewsOf } from "../query/findings.ts";
import { renderPostMortem } from "../report/post-mortem.ts";
import { expectedByRules } from "../rules/expected.ts";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { EXIT } from "./exit.ts";
import { withLocalComparison } from "./local-baseline.ts";
import { type LocalOptions, withLocalIndex } from "./local-index.ts";
import { rulesOf } from "./rules-option.ts";
import { print } from "./terminal.ts";

export interface ReportOptions extends Omit<LocalOptions, "rules"> {
  /** The path of a rules file. */
  rules?: string;
  json?: boolean;
  html?: boolean;
  displayZone: string;
  failOnFindings?: boolean;
  baseline?: string[];
}

export async function report(paths: string[], options: ReportOptions): Promise<void> {
  const rules = await rulesOf(options);
  async function printReport(index: IncidentIndex, title: string, comparison?: Comparison): Promise<void> {
    const expected = expectedByRules(findingViewsOf(index), rules);
    const findings: { id: string }[] = comparison?.newFindings ?? index.findings;
    const fails = findings.some(({ id }) => !expected.some(({ finding }) => finding === id));
    // Set first, so that it also holds when the reader stops early.
    if (options.failOnFindings && fails) process.exitCode = EXIT.findings;
    const text = await renderPostMortem(index, {
      format: options.json ? "json" : options.html ? "html" : "markdown",
      title,
      zone: options.displayZone,
      notes: [],
      expected,
      incidentUrl: null,
      comparison,
    });
    await print(text.endsWith("\n") ? text : `${text}\n`);
  }
  const { baseline } = options;
  return baseline
    ? withLocalComparison(paths, baseline, { ...options, rules }, printReport)
    : withLocalIndex(paths, { ...options, rules }, printReport);
}
