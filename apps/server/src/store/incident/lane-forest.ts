// What the lanes need of every resource, whatever the filters. The import works it out, so that no reader has to.
import {
  qualifiedName,
  RESOURCE_KINDS,
  RESOURCE_TRAITS,
  type RelationKind,
  TROUBLE_STATES,
} from "@klogline/parser/model/resource";
import type { Relation, Resource, ResourceIndex, StateSpan } from "@klogline/parser/resolve/types";
import { type Parts, packRelations } from "./parts.ts";

export const NO_PARENT = -1;

/** When a lane is listed without being asked for. */
export const LaneClass = { never: 0, podLocal: 1, ordinary: 2 } as const;

/** A volume sits under a pod rather than a node, and then under the latest. */
const NESTING_PREFERENCE: RelationKind[] = ["attached-to", "on-node", "of-pod", "used-by"];

export function laneForestParts(
  resources: Resource[],
  relations: Relation[],
  states: StateSpan[],
): Pick<Parts, "laneParents" | "laneClasses" | "lanesByName" | "laneTroubles" | "laneNestings"> {
  const depths = Uint8Array.from(resources, ({ kind }) => RESOURCE_TRAITS[kind].depth);
  const nestings = NESTING_PREFERENCE.flatMap((preferred) =>
    relations
      .filter(({ kind, subject, object }) => kind === preferred && depths[object]! < depths[subject]!)
      .sort((a, b) => a.toUs - b.toUs),
  );
  const parents = new Int32Array(resources.length).fill(NO_PARENT);
  for (const { subject, object } of nestings) parents[subject] = object;
  const classes = new Uint8Array(resources.length);
  resources.forEach(({ kind, owner }, resource) => {
    if (owner !== null) parents[resource] = owner;
    if (RESOURCE_TRAITS[kind].hasLane) classes[resource] = owner === null ? LaneClass.ordinary : LaneClass.podLocal;
  });
  const troubles = states
    .filter(({ state }) => TROUBLE_STATES.has(state))
    .flatMap(({ resource, from, to }) => [resource, from.timeUs, to?.timeUs ?? Number.POSITIVE_INFINITY]);
  return {
    laneParents: parents,
    laneClasses: classes,
    lanesByName: new Uint32Array(sortedByName(resources)),
    laneTroubles: new Float64Array(troubles),
    laneNestings: packRelations(nestings.filter(({ subject, object }) => parents[subject] !== object)),
  };
}

/** Padding a final number puts web-2 before web-10, at a fraction of a collator's cost. */
function sortedByName(resources: Resource[]): ResourceIndex[] {
  const keys = resources.map(
    (resource) =>
      RESOURCE_KINDS.indexOf(resource.kind) +
      qualifiedName(resource).replace(/(?<=-)\d+$/, (ordinal) => ordinal.padStart(10, "0")),
  );
  return [...keys.keys()].sort((a, b) => (keys[a]! < keys[b]! ? -1 : Number(keys[a]! > keys[b]!)));
}
