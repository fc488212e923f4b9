import type { TimeRange } from "@klogline/parser/model/api/common";
import type { PointerEvent, ReactNode } from "react";
import { useRead } from "../../api/use-read.ts";
import { useView } from "../../view-state/use-view.tsx";
import { bucketsFor } from "./bars.ts";
import { HistogramChart } from "./histogram-chart.tsx";
import { RowFailure } from "./row-failure.tsx";
import { centredOn, extentOf, timeAt } from "./time-scale.ts";
import styles from "./timeline.module.css";
import { type TimeWindow, wholeWindow, windowQuery } from "./use-time-window.ts";

const HEIGHT_PX = 16;

/** The whole incident in small, with the window on it, so that a zoom never hides that there is more. */
export function Overview({
  window,
  whole,
  widthPx,
}: {
  window: TimeWindow;
  whole: TimeRange;
  widthPx: number;
}): ReactNode {
  const { filters } = useView();
  const scale = { ...wholeWindow(whole), widthPx };
  const read = useRead("histogram", { ...filters, ...windowQuery(scale), buckets: bucketsFor(widthPx, 6) });
  const extent = extentOf(scale, window.shown);

  function moveWindow(event: PointerEvent): void {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const timeUs = timeAt(scale, event.clientX - event.currentTarget.getBoundingClientRect().left);
    window.move((shown) => centredOn(shown, timeUs));
  }

  return (
    <div className={styles.row} data-row="overview">
      <div className={styles.label}>
        <span>Whole range</span>
      </div>
      {read.error ? (
        <RowFailure what="the overview" read={read} />
      ) : (
        <div
          className={styles.plot}
          style={{ height: HEIGHT_PX + 2 }}
          onPointerDown={moveWindow}
          onPointerMove={moveWindow}
        >
          {read.data && <HistogramChart histogram={read.data} widthPx={widthPx} heightPx={HEIGHT_PX} />}
          {extent && <div className={styles.lens} style={extent} />}
        </div>
      )}
    </div>
  );
}
