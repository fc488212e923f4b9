// The API server's four kinds of patch. An audit record holds a patch's body, and not its content type.
import { immutableJSONPatch, type JSONPatchDocument, parseJSONPointer } from "immutable-json-patch";
import { childOf, formatPath, partsOf } from "../cluster/path.ts";
import { isMapping, type Mapping } from "../objects/shape.ts";
import { diffFields, type FieldChange, isEqual, leavesOf } from "./diff.ts";
import { settingsOf } from "./settings.ts";

/** The `patchMergeKey` of the API's lists. A patch replaces any other list. */
const MERGE_KEYS: ReadonlyMap<string, string[]> = new Map([
  ...`containers initContainers ephemeralContainers env volumes imagePullSecrets schedulingGates resourceClaims secrets
  webhooks matchConditions`
    .split(/\s+/)
    .map((list): [string, string[]] => [list, ["name"]]),
  ["ports", ["containerPort", "port"]],
  ["volumeMounts", ["mountPath"]],
  ["volumeDevices", ["devicePath"]],
  ["conditions", ["type"]],
  ["ownerReferences", ["uid"]],
  ["hostAliases", ["ip"]],
  ["topologySpreadConstraints", ["topologyKey"]],
]);
/** A server-side apply replaces these maps, where a patch merges them. */
const ATOMIC_MAPS = ["selector", "nodeSelector", "podSelector"];

/** `merge` is RFC 7386, which replaces every list. `strategic` and `apply` merge lists by key. */
export type MergeType = "merge" | "strategic" | "apply";

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function mergeKeyOf(list: string, elements: unknown[]): string | undefined {
  return MERGE_KEYS.get(list)?.find((key) => elements.every((each) => childOf(each, key) !== undefined));
}

function counterpartOf(element: unknown, others: unknown, key: string): unknown {
  return listOf(others).find((other) => childOf(other, key) === childOf(element, key));
}

function mergeList(list: string, old: unknown[], patch: unknown[], type: MergeType): unknown[] {
  const elements = patch.filter((each) => !isEqual(each, { $patch: "replace" }));
  const key = mergeKeyOf(list, elements);
  if (type === "merge" || key === undefined || elements.length < patch.length) return elements;
  const isKept = (each: unknown): boolean => childOf(counterpartOf(each, elements, key), "$patch") !== "delete";
  const added = elements.filter((each) => counterpartOf(each, old, key) === undefined);
  return [...old, ...added].filter(isKept).map((each) => mergePatch(each, counterpartOf(each, elements, key), type));
}

function inOrder(list: unknown[], order: unknown[]): unknown[] {
  const placeOf = (element: unknown): number =>
    order.findIndex((named) => partsOf(named).every(([key, value]) => childOf(element, key) === value));
  return list.toSorted((one, other) => placeOf(one) - placeOf(other));
}

function mergeField(key: string, old: unknown, patch: Mapping, type: MergeType): unknown {
  const own = childOf(patch, key);
  const removed = listOf(patch[`$deleteFromPrimitiveList/${key}`]);
  const order = listOf(patch[`$setElementOrder/${key}`]);
  if (key === "finalizers" && removed.length + order.length > 0) {
    return [...new Set([...listOf(old), ...listOf(own)])].filter((each) => !removed.includes(each));
  }
  if (type === "apply" && own !== undefined && ATOMIC_MAPS.includes(key)) return own;
  const merged = Array.isArray(own) ? mergeList(key, listOf(old), own, type) : mergePatch(old, own, type);
  return Array.isArray(merged) ? inOrder(merged, order) : merged;
}

export function mergePatch(old: unknown, patch: unknown, type: MergeType): unknown {
  if (patch === undefined) return old;
  if (!isMapping(patch)) return patch ?? undefined;
  if (patch.$patch === "delete") return undefined;
  const base = isMapping(old) && patch.$patch !== "replace" ? old : {};
  const keys = [...new Set([...Object.keys(base), ...Object.keys(patch)])]
    .filter((key) => !key.startsWith("$"))
    .filter((key) => !Array.isArray(patch.$retainKeys) || patch.$retainKeys.includes(key));
  const fields = keys.map((key) => [key, mergeField(key, childOf(base, key), patch, type)]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** A server-side apply removes the fields that its manager applied `last` time and leaves out `now`. */
export function withoutDropped(value: unknown, last: unknown, now: unknown, name = ""): unknown {
  if (last === undefined) return value;
  if (isMapping(value)) {
    const fields = Object.entries(value)
      .map(([key, each]) => [key, withoutDropped(each, childOf(last, key), childOf(now, key), key)])
      .filter(([, each]) => each !== undefined);
    return now === undefined && fields.length === 0 ? undefined : Object.fromEntries(fields);
  }
  const key = Array.isArray(value) ? mergeKeyOf(name, value) : undefined;
  if (key === undefined) return now === undefined ? undefined : value;
  return listOf(value).flatMap((each) => {
    const [before, after] = [counterpartOf(each, last, key), counterpartOf(each, now, key)];
    return before !== undefined && after === undefined ? [] : [withoutDropped(each, before, after)];
  });
}

/** Undefined if the patch does not fit, which means that the object was not as we knew it. */
export function jsonPatch(old: unknown, patch: unknown[]): unknown {
  try {
    // The server has passed the tests, also those of fields that we do not know.
    return immutableJSONPatch(old, patch.filter((each) => childOf(each, "op") !== "test") as JSONPatchDocument);
  } catch {
    return undefined;
  }
}

/** Stands for a removed field while a patch is taken apart, since a diff reads null as "not set". */
const REMOVED = Symbol("removed");

function markRemovals(patch: unknown, name = ""): unknown {
  if (Array.isArray(patch)) return patch.map((each) => markRemovals(each, name));
  if (!isMapping(patch)) return patch ?? REMOVED;
  const fields = Object.entries(patch).filter(([key]) => !key.startsWith("$"));
  const marked = Object.fromEntries(fields.map(([key, each]) => [key, markRemovals(each, key)]));
  return patch.$patch === "delete" ? { ...marked, $patch: REMOVED } : marked;
}

/** The fields that a patch sets or removes, where the object before it is not known. */
export function fieldsSetBy(patch: unknown): FieldChange[] {
  if (Array.isArray(patch)) {
    return patch.flatMap((operation) => {
      const [op, pointer] = [childOf(operation, "op"), childOf(operation, "path")];
      if (typeof pointer !== "string" || op === "test") return [];
      const steps = parseJSONPointer(pointer).map((step) => (/^\d+$/.test(step) ? Number(step) : step));
      const path = formatPath(steps).replace(/\.-$/, "[-]");
      return [{ path, before: undefined, after: childOf(operation, "value") }];
    });
  }
  const marked = markRemovals(patch);
  const fields = { ...settingsOf(marked), status: childOf(marked, "status") };
  // A patch holds only a part of an element that it merges, and all of any other.
  const isMerged = ({ path }: FieldChange): boolean => MERGE_KEYS.has(/(\w+)\[[^"]*\]$/.exec(path)?.[1] ?? "");
  return diffFields(settingsOf({}), fields)
    .flatMap((field) => (isMerged(field) ? leavesOf(field) : field))
    .filter(
      ({ path, after }) => !/\.(?:name|mountPath|containerPort)$/.test(path) || !path.includes(`[${String(after)}]`),
    )
    .map(({ path, after }) => ({
      path: path.replace(/\.\$patch$/, ""),
      before: undefined,
      after: after === REMOVED ? undefined : after,
    }));
}
