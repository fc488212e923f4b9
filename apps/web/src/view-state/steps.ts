import type { TimeRange } from "@klogline/parser/model/api/common";
import type { View } from "./view.ts";

/** Selects an entry: the log table scrolls to it, its details open, and the timeline marks it. */
export function showEntry(entry: string): Partial<View> {
  return { entry, inspect: null, tab: "logs" };
}

export function zoomTo(range: TimeRange | null): Partial<View> {
  return { zoomFrom: range && Math.floor(range.fromUs), zoomTo: range && Math.ceil(range.toUs) };
}

/** Filters by a range, and lets the timeline frame it. */
export function selectRange({ fromUs, toUs }: TimeRange): Partial<View> {
  return { from: fromUs, to: Math.max(toUs, fromUs + 1), ...zoomTo(null) };
}
