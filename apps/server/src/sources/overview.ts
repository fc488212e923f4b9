import type { Slice, SourceOverview } from "@klogline/parser/model/api/sources";
import { SOURCE_FACETS } from "@klogline/parser/model/filter-names";
import pLimit from "p-limit";
import { codeOf } from "../faults.ts";
import { withSource } from "./open-source.ts";
import { REQUESTS_AT_ONCE } from "./requests.ts";
import type { SourceSettings } from "./settings.ts";
import { queryOf } from "./slice.ts";
import { histogramOf, type Query, type Source } from "./source.ts";
import { failureSearches } from "./sweep/failure-searches.ts";
import { endsOf, signsAmong, TESTED_LINES } from "./sweep/signs.ts";

const FACET_VALUES = 50;
const MAX_BUCKETS = 120;
const DAY_S = 86_400;
const STEPS_S = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200];

function stepMsOf({ fromMs, toMs }: Query): number {
  const leastS = (toMs - fromMs) / 1000 / MAX_BUCKETS;
  return (STEPS_S.find((stepS) => stepS >= leastS) ?? Math.ceil(leastS / DAY_S) * DAY_S) * 1000;
}

async function kindsIn(source: Source, query: Query): Promise<SourceOverview["kinds"]> {
  if (!source.searchesText) return [];
  const searches = failureSearches();
  const counts = await source.countEach(
    { ...query, words: undefined },
    searches.map(({ words }) => words),
  );
  const found = searches.map((search, at) => ({ ...search, lines: counts[at]! })).filter(({ lines }) => lines > 0);
  const kinds = await pLimit(REQUESTS_AT_ONCE).map(found, async ({ kind, words, lines }) => {
    const isConfirmed = signsAmong(await endsOf(source, { ...query, words }, TESTED_LINES), kind).length > 0;
    return { kind: kind.slug, name: kind.name, lines, isConfirmed };
  });
  return kinds.sort((a, b) => Number(b.isConfirmed) - Number(a.isConfirmed) || b.lines - a.lines);
}

/** What a slice holds, as the engine counts it. A list ignores its own narrowing, so that it still offers the others. */
export function overviewOf(settings: SourceSettings, slice: Slice, signal: AbortSignal): Promise<SourceOverview> {
  const query = queryOf(slice);
  const stepMs = stepMsOf(query);
  return withSource(settings, query, signal, async (source) => {
    const [lines, histogram, kinds, node, namespace, pod] = await Promise.all([
      source.count(query),
      source.histogram(query, stepMs),
      kindsIn(source, query),
      ...SOURCE_FACETS.map((facet) => source.facet({ ...query, [facet]: undefined }, facet, FACET_VALUES)),
    ]);
    return {
      lines,
      histogram,
      kinds,
      facets: { node: node!, namespace: namespace!, pod: pod! },
      fields: source.fields.sentence,
    };
  }).catch((error) => {
    // Loki has no labels to guess from either, so it cannot be opened.
    if (codeOf(error) !== "no-lines") throw error;
    const none = { values: [], sampled: false };
    const facets = { node: none, namespace: none, pod: none };
    return { lines: 0, histogram: histogramOf(query, stepMs, new Map()), facets, kinds: [], fields: "" };
  });
}
