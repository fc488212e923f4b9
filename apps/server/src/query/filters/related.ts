import type { Filters } from "@klogline/parser/model/api/filters";
import type { RelationKind } from "@klogline/parser/model/resource";
import type { Relation, ResourceIndex } from "@klogline/parser/resolve/types";
import { ListsBuilder, listAt } from "@klogline/parser/scan/lists";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import type { LinkSets } from "../../store/incident/link-sets.ts";
import { perIndex } from "../per-index.ts";

/** The relations that end when a pod or a volume moves. */
const MOVABLE = new Set<RelationKind>(["on-node", "attached-to", "used-by"]);

/** What a resource stands under, from `fromUs` until just before `toUs`. */
interface Placement {
  under: ResourceIndex;
  fromUs: number;
  toUs: number;
}

/** How resource filters read entries: by which links, and whether a filter reaches down to what stands under it. */
export function linkingOf(index: IncidentIndex, filters: Filters): { linkSets: LinkSets; related: boolean } {
  if (filters.related && filters.atTheTime) return { linkSets: linkSetsAtTheTime(index), related: false };
  return { linkSets: index.linkSets, related: Boolean(filters.related) };
}

/** Each entry's resources, with all that they stood under at the entry's time. */
const linkSetsAtTheTime = perIndex((index): LinkSets => {
  const { order, linkSets } = index;
  const { timeUs } = index.columns;
  const placements = placementsOf(index);
  const setOf = new Uint32Array(linkSets.setOf.length);
  const members = new ListsBuilder();
  let count = 0;
  // By the index's own set: the set that stands for it now, and until when.
  const current = new Uint32Array(linkSets.count);
  const untilUs = new Float64Array(linkSets.count).fill(Number.NEGATIVE_INFINITY);
  for (let rank = 0, { length } = order; rank < length; rank++) {
    const entry = order[rank]!;
    const set = linkSets.setOf[entry]!;
    if (timeUs[entry]! >= untilUs[set]!) {
      const { reached, changesUs } = reachUpwards(placements, listAt(linkSets.members, set), timeUs[entry]!);
      for (const resource of reached) members.items.push(resource);
      members.endRow();
      current[set] = count++;
      untilUs[set] = changesUs;
    }
    setOf[entry] = current[set]!;
  }
  return { count, setOf, members: members.finish() };
});

function reachUpwards(
  placements: Placement[][],
  resources: Iterable<ResourceIndex>,
  nowUs: number,
): { reached: Set<ResourceIndex>; changesUs: number } {
  const reached = new Set(resources);
  let changesUs = Number.POSITIVE_INFINITY;
  for (const resource of reached) {
    for (const { under, fromUs, toUs } of placements[resource]!) {
      if (nowUs >= toUs) continue;
      if (nowUs >= fromUs) reached.add(under);
      changesUs = Math.min(changesUs, nowUs < fromUs ? fromUs : toUs);
    }
  }
  return { reached, changesUs };
}

/** By ResourceIndex. */
function placementsOf(index: IncidentIndex): Placement[][] {
  const relations = index.resources.map((): Relation[] => []);
  for (const relation of index.relations) relations[relation.subject]!.push(relation);
  const always = (under: ResourceIndex): Placement => ({ under, fromUs: -Infinity, toUs: Infinity });
  return index.resources.map(({ owner }, resource) => {
    const own = relations[resource]!;
    const placements = own.flatMap(({ kind, object }) => (MOVABLE.has(kind) ? [] : always(object)));
    if (owner !== null) placements.push(always(owner));
    return placements.concat(
      [...MOVABLE].flatMap((kind) =>
        stays(
          index,
          own.filter((one) => one.kind === kind),
        ),
      ),
    );
  });
}

/**
 * A relation has the times of its first and last sighting. It holds beyond them, until the subject is seen elsewhere
 * or its name passes to a new object. These are of one subject and kind, in order of their start.
 */
function stays(index: IncidentIndex, relations: Relation[]): Placement[] {
  const [first] = relations;
  if (first === undefined) return [];
  const rebirthsUs = rebirthsUsOf(index, first.subject);
  return relations.map(({ object, fromUs, toUs }, at) => {
    const bornUs = rebirthsUs.findLast((timeUs) => timeUs <= fromUs) ?? -Infinity;
    const hasMovedHere = at > 0 && relations[at - 1]!.fromUs >= bornUs;
    // Pods may share a volume, and each has it for as long as the pod is seen.
    const user = index.resources[object]!.lifetimes.findLast((life) => life.fromUs <= toUs);
    const lastUs = first.kind === "used-by" ? Math.max(toUs, user?.toUs ?? toUs) : toUs;
    const elsewhereUs = relations.find((other) => other.toUs > lastUs)?.fromUs ?? Infinity;
    const rebornUs = rebirthsUs.find((timeUs) => timeUs > fromUs && timeUs > lastUs) ?? Infinity;
    return {
      under: object,
      fromUs: hasMovedHere ? fromUs : bornUs,
      toUs: Math.max(lastUs + 1, Math.min(elsewhereUs, rebornUs)),
    };
  });
}

/** When another object took the name, as a StatefulSet's pod does. The earlier one may have left no UID. */
function rebirthsUsOf(index: IncidentIndex, resource: ResourceIndex): number[] {
  const afterDeletion = index
    .statesOf(resource)
    .flatMap(({ state, to }) => (state === "deleted" && to ? to.timeUs : []));
  const laterUids = index.resources[resource]!.lifetimes.slice(1).map(({ fromUs }) => fromUs);
  return [...afterDeletion, ...laterUids].sort((a, b) => a - b);
}
