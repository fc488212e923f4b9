import { HOUR_US } from "../../model/time.ts";
import type { ClockHint } from "../types.ts";

const FIRST_HINTS = 4;
const MOST_HOURS = 48;

type Given = Partial<Record<ClockHint["kind"], { count: number; hours: Set<number> }>>;

/**
 * Keeps a stream's first few hints of each kind, and then the first of each hour, which is enough to see a zone or a
 * year change. Applied to each range and then to the whole file, it keeps the same hints wherever the file was cut.
 */
export class HintLimit {
  private readonly byStream = new Map<string, Given>();

  keeps(streamKey: string, kind: ClockHint["kind"], writtenUs: number): boolean {
    let ofStream = this.byStream.get(streamKey);
    if (!ofStream) {
      ofStream = {};
      this.byStream.set(streamKey, ofStream);
    }
    ofStream[kind] ??= { count: 0, hours: new Set() };
    const given = ofStream[kind];
    const hour = Math.floor(writtenUs / HOUR_US);
    const isNewHour = given.hours.size < MOST_HOURS && !given.hours.has(hour);
    if (isNewHour) given.hours.add(hour);
    return given.count++ < FIRST_HINTS || isNewHour;
  }
}
