import type { TimeRange } from "@klogline/parser/model/api/common";
import type { Edge, LaneMilestone, Span } from "@klogline/parser/model/api/timeline";
import { TROUBLE_STATES } from "@klogline/parser/model/resource";
import type { Milestone, ResourceIndex, StateEdge, StateSpan } from "@klogline/parser/resolve/types";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { idOf } from "./entry-ids.ts";
import { perIndex } from "./per-index.ts";
import { overlaps } from "./time-ranges.ts";

export function spanEndUs({ to }: StateSpan): number {
  return to?.timeUs ?? Number.POSITIVE_INFINITY;
}

export function spanView(index: IncidentIndex, { state, node, from, to }: StateSpan): Span {
  const edgeView = ({ timeUs, entry, inferred }: StateEdge): Edge => ({
    timeUs,
    entry: entry === null ? null : idOf(index, entry),
    inferred,
  });
  return {
    state,
    node: node === null ? null : index.resourceAt(node).name,
    from: edgeView(from),
    to: to && edgeView(to),
  };
}

/**
 * The states that overlap the range. Where there are more than buckets, the longest of those that start in a bucket
 * stands for the rest, and the longest that is trouble too: however brief, trouble is never thinned away.
 */
export function visibleStates(
  index: IncidentIndex,
  resource: ResourceIndex,
  range: TimeRange,
  buckets: number,
): StateSpan[] {
  const spans = index.statesOf(resource).filter((span) => overlaps(range, span.from.timeUs, spanEndUs(span)));
  if (spans.length <= buckets) return spans;
  const longest = new Map<number, StateSpan>();
  for (const span of spans) {
    const key = 2 * bucketOf(range, buckets, span.from.timeUs) + Number(TROUBLE_STATES.has(span.state));
    const rival = longest.get(key);
    if (!rival || spanEndUs(span) - span.from.timeUs > spanEndUs(rival) - rival.from.timeUs) longest.set(key, span);
  }
  return [...longest.values()].sort((a, b) => a.from.timeUs - b.from.timeUs);
}

function bucketOf({ fromUs, toUs }: TimeRange, buckets: number, timeUs: number): number {
  return Math.floor(((timeUs - fromUs) * buckets) / (toUs - fromUs));
}

const milestonesByResource = perIndex((index) => {
  const byResource = new Map<ResourceIndex, Milestone[]>();
  for (const milestone of index.milestones) {
    if (!byResource.has(milestone.resource)) byResource.set(milestone.resource, []);
    byResource.get(milestone.resource)!.push(milestone);
  }
  return byResource;
});

export function milestonesOf(index: IncidentIndex, resource: ResourceIndex): Milestone[] {
  return milestonesByResource(index).get(resource) ?? [];
}

/** Those in the range; where there are more than buckets, one of each kind for each bucket. */
export function visibleMilestones(
  index: IncidentIndex,
  resource: ResourceIndex,
  range: TimeRange,
  buckets: number,
): Milestone[] {
  const within = milestonesOf(index, resource).filter(({ timeUs }) => overlaps(range, timeUs, timeUs));
  if (within.length <= buckets) return within;
  return [...new Map(within.map((one) => [`${one.kind} ${bucketOf(range, buckets, one.timeUs)}`, one])).values()];
}

export function milestoneView(index: IncidentIndex, { kind, label, timeUs, entry }: Milestone): LaneMilestone {
  return { kind, label, timeUs, entry: idOf(index, entry) };
}
