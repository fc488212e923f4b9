import type { TimeRange } from "@klogline/parser/model/api/common";
import {
  type DOMAttributes,
  type PointerEvent,
  type RefObject,
  useEffect,
  useEffectEvent,
  useRef,
  useState,
} from "react";
import { pickTime, zoomTo } from "../../view-state/steps.ts";
import { timeCursor } from "../../view-state/time-cursor.ts";
import { useView } from "../../view-state/use-view.tsx";
import { lengthOf, panned, type TimeScale, timeAt, zoomed } from "./time-scale.ts";
import { tip } from "./tip.tsx";
import type { TimeWindow } from "./use-time-window.ts";

/** A press that moves less than this is a click. */
const DRAG_PX = 4;
const ZOOM_PER_WHEEL_PX = 0.004;
const WHEEL_LINE_PX = 16;

interface Press {
  xPx: number;
  lastXPx: number;
  pans: boolean;
  dragging: boolean;
}

interface PlotGestures {
  handlers: DOMAttributes<HTMLElement>;
  /** The range under a drag that has not ended. */
  dragged: TimeRange | null;
}

/** Drag selects, Shift with drag pans, Ctrl or Cmd with the wheel zooms, and a click sends the logs to that time. */
export function usePlotGestures(
  area: RefObject<HTMLElement | null>,
  gutterPx: number,
  scale: TimeScale,
  window: TimeWindow,
): PlotGestures {
  const { update } = useView();
  const press = useRef<Press | null>(null);
  const [dragged, setDragged] = useState<TimeRange | null>(null);
  const plotX = (event: { clientX: number }): number =>
    event.clientX - area.current!.getBoundingClientRect().left - gutterPx;
  const inPlot = (xPx: number): boolean => xPx >= 0 && xPx <= scale.widthPx;
  // React also hands up the events of a dialog that a button here has opened, though it lies elsewhere in the page.
  const onControl = ({ target }: { target: EventTarget }): boolean =>
    !area.current!.contains(target as Node) || (target as Element).closest("button") !== null;

  const onWheel = useEffectEvent((event: WheelEvent) => {
    const unitPx = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE_PX;
    if (event.ctrlKey || event.metaKey) {
      const factor = Math.exp(Math.max(-0.5, Math.min(0.5, event.deltaY * unitPx * ZOOM_PER_WHEEL_PX)));
      const xPx = Math.max(0, plotX(event));
      window.move((shown) => zoomed(shown, factor, timeAt({ ...shown, widthPx: scale.widthPx }, xPx)));
    } else if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      window.move((shown) => panned(shown, (event.deltaX * unitPx * lengthOf(shown)) / scale.widthPx));
    } else {
      return;
    }
    event.preventDefault();
    tip.set(null);
  });
  useEffect(() => {
    const listening = new AbortController();
    // React's own wheel listener is passive, and could not stop the page from zooming.
    area.current!.addEventListener("wheel", (event) => onWheel(event), { passive: false, signal: listening.signal });
    return () => listening.abort();
  }, [area]);

  function rangeTo(xPx: number): TimeRange {
    const [left, right] = [press.current!.xPx, Math.max(0, Math.min(xPx, scale.widthPx))].sort((a, b) => a - b);
    const fromUs = timeAt(scale, left!);
    return { fromUs, toUs: Math.max(timeAt(scale, right!), fromUs + 1) };
  }

  function onPointerMove(event: PointerEvent<HTMLElement>): void {
    const xPx = plotX(event);
    timeCursor.set(inPlot(xPx) ? timeAt(scale, xPx) : null);
    const held = event.buttons === 0 ? null : press.current;
    if (!held || (!held.dragging && Math.abs(xPx - held.xPx) < DRAG_PX)) return;
    held.dragging = true;
    event.currentTarget.setPointerCapture(event.pointerId);
    tip.set(null);
    const movedPx = held.lastXPx - xPx;
    if (held.pans) window.move((shown) => panned(shown, (movedPx * lengthOf(shown)) / scale.widthPx));
    else setDragged(rangeTo(xPx));
    held.lastXPx = xPx;
  }

  function onPointerUp(event: PointerEvent): void {
    if (press.current?.dragging && !press.current.pans) {
      const { fromUs, toUs } = rangeTo(plotX(event));
      update({ from: fromUs, to: toUs, context: false, ...zoomTo(window.shown) });
    }
    setDragged(null);
  }

  return {
    dragged,
    handlers: {
      onPointerDown(event) {
        const xPx = plotX(event);
        const pans = event.shiftKey || event.pointerType === "touch";
        const starts = event.button === 0 && inPlot(xPx) && !onControl(event);
        press.current = starts ? { xPx, lastXPx: xPx, pans, dragging: false } : null;
      },
      onPointerMove,
      onPointerUp,
      onPointerCancel: () => setDragged(null),
      onPointerLeave: () => timeCursor.set(null),
      onClick(event) {
        if (press.current && !press.current.dragging && !event.defaultPrevented && !onControl(event)) {
          const timeUs = timeAt(scale, press.current.xPx);
          update((view) => pickTime(view, timeUs));
        }
        press.current = null;
      },
    },
  };
}
