import type { TimeRange } from "@klogline/parser/model/api/common";

const SHORTEST_WINDOW_US = 1000;

/** A window of time laid over a width. */
export interface TimeScale extends TimeRange {
  widthPx: number;
}

export function lengthOf({ fromUs, toUs }: TimeRange): number {
  return toUs - fromUs;
}

export function xOf(scale: TimeScale, timeUs: number): number {
  return ((timeUs - scale.fromUs) / lengthOf(scale)) * scale.widthPx;
}

export function timeAt(scale: TimeScale, xPx: number): number {
  return Math.round(scale.fromUs + (xPx / scale.widthPx) * lengthOf(scale));
}

export function contains({ fromUs, toUs }: TimeRange, timeUs: number): boolean {
  return timeUs >= fromUs && timeUs <= toUs;
}

/** The part of a range that is in sight, in pixels; null if there is none. */
export function extentOf(scale: TimeScale, { fromUs, toUs }: TimeRange): { left: number; width: number } | null {
  if (toUs < scale.fromUs || fromUs > scale.toUs) return null;
  const left = Math.max(0, xOf(scale, fromUs));
  return { left, width: Math.max(1, Math.min(scale.widthPx, xOf(scale, toUs)) - left) };
}

/** Moves a window, and if need be narrows it, until it lies within the bounds. */
export function confine(window: TimeRange, bounds: TimeRange): TimeRange {
  const lengthUs = Math.round(Math.min(Math.max(lengthOf(window), SHORTEST_WINDOW_US), lengthOf(bounds)));
  const fromUs = Math.round(Math.max(bounds.fromUs, Math.min(window.fromUs, bounds.toUs - lengthUs)));
  return { fromUs, toUs: fromUs + lengthUs };
}

/** A factor under 1 zooms in. The time `aroundUs` stays where it is on screen. */
export function zoomed(window: TimeRange, factor: number, aroundUs: number): TimeRange {
  const allowed = Math.max(factor, SHORTEST_WINDOW_US / lengthOf(window));
  const fromUs = aroundUs - (aroundUs - window.fromUs) * allowed;
  return { fromUs, toUs: fromUs + lengthOf(window) * allowed };
}

export function panned({ fromUs, toUs }: TimeRange, byUs: number): TimeRange {
  return { fromUs: fromUs + byUs, toUs: toUs + byUs };
}

export function centredOn(window: TimeRange, timeUs: number): TimeRange {
  return panned(window, timeUs - window.fromUs - lengthOf(window) / 2);
}

/** Moves ascending positions apart until they are `gapPx` from each other, and keeps them within the width. */
export function spread(positionsPx: number[], gapPx: number, widthPx: number): number[] {
  const placed: number[] = [];
  for (const xPx of positionsPx) placed.push(Math.max(xPx, (placed.at(-1) ?? -gapPx / 2) + gapPx));
  for (let index = placed.length - 1; index >= 0; index--) {
    placed[index] = Math.min(placed[index]!, (placed[index + 1] ?? widthPx + gapPx / 2) - gapPx);
  }
  return placed;
}
