import type { ReactNode } from "react";

const HEIGHT = 16;
/** So that one entry still shows beside a thousand. */
const LEAST_HEIGHT = 2;

interface SparklineProps {
  counts: number[];
  label: string;
  /** Gives it its size and colour. */
  className: string | undefined;
}

export function Sparkline({ counts, label, className }: SparklineProps): ReactNode {
  const most = Math.max(...counts);
  const bars = counts.map((count, part) =>
    count === 0
      ? ""
      : `M${part} ${HEIGHT}v-${Math.max(LEAST_HEIGHT, (count / most) * HEIGHT).toFixed(1)}h0.75V${HEIGHT}z`,
  );
  return (
    <svg className={className} viewBox={`0 0 ${counts.length} ${HEIGHT}`} preserveAspectRatio="none" role="img">
      <title>{label}</title>
      <path d={bars.join("")} />
    </svg>
  );
}
