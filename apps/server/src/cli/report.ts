import { renderPostMortem } from "../report/post-mortem.ts";
import { EXIT } from "./exit.ts";
import { type LocalOptions, withLocalIndex } from "./local-index.ts";
import { print } from "./terminal.ts";

export interface ReportOptions extends LocalOptions {
  json?: boolean;
  html?: boolean;
  displayZone: string;
  failOnFindings?: boolean;
}

export function report(paths: string[], options: ReportOptions): Promise<void> {
  return withLocalIndex(paths, options, async (index, title) => {
    // Set first, so that it also holds when the reader stops early.
    if (options.failOnFindings && index.summary.findings > 0) process.exitCode = EXIT.findings;
    const text = await renderPostMortem(index, {
      format: options.json ? "json" : options.html ? "html" : "markdown",
      title,
      zone: options.displayZone,
      notes: [],
      incidentUrl: null,
    });
    await print(text.endsWith("\n") ? text : `${text}\n`);
  });
}
