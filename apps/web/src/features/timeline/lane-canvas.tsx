import { type MouseEvent, type ReactNode, useLayoutEffect, useRef } from "react";
import { useIsDark } from "../../ui/theme.ts";
import { showObject } from "../../view-state/steps.ts";
import { useView } from "../../view-state/use-view.tsx";
import { drawLane } from "./draw-lane.ts";
import { type Hit, hitAt, type LaneLayout, stepTo } from "./lane-layout.ts";
import { paletteOf } from "./palette.ts";
import { type TimeScale, timeAt } from "./time-scale.ts";
import { hideTip, showTip } from "./tip.tsx";

interface LaneCanvasProps {
  layout: LaneLayout;
  scale: TimeScale;
  nodeNames: Map<string, string>;
  /** The object that the lane stands for, if it has changed. */
  object: string | undefined;
}

/** Draws before the browser paints, from whatever data it has, so that a zoom never waits for the server. */
export function LaneCanvas({ layout, scale, nodeNames, object }: LaneCanvasProps): ReactNode {
  const { view, update } = useView();
  const canvas = useRef<HTMLCanvasElement>(null);
  const dark = useIsDark();
  const { fromUs, toUs, widthPx } = scale;
  const { change } = view;
  const ratio = devicePixelRatio;

  useLayoutEffect(() => {
    const context = canvas.current!.getContext("2d")!;
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, widthPx, layout.heightPx);
    drawLane({ context, scale: { fromUs, toUs, widthPx }, palette: paletteOf(dark), nodeNames, change }, layout);
  }, [layout, fromUs, toUs, widthPx, dark, nodeNames, change, ratio]);

  function hitOf(event: MouseEvent): Hit | null {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    return hitAt(layout, scale, event.clientX - left, event.clientY - top);
  }

  function onPointerMove(event: MouseEvent<HTMLElement>): void {
    const hit = hitOf(event);
    event.currentTarget.style.cursor = hit?.entry || hit?.change ? "pointer" : "";
    showTip(event, hit?.describe(view.zone) ?? null);
  }

  function onClick(event: MouseEvent): void {
    const hit = hitOf(event);
    const timeUs = timeAt(scale, event.clientX - event.currentTarget.getBoundingClientRect().left);
    const step = (hit && stepTo(hit)) ?? (object && showObject(object, { timeUs }));
    if (!step) return;
    // Tells the plot that this click is not for a time.
    event.preventDefault();
    update(step);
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
