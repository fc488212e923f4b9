import type { ReactNode } from "react";
import styles from "./groups.module.css";

const HEIGHT = 16;
/** So that one entry still shows beside a thousand. */
const LEAST_HEIGHT = 2;

export function Sparkline({ counts, label }: { counts: number[]; label: string }): ReactNode {
  const most = Math.max(...counts);
  const bars = counts.map((count, part) =>
    count === 0
      ? ""
      : `M${part} ${HEIGHT}v-${Math.max(LEAST_HEIGHT, (count / most) * HEIGHT).toFixed(1)}h0.75V${HEIGHT}z`,
  );
  return (
    <svg className={styles.sparkline} viewBox={`0 0 ${counts.length} ${HEIGHT}`} preserveAspectRatio="none" role="img">
      <title>{label}</title>
      <path d={bars.join("")} />
    </svg>
  );
}
