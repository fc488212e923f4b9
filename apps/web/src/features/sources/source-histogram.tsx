import type { SourceOverview } from "@klogline/parser/model/api/sources";
import { type ReactNode, useState } from "react";
import { Bar, BarChart, type MouseHandlerDataParam, ReferenceArea, Tooltip, XAxis, YAxis } from "recharts";
import { countOf } from "../../ui/counts.ts";
import { formatRange, formatTime, spansDays } from "../../ui/time-format.ts";
import styles from "./sources.module.css";

const TICK = { fill: "var(--muted)", fontSize: 11 };
const ROUGH = new Intl.NumberFormat("en", { notation: "compact" });

interface SourceHistogramProps {
  histogram: SourceOverview["histogram"];
  onRange: (fromMs: number, toMs: number) => void;
}

/** A click or a drag narrows the range. The keyboard does that in the fields above. */
export function SourceHistogram({ histogram: { fromMs, stepMs, lines }, onRange }: SourceHistogramProps): ReactNode {
  const [drag, setDrag] = useState<[startMs: number, endMs: number] | null>(null);
  const bars = lines.map((count, at) => ({ atMs: fromMs + at * stepMs, count }));
  const whole = { fromUs: fromMs * 1000, toUs: (fromMs + lines.length * stepMs) * 1000 };
  const date = spansDays(whole, "UTC");
  const timeAt = ({ activeLabel }: MouseHandlerDataParam): number => Number(activeLabel ?? Number.NaN);

  function endDrag(): void {
    if (drag) onRange(Math.min(...drag), Math.max(...drag) + stepMs);
    setDrag(null);
  }

  return (
    <div
      className={styles.histogram}
      role="img"
      aria-label={`Lines over time, ${formatRange(whole, "UTC", { date: true })}`}
    >
      <BarChart
        responsive
        width="100%"
        height={150}
        data={bars}
        barCategoryGap="8%"
        margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
        accessibilityLayer={false}
        onMouseDown={(event) => timeAt(event) >= 0 && setDrag([timeAt(event), timeAt(event)])}
        onMouseMove={(event) => drag && timeAt(event) >= 0 && setDrag([drag[0], timeAt(event)])}
        onMouseUp={endDrag}
        onMouseLeave={endDrag}
      >
        <XAxis
          dataKey="atMs"
          tick={TICK}
          stroke="var(--border-strong)"
          minTickGap={48}
          tickFormatter={(atMs) => formatTime(atMs * 1000, "UTC", { date })}
        />
        <YAxis
          width={44}
          tick={TICK}
          axisLine={false}
          tickLine={false}
          tickCount={3}
          allowDecimals={false}
          tickFormatter={(count) => ROUGH.format(count)}
        />
        <Tooltip
          isAnimationActive={false}
          cursor={{ fill: "var(--hover)" }}
          content={({ label, payload }) =>
            payload[0] && (
              <p className={styles.tooltip}>
                {formatTime(Number(label) * 1000, "UTC", { date })}: {countOf(Number(payload[0].value), "line")}
              </p>
            )
          }
        />
        <Bar dataKey="count" fill="var(--info-mark)" isAnimationActive={false} />
        {drag && (
          <ReferenceArea x1={Math.min(...drag)} x2={Math.max(...drag)} fill="var(--accent)" fillOpacity={0.25} />
        )}
      </BarChart>
    </div>
  );
}
