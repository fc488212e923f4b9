import type { Filters } from "@klogline/parser/model/api/filters";
import { parseCallFilter } from "@klogline/parser/model/call-filter";
import { LEVELS, type Level } from "@klogline/parser/model/entry";
import { ProblemError } from "../../problem.ts";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { filesCalled } from "../entry-ids.ts";
import { entriesOfSets, setsHolding } from "../link-sets.ts";
import { type Column, type Entries, keepAllowed } from "../loops.ts";
import { perIndex, recentPerIndex } from "../per-index.ts";
import { markResources } from "../resources.ts";
import { entriesWithin, timeBoundsOf } from "../time-ranges.ts";
import { resourcesMatching } from "./by-resource.ts";
import { textMatches } from "./by-text.ts";
import { linkingOf } from "./related.ts";
import { type Term, termsOf } from "./terms.ts";

/** Every filter comes down to a column, and a table of the values in it that match. */
interface Sieve {
  column: Column;
  allowed: Uint8Array;
  shift?: number;
}

const recentSelections = recentPerIndex<Entries>();

/** The entries that match, in order of time. The result is shared between requests: do not write to it. */
export async function select(index: IncidentIndex, filters: Filters): Promise<Entries> {
  const bounds = timeBoundsOf(index, filters);
  return entriesWithin(index, await selectAtAnyTime(index, filters), bounds);
}

/** Time is left out of what is cached, so zooming and panning cost two binary searches. */
export async function selectAtAnyTime(index: IncidentIndex, filters: Filters): Promise<Entries> {
  const terms = termsOf(filters);
  const { related = false, atTheTime = false, asShown = false, failing = false } = filters;
  if (terms.length === 0) return failing ? allFailing(index) : index.order;
  return recentSelections(index, JSON.stringify([terms, related, atTheTime, asShown, failing]), async () => {
    if (failing) return failingAmong(index, await selectAtAnyTime(index, { ...filters, failing: false }));
    let entries = index.order;
    for (const term of terms) {
      const { column, allowed, shift } = await sieveOf(index, term, filters);
      if (term.negated) for (let value = 0; value < allowed.length; value++) allowed[value]! ^= 1;
      const hasPostings = entries === index.order && column === index.linkSets.setOf && !term.negated;
      entries = hasPostings ? entriesOfSets(index, allowed) : keepAllowed(entries, column, allowed, shift);
    }
    return entries;
  });
}

function failingAmong(index: IncidentIndex, entries: Entries): Entries {
  return keepAllowed(entries, index.columns.cluster, new Uint8Array(index.clusters.length + 1).fill(1, 1), 1);
}

const allFailing = perIndex((index) => failingAmong(index, index.order));

async function sieveOf(index: IncidentIndex, { name, values }: Term, filters: Filters): Promise<Sieve> {
  const { columns } = index;
  const typed = values.map((value) => value.trim().toLowerCase());
  switch (name) {
    case "level": {
      const levels = typed.map(parseLevel);
      return { column: columns.level, allowed: tableOf(LEVELS, (level) => levels.includes(level)) };
    }
    case "component":
      return {
        column: columns.stream,
        allowed: tableOf(index.streams, ({ component }) => typed.includes(component.toLowerCase())),
      };
    case "file": {
      const ids = new Set(values.flatMap((value) => filesCalled(index, value)).map(({ receipt }) => receipt.id));
      return { column: columns.stream, allowed: tableOf(index.streams, ({ fileId }) => ids.has(fileId)) };
    }
    case "pattern":
      return { column: columns.pattern, allowed: tableOf(index.patterns, ({ id }) => values.includes(id)) };
    case "cluster": {
      const allowed = Uint8Array.from([0, ...tableOf(index.clusters, ({ id }) => values.includes(id))]);
      return { column: columns.cluster, allowed, shift: 1 };
    }
    case "call": {
      const { edges, callOf } = index.calls;
      const asked = values.map(parseCallFilter);
      const allowed = edges.flatMap((edge) => {
        const own = asked.filter(({ id }) => id === edge.id);
        return [own.some(({ onlyFailed }) => !onlyFailed), own.length > 0];
      });
      return { column: callOf, allowed: Uint8Array.from([false, ...allowed], Number) };
    }
    case "q":
    case "regex":
    case "field":
    case "compare":
      return { column: await textMatches(index, name, values, Boolean(filters.asShown)), allowed: Uint8Array.of(0, 1) };
    default: {
      const { linkSets, related } = linkingOf(index, filters);
      const resources = resourcesMatching(index, { name, values }, related);
      return { column: linkSets.setOf, allowed: setsHolding(linkSets, markResources(index, resources)) };
    }
  }
}

function tableOf<T>(items: readonly T[], matches: (item: T) => boolean): Uint8Array {
  return new Uint8Array(items.length).map((_, at) => Number(matches(items[at]!)));
}

const LEVELS_BY_NAME = new Map<string, Level>([
  ...LEVELS.map((level): [string, Level] => [level, level]),
  ["warn", "warning"],
  ["err", "error"],
]);

function parseLevel(name: string): Level {
  const level = LEVELS_BY_NAME.get(name);
  if (level !== undefined) return level;
  throw new ProblemError(400, "invalid-level", `"${name}" is not a level. The levels are ${LEVELS.join(", ")}.`);
}
