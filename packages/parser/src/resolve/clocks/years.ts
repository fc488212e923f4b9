import { DAY_US, TimeForm } from "../../model/time.ts";
import { append } from "../group-by.ts";
import { gapUs, inYear, isEmpty, isLeapYear, lapOf, nearestYear, type Span, widen } from "./calendar.ts";
import type { Hint, Hints } from "./hints.ts";
import { neighboursAmong } from "./neighbours.ts";
import { type ClockSet, has, labelOf, localSpan, placeOf, type SharedClock } from "./shared-clock.ts";
import { newestUids } from "./uid-times.ts";

/** Logs this close are taken to belong to one incident. */
const NEAR_US = 31 * DAY_US;
/** Archives that keep no dates give their members 1970 or 1980. */
const EARLIEST_FILE_DATE_US = Date.UTC(2000, 0, 1) * 1000;

function isoDate(timeUs: number): string {
  return new Date(timeUs / 1000).toISOString().slice(0, 10);
}

function spanIn(clock: SharedClock, year: number): Span {
  const { fromUs, toUs } = clock.spans[TimeForm.yearless]!;
  return { fromUs: inYear(fromUs, year), toUs: inYear(toUs, year) };
}

function isPossible({ leapLap }: SharedClock, year: number): boolean {
  return leapLap === undefined || isLeapYear(year + leapLap);
}

function yearEndingNear(clock: SharedClock, timeUs: number): number {
  return nearestYear(clock.spans[TimeForm.yearless]!.toUs, timeUs);
}

function datedSpan(clock: SharedClock): Span {
  const span = localSpan(clock);
  const { fromUs, toUs } = clock.spans[TimeForm.instant]!;
  widen(span, fromUs, toUs);
  return span;
}

function takeFromUser(clock: SharedClock): void {
  const { year } = clock.correction;
  if (year === undefined) return;
  // The user names the year of the earliest entry, which need not stand first.
  const value = year - lapOf(clock.spans[TimeForm.yearless]!.fromUs);
  clock.year = { value, basis: "user", evidence: "The year was set by a user.", at: null };
}

function takeFromHints(set: ClockSet, clock: SharedClock, hints: Hint[]): void {
  const votes = new Map<number, Hint[]>();
  for (const hint of hints) {
    if (hint.timeForm !== TimeForm.yearless) continue;
    if (hint.otherForm !== TimeForm.instant && hint.otherForm !== TimeForm.local) continue;
    const year = nearestYear(hint.writtenUs, hint.otherUs);
    const agrees = Math.abs(inYear(hint.writtenUs, year) - hint.otherUs) < DAY_US;
    if (agrees && isPossible(clock, year)) append(votes, year, hint);
  }
  // A certificate made today ends on this day of a later year, so a tie goes to the earlier one.
  const [winner] = [...votes].sort(([yearA, a], [yearB, b]) => b.length - a.length || yearA - yearB);
  if (winner === undefined) return;
  const { line, otherUs, entry } = winner[1][0]!;
  const evidence = `A full date in or above line ${line} puts that line on ${isoDate(otherUs)}.`;
  clock.year = { value: winner[0], basis: "content", evidence, at: placeOf(set, entry) };
}

function takeFromNearest(clock: SharedClock, siblings: SharedClock[], withinUs: number): void {
  let smallestGapUs = withinUs;
  for (const sibling of siblings) {
    const span = datedSpan(sibling);
    const year = yearEndingNear(clock, span.toUs);
    const distanceUs = gapUs(spanIn(clock, year), span);
    if (distanceUs >= smallestGapUs || !isPossible(clock, year)) continue;
    smallestGapUs = distanceUs;
    const source = sibling === clock ? "the log's own dated entries" : `those of ${labelOf(sibling)}`;
    const evidence = `This year puts the entries nearest to ${source}, which end on ${isoDate(span.toUs)}.`;
    const isAssumed = sibling.year?.basis === "assumed";
    clock.year = isAssumed
      ? { ...sibling.year!, value: year }
      : { value: year, basis: sibling === clock ? "content" : "sibling", evidence, at: null };
  }
}

function takeFromSiblings(set: ClockSet, undated: SharedClock[], withinUs: number): void {
  const neighboursOf = neighboursAmong(set.clocks.filter((clock) => !isEmpty(datedSpan(clock))));
  for (const clock of undated) {
    const { sameFile, sameNode, any } = neighboursOf(clock);
    for (const siblings of [sameFile, sameNode, any]) {
      if (clock.year === undefined) takeFromNearest(clock, siblings, withinUs);
    }
  }
}

function takeFromUids(set: ClockSet, undated: SharedClock[], nowUs: number): void {
  for (const [clock, { entry, uid, madeUs, count }] of newestUids(set, undated, nowUs)) {
    let year = yearEndingNear(clock, madeUs);
    while (spanIn(clock, year).toUs < madeUs - DAY_US || !isPossible(clock, year)) year++;
    // One old UID may be a mainboard's, which tells when the machine was built.
    if (count < 3 && spanIn(clock, year).fromUs - madeUs > NEAR_US) continue;
    const evidence = `The newest time-based UID, ${uid}, was made on ${isoDate(madeUs)}.`;
    clock.year = { value: year, basis: "content", evidence, at: placeOf(set, entry) };
  }
}

function assume(undated: SharedClock[], nowUs: number): void {
  const assumptions = undated.map((clock) => {
    const modifiedUs = clock.file.modifiedUs ?? 0;
    const hasDate = modifiedUs > EARLIEST_FILE_DATE_US && modifiedUs <= nowUs;
    const limitUs = hasDate ? modifiedUs : nowUs;
    let year = yearEndingNear(clock, limitUs);
    while (spanIn(clock, year).toUs > limitUs + DAY_US || !isPossible(clock, year)) year--;
    const limit = `${hasDate ? "the file's date" : "the day of the import"}, ${isoDate(limitUs)}`;
    const evidence = `Nothing in the logs gives a year. This is the latest that puts no entry after ${limit}.`;
    return { clock, year, evidence, toUs: spanIn(clock, year).toUs };
  });
  // Earliest first, and the rest follow it where they can: files from either side of the limit stay in one year.
  const leaders: SharedClock[] = [];
  for (const { clock, year, evidence } of assumptions.sort((a, b) => a.toUs - b.toUs)) {
    takeFromNearest(clock, leaders, NEAR_US);
    if (clock.year !== undefined) continue;
    clock.year = { value: year, basis: "assumed", evidence, at: null };
    leaders.push(clock);
  }
}

/** Gives a year to each clock with yearless times, from the best evidence that there is for it. */
export function chooseYears(set: ClockSet, hints: Hints, nowUs: number): void {
  const steps: ((undated: SharedClock[]) => void)[] = [
    (undated) => undated.forEach(takeFromUser),
    (undated) => {
      for (const clock of undated) takeFromHints(set, clock, hints.get(clock) ?? []);
    },
    (undated) => takeFromSiblings(set, undated, NEAR_US),
    (undated) => takeFromUids(set, undated, nowUs),
    (undated) => takeFromSiblings(set, undated, Infinity),
    (undated) => assume(undated, nowUs),
  ];
  for (const step of steps) {
    const undated = set.clocks.filter((clock) => clock.year === undefined && has(clock, TimeForm.yearless));
    if (undated.length > 0) step(undated);
  }
}
