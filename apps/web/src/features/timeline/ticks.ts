import {
  CAPTURE_ORIGIN_US,
  DAY_US,
  HOUR_US,
  MINUTE_US,
  SECOND_US,
  timeBaseOf,
  UPTIME_ORIGIN_US,
} from "@klogline/parser/model/time";
import { formatDate, formatTime, offsetUsAt } from "../../ui/time-format.ts";
import { lengthOf, type TimeScale } from "./time-scale.ts";

const LEAST_GAP_PX = 92;

const STEPS_US = [
  ...[1, 2, 5, 10, 20, 50, 100, 200, 500].map((count) => count * 1000),
  ...[1, 2, 5, 10, 15, 30].map((count) => count * SECOND_US),
  ...[1, 2, 5, 10, 15, 30].map((count) => count * MINUTE_US),
  ...[1, 2, 3, 6, 12].map((count) => count * HOUR_US),
  ...[1, 2, 7, 14].map((count) => count * DAY_US),
];

export interface Tick {
  timeUs: number;
  label: string;
}

function labelOf(timeUs: number, stepUs: number, zone: string): string {
  const time = formatTime(timeUs, zone, { decimals: stepUs < SECOND_US ? 3 : 0 });
  if (timeBaseOf(timeUs) !== "wall") return time;
  if (stepUs >= DAY_US || time === "00:00:00") return formatDate(timeUs, zone);
  return stepUs >= MINUTE_US ? time.slice(0, 5) : time;
}

/** Round times in the display zone, or round ages and uptimes, far enough apart for their labels. */
export function ticksOf(scale: TimeScale, zone: string): Tick[] {
  if (scale.widthPx <= 0) return [];
  const leastUs = (lengthOf(scale) * LEAST_GAP_PX) / scale.widthPx;
  const stepUs = STEPS_US.find((step) => step >= leastUs) ?? Math.ceil(leastUs / (30 * DAY_US)) * 30 * DAY_US;
  const timeBase = timeBaseOf(scale.fromUs);
  const originUs =
    timeBase === "wall" ? -offsetUsAt(scale.fromUs, zone) : timeBase === "age" ? CAPTURE_ORIGIN_US : UPTIME_ORIGIN_US;
  const endUs = timeBase === "age" ? Math.min(scale.toUs, CAPTURE_ORIGIN_US) : scale.toUs;
  const ticks: Tick[] = [];
  for (
    let timeUs = originUs + Math.ceil((scale.fromUs - originUs) / stepUs) * stepUs;
    timeUs <= endUs;
    timeUs += stepUs
  ) {
    // A change to or from summer time inside the window would otherwise put the days at 23:00 or 01:00.
    const shiftUs = timeBase === "wall" && stepUs > HOUR_US ? -originUs - offsetUsAt(timeUs, zone) : 0;
    ticks.push({ timeUs: timeUs + shiftUs, label: labelOf(timeUs + shiftUs, stepUs, zone) });
  }
  return ticks;
}
