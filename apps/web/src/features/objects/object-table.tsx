import type { ObjectList, ObjectRow, ObjectsQuery } from "@klogline/parser/model/api/objects";
import { useQueries } from "@tanstack/react-query";
import { useVirtualizer } from "@tanstack/react-virtual";
import { ArrowDown, ArrowUp } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useMemo, useRef } from "react";
import { useIncident } from "../../api/incident.ts";
import { readOptions } from "../../api/use-read.ts";
import { Failed } from "../../ui/panel-state.tsx";
import { PAGE_ROWS, pagesOf, ROW_PX } from "../../ui/scroll-scale.ts";
import { pageOf } from "../../ui/virtual-list.tsx";
import { showObject } from "../../view-state/steps.ts";
import { useView } from "../../view-state/use-view.tsx";
import { type Column, columnsOf } from "./columns.tsx";
import styles from "./objects.module.css";

const STEPS = new Map(Object.entries({ ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 }));
/** Rows fetched on either side of those in view. */
const MARGIN_ROWS = 40;

/** `list` is the first page of the query's answer. */
export function ObjectTable({ query, list }: { query: ObjectsQuery; list: ObjectList }): ReactNode {
  const { view, update } = useView();
  const open = useIncident();
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: list.total,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    paddingStart: ROW_PX,
    scrollPaddingStart: ROW_PX,
    overscan: 8,
    useFlushSync: false,
  });
  const items = rows.getVirtualItems();
  const starts = pagesOf((items[0]?.index ?? 0) - MARGIN_ROWS, (items.at(-1)?.index ?? 0) + MARGIN_ROWS, list.total);
  const pages = useQueries({
    queries: starts.map((start) => readOptions(open, "objects", { ...query, ...pageOf(start) })),
  });
  const rowAt = (rank: number): ObjectRow | undefined =>
    (rank < PAGE_ROWS ? list : pages[starts.indexOf(pageOf(rank).offset)]?.data)?.objects[rank % PAGE_ROWS];
  const isOneKind = view.objectKind !== "" || list.kinds.length === 1;
  const columns = useMemo(() => columnsOf(list, isOneKind, view.zone), [list, isOneKind, view.zone]);
  const selectedRank = items.find(({ index }) => rowAt(index)?.ref === view.object)?.index;

  function select(rank: number, gesture?: "rows"): void {
    const row = rowAt(rank);
    if (row) update(showObject(row.ref, { timeUs: list.atUs }), { gesture });
  }

  function step(event: KeyboardEvent): void {
    const by = STEPS.get(event.key);
    if (!by || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    const wanted = selectedRank === undefined ? (rows.range?.startIndex ?? 0) : selectedRank + by;
    const rank = Math.max(0, Math.min(wanted, list.total - 1));
    rows.scrollToIndex(rank);
    select(rank, "rows");
  }

  const error = pages.find((page) => page.error)?.error;
  return (
    <>
      {error && (
        <div className={styles.failure}>
          <Failed what="these objects" error={error} />
        </div>
      )}
      <div ref={scroller} className={styles.scroller}>
        <table
          className={styles.table}
          style={{ width: `${columns.reduce((sum, { widthChars }) => sum + widthChars, 0)}ch` }}
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA allows a table to be a grid
          role="grid"
          tabIndex={0}
          aria-label="Objects"
          aria-rowcount={list.total + 1}
          aria-activedescendant={selectedRank === undefined ? undefined : `object-${selectedRank}`}
          onKeyDown={step}
        >
          <thead>
            <tr aria-rowindex={1}>
              {columns.map((column) => (
                <Heading key={column.id} column={column} />
              ))}
            </tr>
          </thead>
          <tbody>
            <Gap rows={items[0]?.index ?? 0} />
            {items.map(({ index }) => {
              const row = rowAt(index);
              return (
                <tr
                  key={index}
                  id={`object-${index}`}
                  aria-rowindex={index + 2}
                  aria-selected={index === selectedRank}
                  aria-busy={!row}
                  data-unhealthy={row?.exists && row.health?.ok === false}
                  // A drag over a row's text is for copying it.
                  onClick={() => getSelection()?.isCollapsed !== false && select(index)}
                >
                  {columns.map(({ id, cell }) => {
                    const content = row && cell(row);
                    return (
                      <td key={id} data-column={id} title={typeof content === "string" ? content : undefined}>
                        {content}
                      </td>
                    );
                  })}
                </tr>
              );
            })}
            <Gap rows={list.total - 1 - (items.at(-1)?.index ?? -1)} />
          </tbody>
        </table>
      </div>
    </>
  );
}

/** Stands for the rows that are out of sight. */
function Gap({ rows }: { rows: number }): ReactNode {
  return rows > 0 && <tr inert style={{ height: rows * ROW_PX }} />;
}

/** Clicks sort by the column upwards, then downwards, and then put the unhealthy first again. */
function Heading({ column: { id, title, widthChars } }: { column: Column }): ReactNode {
  const { view, update } = useView();
  const [isUp, isDown] = [view.objectSort === id, view.objectSort === `-${id}`];
  const order = isUp ? "ascending" : isDown ? "descending" : undefined;
  return (
    <th style={{ width: `${widthChars}ch` }} aria-sort={order}>
      <button type="button" onClick={() => update({ objectSort: isUp ? `-${id}` : isDown ? "" : id })}>
        {title} {isUp && <ArrowUp />} {isDown && <ArrowDown />}
      </button>
    </th>
  );
}
