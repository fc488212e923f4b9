import type { Incident } from "@klogline/parser/model/api/incidents";
import type { ImportLimits } from "../limits.ts";
import { Client, givenToken } from "./client.ts";
import { type CorrectionOptions, correctionsOf } from "./correction-options.ts";
import { EXIT, withTemporaryFolder } from "./exit.ts";
import { inputsOf } from "./paths.ts";
import { print, tell } from "./terminal.ts";

export interface UploadOptions extends CorrectionOptions, Pick<ImportLimits, "maxFiles" | "maxUnpacked"> {
  server: string;
  title?: string;
  failOnFindings?: boolean;
}

export async function upload(paths: string[], options: UploadOptions): Promise<void> {
  const client = new Client(options.server, givenToken());
  const id = await withTemporaryFolder(async (folder) => {
    const inputs = await inputsOf(paths, folder, options);
    return client.upload(inputs, { title: options.title, corrections: correctionsOf(options, inputs) });
  });
  const incident = await client.imported(id);
  tellOutcome(incident);
  if (options.failOnFindings && incident.summary?.findings) process.exitCode = EXIT.findings;
  await print(`${options.server}/incidents/${id}\n`);
}

export function tellOutcome({ summary }: Incident): void {
  for (const message of summary?.messages ?? []) tell(`klogline: ${message}`);
  tell(summary?.verdict ?? "No failure was found.");
}
