import type { TimeRange } from "@klogline/parser/model/api/common";
import { timeBaseOf } from "@klogline/parser/model/time";
import { frameOf } from "./frames.ts";
import type { View } from "./view.ts";

/** Selects an entry: the log table scrolls to it, its details open, and the timeline marks it. */
export function showEntry(entry: string): Partial<View> {
  return { entry, at: null, inspect: null, tab: "logs" };
}

/** Selects the entry that holds a line, or opens the file's text there if no entry does. */
export function showLine({
  entry,
  fileId,
  line,
}: {
  entry: string | null;
  fileId: number;
  line: number;
}): Partial<View> {
  return entry === null ? { textFile: fileId, textLine: line } : showEntry(entry);
}

export function zoomTo(range: TimeRange | null): Partial<View> {
  return { zoomFrom: range && Math.floor(range.fromUs), zoomTo: range && Math.ceil(range.toUs) };
}

/** The window that shows a selected range, with its edges in sight. */
export function frameOfSelection({ fromUs, toUs }: TimeRange): TimeRange {
  const marginUs = Math.max((toUs - fromUs) * 0.04, 500);
  return { fromUs: Math.max(0, fromUs - marginUs), toUs: toUs + marginUs };
}

/** Filters by a range, and frames it. */
export function selectRange({ fromUs, toUs }: TimeRange): Partial<View> {
  return { from: fromUs, to: Math.max(toUs, fromUs + 1), ...zoomTo(frameOfSelection({ fromUs, toUs })) };
}

/** Sends the log table to the first entry at or after a time. */
export function showTime(timeUs: number): Partial<View> {
  return { at: Math.floor(timeUs), entry: null, context: false, tab: "logs" };
}

/** Sends the log table to the first of some entries, and frames them all. */
export function showEntriesBetween(firstUs: number, lastUs: number): Partial<View> {
  return { ...showTime(firstUs), ...zoomTo(frameOf([firstUs, lastUs])) };
}

/** Frames a finding's time and lanes, and sends the log table to its first evidence. It sets no filter. */
export function showFinding(finding: string): Partial<View> {
  return { finding, entry: null, at: null, inspect: null, context: false, ...zoomTo(null) };
}

interface ObjectPlace {
  /** The path of a field to mark. */
  field?: string | null;
  /** The object as it was at this time, or just after the revision with this id. */
  timeUs?: number | null;
  revision?: string | null;
}

/** Opens an object's panel, whatever the tab, or with null closes it. `object` is KIND/NAMESPACE/NAME. */
export function showObject(object: string | null, place: ObjectPlace = {}): Partial<View> {
  const { field = null, timeUs = null, revision = null } = place;
  return { object, objectField: field, objectAt: timeUs && Math.floor(timeUs), objectRevision: revision };
}

/** A click on the timeline: it sends the log table, and the open object if there is one, to that time. */
export function pickTime({ object, objectField, tab }: View, timeUs: number): Partial<View> {
  if (object === null || timeBaseOf(timeUs) !== "wall") return showTime(timeUs);
  return { ...showTime(timeUs), tab, ...showObject(object, { field: objectField, timeUs }) };
}

/** Opens a change's diff. */
export function showChange(change: string): Partial<View> {
  return { change, tab: "object-changes", entry: null, inspect: null };
}

export function toggled<Value>(values: Value[], value: Value): Value[] {
  return values.includes(value) ? values.filter((other) => other !== value) : [...values, value];
}
