import { partId, RESOURCE_KINDS } from "@klogline/parser/model/resource";
import type { Resource, ResourceIndex } from "@klogline/parser/resolve/types";

/** Most resources belong to a pod, which stands before them and gives them their namespace and id. */
export type ResourceRecord = [
  kind: number,
  name: string,
  aliases: string[],
  lifetimes: Resource["lifetimes"],
  ownerOrId: ResourceIndex | string,
  namespace?: string | null,
];

export function recordOf({ kind, name, namespace, id, aliases, lifetimes, owner }: Resource): ResourceRecord {
  const code = RESOURCE_KINDS.indexOf(kind);
  return owner === null ? [code, name, aliases, lifetimes, id, namespace] : [code, name, aliases, lifetimes, owner];
}

export function resourcesOf(records: ResourceRecord[]): Resource[] {
  const resources: Resource[] = [];
  for (const [code, name, aliases, lifetimes, ownerOrId, ownNamespace = null] of records) {
    const kind = RESOURCE_KINDS[code]!;
    const owner = typeof ownerOrId === "number" ? ownerOrId : null;
    const pod = owner === null ? undefined : resources[owner]!;
    const id = pod ? partId(pod.id, kind, name) : String(ownerOrId);
    const uid = lifetimes.at(-1)?.uid ?? null;
    resources.push({ kind, name, namespace: pod ? pod.namespace : ownNamespace, id, uid, aliases, lifetimes, owner });
  }
  return resources;
}
