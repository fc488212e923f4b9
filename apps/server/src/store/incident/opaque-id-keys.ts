// Finds the few resources that may have a UID or a container id, without reading all resources.
import { bisect } from "@klogline/parser/model/bisect";
import type { Resource, ResourceIndex } from "@klogline/parser/resolve/types";

/** A UID, with underscores as in a systemd cgroup too, or a container id, whole or shortened. */
export const OPAQUE_ID = "[0-9a-f]{8}(?:[-_][0-9a-f]{4}){3}[-_][0-9a-f]{12}|[0-9a-f]{12,64}";
const AS_ALIAS = new RegExp(`^(?:[a-z-]+://)?(${OPAQUE_ID})$`);

/** A key is the first digits of an id, followed by a ResourceIndex. The two fill the 53 bits of a number. */
const KEY_DIGITS = 7;
const RESOURCE_RANGE = 2 ** 25;

/** None for a resource that has no name that people can read. */
export function opaqueIdsOf({ name, uid, aliases }: Resource): string[] {
  if (AS_ALIAS.test(name)) return [];
  return [uid ?? "", ...aliases].map((spelling) => AS_ALIAS.exec(spelling)?.[1]).filter((id) => id !== undefined);
}

function lowestKey(id: string): number {
  return Number.parseInt(id.slice(0, KEY_DIGITS), 16) * RESOURCE_RANGE;
}

/** In rising order. */
export function opaqueIdKeysOf(resources: Resource[]): Float64Array {
  const keys: number[] = [];
  resources.forEach((resource, at) => {
    for (const id of opaqueIdsOf(resource)) keys.push(lowestKey(id) + at);
  });
  return new Float64Array(keys).sort();
}

/** The resources with an id that starts as this one does, in their order. */
export function candidatesFor(keys: Float64Array, id: string): ResourceIndex[] {
  const lowest = lowestKey(id);
  const firstFrom = (key: number): number => bisect(keys.length, (at) => keys[at]! >= key);
  return Array.from(keys.subarray(firstFrom(lowest), firstFrom(lowest + RESOURCE_RANGE)), (key) => key - lowest);
}
