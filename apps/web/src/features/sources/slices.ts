import type { Facet, PullRecord, Slice } from "@klogline/parser/model/api/sources";
import { SOURCE_FACETS } from "@klogline/parser/model/filter-names";

export const SPANS = [
  { label: "15 minutes", minutes: 15 },
  { label: "1 hour", minutes: 60 },
  { label: "6 hours", minutes: 360 },
  { label: "24 hours", minutes: 1440 },
  { label: "7 days", minutes: 10_080 },
];

const MINUTE_MS = 60_000;

export function rangeOf(fromMs: number, toMs: number): Pick<Slice, "from" | "to"> {
  const iso = (timeMs: number): string => new Date(timeMs).toISOString().replace(".000", "");
  return { from: iso(fromMs), to: iso(toMs) };
}

export function lastMinutes(minutes: number, nowMs: number): Pick<Slice, "from" | "to"> {
  const toMs = nowMs - (nowMs % 1000);
  return rangeOf(toMs - minutes * MINUTE_MS, toMs);
}

/** The slice that a URL names. Without a range that can be read, it is the last hour. */
export function sliceOf(search: URLSearchParams, nowMs: number): Slice {
  const [fromMs, toMs] = [Date.parse(search.get("from") ?? ""), Date.parse(search.get("to") ?? "")];
  return {
    ...(fromMs < toMs ? rangeOf(fromMs, toMs) : lastMinutes(60, nowMs)),
    ...Object.fromEntries(
      SOURCE_FACETS.filter((facet) => search.has(facet)).map((facet) => [facet, search.getAll(facet)]),
    ),
    ...(search.has("kind") && { kind: search.get("kind")! }),
  };
}

export function toggled(slice: Slice, facet: Facet, value: string): Slice {
  const chosen = slice[facet] ?? [];
  return { ...slice, [facet]: chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value] };
}

export type More = "earlier" | "later" | "pod";

function narrowingOf({ node, namespace, pod, kind }: Slice): string {
  return JSON.stringify([node ?? [], namespace ?? [], pod ?? [], kind]);
}

/**
 * What to fetch beside an incident's pulls. Earlier and later lines are narrowed as the first pull was, and start where
 * the pulls of that narrowing end. `pod` is NAME or NAMESPACE/NAME.
 */
export function furtherSlice(pulls: PullRecord[], more: More, minutes: number, pod: string, nowMs: number): Slice {
  const first = pulls[0]!.slice;
  const alike = pulls.map(({ slice }) => slice).filter((slice) => narrowingOf(slice) === narrowingOf(first));
  const fromMs = Math.min(...alike.map(({ from }) => Date.parse(from)));
  const toMs = Math.max(...alike.map(({ to }) => Date.parse(to)));
  const earlierMs = fromMs - minutes * MINUTE_MS;
  // A range that ended in the future would count as fetched, and its lines could never be asked for.
  const laterMs = Math.max(Math.min(toMs + minutes * MINUTE_MS, nowMs - (nowMs % 1000)), toMs);
  if (more === "earlier") return { ...first, ...rangeOf(earlierMs, fromMs) };
  if (more === "later") return { ...first, ...rangeOf(toMs, laterMs) };
  const [name = "", namespace] = pod.trim().split("/").reverse();
  return { ...rangeOf(earlierMs, laterMs), pod: [name], ...(namespace && { namespace: [namespace] }) };
}
