import type { TimeRange } from "@klogline/parser/model/api/common";
import { formatDuration, MINUTE_US } from "@klogline/parser/model/time";
import { X, ZoomIn } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../ui/button.tsx";
import { useSignal } from "../../ui/signal.ts";
import { formatTime } from "../../ui/time-format.ts";
import { frameOfSelection, zoomTo } from "../../view-state/steps.ts";
import { timeCursor } from "../../view-state/time-cursor.ts";
import { useView } from "../../view-state/use-view.tsx";
import { contains, extentOf, lengthOf, type TimeScale, xOf } from "./time-scale.ts";
import styles from "./timeline.module.css";

/** Half the width of the labels that follow a position, which must not leave the plot. */
const LABEL_REACH_PX = 70;

interface OverlayProps {
  scale: TimeScale;
  selection: TimeRange | null;
  dragging: boolean;
  /** The time of the selected entry. */
  pointUs: number | null;
  rangeActions: ReactNode;
}

/** What runs through every lane: the selected range, the selected entry and the cursor. */
export function Overlay({ scale, selection, dragging, pointUs, rangeActions }: OverlayProps): ReactNode {
  return (
    <div className={styles.overlay}>
      {selection && <Selection scale={scale} selection={selection} dragging={dragging} rangeActions={rangeActions} />}
      {pointUs !== null && contains(scale, pointUs) && (
        <div className={styles.point} style={{ left: xOf(scale, pointUs) }} />
      )}
      <Cursor scale={scale} />
    </div>
  );
}

function labelLeft(scale: TimeScale, xPx: number): number {
  return Math.max(LABEL_REACH_PX, Math.min(xPx, scale.widthPx - LABEL_REACH_PX));
}

function Selection({
  scale,
  selection,
  dragging,
  rangeActions,
}: Omit<OverlayProps, "pointUs"> & { selection: TimeRange }): ReactNode {
  const { update } = useView();
  const extent = extentOf(scale, selection);
  if (!extent) return <div className={styles.veil} style={{ left: 0, right: 0 }} />;
  return (
    <>
      <div className={styles.veil} style={{ left: 0, width: extent.left }} />
      <div className={styles.veil} style={{ left: extent.left + extent.width, right: 0 }} />
      <div className={styles.selection} style={extent} />
      <div className={styles.selectionTools} style={{ left: labelLeft(scale, extent.left + extent.width / 2) }}>
        <span>{formatDuration(lengthOf(selection))}</span>
        {!dragging && (
          <>
            <IconButton
              label="Zoom to the range"
              shortcut="f"
              onClick={() => update(zoomTo(frameOfSelection(selection)))}
            >
              <ZoomIn />
            </IconButton>
            {rangeActions}
            <IconButton label="Clear the range" onClick={() => update({ from: null, to: null, ...zoomTo(scale) })}>
              <X />
            </IconButton>
          </>
        )}
      </div>
    </>
  );
}

function Cursor({ scale }: { scale: TimeScale }): ReactNode {
  const { zone } = useView().view;
  const timeUs = useSignal(timeCursor);
  if (timeUs === null || !contains(scale, timeUs)) return null;
  const xPx = Math.round(xOf(scale, timeUs));
  return (
    <>
      <div className={styles.cursor} style={{ translate: `${xPx}px` }} />
      <div className={styles.cursorTime} style={{ left: labelLeft(scale, xPx) }}>
        {formatTime(timeUs, zone, { decimals: lengthOf(scale) < 10 * MINUTE_US ? 3 : 0 })}
      </div>
    </>
  );
}
