import { timeBaseOf } from "@klogline/parser/model/time";
import type { ReactNode } from "react";
import { formatDate } from "../../ui/time-format.ts";
import { useView } from "../../view-state/use-view.tsx";
import { ticksOf } from "./ticks.ts";
import { type TimeScale, xOf } from "./time-scale.ts";
import styles from "./timeline.module.css";

/** A label that would be cut at the right edge is left out. */
const LABEL_CHAR_PX = 7;

export function Ruler({ scale }: { scale: TimeScale }): ReactNode {
  const { zone } = useView().view;
  const ticks = ticksOf(scale, zone);
  const timeBase = timeBaseOf(scale.fromUs);
  const relative = timeBase === "age" ? "Ages, with no wall clock" : "Uptime, with no wall clock";
  return (
    <div className={styles.row} data-row="ruler">
      <div className={styles.label}>
        <span>{timeBase === "wall" ? `${formatDate(ticks[0]?.timeUs ?? scale.fromUs, zone)} ${zone}` : relative}</span>
      </div>
      <div className={styles.plot}>
        {ticks.map(({ timeUs, label }) => {
          const left = Math.round(xOf(scale, timeUs));
          return (
            <span key={timeUs} className={styles.tick} style={{ left }}>
              {left + label.length * LABEL_CHAR_PX < scale.widthPx && label}
            </span>
          );
        })}
      </div>
    </div>
  );
}
