import type { TimeRange } from "@klogline/parser/model/api/common";
import { formatDuration } from "@klogline/parser/model/time";
import { Funnel, Maximize2, Scan, ZoomIn, ZoomOut } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "../../ui/button.tsx";
import { formatRange } from "../../ui/time-format.ts";
import { useShortcut } from "../../ui/use-shortcut.ts";
import { useTypedText } from "../../ui/use-typed-text.ts";
import { frameOf } from "../../view-state/frames.ts";
import { frameOfSelection, zoomTo } from "../../view-state/steps.ts";
import { timeCursor } from "../../view-state/time-cursor.ts";
import { useFinding } from "../../view-state/use-finding.ts";
import { useView } from "../../view-state/use-view.tsx";
import { Legend } from "./legend.tsx";
import { contains, lengthOf, panned, zoomed } from "./time-scale.ts";
import styles from "./timeline.module.css";
import { frameOfFinding, type TimeWindow, wholeWindow } from "./use-time-window.ts";

const ZOOM_STEP = 1.5;
const PAN_STEP = 0.15;

interface ToolbarProps {
  window: TimeWindow;
  whole: TimeRange;
  selection: TimeRange | null;
  /** The time of the selected entry. */
  pointUs: number | null;
}

export function Toolbar({ window: { shown, move }, whole, selection, pointUs }: ToolbarProps): ReactNode {
  const { view, update } = useView();
  const { finding } = useFinding();
  const [search, setSearch] = useTypedText(view.laneSearch, (laneSearch) =>
    update({ laneSearch }, { gesture: "lanes" }),
  );

  const zoom = (factor: number) => () =>
    move((window) => {
      const aroundUs = [timeCursor.get(), pointUs].find((timeUs) => timeUs !== null && contains(window, timeUs));
      return zoomed(window, factor, aroundUs ?? window.fromUs + lengthOf(window) / 2);
    });
  const pan = (share: number) => () => move((window) => panned(window, share * lengthOf(window)));
  const fitted =
    (selection && frameOfSelection(selection)) ??
    (pointUs === null ? null : frameOf([pointUs])) ??
    (finding && frameOfFinding(finding));
  const fit = (): void => update(zoomTo(fitted));
  const showAll = (): void => update(zoomTo(wholeWindow(whole)));

  useShortcut("w", zoom(1 / ZOOM_STEP));
  useShortcut("s", zoom(ZOOM_STEP));
  useShortcut("a", pan(-PAN_STEP));
  useShortcut("d", pan(PAN_STEP));
  useShortcut("f", fit, fitted !== null);
  useShortcut("0", showAll);
  const detailsAreOpen = (view.entry ?? view.inspect ?? view.object) !== null;
  useShortcut(
    "Escape",
    () => update({ from: null, to: null, ...zoomTo(shown) }),
    selection !== null && !detailsAreOpen,
  );

  const zoomedIn = shown.fromUs > whole.fromUs || shown.toUs < whole.toUs;
  return (
    <div className={styles.toolbar}>
      <input
        type="search"
        aria-label="Find a lane"
        placeholder="Find a lane"
        spellCheck={false}
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <output className={styles.window} aria-label="Time in view">
        {zoomedIn ? formatRange(shown, view.zone) : "Whole range"}{" "}
        <span>
          {zoomedIn && `${formatDuration(lengthOf(shown))} of `}
          {lengthOf(whole) > 1 && formatDuration(lengthOf(whole))}
        </span>
      </output>
      <IconButton label="Zoom in" shortcut="w" onClick={zoom(1 / ZOOM_STEP)}>
        <ZoomIn />
      </IconButton>
      <IconButton label="Zoom out" shortcut="s" onClick={zoom(ZOOM_STEP)}>
        <ZoomOut />
      </IconButton>
      <IconButton label="Fit the selection" shortcut="f" disabled={fitted === null} onClick={fit}>
        <Scan />
      </IconButton>
      <IconButton label="Show the whole range" shortcut="0" onClick={showAll}>
        <Maximize2 />
      </IconButton>
      <IconButton
        label="Filter by the time in view"
        onClick={() => update({ from: shown.fromUs, to: shown.toUs, ...zoomTo(shown) })}
      >
        <Funnel />
      </IconButton>
      <Legend />
    </div>
  );
}
