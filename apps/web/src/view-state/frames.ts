import type { TimeRange } from "@klogline/parser/model/api/common";
import { SECOND_US, timeBaseOf, UPTIME_ORIGIN_US } from "@klogline/parser/model/time";

/** Adds a share of its length on each side, and at least `leastUs`, without leaving its time base. */
export function padded(range: TimeRange, share: number, leastUs: number): TimeRange {
  const marginUs = Math.round(Math.max((range.toUs - range.fromUs) * share, leastUs));
  const floorUs = timeBaseOf(range.fromUs) === "uptime" ? UPTIME_ORIGIN_US : 0;
  return { fromUs: Math.max(floorUs, range.fromUs - marginUs), toUs: range.toUs + marginUs };
}

/** The window that shows these times, with some room. Those on another clock than the first are left out. */
export function frameOf(timesUs: number[], aroundMomentUs = 30 * SECOND_US): TimeRange | null {
  const timed = timesUs.filter((timeUs) => timeBaseOf(timeUs) !== "untimed");
  const alike = timed.filter((timeUs) => timeBaseOf(timeUs) === timeBaseOf(timed[0]!));
  if (alike.length === 0) return null;
  const range = { fromUs: Math.min(...alike), toUs: Math.max(...alike) };
  return padded(range, 0.12, range.toUs - range.fromUs < SECOND_US ? aroundMomentUs : 5 * SECOND_US);
}
