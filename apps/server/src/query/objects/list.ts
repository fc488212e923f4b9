import type { Cluster } from "@klogline/parser/kubernetes/cluster/cluster";
import type { ClusterObject } from "@klogline/parser/kubernetes/cluster/cluster-object";
import { kindNamed } from "@klogline/parser/kubernetes/objects/index";
import type { ObjectList, ObjectsQuery } from "@klogline/parser/model/api/objects";
import { timeBaseOf } from "@klogline/parser/model/time";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { valuesOf } from "../filters/terms.ts";
import { parseTime } from "../filters/times.ts";
import { recentPerIndex } from "../per-index.ts";
import { timeBoundsOf } from "../time-ranges.ts";
import { filterObjects } from "./filter.ts";
import { isUnhealthy, objectRow } from "./rows.ts";
import { inOrderOfName, sortObjects } from "./sort.ts";

interface Matches extends Pick<ObjectList, "kinds" | "columns"> {
  objects: ClusterObject[];
}

/** What every list of one view of the cluster starts from. */
interface Inventory {
  /** With those that are gone. They are in the order of their files, in which their fields unpack fastest. */
  all: ClusterObject[];
  byName: ClusterObject[];
  existing: Set<ClusterObject>;
}

const inventories = new WeakMap<Cluster, Inventory>();
const recentlyFiltered = recentPerIndex<readonly ClusterObject[]>();
const recentMatches = recentPerIndex<Matches>();

function inventoryOf(cluster: Cluster): Inventory {
  if (!inventories.has(cluster)) {
    const refs = new Set(cluster.objects.map(({ ref }) => ref));
    const all = [...cluster.objects, ...cluster.everSeen.filter(({ ref }) => !refs.has(ref))];
    // A fragment that names no object cannot be opened.
    const named = all.filter(({ name }) => name !== "");
    inventories.set(cluster, { all: named, byName: inOrderOfName(named), existing: new Set(cluster.objects) });
  }
  return inventories.get(cluster)!;
}

/** Null for the moment of capture. Revisions have only wall-clock times. */
export function momentOf(index: IncidentIndex, at: string | undefined, otherwiseUs = Infinity): number | null {
  const timeUs = at ? parseTime("at", at, index.summary.range) : otherwiseUs;
  return Number.isFinite(timeUs) && timeBaseOf(timeUs) === "wall" ? timeUs : null;
}

function searchTextOf({ ref, health, labels, columns }: ClusterObject): string {
  const pairs = Array.from(labels, (pair) => pair.join("="));
  return [ref, health?.text, ...pairs, ...columns.values()].join("\n").toLowerCase();
}

function narrow(objects: readonly ClusterObject[], { health, label, search = "" }: ObjectsQuery): ClusterObject[] {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const labels = valuesOf(label).map((pair) => pair.split("="));
  const wanted = health && { healthy: true, unhealthy: false, unknown: undefined }[health];
  return objects.filter((object) => {
    if (health && object.health?.ok !== wanted) return false;
    const hasLabel = ([key = "", value]: string[]): boolean =>
      value === undefined ? object.labels.has(key) : object.labels.get(key) === value;
    const text = words.length > 0 ? searchTextOf(object) : "";
    return labels.every(hasLabel) && words.every((word) => text.includes(word));
  });
}

function countKinds(objects: readonly ClusterObject[]): ObjectList["kinds"] {
  const kinds = new Map<string, ObjectList["kinds"][number]>();
  for (const object of objects) {
    const counts = kinds.get(object.kind) ?? { kind: object.kind, total: 0, unhealthy: 0 };
    counts.total++;
    counts.unhealthy += Number(isUnhealthy(object));
    kinds.set(object.kind, counts);
  }
  return [...kinds.values()];
}

/** Those that have a value in some row, if all rows are of one kind. */
function columnsOf(objects: readonly ClusterObject[]): string[] {
  if (objects.some(({ kind }) => kind !== objects[0]!.kind)) return [];
  const isFilled = new Map<string, boolean>();
  for (const { columns } of objects) {
    for (const [name, text] of columns) if (!isFilled.get(name)) isFilled.set(name, text !== "");
  }
  return [...isFilled.keys()].filter((name) => isFilled.get(name));
}

export async function objectList(index: IncidentIndex, query: ObjectsQuery): Promise<ObjectList> {
  const { offset = 0, limit = 100, ...unpaged } = query;
  const { kind, health, label, search, sort, descending, ...filters } = unpaged;
  const atUs = momentOf(index, query.at, query.to ? timeBoundsOf(index, query).toUs - 1 : undefined);
  const cluster = atUs === null ? index.cluster : index.cluster.at(atUs);
  const { all, byName, existing } = inventoryOf(cluster);
  const { objects, kinds, columns } = await recentMatches(index, JSON.stringify(unpaged), async () => {
    const filtered = await recentlyFiltered(index, JSON.stringify(filters), async () => {
      const listed = query.gone ? all : all.filter((object) => existing.has(object));
      const kept = new Set(await filterObjects(index, cluster, listed, filters));
      return byName.filter((object) => kept.has(object));
    });
    const narrowed = narrow(filtered, query);
    const chosen = new Set(valuesOf(kind).map((name) => (kindNamed(name) ?? name).toLowerCase()));
    const ofKinds = narrowed.filter((object) => chosen.size === 0 || chosen.has(object.kind.toLowerCase()));
    return {
      objects: sortObjects(ofKinds, sort, descending),
      kinds: countKinds(narrowed),
      columns: columnsOf(ofKinds),
    };
  });
  const page = objects.slice(offset, offset + limit).map((object) => objectRow(index, object, existing.has(object)));
  return { total: objects.length, captured: all.length, atUs, kinds, columns, objects: page };
}
