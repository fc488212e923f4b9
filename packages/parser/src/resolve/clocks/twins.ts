import type { EntryIndex } from "../../scan/table.ts";
import { append } from "../group-by.ts";
import { type ClockSet, clockOf, type SharedClock } from "./shared-clock.ts";

/** An entry, and one on another clock that records the same moment. */
export interface Twin {
  entry: EntryIndex;
  other: EntryIndex;
}

const SAMPLES_PER_CLOCK = 256;
const SEVERAL = -1;
const FILTER_MASK = (1 << 18) - 1;

function sampleOf({ entries }: SharedClock): EntryIndex[] {
  const count = Math.min(entries.length, SAMPLES_PER_CLOCK);
  return Array.from({ length: count }, (_, at) => entries[Math.floor((at * entries.length) / count)]!);
}

function mayShareNode(a: SharedClock, b: SharedClock): boolean {
  return a.nodes.size === 0 || b.nodes.size === 0 || [...a.nodes].some((node) => b.nodes.has(node));
}

/**
 * Pairs a sample of each clock's entries with the reference entries that have the same body. A body that recurs on
 * either side is left out: an hourly job would look like a zone.
 */
export function findTwins(
  set: ClockSet,
  clocks: SharedClock[],
  isReference: (entry: EntryIndex) => boolean,
): Map<SharedClock, Twin[]> {
  const { bodyHash, count } = set.table;
  const pairs = new Map<number, Partial<Twin>>();
  // Asked about every entry, and much quicker than the map.
  const mayBeSampled = new Uint8Array(FILTER_MASK + 1);
  for (const entry of clocks.flatMap(sampleOf)) {
    pairs.set(bodyHash[entry]!, {});
    mayBeSampled[bodyHash[entry]! & FILTER_MASK] = 1;
  }
  const wanted = new Set(clocks);
  for (let entry = 0; entry < count; entry++) {
    const pair = mayBeSampled[bodyHash[entry]! & FILTER_MASK] ? pairs.get(bodyHash[entry]!) : undefined;
    if (pair === undefined) continue;
    if (wanted.has(clockOf(set, entry))) pair.entry = pair.entry === undefined ? entry : SEVERAL;
    else if (isReference(entry)) pair.other = pair.other === undefined ? entry : SEVERAL;
  }
  const twins = new Map<SharedClock, Twin[]>();
  for (const { entry = SEVERAL, other = SEVERAL } of pairs.values()) {
    if (entry === SEVERAL || other === SEVERAL) continue;
    const clock = clockOf(set, entry);
    if (mayShareNode(clock, clockOf(set, other))) append(twins, clock, { entry, other });
  }
  return twins;
}
