import type { Lanes } from "@klogline/parser/model/api/timeline";
import { useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import { useRead } from "../../api/use-read.ts";
import { hostOf, shortenNames } from "../../ui/names.ts";
import { useFinding } from "../../view-state/use-finding.ts";
import { useView } from "../../view-state/use-view.tsx";
import { LaneCanvas } from "./lane-canvas.tsx";
import { hiddenUnder, INDENT_PX, LaneLabel } from "./lane-label.tsx";
import { type LaneLayout, layOut, PLAIN_LANE_PX, stepTo, stopsOf } from "./lane-layout.ts";
import styles from "./lanes.module.css";
import { useSpareRoom } from "./spare-room.ts";
import { type TimeScale, xOf } from "./time-scale.ts";
import { showTip } from "./tip.tsx";

/** Pages start and end on multiples of this, so that a little scrolling fetches nothing. */
const PAGE_STEP = 20;
const LABEL_CHAR_PX = 7.3;
/** What the buttons and the icon take of a label. */
const LABEL_CHROME_PX = 48;
const HIDDEN_COUNT_PX = 24;
const NODE_NAME_CHARS = 18;

export interface LanePage {
  offset: number;
  limit: number;
}

interface LaneListProps {
  answer: Lanes;
  /** Changes when other lanes come first, which sends the list to its top. */
  orderKey: string;
  scale: TimeScale;
  endUs: number;
  gutterPx: number;
  onPage: (page: LanePage) => void;
}

export function LaneList({ answer, orderKey, scale, endUs, gutterPx, onPage }: LaneListProps): ReactNode {
  const { view, update } = useView();
  const scroller = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(0);
  const lit = useLitResources();
  const { finding } = useFinding();
  const layouts = useMemo(() => {
    // A node carries the errors of all its pods, so it counts only where the finding is about the node.
    const hit = new Set(finding?.links.filter(({ kind }, at) => at === 0 || kind !== "node").map(({ id }) => id));
    return answer.lanes.map((lane) => layOut(lane, answer, endUs, hit.has(lane.resource.id)));
  }, [answer, endUs, finding]);
  const { laneNames, nodeNames } = useMemo(() => shortNames(answer, gutterPx), [answer, gutterPx]);
  const virtualizer = useVirtualizer({
    count: answer.total,
    getScrollElement: () => scroller.current,
    estimateSize: () => PLAIN_LANE_PX,
    overscan: 2,
    useFlushSync: false,
  });
  useSpareRoom(scroller, virtualizer.getTotalSize());
  const items = virtualizer.getVirtualItems();
  const [first, last] = [items[0]?.index ?? 0, items.at(-1)?.index ?? 0];
  const active = focused >= first && focused <= last ? focused : first;

  const offset = Math.max(0, Math.floor(first / PAGE_STEP - 0.5) * PAGE_STEP);
  const limit = Math.max(2, Math.ceil((last - offset) / PAGE_STEP + 0.5)) * PAGE_STEP;
  useEffect(() => onPage({ offset, limit }), [onPage, offset, limit]);
  useEffect(() => void scroller.current?.scrollTo({ top: 0 }), [orderKey]);

  function stepThrough(layout: LaneLayout, row: Element, by: 1 | -1): void {
    const stops = stopsOf(layout, scale);
    const current = stops.findIndex((stop) =>
      stop.entry === null ? view.entry === null && stop.change === view.change : stop.entry === view.entry,
    );
    const stop = current < 0 ? stops.at(by === 1 ? 0 : -1) : stops[current + by];
    if (!stop) return;
    update(stepTo(stop)!, { gesture: "marks" });
    const { left, bottom } = row.getBoundingClientRect();
    showTip({ clientX: left + gutterPx + xOf(scale, stop.timeUs), clientY: bottom - 12 }, stop.describe(view.zone));
  }

  function onKeyDown(event: KeyboardEvent, layout: LaneLayout): void {
    const row = event.currentTarget;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const next = event.key === "ArrowDown" ? row.nextElementSibling : row.previousElementSibling;
      next?.querySelector<HTMLElement>(`.${styles.name}`)?.focus({ preventScroll: true });
      next?.scrollIntoView({ block: "nearest" });
    } else if (event.key === "ArrowRight" || event.key === "ArrowLeft") {
      stepThrough(layout, row, event.key === "ArrowRight" ? 1 : -1);
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <div ref={scroller} className={styles.scroller}>
      <ul aria-label="Lanes" style={{ height: virtualizer.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const lane = answer.lanes[index - answer.offset];
          const layout = layouts[index - answer.offset];
          return (
            <li
              key={index}
              ref={virtualizer.measureElement}
              className={styles.lane}
              style={{ top: start, height: layout?.heightPx ?? PLAIN_LANE_PX }}
              data-index={index}
              data-top={lane?.depth === 0}
              data-lit={lane && lit.has(lane.resource.id)}
              aria-posinset={index + 1}
              aria-setsize={answer.total}
              onFocus={() => setFocused(index)}
              onKeyDown={(event) => layout && onKeyDown(event, layout)}
            >
              {lane && layout && (
                <>
                  <LaneLabel lane={lane} shortName={laneNames[index - answer.offset]!} active={index === active} />
                  <LaneCanvas layout={layout} scale={scale} nodeNames={nodeNames} object={lane.object} />
                </>
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function shortNames({ lanes }: Lanes, gutterPx: number): { laneNames: string[]; nodeNames: Map<string, string> } {
  const names = lanes.map(({ resource: { kind, name } }) => (kind === "node" ? hostOf(name) : name));
  const lengths = lanes.map((lane) => {
    const takenPx = LABEL_CHROME_PX + lane.depth * INDENT_PX + (hiddenUnder(lane) > 0 ? HIDDEN_COUNT_PX : 0);
    return Math.floor((gutterPx - takenPx) / LABEL_CHAR_PX);
  });
  const byLength = new Map([...new Set(lengths)].map((length) => [length, shortenNames(names, length)]));
  const nodes = lanes.flatMap(({ states }) => states.flatMap(({ node }) => node ?? []));
  return {
    laneNames: names.map((name, index) => byLength.get(lengths[index]!)!.get(name)!),
    nodeNames: shortenNames(nodes.map(hostOf), NODE_NAME_CHARS),
  };
}

/** The inspected resource and its relations or, without one, the selected entry's resources. */
function useLitResources(): Set<string> {
  const { inspect, entry } = useView().view;
  const resource = useRead("resource", inspect === null ? null : { resource: inspect }).data;
  const selected = useRead("entry", entry === null ? null : { entry }).data;
  const links = resource ? [resource, ...resource.relations.map((relation) => relation.resource)] : selected?.links;
  return new Set(links?.map(({ id }) => id));
}
