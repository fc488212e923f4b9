import type { TimeRange } from "@klogline/parser/model/api/common";
import {
  bandOf,
  CAPTURE_ORIGIN_US,
  formatDuration,
  MINUTE_US,
  SECOND_US,
  UPTIME_ORIGIN_US,
} from "@klogline/parser/model/time";

/** Zones change their offset on a quarter of an hour, so one look-up serves all times within it. */
const OFFSET_STEP_US = 15 * MINUTE_US;
const zones = new Map<string, { format: Intl.DateTimeFormat; offsetsUs: Map<number, number> }>();

export function isZone(zone: string): boolean {
  try {
    offsetUsAt(0, zone);
    return true;
  } catch {
    return false;
  }
}

/** How far the zone's clocks are ahead of UTC at that time. */
export function offsetUsAt(timeUs: number, zone: string): number {
  if (zone === "UTC") return 0;
  const known = zones.get(zone) ?? {
    format: new Intl.DateTimeFormat("en", { timeZone: zone, timeZoneName: "longOffset" }),
    offsetsUs: new Map<number, number>(),
  };
  zones.set(zone, known);
  const step = Math.floor(timeUs / OFFSET_STEP_US);
  let offsetUs = known.offsetsUs.get(step);
  if (offsetUs === undefined) {
    const [, sign = "+", hours = 0, minutes = 0] =
      /GMT([+-])(\d+):(\d+)/.exec(known.format.format(timeUs / 1000)) ?? [];
    offsetUs = (sign === "+" ? 1 : -1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_US;
    known.offsetsUs.set(step, offsetUs);
  }
  return offsetUs;
}

export interface TimeStyle {
  /** Put the date in front. */
  date?: boolean;
  /** Digits after the second; none unless given. */
  decimals?: 0 | 3 | 6;
}

function fractionOf(timeUs: number, decimals: number): string {
  const digits = String(((Math.floor(timeUs) % SECOND_US) + SECOND_US) % SECOND_US).padStart(6, "0");
  return decimals === 0 ? "" : `.${digits.slice(0, decimals)}`;
}

function localIso(timeUs: number, zone: string): string {
  return new Date(Math.floor((timeUs + offsetUsAt(timeUs, zone)) / 1000)).toISOString();
}

/** "2031-03-09", or nothing where there is no wall clock. */
export function formatDate(timeUs: number, zone: string): string {
  return bandOf(timeUs) === "wall" ? localIso(timeUs, zone).slice(0, 10) : "";
}

/** "19:53:58" in the zone; without a wall clock, "5m 10s ago", "boot+312s" or "no time". */
export function formatTime(timeUs: number, zone: string, { date = false, decimals = 0 }: TimeStyle = {}): string {
  switch (bandOf(timeUs)) {
    case "wall": {
      const iso = localIso(timeUs, zone);
      return `${date ? `${iso.slice(0, 10)} ` : ""}${iso.slice(11, 19)}${fractionOf(timeUs, decimals)}`;
    }
    case "uptime":
      return `boot+${Math.floor((timeUs - UPTIME_ORIGIN_US) / SECOND_US)}${fractionOf(timeUs, decimals)}s`;
    case "age":
      return CAPTURE_ORIGIN_US - timeUs < 1000 ? "at capture" : `${formatDuration(CAPTURE_ORIGIN_US - timeUs)} ago`;
    case "untimed":
      return "no time";
  }
}

export function spansDays({ fromUs, toUs }: TimeRange, zone: string): boolean {
  return formatDate(fromUs, zone) !== formatDate(toUs, zone);
}

/** "19:53:58 to 20:00:50". Dates are given where they differ, and the first also on request. */
export function formatRange(range: TimeRange, zone: string, { date = false }: TimeStyle = {}): string {
  const days = spansDays(range, zone);
  const lengthUs = range.toUs - range.fromUs;
  const decimals = lengthUs > 1 && lengthUs < 2 * SECOND_US ? 3 : 0;
  const from = formatTime(range.fromUs, zone, { date: date || days, decimals });
  const to = formatTime(range.toUs, zone, { date: days, decimals });
  return from === to || from.endsWith(` ${to}`) ? from : `${from} to ${to}`;
}
