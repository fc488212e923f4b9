import { TimeForm } from "../../model/time.ts";
import { readDate, Stamp } from "../timestamps.ts";

/** A full date that a tool printed above entries that have no year. */
export interface DateMarker {
  /** As written, in the zone that the entries are written in. */
  wallUs: number;
  zoneUs: number | undefined;
  /** When the entries were logged, seen from that date. */
  entries: "earlier" | "later" | "near";
}

/** A line that a tool printed about the log, and that is no part of it. */
export interface Marker {
  boot?: true;
  date?: DateMarker | undefined;
  notice?: string;
  /** Unlike a notice, it only describes the file. */
  note?: string;
}

export const CUT_LINES =
  "Some lines look cut off at the edge of a terminal. Collect them again with `--no-pager --full` to see their ends.";

function dateAfter(match: RegExpExecArray, entries: DateMarker["entries"]): Marker {
  const stamp = new Stamp();
  if (!readDate(match.input, match[0].length, stamp) || stamp.timeForm === TimeForm.yearless) return {};
  const zoneUs = stamp.timeForm === TimeForm.instant ? stamp.zoneUs : undefined;
  return { date: { wallUs: stamp.writtenUs + (zoneUs ?? 0), zoneUs, entries } };
}

const MARKERS: [RegExp, (match: RegExpExecArray) => Marker][] = [
  [/^-- (?:Boot [\da-f]{32}|Reboot) --/, () => ({ boot: true })],
  [/^-- (?:Logs begin|Journal begins) at .{20,50}, ends? at /, (match) => dateAfter(match, "earlier")],
  [/^-- (?:Logs begin|Journal begins) at /, (match) => dateAfter(match, "later")],
  [/^-- No entries --/, () => ({})],
  [/^Log file created at: /, (match) => dateAfter(match, "later")],
  [/^(?:Running on machine: |Binary: Built with |Log line format: \[IWEF\])/, () => ({})],
  [/^ {1,8}Active: .{1,80} since /, (match) => dateAfter(match, "near")],
  [/^Hint: Some lines were ellipsized/, () => ({ notice: CUT_LINES })],
  // The receipt that `klogline pull` and `klogline collect` write.
  [/^# klogline warning: (.*\S)/, (match) => ({ notice: match[1]! })],
  [/^# klogline note: (.*\S)/, (match) => ({ note: match[1]! })],
];

export function readMarker(text: string): Marker | undefined {
  for (const [pattern, read] of MARKERS) {
    const match = pattern.exec(text);
    if (match) return read(match);
  }
  return undefined;
}
