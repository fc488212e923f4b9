import type { TimeRange } from "@klogline/parser/model/api/common";
import type { Histogram } from "@klogline/parser/model/api/timeline";
import { formatDuration } from "@klogline/parser/model/time";
import type { PointerEvent, ReactNode } from "react";
import { useRead } from "../../api/use-read.ts";
import { Button } from "../../ui/button.tsx";
import { countOf, formatCount, roughCountOf } from "../../ui/counts.ts";
import { formatRange } from "../../ui/time-format.ts";
import { hasFilters } from "../../view-state/filters.ts";
import { zoomTo } from "../../view-state/steps.ts";
import { useView } from "../../view-state/use-view.tsx";
import { bucketsFor, fullestBucket } from "./bars.ts";
import { HistogramChart } from "./histogram-chart.tsx";
import { RowFailure } from "./row-failure.tsx";
import { lengthOf, type TimeScale, timeAt, xOf } from "./time-scale.ts";
import styles from "./timeline.module.css";
import { hideTip, showTip } from "./tip.tsx";
import { wholeWindow, windowQuery } from "./use-time-window.ts";

const HEIGHT_PX = 52;
const BAR_PX = 6;

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

function describeBucket(histogram: Histogram, timeUs: number, zone: string): string[] | null {
  const bucketUs = lengthOf(histogram) / histogram.errors.length;
  const bucket = Math.floor((timeUs - histogram.fromUs) / bucketUs);
  const [errors, warnings = 0, others = 0] = [histogram.errors, histogram.warnings, histogram.others].map(
    (counts) => counts[bucket],
  );
  if (errors === undefined) return null;
  const fromUs = histogram.fromUs + bucket * bucketUs;
  return [
    countOf(errors + warnings + others, "entry", "entries"),
    `${countOf(errors, "error")}, ${countOf(warnings, "warning")}`,
    formatRange({ fromUs, toUs: fromUs + bucketUs }, zone),
  ];
}

interface HistogramRowProps {
  scale: TimeScale;
  settled: TimeRange;
  whole: TimeRange;
}

export function HistogramRow({ scale, settled, whole }: HistogramRowProps): ReactNode {
  const { view, filters, update } = useView();
  const read = useRead("histogram", {
    ...filters,
    ...windowQuery(settled),
    buckets: bucketsFor(scale.widthPx, BAR_PX),
  });
  const { data } = read;
  const isZoomed = settled.fromUs > whole.fromUs || settled.toUs < whole.toUs;
  const missesMatches = hasFilters(view) && isZoomed && !read.isPlaceholderData && data && fullestBucket(data) === 0;

  function onPointerMove(event: PointerEvent): void {
    const timeUs = timeAt(scale, event.clientX - event.currentTarget.getBoundingClientRect().left);
    showTip(event, data ? describeBucket(data, timeUs, view.zone) : null);
  }

  return (
    <div className={styles.row} data-row="histogram">
      <div className={styles.totals}>{data && <Totals histogram={data} />}</div>
      <div className={styles.plot} style={{ height: HEIGHT_PX }} onPointerMove={onPointerMove} onPointerLeave={hideTip}>
        {read.error && <RowFailure what="the histogram" read={read} />}
        {missesMatches && (
          <p className={styles.noMatch}>
            No matching entry in view.{" "}
            <Button variant="link" onClick={() => update(zoomTo(wholeWindow(whole)))}>
              Zoom out
            </Button>
          </p>
        )}
        {data && !missesMatches && (
          // While zooming, the last chart is stretched into place, which costs no render.
          <div
            className={styles.stretched}
            aria-busy={read.isPlaceholderData}
            style={{
              transform: `translateX(${xOf(scale, data.fromUs)}px) scaleX(${lengthOf(data) / lengthOf(scale)})`,
            }}
          >
            <HistogramChart histogram={data} widthPx={scale.widthPx} heightPx={HEIGHT_PX} />
          </div>
        )}
      </div>
    </div>
  );
}

function Totals({ histogram }: { histogram: Histogram }): ReactNode {
  const [errors, warnings] = [sum(histogram.errors), sum(histogram.warnings)];
  const bar = formatDuration(lengthOf(histogram) / histogram.errors.length);
  return (
    <>
      <p>{roughCountOf(errors + warnings + sum(histogram.others), "entry", "entries")} in view</p>
      <p title={`${countOf(errors, "error")}, ${countOf(warnings, "warning")}`}>
        <span data-tone={errors > 0 && "error"}>{roughCountOf(errors, "error")}</span>,{" "}
        <span data-tone={warnings > 0 && "warning"}>{roughCountOf(warnings, "warning")}</span>
      </p>
      <p>
        up to {formatCount(fullestBucket(histogram))} per {bar}
      </p>
    </>
  );
}
