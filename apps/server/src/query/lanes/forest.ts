import { RESOURCE_KINDS, RESOURCE_TRAITS, type RelationKind, TROUBLE_STATES } from "@klogline/parser/model/resource";
import type { Relation, ResourceIndex } from "@klogline/parser/resolve/types";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { spanEndUs } from "../lifecycle.ts";
import { positions } from "../loops.ts";
import { perIndex } from "../per-index.ts";
import { qualifiedName } from "../resources.ts";

export const NO_PARENT = -1;

/** When a lane is listed without being asked for. */
export const LaneClass = { never: 0, podLocal: 1, ordinary: 2 } as const;

/** What the lanes need of every resource, whatever the filters. The typed arrays are by ResourceIndex, but `byName`. */
export interface Forest {
  parents: Int32Array;
  laneClass: Uint8Array;
  /** Nodes, then pods, then volumes, each by name. */
  byName: Uint32Array;
  troubles: { resource: ResourceIndex; fromUs: number; toUs: number }[];
  /** The other relations that a lane could nest by, the one to prefer last. */
  nestings: Relation[];
}

/** A volume sits under a pod rather than a node, and then under the latest. */
const NESTING_PREFERENCE: RelationKind[] = ["attached-to", "on-node", "of-pod", "used-by"];

export const forestOf = perIndex((index): Forest => {
  const { resources } = index;
  const depthOf = (resource: ResourceIndex): number => RESOURCE_TRAITS[resources[resource]!.kind].depth;
  const preference = ({ kind }: Relation): number => NESTING_PREFERENCE.indexOf(kind);
  const nestings = index.relations
    .filter((relation) => preference(relation) !== -1 && depthOf(relation.object) < depthOf(relation.subject))
    .sort((a, b) => preference(a) - preference(b) || a.toUs - b.toUs);
  const parents = new Int32Array(resources.length).fill(NO_PARENT);
  for (const { subject, object } of nestings) parents[subject] = object;
  const laneClass = new Uint8Array(resources.length);
  resources.forEach(({ kind, owner }, resource) => {
    if (owner !== null) parents[resource] = owner;
    if (!RESOURCE_TRAITS[kind].hasLane) return;
    laneClass[resource] = owner === null ? LaneClass.ordinary : LaneClass.podLocal;
  });
  const others = nestings.filter(({ subject, object }) => parents[subject] !== object);
  return { parents, laneClass, byName: sortedByName(index), troubles: troublesOf(index), nestings: others };
});

/** Padding a final number puts web-2 before web-10, at a fraction of a collator's cost. */
function sortedByName({ resources }: IncidentIndex): Uint32Array {
  const keys = resources.map(
    (resource) =>
      RESOURCE_KINDS.indexOf(resource.kind) +
      qualifiedName(resource).replace(/(?<=-)\d+$/, (ordinal) => ordinal.padStart(10, "0")),
  );
  return positions(keys.length).sort((a, b) => (keys[a]! < keys[b]! ? -1 : Number(keys[a]! > keys[b]!)));
}

function troublesOf(index: IncidentIndex): Forest["troubles"] {
  return index.resources.flatMap((_, resource) =>
    index
      .statesOf(resource)
      .filter(({ state }) => TROUBLE_STATES.has(state))
      .map((span) => ({ resource, fromUs: span.from.timeUs, toUs: spanEndUs(span) })),
  );
}

/** The parents under a filter: what has had several sits under one that the filter reaches, if there is one. */
export function parentsWithin({ parents, nestings }: Forest, scope: Uint8Array): Int32Array {
  const within = parents.slice();
  for (const { subject, object } of nestings) {
    if (scope[object] && !scope[parents[subject]!]) within[subject] = object;
  }
  return within;
}
