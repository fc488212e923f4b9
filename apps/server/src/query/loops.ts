import { bisect } from "@klogline/parser/model/bisect";
import { type Lists, release } from "@klogline/parser/scan/lists";

/** EntryIndexes, in the order in which they are shown. */
export type Entries = Uint32Array;

/** A small number for each EntryIndex. With more than four kinds of array, V8 would make the loops here slow. */
export type Column = Uint8Array | Uint16Array | Uint32Array | Int32Array;

/** Allocating room for every entry at each filter would keep the garbage collector busier than the filter. */
let scratch = new Uint32Array(0);

/** The entries whose value `v` has 1 at `allowed[v + shift]`. The shift is for a column that has -1. */
export function keepAllowed(entries: Entries, column: Column, allowed: Uint8Array, shift = 0): Entries {
  if (scratch.length < entries.length) scratch = new Uint32Array(entries.length);
  const kept = scratch;
  let count = 0;
  for (let at = 0, { length } = entries; at < length; at++) {
    const entry = entries[at]!;
    // Always writing, and moving on only for a match, leaves the processor no branch to mispredict.
    kept[count] = entry;
    count += allowed[column[entry]! + shift]!;
  }
  return count === entries.length ? entries : kept.slice(0, count);
}

/** How many of the entries have each value from 0 up to `size`. */
export function tally(entries: Entries, column: Column, size: number): Uint32Array {
  const counts = new Uint32Array(size);
  for (let at = 0, { length } = entries; at < length; at++) counts[column[entries[at]!]!]!++;
  return counts;
}

/** The entries with each value from 0 up to `size`, still in order. */
export function groupBy(entries: Entries, column: Column, size: number): Lists {
  const counts = tally(entries, column, size);
  const offsets = new Uint32Array(size + 1);
  for (let value = 0; value < size; value++) offsets[value + 1] = offsets[value]! + counts[value]!;
  const items = new Uint32Array(entries.length);
  const next = offsets.slice();
  for (let at = 0, { length } = entries; at < length; at++) {
    const entry = entries[at]!;
    items[next[column[entry]!]!++] = entry;
  }
  return { offsets, items };
}

/** Lists for `size` rows, from pairs: `items[i]` goes to the row `rows[i]`. */
export function listsFromPairs(rows: Uint32Array, items: Uint32Array, size: number): Lists {
  const all = positions(rows.length);
  const pairs = groupBy(all, rows, size);
  release(all);
  for (let at = 0, { length } = rows; at < length; at++) pairs.items[at] = items[pairs.items[at]!]!;
  return pairs;
}

export function positions(length: number): Uint32Array {
  const all = new Uint32Array(length);
  for (let position = 0; position < length; position++) all[position] = position;
  return all;
}

/** The `limit` positions with the highest counts above zero, highest first, and the earlier of two equals first. */
export function highest(counts: Uint32Array, limit: number): number[] {
  const best: number[] = [];
  let floor = 0;
  for (let position = 0; position < counts.length && limit > 0; position++) {
    const count = counts[position]!;
    if (count <= floor) continue;
    const place = bisect(best.length, (at) => counts[best[at]!]! < count);
    best.splice(place, 0, position);
    if (best.length > limit) best.pop();
    if (best.length === limit) floor = counts[best[limit - 1]!]!;
  }
  return best;
}

export function countAboveZero(counts: Column): number {
  let total = 0;
  for (let at = 0; at < counts.length; at++) if (counts[at]! > 0) total++;
  return total;
}
