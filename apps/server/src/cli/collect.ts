import { collect } from "../sources/cluster/collect.ts";
import type { OpenOptions } from "./open.ts";
import { printReceipt, writeWhole } from "./output-file.ts";
import { showStatus } from "./terminal.ts";

export interface CollectOptions extends OpenOptions {
  namespace?: string[];
  /** In seconds, as is `timeout`. */
  since: number;
  timeout: number;
  maxSize: number;
  context?: string;
  kubeconfig?: string;
  output?: string;
  open?: boolean;
}

export async function collectToFile(options: CollectOptions): Promise<void> {
  const { context, kubeconfig, namespace = [], since, timeout, maxSize } = options;
  const file = options.output ?? `cluster-${new Date().toISOString().replace(/[-:]|\.\d+/g, "")}.tar.gz`;
  const order = {
    context,
    kubeconfig,
    namespaces: namespace,
    sinceS: since,
    timeoutMs: timeout * 1000,
    maxBytes: maxSize,
  };
  printReceipt(
    await writeWhole(file, (output, signal) => collect({ ...order, signal, onProgress: showStatus }, output)),
    file,
  );
  if (options.open) await (await import("./open.ts")).open([file], options);
}
