import type { TimeRange } from "@klogline/parser/model/api/common";
import { CAPTURE_ORIGIN_US, DAY_US, SECOND_US, timeBaseOf, UPTIME_ORIGIN_US } from "@klogline/parser/model/time";
import { formatDate, isZone, offsetUsAt } from "./time-format.ts";

const WALL =
  /^(?:(?<year>\d{4})[-/](?<month>\d\d?)[-/](?<day>\d\d?))?[T ]*(?:(?<hour>\d\d?):(?<minute>\d\d)(?::(?<second>\d\d)(?:[.,](?<fraction>\d+))?)?)? ?(?<zone>Z|UTC|[+-]\d\d:?\d\d)?$/i;
const UNIT_S: Record<string, number> = { d: 86_400, h: 3600, m: 60, s: 1, ms: 0.001 };

function parseDuration(text: string): number | null {
  if (!/^(\d+(\.\d+)?(ms|[dhms]) ?)+$/.test(text)) return null;
  let totalS = 0;
  for (const [, amount, unit] of text.matchAll(/([\d.]+)(ms|[dhms])/g)) totalS += Number(amount) * UNIT_S[unit!]!;
  return Math.round(totalS * SECOND_US);
}

function parseRelative(text: string): number | null {
  if (text === "at capture") return CAPTURE_ORIGIN_US;
  const sinceBoot = text.startsWith("boot+");
  const durationUs = parseDuration(sinceBoot ? text.slice("boot+".length) : text.replace(/ ?ago$/, ""));
  if (durationUs === null) return null;
  return sinceBoot ? UPTIME_ORIGIN_US + durationUs : CAPTURE_ORIGIN_US - durationUs;
}

function parseWall(text: string, displayZone: string, near: TimeRange): number | null {
  const parts = WALL.exec(text)?.groups;
  if (!parts || !(parts.year || parts.hour)) return null;
  const zone = parts.zone ?? displayZone;
  if (!isZone(zone)) return null;
  const two = (digits = "0"): string => digits.padStart(2, "0");
  const date = parts.year ? `${parts.year}-${two(parts.month)}-${two(parts.day)}` : formatDate(near.fromUs, zone);
  const localMs = Date.parse(`${date}T${two(parts.hour)}:${two(parts.minute)}:${two(parts.second)}Z`);
  // Date.parse rolls 30 February over into March.
  if (Number.isNaN(localMs) || !new Date(localMs).toISOString().startsWith(date)) return null;
  const localUs = localMs * 1000 + Number((parts.fraction ?? "").padEnd(6, "0").slice(0, 6));
  const toUtc = (timeUs: number): number => timeUs - offsetUsAt(timeUs - offsetUsAt(timeUs, zone), zone);
  const [first, next] = [toUtc(localUs), toUtc(localUs + DAY_US)];
  const distanceUs = (timeUs: number): number => Math.max(near.fromUs - timeUs, timeUs - near.toUs, 0);
  const timeUs = !parts.year && distanceUs(next) < distanceUs(first) ? next : first;
  return timeBaseOf(timeUs) === "wall" ? timeUs : null;
}

/** Reads a time as people type it, or as `formatTime` writes it. A time of day gets the date that fits `near` best. */
export function parseTime(typed: string, zone: string, near: TimeRange): number | null {
  const text = typed.trim().replace(/\s+/g, " ");
  return timeBaseOf(near.fromUs) === "wall" ? parseWall(text, zone, near) : parseRelative(text.toLowerCase());
}

export function timeAdvice(near: TimeRange): string {
  const timeBase = timeBaseOf(near.fromUs);
  if (timeBase === "wall") return "Write a time such as 14:05, 14:05:30.250 or 2031-03-09 14:05.";
  return timeBase === "uptime" ? "Write an uptime such as boot+90s." : "Write an age such as 5m 30s ago.";
}
