import { lazy, type ReactNode, Suspense } from "react";
import type { ChartProps } from "./stacked-chart.tsx";

const StackedChart = lazy(async () => ({ default: (await import("./stacked-chart.tsx")).StackedChart }));

/** Recharts is a third of the screen's code, and the verdict need not wait for it. */
export function HistogramChart(props: ChartProps): ReactNode {
  return (
    <Suspense fallback={<div aria-busy />}>
      <StackedChart {...props} />
    </Suspense>
  );
}
