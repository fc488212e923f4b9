import type { Incident } from "@klogline/parser/model/api/incidents";
import { Client, givenToken } from "./client.ts";
import { correctionsOf } from "./correction-options.ts";
import { EXIT, withTemporaryFolder } from "./exit.ts";
import type { LocalOptions } from "./local-index.ts";
import { inputsOf } from "./paths.ts";
import { print, printMessage } from "./terminal.ts";

export interface UploadOptions extends LocalOptions {
  server: string;
  failOnFindings?: boolean;
}

export async function upload(paths: string[], options: UploadOptions): Promise<void> {
  const client = new Client(options.server, givenToken());
  const id = await withTemporaryFolder(async (folder) => {
    if (options.redact) return (await import("./upload-redacted.ts")).uploadRedacted(client, paths, options, folder);
    const inputs = await inputsOf(paths, folder, options);
    return client.upload(inputs, { title: options.title, corrections: correctionsOf(options, inputs) });
  });
  const incident = await client.imported(id);
  printOutcome(incident);
  const expected = await client.expected(id);
  if (expected.length > 0)
    printMessage(`Findings marked as expected: ${expected.length} of ${incident.summary?.findings}`);
  if (options.failOnFindings && (incident.summary?.findings ?? 0) > expected.length) process.exitCode = EXIT.findings;
  await print(`${options.server}/incidents/${id}\n`);
}

export function printOutcome({ summary }: Incident): void {
  for (const message of summary?.messages ?? []) printMessage(`klogline: ${message}`);
  printMessage(summary?.verdict ?? "No failure was found.");
}
