import type { Filters } from "@klogline/parser/model/api/filters";
import type { Facet, FacetQuery, FacetValues } from "@klogline/parser/model/api/groups";
import { LEVELS } from "@klogline/parser/model/entry";
import { prefixed, type ResourceFilterName } from "@klogline/parser/model/filter-names";
import type { ResourceIndex } from "@klogline/parser/resolve/types";
import { type Lists, ListsBuilder, Uint32List } from "@klogline/parser/scan/lists";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { resourcesMatching } from "./filters/by-resource.ts";
import { linkingOf } from "./filters/related.ts";
import { select } from "./filters/select.ts";
import { valuesOf } from "./filters/terms.ts";
import { type Column, countAboveZero, type Entries, highest, listsFromPairs, tally } from "./loops.ts";
import { perIndex } from "./per-index.ts";
import { qualifiedName, searchTextsOf } from "./resources.ts";

interface Choice {
  value: string;
  label: string;
  /** For a choice of resources: those whose spellings find it too. */
  resources?: ResourceIndex[];
}

/** A facet's choices, and for each value of a column the distinct choices that would let it through. */
interface FacetTable {
  choices: Choice[];
  column: Column;
  choicesOf: Lists;
}

export async function facetValues(index: IncidentIndex, query: FacetQuery): Promise<FacetValues> {
  const { facet, limit = 50 } = query;
  const table = facetTableOf(index, facet, query);
  const others = { ...query, [facet]: undefined };
  const countUnder = async (filters: Filters): Promise<Record<"entries" | "failing", Uint32Array>> => ({
    entries: tallyChoices(table, await select(index, filters)),
    failing: tallyChoices(table, await select(index, { ...filters, failing: true })),
  });
  const { entries, failing } = await countUnder(others);
  const chosen = valuesOf(query[facet]);
  const excluding = prefixed("not", facet);
  const added =
    chosen.length > 0
      ? await countUnder({ ...others, [excluding]: [...valuesOf(query[excluding]), ...chosen] })
      : undefined;
  const search = query.search?.trim().toLowerCase();
  for (let at = 0; search && at < entries.length; at++) {
    if (entries[at]! > 0 && !isFoundBy(index, table.choices[at]!, search)) entries[at] = 0;
  }
  return {
    total: countAboveZero(entries),
    values: highest(entries, limit).map((at) => {
      const { value, label } = table.choices[at]!;
      return {
        value,
        label,
        entries: entries[at]!,
        failing: failing[at]!,
        added: added && { entries: added.entries[at]!, failing: added.failing[at]! },
      };
    }),
  };
}

function isFoundBy(index: IncidentIndex, { label, resources }: Choice, search: string): boolean {
  if (!resources) return label.toLowerCase().includes(search);
  const searchTexts = searchTextsOf(index);
  return resources.some((resource) => searchTexts[resource]!.includes(search));
}

function tallyChoices({ choices, column, choicesOf: { offsets, items } }: FacetTable, entries: Entries): Uint32Array {
  const byValue = tally(entries, column, offsets.length - 1);
  const counts = new Uint32Array(choices.length);
  for (let value = 0; value < byValue.length; value++) {
    if (byValue[value] === 0) continue;
    for (let at = offsets[value]!; at < offsets[value + 1]!; at++) counts[items[at]!]! += byValue[value]!;
  }
  return counts;
}

const tablesOf = perIndex(() => new Map<string, FacetTable>());

function facetTableOf(index: IncidentIndex, facet: Facet, filters: Filters): FacetTable {
  const tables = tablesOf(index);
  const key = [facet, Boolean(filters.related), Boolean(filters.atTheTime)].join();
  if (!tables.has(key)) tables.set(key, buildTable(index, facet, filters));
  return tables.get(key)!;
}

function buildTable(index: IncidentIndex, facet: Facet, filters: Filters): FacetTable {
  const { columns, streams, files } = index;
  if (facet === "level") return plainTable(columns.level, LEVELS);
  if (facet === "component")
    return plainTable(
      columns.stream,
      streams.map(({ component }) => component),
    );
  if (facet !== "file") return resourceTable(index, facet, filters);
  const names = new Map(files.map(({ receipt }) => [String(receipt.id), receipt.name]));
  return plainTable(
    columns.stream,
    streams.map(({ fileId }) => String(fileId)),
    names,
  );
}

/** For a column whose every value stands for one choice. Filters ignore case, so choices do too. */
function plainTable(column: Column, values: readonly string[], labels = new Map<string, string>()): FacetTable {
  const choices: Choice[] = [];
  const positionOf = new Map<string, number>();
  const choicesOf = new ListsBuilder();
  for (const value of values) {
    const key = value.toLowerCase();
    if (value !== "") {
      const label = labels.get(value) ?? value;
      if (!positionOf.has(key)) positionOf.set(key, choices.push({ value, label }) - 1);
      choicesOf.items.push(positionOf.get(key)!);
    }
    choicesOf.endRow();
  }
  return { choices, column, choicesOf: choicesOf.finish() };
}

function resourceChoices(index: IncidentIndex, facet: Facet): Choice[] {
  const byValue = new Map<string, Choice>();
  index.resources.forEach((resource, at) => {
    if (facet === "namespace" && resource.namespace !== null) {
      const value = resource.namespace;
      byValue.set(value, { value, label: value });
    } else if (facet === resource.kind) {
      const value = qualifiedName(resource);
      const known = byValue.get(value);
      if (known) known.resources!.push(at);
      else byValue.set(value, { value, label: value, resources: [at] });
    }
  });
  return [...byValue.keys()].sort().map((value) => byValue.get(value)!);
}

/** Made by running the filter itself for each choice, so that a count is exactly what choosing it gives. */
function resourceTable(index: IncidentIndex, name: Facet & ResourceFilterName, filters: Filters): FacetTable {
  const { linkSets, related } = linkingOf(index, filters);
  const choices = resourceChoices(index, name);
  const resources = new Uint32List();
  const chosenBy = new Uint32List();
  choices.forEach(({ value }, choice) => {
    for (const resource of resourcesMatching(index, { name, values: [value] }, related)) {
      resources.push(resource);
      chosenBy.push(choice);
    }
  });
  const byResource = listsFromPairs(resources.toArray(), chosenBy.toArray(), index.resources.length);

  const { count, setOf, members } = linkSets;
  const choicesOf = new ListsBuilder();
  const latestSet = new Int32Array(choices.length).fill(-1);
  for (let set = 0; set < count; set++) {
    for (let member = members.offsets[set]!; member < members.offsets[set + 1]!; member++) {
      const resource = members.items[member]!;
      for (let at = byResource.offsets[resource]!; at < byResource.offsets[resource + 1]!; at++) {
        const choice = byResource.items[at]!;
        if (latestSet[choice] !== set) choicesOf.items.push(choice);
        latestSet[choice] = set;
      }
    }
    choicesOf.endRow();
  }
  return { choices, column: setOf, choicesOf: choicesOf.finish() };
}
