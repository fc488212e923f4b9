import type { FindingView } from "@klogline/parser/model/api/findings";
import { findingWithId } from "@klogline/parser/model/finding-id";
import { useExpected } from "../api/expected.ts";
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

/** The finding that the URL names; if it names none, the first that is not expected, so that an incident opens on its verdict. */
export function useFinding(): ChosenFinding {
  const { view } = useView();
  const read = useRead("findings", {});
  const expected = useExpected();
  const pending = [read, expected].some(({ isPending, errorUpdateCount }) => isPending && errorUpdateCount === 0);
  const findings = pending ? undefined : read.data?.findings;
  const first = findings?.find(({ id }) => !expected.data?.some(({ finding }) => finding === id));
  const named = findingWithId(findings, view.finding);
  const finding = view.finding === "none" ? null : (named ?? first ?? null);
  return {
    finding,
    leads: finding !== null && (named !== undefined || !hasFilters(view)),
    pending,
  };
}
