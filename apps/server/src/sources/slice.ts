import type { Slice } from "@klogline/parser/model/api/sources";
import { SOURCE_FACETS } from "@klogline/parser/model/filter-names";
import { ProblemError } from "../problem.ts";
import type { Query } from "./source.ts";
import { failureSearches } from "./sweep/failure-searches.ts";

export function queryOf({ from, to, node, namespace, pod, kind }: Slice): Query {
  const [fromMs, toMs] = [Date.parse(from), Date.parse(to)];
  if (fromMs >= toMs) throw new ProblemError(400, "invalid-range", "The range must start before it ends.");
  if (fromMs < 0) throw new ProblemError(400, "invalid-range", "The range must not start before 1970.");
  if (kind === undefined) return { fromMs, toMs, node, namespace, pod };
  const words = failureSearches().find((search) => search.kind.slug === kind)?.words;
  if (words) return { fromMs, toMs, node, namespace, pod, words };
  throw new ProblemError(400, "no-such-kind", `No kind of failure called "${kind}" shows in log lines.`);
}

/** "2024-03-05 10:00:00 to 11:00:00 UTC, namespace shop". */
export function describeSlice(slice: Slice): string {
  const [from, to] = [slice.from, slice.to].map((time) =>
    new Date(time)
      .toISOString()
      .replace("T", " ")
      .replace(/(\.000)?Z/, ""),
  );
  const range = `${from} to ${to!.replace(from!.slice(0, "2024-03-05 ".length), "")} UTC`;
  const narrowed = SOURCE_FACETS.flatMap((facet) =>
    slice[facet]?.length ? `${facet} ${slice[facet].join(" or ")}` : [],
  );
  return [range, ...narrowed, ...(slice.kind ? [`words of ${slice.kind}`] : [])].join(", ");
}
