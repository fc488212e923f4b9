import type { Cluster } from "../kubernetes/cluster/cluster.ts";
import { resolveClocks } from "../resolve/clocks/index.ts";
import { resolveObjects } from "../resolve/objects.ts";
import { scanTexts } from "./scan-texts.ts";

/** The cluster that some texts show: YAML, JSON, descriptions, tables or audit records. Each is a file, with ids from 1. */
export function clusterOf(...texts: string[]): Cluster {
  const { table } = scanTexts(Object.fromEntries(texts.map((text, at) => [`file-${at + 1}`, text])));
  const input = { table, corrections: [], nowUs: Date.UTC(2026, 11, 20) * 1000 };
  return resolveObjects({ ...input, ...resolveClocks(input) }).cluster;
}
