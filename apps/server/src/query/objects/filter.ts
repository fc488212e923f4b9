// What the filters of entries mean for objects.
import type { Cluster } from "@klogline/parser/kubernetes/cluster/cluster";
import type { ClusterObject } from "@klogline/parser/kubernetes/cluster/cluster-object";
import { partsOf } from "@klogline/parser/kubernetes/cluster/path";
import type { Filters } from "@klogline/parser/model/api/filters";
import { type FilterName, listsOf } from "@klogline/parser/model/filter-names";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { filesCalled } from "../entry-ids.ts";
import { resourcesMatching } from "../filters/by-resource.ts";
import { compileRegex } from "../filters/by-text.ts";
import { select } from "../filters/select.ts";
import { type Term, termsOf } from "../filters/terms.ts";
import { tallyResources } from "../link-sets.ts";
import { isUnhealthy, resourceOf } from "./rows.ts";

type Test = (object: ClusterObject) => boolean;

/** Whether one of the fields, written as "key: value", passes the test. */
function hasField(value: unknown, test: (line: string) => boolean, key = ""): boolean {
  if (typeof value !== "object") return value !== undefined && test(`${key}: ${value}`);
  return partsOf(value).some(([step, part]) => hasField(part, test, typeof step === "string" ? step : key));
}

function isOfResources(index: IncidentIndex, cluster: Cluster, term: Term, related: boolean): Test {
  const name = term.name as "node" | "pod" | "volume" | "resource";
  const among = (withRelated: boolean): Test => {
    const resources = new Set(resourcesMatching(index, { name, values: term.values }, withRelated));
    return (object) => resources.has(resourceOf(index, object) ?? -1);
  };
  if (!related || term.negated) return among(related);
  const needed = new Set(
    cluster.objects
      .filter(among(false))
      .flatMap((object) => [...cluster.ownersOf(object), ...object.references.map((to) => cluster.follow(object, to))]),
  );
  const isRelated = among(true);
  return (object) => needed.has(object) || isRelated(object);
}

/** Undefined for a filter of what only entries have. */
function testOf(index: IncidentIndex, cluster: Cluster, term: Term, related: boolean): Test | undefined {
  const lowered = term.values.map((value) => value.toLowerCase());
  switch (term.name) {
    case "namespace": {
      const namespaces = new Set(lowered.map((value) => value.trim()));
      return ({ kind, namespace, name }) => namespaces.has(kind === "Namespace" ? name : (namespace ?? ""));
    }
    case "file": {
      const ids = new Set(term.values.flatMap((value) => filesCalled(index, value)).map(({ receipt }) => receipt.id));
      return ({ revisions }) => revisions.some(({ fileId }) => ids.has(fileId));
    }
    case "q": {
      const holds = (line: string): boolean => lowered.some((text) => line.toLowerCase().includes(text));
      return (object) => holds(object.ref) || hasField(object.value, holds);
    }
    case "regex": {
      const regexes = term.values.map(compileRegex);
      const holds = (line: string): boolean => regexes.some((regex) => regex.test(line));
      return (object) => holds(object.ref) || hasField(object.value, holds);
    }
    case "node":
    case "pod":
    case "volume":
    case "resource":
      return isOfResources(index, cluster, term, related);
    default:
      return undefined;
  }
}

/** Keeps the objects whose resource has an entry that passes the filters that are named. */
async function hasEntries(index: IncidentIndex, filters: Filters, names: FilterName[]): Promise<Test> {
  const { from, to, failing } = filters;
  const lists = Object.fromEntries(names.flatMap(listsOf).map((list) => [list, filters[list]]));
  const counts = tallyResources(index, await select(index, { ...lists, from, to, failing }));
  return (object) => (counts[resourceOf(index, object) ?? -1] ?? 0) > 0;
}

export async function filterObjects(
  index: IncidentIndex,
  cluster: Cluster,
  objects: readonly ClusterObject[],
  filters: Filters,
): Promise<readonly ClusterObject[]> {
  const ofEntries: FilterName[] = [];
  for (const term of termsOf(filters)) {
    const test = testOf(index, cluster, term, Boolean(filters.related));
    if (test) objects = objects.filter((object) => test(object) !== term.negated);
    // Hiding a noisy pattern or level is no reason to hide an object.
    else if (!term.negated) ofEntries.push(term.name);
  }
  if (ofEntries.length === 0 && !filters.failing) return objects;
  const test = await hasEntries(index, filters, ofEntries);
  return objects.filter((object) => test(object) || (ofEntries.length === 0 && isUnhealthy(object)));
}
