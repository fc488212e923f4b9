import type { TimeRange } from "@klogline/parser/model/api/common";
import { timeBaseOf } from "@klogline/parser/model/time";
import { type CSSProperties, type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { useIncident } from "../../api/incident.ts";
import { useRead } from "../../api/use-read.ts";
import { Loading } from "../../ui/panel-state.tsx";
import { useSize } from "../../ui/use-size.ts";
import { arrival } from "../../view-state/history-entry.ts";
import { zoomTo } from "../../view-state/steps.ts";
import { useFinding } from "../../view-state/use-finding.ts";
import { useView } from "../../view-state/use-view.tsx";
import { CoverageLane } from "./coverage-lane.tsx";
import { HistogramRow } from "./histogram.tsx";
import { Lanes } from "./lanes.tsx";
import { NoRows } from "./no-rows.tsx";
import { Overlay } from "./overlay.tsx";
import { Overview } from "./overview.tsx";
import { Ruler } from "./ruler.tsx";
import { FindingLane, NotesLane } from "./story-lanes.tsx";
import { centredOn, confine, contains } from "./time-scale.ts";
import styles from "./timeline.module.css";
import { TipBox } from "./tip.tsx";
import { Toolbar } from "./toolbar.tsx";
import { usePlotGestures } from "./use-plot-gestures.ts";
import { selectedRange, type TimeWindow, useTimeWindow } from "./use-time-window.ts";

/** Right of the plot, for the lanes' scrollbar. */
const MARGIN_PX = 14;

/** `rangeActions` are what other features offer for the selected range, among its buttons. */
export function Timeline({ rangeActions }: { rangeActions: ReactNode }): ReactNode {
  const whole = useIncident().incident.summary?.range;
  const { pending } = useFinding();
  let content: ReactNode = <Loading what="the timeline" />;
  if (!whole || timeBaseOf(whole.fromUs) === "untimed") {
    content = (
      <NoRows title="There is no timeline">
        <p>No entry has a time. The logs below are in the order of their files.</p>
      </NoRows>
    );
  } else if (!pending) {
    content = <TimedTimeline whole={whole} rangeActions={rangeActions} />;
  }
  return (
    <section className={styles.timeline} aria-label="Timeline">
      {content}
    </section>
  );
}

function TimedTimeline({ whole, rangeActions }: { whole: TimeRange; rangeActions: ReactNode }): ReactNode {
  const { view } = useView();
  const area = useRef<HTMLDivElement>(null);
  const { widthPx } = useSize(area);
  const gutterPx = Math.round(Math.min(widthPx * 0.4, Math.max(190, widthPx * 0.26), 280));
  const window = useTimeWindow(whole);
  const scale = { ...window.shown, widthPx: Math.max(1, widthPx - gutterPx - MARGIN_PX) };
  const { handlers, dragged } = usePlotGestures(area, gutterPx, scale, window);
  const entry = useRead("entry", view.entry === null ? null : { entry: view.entry }).data;
  const pointUs = entry?.timeUs ?? view.at;
  useKeptInSight(pointUs, window);
  const selection = selectedRange(view, whole);

  const sizes = { "--gutter": `${gutterPx}px`, "--plot": `${scale.widthPx}px` } as CSSProperties;
  return (
    <div className={styles.rows} style={sizes}>
      <Toolbar window={window} whole={whole} selection={selection} pointUs={pointUs} />
      {widthPx > 0 && <Overview window={window} whole={whole} widthPx={scale.widthPx} />}
      <div ref={area} className={styles.area} {...handlers}>
        {widthPx > 0 && (
          <>
            <Ruler scale={scale} />
            <HistogramRow scale={scale} settled={window.settled} whole={whole} />
            <CoverageLane scale={scale} />
            <FindingLane scale={scale} />
            <NotesLane scale={scale} />
            <Lanes scale={scale} settled={window.settled} endUs={window.bounds.toUs} gutterPx={gutterPx} />
            <Overlay
              scale={scale}
              selection={dragged ?? selection}
              dragging={dragged !== null}
              pointUs={pointUs}
              rangeActions={rangeActions}
            />
          </>
        )}
      </div>
      <TipBox />
    </div>
  );
}

/** Pans to a newly selected entry or time that lies outside the window. Back and reload keep their own pan. */
function useKeptInSight(pointUs: number | null, { shown, bounds }: TimeWindow): void {
  const { view, update, recalls } = useView();
  const follow = useEffectEvent((timeUs: number) => {
    if (arrival() === "return" && view.zoomFrom !== null) return;
    if (contains(shown, timeUs) || !contains(bounds, timeUs)) return;
    update(zoomTo(confine(centredOn(shown, timeUs), bounds)), { replace: true });
  });
  useEffect(() => {
    if (pointUs !== null) follow(pointUs);
  }, [pointUs, recalls]);
}
