import type { ResourceIndex } from "@klogline/parser/resolve/types";
import { listAt } from "@klogline/parser/scan/lists";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { NO_PARENT } from "../../store/incident/lane-forest.ts";
import { silenceUsOf, sourcesOf } from "../coverage.ts";
import { setsByResource } from "../link-sets.ts";
import { perIndex } from "../per-index.ts";
import { chartRangeOf, entriesWithin } from "../time-ranges.ts";

/** When the last source ends, of those that hold each link set and of each node's own. 0 stands for none. */
const endsOf = perIndex((index) => {
  const { timeUs, stream } = index.columns;
  const { count, setOf } = index.linkSets;
  const { sources, sourceOfStream } = sourcesOf(index);
  const range = chartRangeOf(index, {});
  const entries = entriesWithin(index, index.order, range);
  const bySource = new Float64Array(sources.length);
  const bySet = new Float64Array(count);
  // Going backwards, a source's end is the first of its entries to be met.
  for (let at = entries.length - 1; at >= 0; at--) {
    const entry = entries[at]!;
    const source = sourceOfStream[stream[entry]!]!;
    bySource[source] ||= timeUs[entry]!;
    bySet[setOf[entry]!] = Math.max(bySet[setOf[entry]!]!, bySource[source]!);
  }
  const byNode = new Map<ResourceIndex, number>();
  for (const [source, { node }] of sources.entries())
    byNode.set(node, Math.max(byNode.get(node) ?? 0, bySource[source]!));
  return { bySet, byNode, nearEndUs: range.toUs - silenceUsOf(range) };
});

/**
 * When the logs stop covering a resource, if that is well before the incident ends. They cover it for as long
 * as a source that ever named it goes on, or its node does: a healthy pod is quiet, and its kubelet would tell its end.
 */
export function silentFromUs(index: IncidentIndex, resource: ResourceIndex): number | undefined {
  const { bySet, byNode, nearEndUs } = endsOf(index);
  const { parents } = index.laneForest;
  let endUs = listAt(setsByResource(index), resource).reduce((latestUs, set) => Math.max(latestUs, bySet[set]!), 0);
  if (endUs === 0) return undefined;
  // A volume may have been left behind on another node than the one that its pod is on now.
  const node = index.statesOf(resource).at(-1)?.node;
  for (let above = node ?? parents[resource]!; above !== NO_PARENT; above = parents[above]!) {
    endUs = Math.max(endUs, byNode.get(above) ?? 0);
  }
  return endUs < nearEndUs ? endUs : undefined;
}
