import { CAPTURE_ORIGIN_US, SECOND_US, TimeForm, timeBaseOf, UNTIMED_US } from "../../model/time.ts";
import type { ScannedFile } from "../../scan/table.ts";
import type { ClockSet } from "./shared-clock.ts";

/** Keeps a line stamped 10:00:07 from sorting ahead of the 10:00:07.5 that was written before it. */
export function raiseWholeSeconds({ table, clockOfStream }: ClockSet, file: ScannedFile, timeUs: Float64Array): void {
  const end = file.firstEntry + file.entries;
  const { wholeSecond, stream } = table;
  const isNewestFirst = (entry: number): boolean => clockOfStream[stream[entry]!]!.newestFirst;
  const raise = (entry: number, before: number): void => {
    const aheadUs = timeUs[before]! - timeUs[entry]!;
    if (aheadUs > 0 && aheadUs < SECOND_US) timeUs[entry] = timeUs[before]!;
  };
  const own = wholeSecond.subarray(0, end);
  const backwards: number[] = [];
  for (let entry = own.indexOf(1, file.firstEntry); entry !== -1; entry = own.indexOf(1, entry + 1)) {
    if (isNewestFirst(entry)) backwards.push(entry);
    else if (entry > file.firstEntry) raise(entry, entry - 1);
  }
  for (const entry of backwards.reverse()) if (entry < end - 1) raise(entry, entry + 1);
}

/** As near to the moment of capture as the file's times tell. */
function captureUsOf(timesUs: Float64Array): number {
  const latestUs = timesUs.reduce((most, us) => (timeBaseOf(us) === "wall" ? Math.max(most, us) : most), -Infinity);
  if (latestUs > -Infinity) return latestUs;
  return timesUs.some((us) => timeBaseOf(us) === "age") ? CAPTURE_ORIGIN_US : UNTIMED_US;
}

/** Gives an entry with no time that of the entry before it or, at the top of a file or section, after it. */
export function borrowTimes({ table }: ClockSet, file: ScannedFile, timeUs: Float64Array): void {
  const end = file.firstEntry + file.entries;
  const sectionOf = (entry: number): string => table.streams[table.stream[entry]!]!.section;
  const captureUs = captureUsOf(timeUs.subarray(file.firstEntry, end));
  const isStatus = (entry: number): boolean => table.extras.get(entry)?.snapshot === true;
  let before = -1;
  let after = -1;
  for (let entry = file.firstEntry; entry < end; entry++) {
    if (table.timeForm[entry] !== TimeForm.none) {
      // A status stands at the moment of capture or at its last change, so any other entry is the better guide.
      if (before < 0 || !isStatus(entry) || isStatus(before)) before = entry;
      continue;
    }
    if (after < entry) for (after = entry; after < end && table.timeForm[after] === TimeForm.none; ) after++;
    const opensSection = before >= 0 && after < end && sectionOf(before) !== sectionOf(after);
    const lender = before < 0 || (opensSection && sectionOf(after) === sectionOf(entry)) ? after : before;
    if (isStatus(entry)) timeUs[entry] = captureUs;
    else if (lender < end) timeUs[entry] = timeUs[lender]!;
  }
}
