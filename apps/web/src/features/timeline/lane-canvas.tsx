import { type MouseEvent, type ReactNode, useLayoutEffect, useRef } from "react";
import { useIsDark } from "../../ui/theme.ts";
import { showEntry } from "../../view-state/steps.ts";
import { useView } from "../../view-state/use-view.tsx";
import { drawLane } from "./draw-lane.ts";
import { type Hit, hitAt, type LaneLayout } from "./lane-layout.ts";
import { paletteOf } from "./palette.ts";
import type { TimeScale } from "./time-scale.ts";
import { hideTip, showTip } from "./tip.tsx";

interface LaneCanvasProps {
  layout: LaneLayout;
  scale: TimeScale;
  nodeNames: Map<string, string>;
}

/** Draws before the browser paints, from whatever data it has, so that a zoom never waits for the server. */
export function LaneCanvas({ layout, scale, nodeNames }: LaneCanvasProps): ReactNode {
  const { view, update } = useView();
  const canvas = useRef<HTMLCanvasElement>(null);
  const dark = useIsDark();
  const { fromUs, toUs, widthPx } = scale;
  const ratio = devicePixelRatio;

  useLayoutEffect(() => {
    const context = canvas.current!.getContext("2d")!;
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, widthPx, layout.heightPx);
    drawLane({ context, scale: { fromUs, toUs, widthPx }, palette: paletteOf(dark), nodeNames }, layout);
  }, [layout, fromUs, toUs, widthPx, dark, nodeNames, ratio]);

  function hitOf(event: MouseEvent): Hit | null {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    return hitAt(layout, scale, event.clientX - left, event.clientY - top);
  }

  function onPointerMove(event: MouseEvent<HTMLElement>): void {
    const hit = hitOf(event);
    event.currentTarget.style.cursor = hit?.entry ? "pointer" : "";
    showTip(event, hit?.describe(view.zone) ?? null);
  }

  function onClick(event: MouseEvent): void {
    const entry = hitOf(event)?.entry;
    if (!entry) return;
    // Tells the plot that this click is not for a time.
    event.preventDefault();
    update(showEntry(entry));
  }

  return (
    <canvas
      ref={canvas}
      width={Math.round(widthPx * ratio)}
      height={Math.round(layout.heightPx * ratio)}
      style={{ width: widthPx, height: layout.heightPx }}
      onPointerMove={onPointerMove}
      onPointerLeave={hideTip}
      onClick={onClick}
    />
  );
}
