import type { CallEdge, CallNode } from "@klogline/parser/model/api/calls";
import { failedCallsOf } from "@klogline/parser/model/call-filter";
import { countOf } from "../../ui/counts.ts";
import { showEntriesBetween } from "../../view-state/steps.ts";
import type { View } from "../../view-state/view.ts";

export type Nodes = ReadonlyMap<string, CallNode>;

export const TONES = ["failing", "failed", "answered", "configured"] as const;

/** "failing" is part of a finding. "failed" has failures that no finding reports, as while a cluster starts. */
export function toneOf({ finding, failed, entries }: CallEdge): (typeof TONES)[number] {
  if (failed > 0) return finding === null ? "failed" : "failing";
  return entries > 0 ? "answered" : "configured";
}

export function describeEdge({ from, to, failed, entries }: CallEdge, nodes: Nodes): string {
  const count = failed > 0 ? countOf(failed, "failed call") : countOf(entries, "call");
  return `${nodes.get(from)!.name} to ${nodes.get(to)!.name}: ${count}`;
}

/** Opens an edge's failed calls in the log table or, if it has none, all its calls. */
export function showLinesOf({ id, failed, firstUs, lastUs }: CallEdge): Partial<View> {
  return { call: [failed > 0 ? failedCallsOf(id) : id], ...showEntriesBetween(firstUs!, lastUs!) };
}
