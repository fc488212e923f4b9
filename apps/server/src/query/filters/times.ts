import type { TimeRange } from "@klogline/parser/model/api/common";
import { DAY_US, HOUR_US, MINUTE_US, SECOND_US, timeBaseOf } from "@klogline/parser/model/time";
import { ProblemError } from "../../problem.ts";

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const MONTH = `(?<month>${MONTHS.join("|")})[a-z]*`;
const WEEKDAY = "(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?";
/** A "+" that was not escaped in a URL arrives as a space. */
const ZONE = String.raw`(?: ?(?:z|utc|gmt))?(?:(?<sign> ?[+-]| )(?<zoneHour>\d\d)(?::?(?<zoneMinute>\d\d))?)?(?: utc)?`;
const CLOCK = String.raw`(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,](?<fraction>\d+))?)?(?: ?(?<half>[ap])m)?${ZONE}`;
const DATES = [
  String.raw`(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)`,
  String.raw`${WEEKDAY}${MONTH} (?<day>\d\d?)(?:,? (?<year>\d{4}))?`,
  String.raw`${WEEKDAY}(?<day>\d\d?) ${MONTH}(?: (?<year>\d{4}))?`,
];
const SPELLINGS = [
  ...DATES.map((date) => `${date}(?:(?:t|,? )${CLOCK})?`),
  String.raw`[iwef]?(?<month>\d\d)(?<day>\d\d) ${CLOCK}`,
  CLOCK,
].map((spelling) => new RegExp(`^${spelling}$`));

/** By digits: `date +%s` and Date.now(). As microseconds they would be in 1970, which only a log of that time means. */
const EPOCH_UNITS_US = new Map([
  [10, SECOND_US],
  [13, 1000],
]);
const FIRST_16_DIGIT_US = 1e15;

type Parts = Record<string, string | undefined>;

/**
 * Reads a timeUs, ISO 8601, or a time as logs and people write it. It is UTC unless it names a zone. A missing year or
 * date is the one that puts the time in the incident's range, or nearest to it.
 */
export function parseTime(parameter: string, text: string, range: TimeRange | null): number {
  const refuse = (why: string): never => {
    throw new ProblemError(400, "invalid-time", `${parameter}=${text.slice(0, 100)} ${why}`);
  };
  const typed = text.trim().toLowerCase().replace(/\s+/g, " ");
  const unitUs = /^\d+$/.test(typed) && EPOCH_UNITS_US.get(typed.length);
  if (unitUs && range !== null && range.fromUs >= FIRST_16_DIGIT_US) return Number(typed) * unitUs;
  if (/^-?\d+(us)?$/.test(typed)) return Number.parseInt(typed, 10);
  const parts = SPELLINGS.map((spelling) => spelling.exec(typed)?.groups).find(Boolean);
  if (parts === undefined) return refuse("is not a time. Write it like 2024-05-17T09:30:00Z or 2024-05-17 09:30.");
  const wall = range !== null && timeBaseOf(range.fromUs) === "wall" ? range : undefined;
  if (parts.year === undefined && wall === undefined)
    return refuse("needs a full date: this incident has none to lend.");

  const readings = daysUsOf(parts, wall)
    .map((dayUs) => dayUs + timeOfDayUs(parts))
    .filter((timeUs) => !Number.isNaN(timeUs));
  if (readings.length === 0) return refuse("names a day or a time of day that does not exist.");
  const distanceUs = (timeUs: number): number => (wall ? Math.max(0, wall.fromUs - timeUs, timeUs - wall.toUs) : 0);
  if (readings.filter((timeUs) => distanceUs(timeUs) === 0).length > 1) {
    return refuse("comes more than once in this incident. Give the full date, as in 2024-05-17 09:30.");
  }
  return readings.sort((a, b) => distanceUs(a) - distanceUs(b))[0]!;
}

/** The midnights that the date may mean. */
function daysUsOf({ year, month, day }: Parts, range: TimeRange | undefined): number[] {
  const startUs = range?.fromUs ?? 0;
  const nearby = [-1, 0, 1, 2];
  if (month === undefined) return nearby.map((step) => (Math.floor(startUs / DAY_US) + step) * DAY_US);
  const monthIndex = MONTHS.includes(month) ? MONTHS.indexOf(month) : Number(month) - 1;
  const years = year ? [Number(year)] : nearby.map((step) => new Date(startUs / 1000).getUTCFullYear() + step);
  return years
    .map((candidate) => new Date(Date.UTC(candidate, monthIndex, Number(day))))
    .filter((date) => date.getUTCMonth() === monthIndex)
    .map((date) => date.getTime() * 1000);
}

/** Since midnight UTC; NaN for a time such as 25:61. */
function timeOfDayUs(parts: Parts): number {
  const numberOf = (name: string): number => Number(parts[name] ?? 0);
  const hour = parts.half ? (numberOf("hour") % 12) + (parts.half === "p" ? 12 : 0) : numberOf("hour");
  if (hour > 23 || numberOf("minute") > 59 || numberOf("second") > 60 || numberOf("zoneHour") > 14) return Number.NaN;
  const fractionUs = Number((parts.fraction ?? "").padEnd(6, "0").slice(0, 6));
  const offsetUs = numberOf("zoneHour") * HOUR_US + numberOf("zoneMinute") * MINUTE_US;
  const localUs = hour * HOUR_US + numberOf("minute") * MINUTE_US + numberOf("second") * SECOND_US + fractionUs;
  return parts.sign?.endsWith("-") ? localUs + offsetUs : localUs - offsetUs;
}
