import type { Coverage } from "@klogline/parser/model/api/timeline";
import { ChevronDown, ChevronRight } from "lucide-react";
import { type PointerEvent, type ReactNode, useState } from "react";
import { useRead } from "../../api/use-read.ts";
import { countOf } from "../../ui/counts.ts";
import { cutMiddle } from "../../ui/names.ts";
import { formatRange } from "../../ui/time-format.ts";
import { withFilter } from "../../view-state/filters.ts";
import { useView } from "../../view-state/use-view.tsx";
import { RowFailure } from "./row-failure.tsx";
import { contains, extentOf, type TimeScale, timeAt } from "./time-scale.ts";
import styles from "./timeline.module.css";
import { hideTip, showTip } from "./tip.tsx";

type Source = Coverage["sources"][number];

const HEIGHT_PX = 15;
const MOST_STRIPES = 5;
const MOST_NAMED = 6;

/** When each source has entries: a gap in the lanes means little where its source is silent. */
export function CoverageLane({ scale }: { scale: TimeScale }): ReactNode {
  const { view, update } = useView();
  const [open, setOpen] = useState(false);
  const read = useRead("coverage", {});
  const { sources = [], omitted = 0 } = read.data ?? {};
  return (
    <>
      <div className={styles.row} data-row="coverage">
        <button type="button" className={styles.label} aria-expanded={open} onClick={() => setOpen(!open)}>
          <span>Coverage, {countOf(sources.length + omitted, "source")}</span>
          {open ? <ChevronDown /> : <ChevronRight />}
        </button>
        {read.error ? <RowFailure what="the coverage" read={read} /> : <Stripes scale={scale} sources={sources} />}
      </div>
      {open && (
        <ul className={styles.sources} aria-label="Sources">
          {sources.map((source) => {
            const spans = source.spans
              .slice(0, MOST_NAMED)
              .map((span) => formatRange(span, view.zone))
              .join(", ");
            return (
              <li key={`${source.fileId} ${source.label}`} className={styles.row} data-row="coverage">
                <button
                  type="button"
                  className={styles.label}
                  title={`${source.label}\nHas entries ${spans}.\nClick to filter by its file.`}
                  onClick={() => update(withFilter(view, "file", String(source.fileId), "include"))}
                >
                  <span>{cutMiddle(source.label, 38)}</span>
                </button>
                <Stripes scale={scale} sources={[source]} />
              </li>
            );
          })}
          {omitted > 0 && <li className={styles.label}>and {countOf(omitted, "smaller source")}</li>}
        </ul>
      )}
    </>
  );
}

function describeCoverage(sources: Source[], timeUs: number, zone: string): string[] {
  const spanOf = (source: Source): Source["spans"][number] | undefined =>
    source.spans.find((span) => contains(span, timeUs));
  if (sources.length === 1) {
    const span = spanOf(sources[0]!);
    return [sources[0]!.label, span ? `Has entries ${formatRange(span, zone)}` : "Silent here"];
  }
  const silent = sources.filter((source) => !spanOf(source)).map(({ label }) => `Silent: ${cutMiddle(label, 44)}`);
  return [
    `${sources.length - silent.length} of ${sources.length} sources have entries here`,
    ...silent.slice(0, MOST_NAMED),
  ];
}

/** A stripe for each source; many sources share the stripes. */
function Stripes({ scale, sources }: { scale: TimeScale; sources: Source[] }): ReactNode {
  const { zone } = useView().view;
  const stripes = Math.min(sources.length, MOST_STRIPES);
  const stripePx = Math.min(6, Math.floor(HEIGHT_PX / stripes));
  const topPx = Math.round((HEIGHT_PX - stripes * stripePx) / 2);
  const outline = sources.flatMap(({ spans }, index) =>
    spans.map((span) => {
      const extent = extentOf(scale, span);
      const yPx = topPx + (index % stripes) * stripePx;
      return extent ? `M${extent.left} ${yPx}h${extent.width}v${stripePx - 1}h${-extent.width}z` : "";
    }),
  );

  function onPointerMove(event: PointerEvent): void {
    const timeUs = timeAt(scale, event.clientX - event.currentTarget.getBoundingClientRect().left);
    showTip(event, describeCoverage(sources, timeUs, zone));
  }

  return (
    <svg
      className={styles.stripes}
      height={HEIGHT_PX}
      aria-hidden="true"
      onPointerMove={onPointerMove}
      onPointerLeave={hideTip}
    >
      <path d={outline.join("")} />
    </svg>
  );
}
