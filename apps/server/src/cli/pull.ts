import type { PullProgress, Slice } from "@klogline/parser/model/api/sources";
import { counted } from "../receipt.ts";
import { pull } from "../sources/pull.ts";
import type { FieldSettings } from "../sources/roles.ts";
import type { Login, Secret, SourceSettings } from "../sources/settings.ts";
import { EXIT } from "./exit.ts";
import { printReceipt, writeWhole } from "./output-file.ts";
import { showStatus } from "./terminal.ts";

export type PullOptions = Slice & {
  sweep?: boolean;
  output: string;
  field?: FieldSettings;
  tenant?: string;
  caFile?: string;
  maxLines: number;
} & ({ index: string } | { selector: string });

function secretIn(env: string): Secret | undefined {
  const file = process.env[`${env}_FILE`];
  return file ? { file } : process.env[env] ? { env } : undefined;
}

function givenLogin(): Login {
  return {
    user: process.env.KLOGLINE_SOURCE_USER,
    password: secretIn("KLOGLINE_SOURCE_PASSWORD"),
    token: secretIn("KLOGLINE_SOURCE_TOKEN"),
    apiKey: secretIn("KLOGLINE_SOURCE_API_KEY"),
  };
}

function showPullProgress({ step, share, lines }: PullProgress): void {
  showStatus(`${Math.floor(share * 100)}% ${step}: ${counted(lines, "line")}`);
}

export async function pullToFile(url: string, options: PullOptions): Promise<void> {
  const { from, to, node, namespace, pod, tenant, caFile, maxLines, sweep = false } = options;
  const engine =
    "index" in options
      ? ({ kind: "opensearch", index: options.index } as const)
      : ({ kind: "loki", selector: options.selector } as const);
  const settings: SourceSettings = { ...engine, ...givenLogin(), url, tenant, caFile, maxLines, fields: options.field };
  const order = { settings, slice: { from, to, node, namespace, pod }, sweep, onProgress: showPullProgress };
  const { receipt, isIncomplete } = await writeWhole(options.output, (output, signal) =>
    pull({ ...order, signal }, output),
  );
  printReceipt(receipt, options.output);
  if (isIncomplete) process.exitCode = EXIT.fault;
}
