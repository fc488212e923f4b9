import { useMemo } from "react";
import { useFinding } from "../../view-state/use-finding.ts";
import { useShowsDays } from "../../view-state/use-shows-days.ts";
import { useView } from "../../view-state/use-view.tsx";
import { type CellSettings, columnChars, fieldKeysOf } from "./columns.tsx";
import { useColumns } from "./use-columns.ts";
import type { Listing } from "./use-listing.ts";

/** Of the monospace font, near enough to tell whether a match is in sight. */
const CHAR_PX = 7.25;

export function useCellSettings({ query }: Listing, widthPx: number): CellSettings {
  const { zone, names, wrap } = useView().view;
  const { finding } = useFinding();
  const date = useShowsDays();
  const shownColumns = useColumns().join();
  return useMemo(() => {
    const chars = columnChars(date, widthPx / CHAR_PX, fieldKeysOf(query));
    const usedChars = [...chars].reduce(
      (sum, [id, count]) => sum + (id.startsWith("field") || shownColumns.includes(id) ? count : 0),
      0,
    );
    return {
      zone,
      date,
      names,
      wrap,
      // From the query that gave the rows, so the server has shown that the expressions are valid.
      sought: {
        texts: [query.q ?? [], query.andQ ?? []].flat(),
        expressions: [query.regex ?? [], query.andRegex ?? []].flat(),
      },
      evidence: finding?.evidence ?? [],
      chars,
      widths: new Map([...chars].map(([id, count]) => [id, count * CHAR_PX])),
      messageChars: Math.floor(widthPx / CHAR_PX) - usedChars,
    };
  }, [zone, date, names, wrap, query, finding, widthPx, shownColumns]);
}
