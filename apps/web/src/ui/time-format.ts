import type { TimeRange } from "@klogline/parser/model/api/common";
import {
  CAPTURE_ORIGIN_US,
  formatDuration,
  SECOND_US,
  timeBaseOf,
  UPTIME_ORIGIN_US,
} from "@klogline/parser/model/time";
import { formatInZone, parseZone, type Zone } from "@klogline/parser/model/zone";

const zones = new Map<string, Zone | undefined>();

function zoneNamed(name: string): Zone | undefined {
  if (!zones.has(name)) zones.set(name, parseZone(name));
  return zones.get(name);
}

export function isZone(name: string): boolean {
  return zoneNamed(name) !== undefined;
}

/** How far the zone's clocks are ahead of UTC at that time. */
export function offsetUsAt(timeUs: number, zone: string): number {
  return zoneNamed(zone)!.offsetUsAt(timeUs);
}

export interface TimeStyle {
  /** Put the date in front. */
  date?: boolean;
  /** Digits after the second; none unless given. */
  decimals?: 0 | 3 | 6;
}

function fractionOf(timeUs: number, decimals: number): string {
  const digits = String(Math.floor(timeUs) % SECOND_US).padStart(6, "0");
  return decimals === 0 ? "" : `.${digits.slice(0, decimals)}`;
}

/** "2031-03-09", or nothing where there is no wall clock. */
export function formatDate(timeUs: number, zone: string): string {
  return timeBaseOf(timeUs) === "wall" ? formatInZone(timeUs, zoneNamed(zone)!).slice(0, 10) : "";
}

/** "19:53:58" in the zone; without a wall clock, "5m 10s ago", "boot+312s" or "no time". */
export function formatTime(timeUs: number, zone: string, { date = false, decimals = 0 }: TimeStyle = {}): string {
  switch (timeBaseOf(timeUs)) {
    case "wall":
      return formatInZone(timeUs, zoneNamed(zone)!, decimals).slice(date ? 0 : "2031-03-09 ".length);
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
