import type { ResourceLink } from "@klogline/parser/model/api/common";
import { TROUBLE_STATES } from "@klogline/parser/model/resource";
import type { ResourceIndex } from "@klogline/parser/resolve/types";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { select } from "../filters/select.ts";
import { objectsOfResource } from "../objects/rows.ts";
import { linkTo } from "../resources.ts";

const MOST_CANDIDATES = 8;
/** A pod with no known failure counts as failing if it has this many times a replica's share of errors, and enough of them. */
const ERROR_FACTOR = 5;
const LEAST_ERRORS = 5;

function siblingsOf({ relations }: IncidentIndex, pod: ResourceIndex): ResourceIndex[] {
  const owned = relations.filter(({ kind }) => kind === "of-workload");
  const workloads = owned.filter(({ subject }) => subject === pod).map(({ object }) => object);
  const pods = owned.filter(({ subject, object }) => subject !== pod && workloads.includes(object));
  return [...new Set(pods.map(({ subject }) => subject))];
}

/** Errors of no known kind do not count: a healthy replica may log some too. */
function hasFailed(index: IncidentIndex, pod: ResourceIndex): boolean {
  return (
    index.findings.some(({ kind, resources }) => kind !== "unrecognised" && resources.includes(pod)) ||
    index.statesOf(pod).some(({ state }) => TROUBLE_STATES.has(state)) ||
    objectsOfResource(index, pod).some(({ health }) => health?.ok === false)
  );
}

/** A pod that only a few Events name may have been as broken. */
function isSeenWorking(index: IncidentIndex, pod: ResourceIndex): boolean {
  const hasLog = index.streams.some(({ logOf }) => logOf?.pod === pod);
  return hasLog || objectsOfResource(index, pod).some(({ health }) => health?.ok === true);
}

async function countsOf(index: IncidentIndex, pod: ResourceIndex): Promise<{ entries: number; errorShare: number }> {
  const entries = await select(index, { resource: index.resources[pod]!.id, related: true });
  const errors = entries.filter((entry) => index.columns.cluster[entry]! >= 0).length;
  return { entries: entries.length, errorShare: errors / Math.max(1, entries.length) };
}

/** For a failing pod: of its workload's pods that did not fail, the one with the most entries that are no errors. */
export async function healthyReplicaOf(index: IncidentIndex, pod: ResourceIndex): Promise<ResourceLink | null> {
  if (index.resources[pod]!.kind !== "pod") return null;
  const isFailing = hasFailed(index, pod);
  const own = await countsOf(index, pod);
  const candidates: { replica: ResourceIndex; calm: number }[] = [];
  let tried = 0;
  for (const replica of isFailing || own.errorShare * own.entries >= LEAST_ERRORS ? siblingsOf(index, pod) : []) {
    if (index.resources[replica]!.kind !== "pod" || hasFailed(index, replica) || !isSeenWorking(index, replica))
      continue;
    const { entries, errorShare } = await countsOf(index, replica);
    const isBetter = isFailing || (entries > 0 && errorShare * ERROR_FACTOR <= own.errorShare);
    if (isBetter) candidates.push({ replica, calm: entries * (1 - errorShare) });
    if (++tried === MOST_CANDIDATES) break;
  }
  const [best] = candidates.sort((one, other) => other.calm - one.calm);
  return best ? linkTo(index, best.replica) : null;
}
