import type { FindingView } from "@klogline/parser/model/api/findings";
import { findingWithId } from "@klogline/parser/model/finding-id";
import { useRead } from "../api/use-read.ts";
import { hasFilters } from "./filters.ts";
import { useView } from "./use-view.tsx";

interface ChosenFinding {
  finding: FindingView | null;
  /** The timeline and the log table go to it. Filters take over from a finding that nobody chose. */
  leads: boolean;
  /** The findings have not come yet. */
  pending: boolean;
}

/** The finding that the URL names; if it names none, the first, so that an incident opens on its verdict. */
export function useFinding(): ChosenFinding {
  const { view } = useView();
  const { data, isPending, errorUpdateCount } = useRead("findings", {});
  const named = findingWithId(data?.findings, view.finding);
  const finding = view.finding === "none" ? null : (named ?? data?.findings[0] ?? null);
  return {
    finding,
    leads: finding !== null && (named !== undefined || !hasFilters(view)),
    pending: isPending && errorUpdateCount === 0,
  };
}
