/** What a written time is worth before its stream's clock is known. */
export const TimeForm = {
  /** No time was written. */
  none: 0,
  /** Microseconds since the epoch. */
  instant: 1,
  /** A full date with no zone, as microseconds since the epoch if it were UTC. */
  local: 2,
  /** No year and no zone: microseconds since 1 January, counted in a leap year. */
  yearless: 3,
  /** Microseconds since boot. */
  uptime: 4,
  /** Microseconds before the moment of capture. */
  age: 5,
  /** No date and no zone: microseconds since midnight. Resolving gives it a date first of all. */
  timeOfDay: 6,
} as const;
export type TimeForm = (typeof TimeForm)[keyof typeof TimeForm];

export const SECOND_US = 1_000_000;
export const MINUTE_US = 60 * SECOND_US;
export const HOUR_US = 60 * MINUTE_US;
export const DAY_US = 24 * HOUR_US;

/*
 * Every resolved time (`timeUs`) lies on one axis. Wall-clock times are microseconds since the epoch. Times with no
 * wall clock lie in three ranges past the year 2200, so that they sort last and need no second kind of arithmetic.
 */
/** An uptime of `u` lies at UPTIME_ORIGIN_US + u. */
export const UPTIME_ORIGIN_US = 7.5e15;
/** An age of `a` lies at CAPTURE_ORIGIN_US - a. */
export const CAPTURE_ORIGIN_US = 8.9e15;
/** Where entries with no time at all lie. */
export const UNTIMED_US = 9e15;
const FIRST_AGE_US = 8.2e15;

export type TimeBase = "wall" | "uptime" | "age" | "untimed";

export function timeBaseOf(timeUs: number): TimeBase {
  if (timeUs < UPTIME_ORIGIN_US) return "wall";
  if (timeUs < FIRST_AGE_US) return "uptime";
  return timeUs < UNTIMED_US ? "age" : "untimed";
}

/** Times with different time bases share no clock, and cannot be compared. */
export function isSameTimeBase(oneUs: number, otherUs: number): boolean {
  return (oneUs < UPTIME_ORIGIN_US && otherUs < UPTIME_ORIGIN_US) || timeBaseOf(oneUs) === timeBaseOf(otherUs);
}

/** ISO 8601 in UTC with six decimals, or null where there is no wall clock. */
export function isoTime(timeUs: number | null): string | null {
  if (timeUs === null || timeBaseOf(timeUs) !== "wall") return null;
  const timeMs = Math.floor(timeUs / 1000);
  return `${new Date(timeMs).toISOString().slice(0, -1)}${String(timeUs - timeMs * 1000).padStart(3, "0")}Z`;
}

const UNITS: [suffix: string, sizeS: number][] = [
  ["d", 86_400],
  ["h", 3600],
  ["m", 60],
  ["s", 1],
];

/** The two largest units, as in "6m 52s"; milliseconds below a second. */
export function formatDuration(durationUs: number): string {
  if (durationUs < SECOND_US) return `${Math.round(durationUs / 1000)}ms`;
  let restS = Math.round(durationUs / SECOND_US);
  const largest = UNITS.findIndex(([, sizeS]) => restS >= sizeS);
  const parts: string[] = [];
  for (const [suffix, sizeS] of UNITS.slice(largest, largest + 2)) {
    if (restS >= sizeS) parts.push(`${Math.floor(restS / sizeS)}${suffix}`);
    restS %= sizeS;
  }
  return parts.join(" ");
}
