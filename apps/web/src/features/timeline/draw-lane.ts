import type { Edge } from "@klogline/parser/model/api/timeline";
import { type State, TROUBLE_STATES } from "@klogline/parser/model/resource";
import { hostOf } from "../../ui/names.ts";
import { placeOf, stateName } from "../../ui/state-words.ts";
import { BAR_PX, type Bar, GONE, type LaneLayout, MARK_PX, MARKS_PX, TOP_PX, TRACK_PX } from "./lane-layout.ts";
import type { Palette } from "./palette.ts";
import { extentOf, type TimeScale, xOf } from "./time-scale.ts";

const CHANGING: ReadonlySet<State> = new Set(["pending", "terminating", "attaching", "detaching"]);
const HATCH_GAP_PX = 7;
const LABEL_INSET_PX = 6;

export interface Drawing {
  context: CanvasRenderingContext2D;
  scale: TimeScale;
  palette: Palette;
  /** Short names for the nodes that a volume's states hold on, by host. */
  nodeNames: Map<string, string>;
  /** The id of the selected change. */
  change: string | null;
}

function drawUnknown({ context, scale, palette }: Drawing, layout: LaneLayout): void {
  const heightPx = layout.tracks * TRACK_PX - 1;
  context.save();
  context.beginPath();
  for (const gap of layout.unknown) {
    const extent = extentOf(scale, gap);
    if (extent) context.rect(extent.left, TOP_PX, extent.width, heightPx);
  }
  context.clip();
  context.beginPath();
  for (let xPx = -heightPx; xPx < scale.widthPx; xPx += HATCH_GAP_PX) {
    context.moveTo(xPx, TOP_PX + heightPx);
    context.lineTo(xPx + heightPx, TOP_PX);
  }
  context.strokeStyle = palette["border-strong"];
  context.globalAlpha = 0.55;
  context.stroke();
  context.restore();
}

function drawBar({ context, scale, palette, nodeNames }: Drawing, bar: Bar): void {
  const extent = extentOf(scale, bar);
  if (!extent) return;
  const { state, node } = bar.span;
  const left = Math.round(extent.left);
  const width = Math.max(2, Math.round(extent.left + extent.width) - left);
  const top = TOP_PX + bar.track * TRACK_PX;
  const trouble = TROUBLE_STATES.has(state);

  const named = node === null ? [] : [`${stateName(state)} ${placeOf(state, nodeNames.get(hostOf(node))!)}`];
  const fits = (text: string): boolean => context.measureText(text).width < width - 2 * LABEL_INSET_PX;
  const label = width > 24 ? [...named, stateName(state)].find(fits) : undefined;

  if (GONE.has(state)) {
    const skipPx = label ? context.measureText(label).width + 2 * LABEL_INSET_PX : 0;
    context.fillStyle = palette["info-mark"];
    context.fillRect(left + skipPx, top + (BAR_PX - 1) / 2, width - skipPx, 1);
  } else if (CHANGING.has(state)) {
    context.fillStyle = palette["warning-mark"];
    context.fillRect(left, top, width, BAR_PX);
    context.fillStyle = palette["warning-wash"];
    context.fillRect(left, top + 1, width, BAR_PX - 2);
  } else {
    context.fillStyle = trouble ? palette.error : palette.calm;
    context.fillRect(left, top, width, BAR_PX);
  }
  context.fillStyle = trouble ? palette["on-solid"] : GONE.has(state) ? palette.muted : palette.text;
  if (label) context.fillText(label, left + LABEL_INSET_PX, top + BAR_PX - 4);
}

