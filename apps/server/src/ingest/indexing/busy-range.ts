import type { TimeRange } from "@klogline/parser/model/api/common";
import { MINUTE_US } from "@klogline/parser/model/time";

const LONGEST_PAUSE_US = 60 * MINUTE_US;
const SHARE_OF_ENTRIES = 0.6;
const SHARE_OF_WHOLE = 0.25;

/**
 * One old condition can stretch an incident over months. This is the shortest span that holds most entries, cut only at
 * long pauses, or undefined if it is much like the whole. `timeOf` gives the entries' times in ascending order.
 */
export function busyRangeOf(whole: TimeRange, count: number, timeOf: (at: number) => number): TimeRange | undefined {
  const starts = [0];
  for (let at = 1; at < count; at++) if (timeOf(at) - timeOf(at - 1) > LONGEST_PAUSE_US) starts.push(at);
  starts.push(count);

  let best: TimeRange | undefined;
  let bestUs = (whole.toUs - whole.fromUs) * SHARE_OF_WHOLE;
  let next = 1;
  for (const start of starts) {
    while (next < starts.length && starts[next]! - start < count * SHARE_OF_ENTRIES) next++;
    if (next === starts.length) break;
    const range = { fromUs: timeOf(start), toUs: timeOf(starts[next]! - 1) + 1 };
    if (range.toUs - range.fromUs < bestUs) [best, bestUs] = [range, range.toUs - range.fromUs];
  }
  return whole.toUs - whole.fromUs > LONGEST_PAUSE_US ? best : undefined;
}
