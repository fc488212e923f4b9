import { isSameTimeBase } from "../../model/time.ts";
import { rowCount } from "../../scan/lists.ts";
import type { IdentityColumns } from "../columns.ts";

export interface Period {
  fromUs: number;
  toUs: number;
}

/** Widens a period. Time bases cannot be compared, so only the earliest is kept: the wall clock, if any. */
export function widen(period: Period, fromUs: number, toUs: number): void {
  if (isSameTimeBase(fromUs, period.fromUs)) {
    period.fromUs = Math.min(period.fromUs, fromUs);
    period.toUs = Math.max(period.toUs, toUs);
  } else if (fromUs < period.fromUs) {
    period.fromUs = fromUs;
    period.toUs = toUs;
  }
}

/** When each mention, and after them each stream, is first and last seen. Infinity where no entry shows it. */
export interface Sightings {
  firstUs: Float64Array;
  lastUs: Float64Array;
}

function see({ firstUs, lastUs }: Sightings, position: number, nowUs: number): void {
  if (nowUs < firstUs[position]!) firstUs[position] = nowUs;
  if (isSameTimeBase(nowUs, firstUs[position]!)) lastUs[position] = nowUs;
}

export function findSightings(table: IdentityColumns, order: Uint32Array, timeUs: Float64Array): Sightings {
  const { stream } = table;
  const { offsets, items } = table.mentionLists;
  const streamsStart = rowCount(table.mentions);
  const firstUs = new Float64Array(streamsStart + table.streams.length).fill(Number.POSITIVE_INFINITY);
  const sightings = { firstUs, lastUs: firstUs.slice() };
  for (let rank = 0, { length } = order; rank < length; rank++) {
    const entry = order[rank]!;
    const nowUs = timeUs[entry]!;
    see(sightings, streamsStart + stream[entry]!, nowUs);
    for (let at = offsets[entry]!, end = offsets[entry + 1]!; at < end; at++) see(sightings, items[at]!, nowUs);
  }
  return sightings;
}
