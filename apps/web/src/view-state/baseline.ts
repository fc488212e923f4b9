import type { Comparison, ComparisonQuery } from "@klogline/parser/model/api/comparison";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useIncident } from "../api/incident.ts";
import { queryString, request } from "../api/request.ts";
import { useView } from "./use-view.tsx";
import type { View } from "./view.ts";

/** The other incident may get more files, of which this page is not told. */
const FRESH_MS = 30_000;

export const NO_BASELINE = {
  baseline: null,
  baselineFrom: null,
  baselineTo: null,
  baselinePod: null,
  comparedPod: null,
};
export type Baseline = Pick<View, keyof typeof NO_BASELINE>;

/** Chooses a baseline in place of any other, and shows the comparison. */
export function compareWith(baseline: Partial<Baseline>): Partial<View> {
  return { ...NO_BASELINE, ...baseline, tab: "comparison", entry: null, inspect: null };
}

/** Null if the view has no baseline. Of several in a link, the first counts. */
export function baselineQueryOf(view: Baseline): ComparisonQuery | null {
  const { baseline, baselineFrom, baselineTo, baselinePod, comparedPod } = view;
  if (baseline !== null) return { baseline };
  if (baselinePod !== null && comparedPod !== null) return { baselinePod, comparedPod };
  if (baselineFrom === null || baselineTo === null) return null;
  return { baselineFrom: String(baselineFrom), baselineTo: String(baselineTo) };
}

/** Reads nothing while no baseline is chosen. */
export function useComparison(): UseQueryResult<Comparison> {
  const { base, incident } = useIncident();
  const { view, filters } = useView();
  const baseline = baselineQueryOf(view);
  const { from, to, namespace } = filters;
  const path = `${base}/comparison${queryString({ ...baseline, from, to, namespace })}`;
  return useQuery({
    queryKey: ["read", incident.revision, path],
    queryFn: ({ signal }) => request<Comparison>(path, { signal }),
    enabled: baseline !== null,
    staleTime: FRESH_MS,
  });
}
