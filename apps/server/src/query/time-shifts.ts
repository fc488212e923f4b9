import type { TimeRange } from "@klogline/parser/model/api/common";
import type { Filters } from "@klogline/parser/model/api/filters";
import { DAY_US } from "@klogline/parser/model/time";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { findEntry, idOf } from "./entry-ids.ts";
import { selectAtAnyTime } from "./filters/select.ts";
import { entriesWithin } from "./time-ranges.ts";

/** An entry's id, and its time in one revision. The catalogue stores these, so their form is fixed. */
export type TimeSample = [entry: string, timeUs: number];

/** How far the entries of a range have moved: the least and the most. */
export interface Shift {
  leastUs: number;
  mostUs: number;
}

interface Move {
  stream: number;
  beforeUs: number;
  shiftUs: number;
}

/** A stream's entries move together, so one a day is enough to tell later how far each has moved. */
export function timeSamplesOf(index: IncidentIndex): TimeSample[] {
  const { stream, timeUs } = index.columns;
  const sampledUs = new Float64Array(index.streams.length).fill(Number.NEGATIVE_INFINITY);
  const samples: TimeSample[] = [];
  for (const entry of index.order) {
    if (timeUs[entry]! - sampledUs[stream[entry]!]! < DAY_US) continue;
    sampledUs[stream[entry]!] = timeUs[entry]!;
    samples.push([idOf(index, entry), timeUs[entry]!]);
  }
  return samples;
}

function movesOf(index: IncidentIndex, samples: TimeSample[]): Move[] {
  const { stream, timeUs } = index.columns;
  return samples.flatMap(([id, beforeUs]) => {
    const entry = findEntry(index, id);
    return entry === undefined ? [] : [{ stream: stream[entry]!, beforeUs, shiftUs: timeUs[entry]! - beforeUs }];
  });
}

/**
 * For ranges that were chosen when `samples` were taken: how far the matching entries in each have moved since. A range
 * that held none moves with the last sample before its end, or else with the first.
 */
export async function shiftsOf(
  index: IncidentIndex,
  samples: TimeSample[],
  ranges: TimeRange[],
  filters: Filters,
): Promise<Shift[]> {
  const moves = movesOf(index, samples);
  const entries = await selectAtAnyTime(index, filters);
  const { stream, timeUs } = index.columns;
  const movesByStream = index.streams.map((): Move[] => []);
  for (const move of moves) movesByStream[move.stream]!.push(move);

  function shiftUsOf(entry: number): number | undefined {
    const own = movesByStream[stream[entry]!]!;
    return (own.findLast(({ beforeUs, shiftUs }) => beforeUs + shiftUs <= timeUs[entry]!) ?? own[0])?.shiftUs;
  }

  const candidatesUs = [...new Set(moves.map(({ shiftUs }) => shiftUs))].sort((a, b) => a - b);
  return ranges.map(({ fromUs, toUs }) => {
    const movedEntriesBy = (shiftUs: number): boolean =>
      entriesWithin(index, entries, { fromUs: fromUs + shiftUs, toUs: Math.max(toUs, fromUs + 1) + shiftUs }).some(
        (entry) => shiftUsOf(entry) === shiftUs,
      );
    const nearbyUs = (moves.findLast(({ beforeUs }) => beforeUs < toUs) ?? moves[0])?.shiftUs ?? 0;
    return {
      leastUs: candidatesUs.find(movedEntriesBy) ?? nearbyUs,
      mostUs: candidatesUs.findLast(movedEntriesBy) ?? nearbyUs,
    };
  });
}
