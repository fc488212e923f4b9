import type { EntriesPage, EntriesQuery } from "@klogline/parser/model/api/entries";
import { useRead } from "../../api/use-read.ts";
import { hasFilters } from "../../view-state/filters.ts";
import { useView } from "../../view-state/use-view.tsx";

type HiddenSelection = { by: "filters" } | { by: "fold"; rank: number; repeats: number };

/** The row at an entry or, where the entry does not match, the next one. */
function useRowAt(at: string | null, query: EntriesQuery | null): EntriesPage | undefined {
  const { data, isPlaceholderData } = useRead("entries", at !== null && query ? { ...query, at, limit: 1 } : null);
  return isPlaceholderData ? undefined : data;
}

/** Why the selected entry has no row of its own under a query, or null. */
export function useHiddenSelection(query: EntriesQuery): HiddenSelection | null {
  const { view } = useView();
  const known = useRead("entry", view.entry === null ? null : { entry: view.entry });
  const entry = known.isSuccess && !known.isPlaceholderData ? view.entry : null;
  const unfolded = useRowAt(entry, hasFilters(view) || query.fold ? { ...query, fold: undefined } : null);
  const folded = useRowAt(entry, query.fold ? query : null);
  if (!unfolded) return null;
  if (unfolded.entries[0]?.id !== entry) return hasFilters(view) ? { by: "filters" } : null;
  const [row] = folded?.entries ?? [];
  return folded && row && row.id !== entry ? { by: "fold", rank: folded.rank, repeats: row.repeats } : null;
}
