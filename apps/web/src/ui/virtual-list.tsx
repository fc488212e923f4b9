import { useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef } from "react";
import { RetryButton } from "./retry-button.tsx";
import { PAGE_ROWS } from "./scroll-scale.ts";
import styles from "./virtual-list.module.css";

const STEPS = new Map([
  ["ArrowDown", 1],
  ["j", 1],
  ["ArrowUp", -1],
  ["k", -1],
]);

/** The `offset` and `limit` of the page that holds a row. */
export function pageOf(index: number): { offset: number; limit: number } {
  return { offset: index - (index % PAGE_ROWS), limit: PAGE_ROWS };
}

interface VirtualListProps {
  label: string;
  count: number;
  /** The usual height of a row. Rows are measured, and may differ from it. */
  rowPx: number;
  /** A row to bring into view, whenever it changes. */
  reveal?: number | undefined;
  /** Puts that row at the top, for one that opens to a greater height. */
  revealAt?: "start";
  children: (index: number) => ReactNode;
}

/** Renders the rows in view. The arrow keys move between the rows' elements that are marked `data-row-focus`. */
export function VirtualList({ label, count, rowPx, reveal, revealAt, children }: VirtualListProps): ReactNode {
  const scroller = useRef<HTMLElement>(null);
  const list = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowPx,
    overscan: 8,
    useFlushSync: false,
  });
  useLayoutEffect(() => {
    if (reveal === undefined) return;
    const isNear = scroller.current?.querySelector(`[data-index="${reveal}"]`);
    list.scrollToIndex(reveal, { align: revealAt ?? (isNear ? "auto" : "center") });
  }, [list, reveal, revealAt]);

  function step(event: KeyboardEvent): void {
    const rows = STEPS.get(event.key);
    if (!rows || event.ctrlKey || event.metaKey || event.altKey) return;
    const from = (event.target as HTMLElement).closest<HTMLElement>("[data-index]")?.dataset.index;
    const index = from === undefined ? list.range?.startIndex : Number(from) + rows;
    const next = scroller.current?.querySelector<HTMLElement>(`[data-index="${index}"] [data-row-focus]`);
    if (!next) return;
    event.preventDefault();
    next.focus({ preventScroll: true });
    next.scrollIntoView({ block: "nearest" });
  }

  const items = list.getVirtualItems();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
    <section ref={scroller} className={styles.scroller} aria-label={label} tabIndex={0} onKeyDown={step}>
      <ul style={{ height: list.getTotalSize(), paddingTop: items[0]?.start }}>
        {items.map(({ key, index }) => (
          <li key={key} ref={list.measureElement} data-index={index} aria-posinset={index + 1} aria-setsize={count}>
            {children(index)}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Stands for a row whose page has not come. Each row asks for its own page, and rows of one page share the request. */
export function WaitingRow({ read, rowPx }: { read: { error: Error | null }; rowPx: number }): ReactNode {
  return (
    <div className={styles.waiting} style={{ height: rowPx }} aria-busy={!read.error}>
      {read.error && (
        <>
          <RetryButton variant="link" /> {read.error.message}
        </>
      )}
    </div>
  );
}
