import type { ClusterObject } from "@klogline/parser/kubernetes/cluster/cluster-object";
import { resourceNameOf } from "@klogline/parser/kubernetes/cluster/resources";
import type { ObjectLink, ObjectRow } from "@klogline/parser/model/api/objects";
import type { ResourceIndex } from "@klogline/parser/resolve/types";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { linkTo, resourcesNamed } from "../resources.ts";

/** The resource that an object's entries are linked to, if any entry names it. */
export function resourceOf(index: IncidentIndex, object: ClusterObject): ResourceIndex | undefined {
  const { kind, namespace, name } = resourceNameOf(object);
  const named = resourcesNamed(index, kind, namespace === null ? name : `${namespace}/${name}`);
  return named.length === 1 ? named[0] : undefined;
}

export function objectsOfResource(index: IncidentIndex, resource: ResourceIndex): ClusterObject[] {
  const { kind } = index.resources[resource]!;
  return index.cluster.everSeen.filter(
    (object) => resourceNameOf(object).kind === kind && resourceOf(index, object) === resource,
  );
}

export function objectLink({ ref, kind, namespace, name, health }: ClusterObject): ObjectLink {
  return { ref, kind, namespace, name, health: health ? { ok: health.ok, text: health.text } : null };
}

export function objectRow(index: IncidentIndex, object: ClusterObject, exists: boolean): ObjectRow {
  const { fileId, line } = object.sources[0] ?? object.revisions.at(-1)!;
  const resource = resourceOf(index, object);
  return {
    ...objectLink(object),
    live: object.live,
    exists,
    createdUs: object.createdUs,
    cells: Array.from(object.columns, ([column, text]) => ({ column, text })),
    revisions: object.revisions.length,
    source: { fileId, line },
    resource: resource === undefined ? null : linkTo(index, resource),
  };
}

export function isUnhealthy({ health }: ClusterObject): boolean {
  return health?.ok === false;
}
