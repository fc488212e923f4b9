import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useMemo, useRef } from "react";
import { ROW_PX, scrollScale } from "../../ui/scroll-scale.ts";
import { useRowScroll } from "../../ui/use-row-scroll.ts";
import { useSize } from "../../ui/use-size.ts";
import styles from "./line-scroller.module.css";

/** Lines left above the one that the text is sent to. */
const LEAD_LINES = 8;

interface LineScrollerProps {
  total: number;
  wraps: boolean;
  /** The line to go to, whenever this object changes. */
  target: { line: number };
  children: (line: number) => ReactNode;
}

/** Scrolls through any number of lines, with the log table's scaled scrollbar. */
export function LineScroller({ total, wraps, target, children }: LineScrollerProps): ReactNode {
  const scroller = useRef<HTMLElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const { heightPx } = useSize(scroller);
  // One line's room is left for the sideways scrollbar.
  const pageLines = Math.max(1, Math.floor(heightPx / ROW_PX) - 1);
  // Wrapped lines have no known height, so only the top one is sure to be in view.
  const linesInView = wraps ? 1 : pageLines;
  const scale = useMemo(() => scrollScale(total, linesInView), [total, linesInView]);
  const [position, setPosition] = useRowScroll(scroller, scale, wraps);
  const first = Math.floor(position);
  const lines = Array.from({ length: Math.min(pageLines + 3, total - first) }, (_, at) => first + at + 1);

  const arrive = useEffectEvent(() => setPosition(target.line - 1 - (wraps ? 0 : LEAD_LINES)));
  useLayoutEffect(() => arrive(), [target, wraps]);
  useLayoutEffect(() => {
    const topLinePx = list.current!.firstElementChild?.clientHeight ?? 0;
    list.current!.style.marginTop = `${-Math.round((position - first) * topLinePx)}px`;
  });
  useEffect(() => scroller.current!.focus(), []);

  function onKeyDown(event: KeyboardEvent): void {
    const page = wraps ? Math.ceil(pageLines / 4) : pageLines;
    const by = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1, PageDown: page, PageUp: -page, End: total, Home: -total }[
      event.key
    ];
    const sideways = { ArrowRight: 80, ArrowLeft: -80 }[event.key];
    if (!(by ?? sideways) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (by) setPosition(first + by);
    else list.current!.parentElement!.scrollBy({ left: sideways });
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
    <section ref={scroller} className={styles.scroller} aria-label="Original text" tabIndex={0} onKeyDown={onKeyDown}>
      <div className={styles.viewport} style={{ height: heightPx }}>
        <ul ref={list}>
          {lines.map((line) => (
            <li key={line} aria-posinset={line} aria-setsize={total}>
              {children(line)}
            </li>
          ))}
        </ul>
      </div>
      <div style={{ height: scale.travelPx }} />
    </section>
  );
}
