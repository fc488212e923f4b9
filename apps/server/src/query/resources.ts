import type { ResourceLink } from "@klogline/parser/model/api/common";
import { RESOURCE_KINDS, type ResourceKind, refOf } from "@klogline/parser/model/resource";
import type { Resource, ResourceIndex } from "@klogline/parser/resolve/types";
import { type Lists, Uint32List } from "@klogline/parser/scan/lists";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { listsFromPairs } from "./loops.ts";
import { perIndex } from "./per-index.ts";

export function linkTo(index: IncidentIndex, resource: ResourceIndex): ResourceLink {
  const { id, kind, name, namespace } = index.resourceAt(resource);
  return { id, kind, name, namespace };
}

/** Distinct refs. A container has none of its own, so its pod stands for it. */
export function refsOf(index: IncidentIndex, resources: Iterable<ResourceIndex>): string[] {
  const refs = new Set<string>();
  for (const at of resources) {
    const resource = index.resourceAt(at);
    if (resource.kind !== "container") refs.add(refOf(resource));
    else if (resource.owner !== null) refs.add(refOf(index.resourceAt(resource.owner)));
  }
  return [...refs];
}

/** The name as its filter takes it: NAMESPACE/NAME for a pod or a workload. */
export function qualifiedName(resource: ResourceLink | Resource): string {
  return refOf(resource).slice(resource.kind.length + 1);
}

export const resourcesById = perIndex((index) => new Map(index.resources.map(({ id }, resource) => [id, resource])));

/** The resources with these ids. An unknown id is left out: a saved link may be older than a re-index. */
export function resourcesWithIds(index: IncidentIndex, ids: string[]): ResourceIndex[] {
  return ids.flatMap((id) => resourcesById(index).get(id) ?? []);
}

function spellingsOf(resource: Resource): string[] {
  const { name, namespace, uid, aliases, lifetimes } = resource;
  const spellings = [name, ...aliases, ...lifetimes.map((lifetime) => lifetime.uid)];
  if (namespace !== null) spellings.push(`${namespace}/${name}`);
  if (uid !== null) spellings.push(uid);
  return spellings;
}

/** Most spellings are one resource's, which then stands without a list. */
export const resourcesBySpelling = perIndex((index) => {
  const byKind = new Map(RESOURCE_KINDS.map((kind) => [kind, new Map<string, ResourceIndex | ResourceIndex[]>()]));
  index.resources.forEach((resource, at) => {
    const bySpelling = byKind.get(resource.kind)!;
    for (const spelling of spellingsOf(resource)) {
      const key = spelling.toLowerCase();
      const known = bySpelling.get(key);
      if (known === undefined) bySpelling.set(key, at);
      else if (typeof known === "number" && known !== at) bySpelling.set(key, [known, at]);
      else if (typeof known !== "number" && known.at(-1) !== at) known.push(at);
    }
  });
  return byKind;
});

/** Every resource of a kind that goes by this name, alias, UID or ref, in any case. */
export function resourcesNamed(index: IncidentIndex, kind: ResourceKind, name: string): ResourceIndex[] {
  const bySpelling = resourcesBySpelling(index).get(kind)!;
  const key = name.trim().toLowerCase();
  const found = bySpelling.get(key) ?? (key.startsWith(`${kind}/`) ? bySpelling.get(key.slice(kind.length + 1)) : []);
  return typeof found === "number" ? [found] : (found ?? []);
}

/** By ResourceIndex: all of its spellings in lower case, for type-ahead. */
export const searchTextsOf = perIndex((index) =>
  index.resources.map((resource) => [...new Set(spellingsOf(resource))].join("\n").toLowerCase()),
);

export const resourcesByNamespace = perIndex((index) => {
  const byNamespace = new Map<string, ResourceIndex[]>();
  index.resources.forEach(({ namespace }, resource) => {
    if (namespace === null) return;
    const key = namespace.toLowerCase();
    if (!byNamespace.has(key)) byNamespace.set(key, []);
    byNamespace.get(key)!.push(resource);
  });
  return byNamespace;
});

/** By ResourceIndex: what stands directly under it. Every relation points upwards, from its subject to its object. */
const dependantsOf = perIndex((index): Lists => {
  const above = new Uint32List();
  const below = new Uint32List();
  for (const { subject, object } of index.relations) {
    above.push(object);
    below.push(subject);
  }
  index.resources.forEach(({ owner }, resource) => {
    if (owner === null) return;
    above.push(owner);
    below.push(resource);
  });
  return listsFromPairs(above.toArray(), below.toArray(), index.resourceCount);
});

/** The resources and all that stands under them: a node's pods and volumes, a pod's containers and volumes. */
export function withRelated(index: IncidentIndex, resources: ResourceIndex[]): Set<ResourceIndex> {
  const { offsets, items } = dependantsOf(index);
  const reached = new Set(resources);
  for (const resource of reached) {
    for (let at = offsets[resource]!; at < offsets[resource + 1]!; at++) reached.add(items[at]!);
  }
  return reached;
}

/** By ResourceIndex: 1 for those given. */
export function markResources(index: IncidentIndex, resources: Iterable<ResourceIndex>): Uint8Array {
  const marked = new Uint8Array(index.resourceCount);
  for (const resource of resources) marked[resource] = 1;
  return marked;
}
