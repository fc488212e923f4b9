import { bisect } from "../../model/bisect.ts";

/** Of periods in order of their start, the last that had started by the time. */
export function latestStarted<P extends { fromUs: number }>(periods: readonly P[], timeUs: number): P | undefined {
  return periods[bisect(periods.length, (at) => periods[at]!.fromUs > timeUs) - 1];
}
