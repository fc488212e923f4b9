import type { TimeRange } from "@klogline/parser/model/api/common";
import type { Filters } from "@klogline/parser/model/api/filters";
import { bisect } from "@klogline/parser/model/bisect";
import { SECOND_US, UNTIMED_US, UPTIME_ORIGIN_US } from "@klogline/parser/model/time";
import { ProblemError } from "../problem.ts";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { valuesOf } from "./filters/terms.ts";
import { parseTime } from "./filters/times.ts";
import type { Entries } from "./loops.ts";

/** What `from` and `to` let through. An open end is infinite, but "from this date on" stops short of the undated. */
export function timeBoundsOf(index: IncidentIndex, filters: Filters): TimeRange {
  const [from, to] = [valuesOf(filters.from), valuesOf(filters.to)];
  const startsUs = from.map((text) => parseTime("from", text, index.summary.range));
  const endsUs = to.map((text) => parseTime("to", text, index.summary.range));
  const fromUs = from.length > 0 ? Math.min(...startsUs) : Number.NEGATIVE_INFINITY;
  const openEndUs = from.length > 0 && fromUs < UPTIME_ORIGIN_US ? UPTIME_ORIGIN_US : Number.POSITIVE_INFINITY;
  const toUs = to.length > 0 ? Math.max(...endsUs) : openEndUs;
  if (toUs < fromUs) throw new ProblemError(400, "invalid-time", `from=${from} is later than to=${to}. Swap them.`);
  return { fromUs, toUs };
}

/** What a chart spans: `from` and `to`, and the incident's own ends for those not given. It is never empty. */
export function chartRangeOf(index: IncidentIndex, filters: Filters): TimeRange {
  const whole = index.summary.range ?? { fromUs: UNTIMED_US, toUs: UNTIMED_US + SECOND_US };
  const bounds = timeBoundsOf(index, filters);
  const fromUs = Number.isFinite(bounds.fromUs) ? bounds.fromUs : Math.min(whole.fromUs, bounds.toUs - 1);
  return { fromUs, toUs: Math.max(fromUs + 1, valuesOf(filters.to).length > 0 ? bounds.toUs : whole.toUs) };
}

/** Whether a span, with both of its ends, touches the range. */
export function overlaps(range: TimeRange, fromUs: number, toUs: number): boolean {
  return fromUs < range.toUs && toUs >= range.fromUs;
}

/** How many of the entries are earlier than the time. */
export function countBefore(index: IncidentIndex, entries: Entries, timeUs: number): number {
  const times = index.cells.timeUs;
  return bisect(entries.length, (at) => times.at(entries[at]!) >= timeUs);
}

export function entriesWithin(index: IncidentIndex, entries: Entries, { fromUs, toUs }: TimeRange): Entries {
  return entries.subarray(countBefore(index, entries, fromUs), countBefore(index, entries, toUs));
}

/** Bucket `b` of the range holds the entries from position `edges[b]` up to `edges[b + 1]`. */
export function bucketEdges(index: IncidentIndex, entries: Entries, range: TimeRange, buckets: number): Uint32Array {
  const spanUs = range.toUs - range.fromUs;
  const edges = new Uint32Array(buckets + 1);
  for (let edge = 0; edge < buckets; edge++) {
    edges[edge] = countBefore(index, entries, range.fromUs + Math.ceil((spanUs * edge) / buckets));
  }
  edges[buckets] = countBefore(index, entries, range.toUs);
  return edges;
}

const SPARKLINE_BUCKETS = 40;

export function sparklineOf(index: IncidentIndex, entries: Entries, range: TimeRange): number[] {
  const edges = bucketEdges(index, entries, range, SPARKLINE_BUCKETS);
  const sparkline: number[] = [];
  for (let bucket = 0; bucket < SPARKLINE_BUCKETS; bucket++) sparkline.push(edges[bucket + 1]! - edges[bucket]!);
  return sparkline;
}
