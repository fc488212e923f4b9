import { type FilterName, RESOURCE_FILTERS, type ResourceFilterName } from "@klogline/parser/model/filter-names";
import type { ResourceIndex } from "@klogline/parser/resolve/types";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { resourcesByNamespace, resourcesNamed, resourcesWithIds, withRelated } from "../resources.ts";
import type { Term } from "./terms.ts";

export type ResourceTerm = Term & { name: ResourceFilterName };

export function isResourceTerm(term: Term): term is ResourceTerm {
  return (RESOURCE_FILTERS as readonly FilterName[]).includes(term.name);
}

/** What the values of a resource filter stand for. An unknown name stands for nothing. */
export function resourcesMatching(
  index: IncidentIndex,
  { name, values }: Pick<ResourceTerm, "name" | "values">,
  related: boolean,
): Iterable<ResourceIndex> {
  const named = values.flatMap((value) => {
    if (name === "resource") return resourcesWithIds(index, [value]);
    if (name === "namespace") return resourcesByNamespace(index).get(value.trim().toLowerCase()) ?? [];
    return resourcesNamed(index, name, value);
  });
  return related ? withRelated(index, named) : named;
}