function drawEdge({ context, scale, palette }: Drawing, edge: Edge, bar: Bar): void {
  const xPx = Math.round(xOf(scale, edge.timeUs)) - 1;
  if (xPx < -2 || xPx > scale.widthPx) return;
  const top = TOP_PX + bar.track * TRACK_PX;
  // On a sliver, the edges would hide the state's colour.
  const widthPx = xOf(scale, bar.toUs) - xOf(scale, bar.fromUs) < 5 ? 1 : 2;
  context.fillStyle = palette.page;
  context.fillRect(xPx, top, widthPx, BAR_PX);
  context.fillStyle = palette.muted;
  if (!edge.inferred) context.fillRect(xPx, top, widthPx, BAR_PX);
  else for (let yPx = 0; yPx < BAR_PX; yPx += 4) context.fillRect(xPx, top + yPx, widthPx, 2);
}

function fillPolygon(context: CanvasRenderingContext2D, points: [xPx: number, yPx: number][]): void {
  context.beginPath();
  for (const point of points) context.lineTo(...point);
  context.closePath();
  context.fill();
}

function drawMarks({ context, scale, palette }: Drawing, layout: LaneLayout): void {
  const top = layout.heightPx - MARKS_PX;
  context.fillStyle = palette["info-mark"];
  for (const { timeUs, entries, failing } of layout.marks) {
    const heightPx = Math.min(MARKS_PX - 2, 3 + Math.floor(Math.log10(entries) * 1.5));
    if (failing === 0) context.fillRect(Math.round(xOf(scale, timeUs)) - 1, top, 2, heightPx);
  }
  context.fillStyle = palette.error;
  for (const { timeUs, failing, background } of layout.marks) {
    if (failing === 0) continue;
    const xPx = Math.round(xOf(scale, timeUs));
    context.globalAlpha = background ? Math.min(0.55, 0.2 + Math.log10(failing) * 0.15) : 1;
    if (background) context.fillRect(xPx - MARK_PX / 2, top, MARK_PX, 3);
    else
      fillPolygon(context, [
        [xPx, top],
        [xPx + 3.5, top + 6],
        [xPx - 3.5, top + 6],
      ]);
  }
  context.globalAlpha = 1;
  const yPx = TOP_PX + BAR_PX / 2;
  context.fillStyle = palette.text;
  context.strokeStyle = palette.page;
  let lastXPx = Number.NEGATIVE_INFINITY;
  for (const { timeUs } of layout.milestones) {
    const xPx = Math.round(xOf(scale, timeUs));
    // Closer than this, each outline would rub out the diamond before it.
    if (Math.abs(xPx - lastXPx) < 6) continue;
    lastXPx = xPx;
    fillPolygon(context, [
      [xPx, yPx - 6],
      [xPx + 6, yPx],
      [xPx, yPx + 6],
      [xPx - 6, yPx],
    ]);
    context.stroke();
  }
}

function drawChanges({ context, scale, palette, change: selected }: Drawing, { changes }: LaneLayout): void {
  const circle = (xPx: number, radiusPx: number, colour: string): void => {
    context.beginPath();
    context.arc(xPx, TOP_PX + BAR_PX / 2, radiusPx, 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.fill();
  };
  for (const { timeUs, change, blamed } of changes.toSorted((a, b) => Number(a.blamed) - Number(b.blamed))) {
    const xPx = Math.round(xOf(scale, timeUs));
    if (change === selected) circle(xPx, 9, palette.accent);
    circle(xPx, 7, palette.page);
    circle(xPx, 5.5, blamed ? palette.error : palette.accent);
    if (!blamed) circle(xPx, 3.5, palette.page);
  }
}

export function drawLane(drawing: Drawing, layout: LaneLayout): void {
  drawing.context.font = `500 11px ${drawing.palette.font}`;
  // A canvas has no other way to turn off ligatures, which would change how names are spelled.
  drawing.context.letterSpacing = "0.01px";
  if (layout.unknown.length > 0) drawUnknown(drawing, layout);
  for (const bar of layout.bars) drawBar(drawing, bar);
  for (const bar of layout.bars) if (bar.span.to) drawEdge(drawing, bar.span.to, bar);
  for (const bar of layout.bars) drawEdge(drawing, bar.span.from, bar);
  drawMarks(drawing, layout);
  drawChanges(drawing, layout);
}
