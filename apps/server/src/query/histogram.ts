import type { Histogram, HistogramQuery } from "@klogline/parser/model/api/timeline";
import { LEVELS, LevelCode } from "@klogline/parser/model/entry";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { select } from "./filters/select.ts";
import { tally } from "./loops.ts";
import { bucketEdges, chartRangeOf } from "./time-ranges.ts";

export const DEFAULT_BUCKETS = 120;

export async function histogram(index: IncidentIndex, query: HistogramQuery): Promise<Histogram> {
  const { buckets = DEFAULT_BUCKETS } = query;
  const range = chartRangeOf(index, query);
  const entries = await select(index, query);
  const edges = bucketEdges(index, entries, range, buckets);
  const counts = Array.from({ length: buckets }, (_, bucket) =>
    tally(entries.subarray(edges[bucket], edges[bucket + 1]), index.columns.level, LEVELS.length),
  );
  return {
    ...range,
    errors: counts.map((byLevel) => byLevel[LevelCode.error]! + byLevel[LevelCode.fatal]!),
    warnings: counts.map((byLevel) => byLevel[LevelCode.warning]!),
    others: counts.map((byLevel) => byLevel[LevelCode.debug]! + byLevel[LevelCode.info]!),
  };
}
