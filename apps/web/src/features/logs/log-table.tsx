import type { Entry } from "@klogline/parser/model/api/entries";
import { useTable } from "@tanstack/react-table";
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef } from "react";
import { Failed } from "../../ui/panel-state.tsx";
import { ROW_PX, revealing, scrollScale } from "../../ui/scroll-scale.ts";
import { useRowScroll } from "../../ui/use-row-scroll.ts";
import { useSize } from "../../ui/use-size.ts";
import { saveTopEntry } from "../../view-state/history-entry.ts";
import { showEntry } from "../../view-state/steps.ts";
import { timeCursor } from "../../view-state/time-cursor.ts";
import { useView } from "../../view-state/use-view.tsx";
import { LOG_COLUMNS } from "../../view-state/view.ts";
import { CellContext, columnsFor, FEATURES, fieldKeysOf, type LogRow } from "./columns.tsx";
import styles from "./logs.module.css";
import { useCellSettings } from "./use-cell-settings.ts";
import { useColumns } from "./use-columns.ts";
import { useFollowing } from "./use-following.ts";
import { useHiddenSelection } from "./use-hidden-selection.ts";
import { type Listing, useRows } from "./use-listing.ts";
import { useRowKeys } from "./use-row-keys.ts";

/** Rows left above the one that the table is sent to. */
const LEAD_ROWS = 3;

export function LogTable({ listing, onSeek }: { listing: Listing; onSeek: (at: string) => void }): ReactNode {
  const { view, update } = useView();
  const scroller = useRef<HTMLDivElement>(null);
  const body = useRef<HTMLTableSectionElement>(null);
  const { widthPx, heightPx } = useSize(scroller);
  const { rows: rowCount, rank: foundRank } = listing.found;
  const unwrappedInView = Math.max(1, heightPx / ROW_PX - 1);
  // Wrapped rows have no known height, so only the top one is sure to be in view.
  const rowsInView = view.wrap ? 1 : unwrappedInView;
  const scale = useMemo(() => scrollScale(rowCount, rowsInView), [rowCount, rowsInView]);
  const [position, setPosition] = useRowScroll(scroller, scale, view.wrap);
  const first = Math.floor(position);
  const last = Math.min(rowCount - 1, first + Math.ceil(unwrappedInView));
  const loaded = useRows(listing, first, last);
  const hidden = useHiddenSelection(listing.query);
  const selectedRank =
    hidden?.by === "fold" ? hidden.rank : [...loaded.byRank].find(([, entry]) => entry.id === view.entry)?.[0];

  const arrive = useEffectEvent(() => setPosition(foundRank - (view.wrap || listing.resumes ? 0 : LEAD_ROWS)));
  useLayoutEffect(() => arrive(), [listing]);
  const topEntry = loaded.byRank.get(first)?.id;
  useEffect(() => {
    if (topEntry !== undefined) saveTopEntry(topEntry);
  }, [listing, topEntry]);

  useLayoutEffect(() => {
    const topRowPx = body.current?.firstElementChild?.clientHeight ?? 0;
    body.current?.style.setProperty("translate", `0 ${-Math.round((position - first) * topRowPx)}px`);
  });

  function reveal(rank: number): void {
    const row = body.current?.children[rank - first]?.getBoundingClientRect();
    const inView = rank >= position && row && row.bottom <= scroller.current!.getBoundingClientRect().bottom;
    if (!inView) setPosition(revealing(position, rank, rowsInView));
  }

  useFollowing({ listing, loaded, first, last, selectedRank, reveal, onSeek });
  useRowKeys({ listing, loaded, selectedRank, topRank: Math.ceil(position), pageRows: Math.floor(unwrappedInView) });

  const data: LogRow[] = [];
  for (let rank = first; rank <= last; rank++) data.push({ rank, entry: loaded.byRank.get(rank) });
  const shown = useColumns();
  const columnVisibility = Object.fromEntries(LOG_COLUMNS.map((column) => [column, shown.includes(column)]));
  const columns = useMemo(() => columnsFor(fieldKeysOf(listing.query)), [listing.query]);
  const table = useTable({
    features: FEATURES,
    columns,
    data,
    getRowId: ({ rank }) => String(rank),
    state: { columnVisibility },
  });
  const settings = useCellSettings(listing, widthPx);

  function select(entry: Entry | undefined): void {
    // A drag over a row's text is for copying it.
    if (entry && getSelection()?.isCollapsed !== false) update(showEntry(entry.id));
  }

  return (
    <div ref={scroller} className={styles.scroller}>
      <div className={styles.viewport} style={{ height: heightPx }}>
        {loaded.failed ? (
          <Failed what="these entries" error={loaded.failed.error!} />
        ) : (
          <table
            className={styles.table}
            data-wrap={view.wrap}
            // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA allows a table to be a grid
            role="grid"
            tabIndex={0}
            aria-label="Log entries"
            aria-rowcount={rowCount + 1}
            aria-activedescendant={data.some(({ rank }) => rank === selectedRank) ? `row-${selectedRank}` : undefined}
            onPointerLeave={() => timeCursor.set(null)}
          >
            <thead>
              <tr aria-rowindex={1}>
                {table.getLeafHeaders().map((header) => (
                  <th key={header.id} data-column={header.id} style={{ width: settings.widths.get(header.id) }}>
                    <table.FlexRender header={header} />
                  </th>
                ))}
              </tr>
            </thead>
            <CellContext value={settings}>
              <tbody ref={body}>
                {table.getRowModel().rows.map((row) => {
                  const { rank, entry } = row.original;
                  return (
                    <tr
                      key={rank}
                      id={`row-${rank}`}
                      aria-rowindex={rank + 2}
                      aria-selected={rank === selectedRank}
                      aria-busy={!entry}
                      data-failing={Boolean(entry?.clusterId)}
                      data-arrived={view.at !== null && !listing.resumes && rank === foundRank}
                      onClick={() => select(entry)}
                      onPointerEnter={() => timeCursor.set(entry?.timeUs ?? null)}
                    >
                      {row.getVisibleCells().map((cell) => (
                        <td key={cell.id} data-column={cell.column.id}>
                          <table.FlexRender cell={cell} />
                        </td>
                      ))}
                    </tr>
                  );
                })}
              </tbody>
            </CellContext>
          </table>
        )}
      </div>
      <div style={{ height: scale.travelPx }} />
    </div>
  );
}
