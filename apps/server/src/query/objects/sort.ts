import type { ClusterObject } from "@klogline/parser/kubernetes/cluster/cluster-object";
import { knownKind } from "@klogline/parser/kubernetes/objects/index";
import { isUnhealthy } from "./rows.ts";

type Key = (object: ClusterObject) => string | number | null | undefined;

/** "web-2" comes before "web-10", and 9 restarts before 10. */
const { compare } = new Intl.Collator("en", { numeric: true });

const KEYS = new Map<string, Key>([
  ["health", (object) => Number(!isUnhealthy(object))],
  ["kind", ({ kind }) => kind],
  ["namespace", ({ namespace }) => namespace],
  ["name", ({ name }) => name],
  ["created", ({ createdUs }) => createdUs],
]);

/** Well-known kinds come before custom ones, of which a cluster may have hundreds. */
function compareKinds(a: string, b: string): number {
  return a === b ? 0 : Number(!knownKind(a)) - Number(!knownKind(b)) || compare(a, b);
}

export function inOrderOfName(objects: readonly ClusterObject[]): ClusterObject[] {
  return objects.toSorted(
    (a, b) => compareKinds(a.kind, b.kind) || compare(a.namespace ?? "", b.namespace ?? "") || compare(a.name, b.name),
  );
}

/** Objects with equal values keep their order, and those without a value come last either way. */
export function sortObjects(objects: readonly ClusterObject[], sort = "health", descending = false): ClusterObject[] {
  const keyOf: Key = KEYS.get(sort) ?? (({ columns }) => columns.get(sort.toUpperCase()));
  const sign = descending ? -1 : 1;
  return objects
    .map((object) => ({ object, key: keyOf(object) ?? "" }))
    .sort(({ key: a }, { key: b }) => {
      if (a === "" || b === "") return Number(a === "") - Number(b === "");
      return sign * (typeof a === "number" ? a - Number(b) : compare(a, String(b)));
    })
    .map(({ object }) => object);
}
