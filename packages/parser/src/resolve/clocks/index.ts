import type { Guess } from "../../model/api/files.ts";
import { formatDuration, isoTime, TimeForm, timeBaseOf, UNTIMED_US, UPTIME_ORIGIN_US } from "../../model/time.ts";
import type { ClockColumns } from "../columns.ts";
import type { ResolveInput, Times } from "../types.ts";
import { placeRelativeTimes } from "./anchors.ts";
import { lapOf } from "./calendar.ts";
import { dateTimesOfDay } from "./dates.ts";
import { gatherHints } from "./hints.ts";
import { gatherClocks, has, type Reasoned, type SharedClock } from "./shared-clock.ts";
import { borrowTimes, raiseWholeSeconds } from "./sort-times.ts";
import { placeWallTimes } from "./wall-times.ts";
import { chooseYears } from "./years.ts";
import { chooseZones } from "./zones.ts";

function applyOffset({ correction: { offsetUs }, entries }: SharedClock, timeUs: Float64Array): void {
  if (!offsetUs) return;
  for (const entry of entries) {
    if (timeBaseOf(timeUs[entry]!) !== "wall") continue;
    timeUs[entry] = Math.min(Math.max(timeUs[entry]! + offsetUs, 0), UPTIME_ORIGIN_US - 1);
  }
}

function guessOf<T>(about: Guess["about"], reasoned: Reasoned<T> | undefined, show: (value: T) => string): Guess[] {
  return reasoned === undefined ? [] : [{ about, ...reasoned, value: show(reasoned.value) }];
}

function guessesOf(clock: SharedClock, borrowsTimes: boolean): Guess[] {
  const { offsetUs } = clock.correction;
  const offset: Reasoned<number> | undefined = offsetUs
    ? { value: offsetUs, basis: "user", evidence: "The offset was set by a user.", at: null }
    : undefined;
  const borrowed: Reasoned<string> | undefined = borrowsTimes
    ? {
        value: "neighbours",
        basis: "sibling",
        evidence: "Entries with no time take one from the file's others.",
        at: null,
      }
    : undefined;
  return [
    ...guessOf("year", clock.year, (year) => String(year + lapOf(clock.spans[TimeForm.yearless]!.fromUs))),
    ...guessOf("zone", clock.zone, (zone) => zone.name),
    ...guessOf("offset", offset, (us) => `${us < 0 ? "-" : "+"}${formatDuration(Math.abs(us))}`),
    ...guessOf("anchor", clock.bootUs, (us) => String(isoTime(us))),
    ...guessOf("anchor", clock.captureUs, (us) => String(isoTime(us))),
    ...guessOf("anchor", borrowed, String),
  ];
}

/** Puts every entry on the one time axis, and lists the guesses made for each stream. */
export function resolveClocks(input: ResolveInput<ClockColumns>): Times {
  const { table } = input;
  const dates = dateTimesOfDay(input);
  const set = gatherClocks(input);
  const hints = gatherHints(set);
  chooseYears(set, hints, input.nowUs);
  chooseZones(set, hints);

  const timeUs = new Float64Array(table.count).fill(UNTIMED_US);
  for (const clock of set.clocks) placeWallTimes(set, clock, timeUs);
  placeRelativeTimes(set, hints, timeUs);
  for (const clock of set.clocks) applyOffset(clock, timeUs);
  for (const file of table.files) raiseWholeSeconds(set, file, timeUs);
  const untimed = set.clocks.filter((clock) => has(clock, TimeForm.none));
  for (const file of new Set(untimed.map((clock) => clock.file))) borrowTimes(set, file, timeUs);

  const borrowers = new Set(untimed.filter((clock) => timeUs[clock.entries[0]!] !== UNTIMED_US));
  const guesses = new Map(set.clocks.map((clock) => [clock, guessesOf(clock, borrowers.has(clock))]));
  for (const [{ file }, own] of guesses) if (dates.has(file.id)) own.push(dates.get(file.id)!);
  return {
    timeUs,
    clocks: set.clockOfStream.map((clock) => ({ guesses: guesses.get(clock)!, captureUs: clock.captureUs?.value })),
  };
}
