import type { Histogram } from "@klogline/parser/model/api/timeline";
import { memo, type ReactNode } from "react";
import { Area, AreaChart, XAxis, YAxis } from "recharts";
import { barStacks } from "./bars.ts";
import styles from "./timeline.module.css";

const NO_MARGIN = { top: 0, right: 0, bottom: 0, left: 0 };

/** From the back to the front. */
const PARTS = [
  ["others", "var(--info-mark)"],
  ["warnings", "var(--warning-mark)"],
  ["errors", "var(--error)"],
] as const;

export interface ChartProps {
  histogram: Histogram;
  widthPx: number;
  heightPx: number;
}

/** Three stepped areas with gaps drawn over them: three paths, where bars would be hundreds of elements. */
export const StackedChart = memo(({ histogram, widthPx, heightPx }: ChartProps): ReactNode => {
  const buckets = histogram.errors.length;
  const gaps = histogram.errors.map((_, bucket) => `M${(bucket * widthPx) / buckets} 0v${heightPx}`);
  return (
    <div className={styles.chart} aria-hidden>
      <AreaChart
        width={widthPx}
        height={heightPx}
        data={barStacks(histogram, heightPx)}
        margin={NO_MARGIN}
        accessibilityLayer={false}
      >
        <XAxis hide dataKey="bucket" type="number" domain={[0, buckets]} allowDataOverflow />
        <YAxis hide domain={[0, heightPx]} allowDataOverflow />
        {PARTS.map(([part, fill]) => (
          <Area
            key={part}
            dataKey={part}
            type="stepAfter"
            fill={fill}
            fillOpacity={1}
            stroke="none"
            activeDot={false}
            isAnimationActive={false}
          />
        ))}
      </AreaChart>
      <svg className={styles.gaps} width={widthPx} height={heightPx} aria-hidden="true">
        <path d={gaps.join("")} />
      </svg>
    </div>
  );
});
