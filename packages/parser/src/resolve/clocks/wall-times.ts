import { DAY_US, HOUR_US, MINUTE_US, TimeForm } from "../../model/time.ts";
import type { Zone } from "../../model/zone.ts";
import { inYear } from "./calendar.ts";
import type { ClockSet, SharedClock } from "./shared-clock.ts";

/** Zones change their offsets on the quarter hour, so one sum converts all the times written within one. */
const QUARTER_US = 15 * MINUTE_US;

/** In the hour that is repeated when daylight saving ends, the reading nearer to the entry before it. */
function toInstantUs(localUs: number, zone: Zone, previousUs: number): number {
  const earlierUs = localUs - zone.offsetUsAt(localUs - DAY_US);
  const laterUs = localUs - zone.offsetUsAt(localUs + DAY_US);
  const fits = (timeUs: number): boolean => timeUs + zone.offsetUsAt(timeUs) === localUs;
  if (earlierUs === laterUs || !fits(laterUs)) return earlierUs;
  return fits(earlierUs) && earlierUs > previousUs - HOUR_US / 12 ? earlierUs : laterUs;
}

/** Writes the times of a clock's entries that have a date, in UTC. */
export function placeWallTimes(
  { table: { timeForm }, writtenUs }: ClockSet,
  clock: SharedClock,
  timeUs: Float64Array,
): void {
  const entries = clock.newestFirst ? clock.entries.toReversed() : clock.entries;
  let quarterUs = Number.NaN;
  let shiftUs = 0;
  let previousUs = -Infinity;
  for (let at = 0, { length } = entries; at < length; at++) {
    const entry = entries[at]!;
    const form = timeForm[entry];
    const entryUs = writtenUs[entry]!;
    if (form === TimeForm.instant) timeUs[entry] = entryUs;
    if (form !== TimeForm.local && form !== TimeForm.yearless) continue;
    if (!(entryUs >= quarterUs && entryUs < quarterUs + QUARTER_US)) {
      quarterUs = Math.floor(entryUs / QUARTER_US) * QUARTER_US;
      const localUs = form === TimeForm.yearless ? inYear(entryUs, clock.year!.value) : entryUs;
      shiftUs = toInstantUs(localUs, clock.zone!.value, previousUs) - entryUs;
    }
    previousUs = entryUs + shiftUs;
    timeUs[entry] = previousUs;
  }
}
