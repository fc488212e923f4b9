import { DAY_US, HOUR_US, MINUTE_US, SECOND_US, TimeForm } from "../../../model/time.ts";
import type { WrittenTime } from "../../timestamps.ts";
import { AT_CAPTURE, NO_TIME } from "../entry.ts";
import { timeOf } from "../value.ts";

/** An age as kubectl prints it, as the source of a regular expression. */
export const AGE = "(?:(?:\\d{1,5}[ydhms]){1,3}|<unknown>|<invalid>)";

const IS_AGE = new RegExp(`^${AGE}$`);
const UNITS_US: Record<string, number> = { y: 365 * DAY_US, d: DAY_US, h: HOUR_US, m: MINUTE_US, s: SECOND_US };
/** An unset time is printed as an age of 56 or 292 years. */
const OLDEST_US = 20 * 365 * DAY_US;

/** Reads an age, or the date that old versions of kubectl print in its place. */
export function parseSeen(text: string | undefined): WrittenTime {
  // The time lies in the future: the clocks differ, and it has only just happened.
  if (text === "<invalid>") return AT_CAPTURE;
  if (text === undefined || text === "<unknown>") return NO_TIME;
  if (!IS_AGE.test(text)) return timeOf(text) ?? NO_TIME;
  let ageUs = 0;
  for (const [, amount, unit] of text.matchAll(/(\d+)(\D)/g)) ageUs += Number(amount) * UNITS_US[unit!]!;
  return ageUs < OLDEST_US ? { writtenUs: ageUs, timeForm: TimeForm.age, wholeSecond: true } : NO_TIME;
}
