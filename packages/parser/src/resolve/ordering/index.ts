import type { FileId } from "../../model/entry.ts";
import type { EntryIndex } from "../../scan/table.ts";
import type { OrderColumns } from "../columns.ts";
import type { Ordering, ResolveInput, Times } from "../types.ts";
import { findCopies } from "./copies.ts";
import { findOlderEvents } from "./older-events.ts";
import { sortByTime } from "./sort-by-time.ts";
import { fileOf, type ShownFrom } from "./writers.ts";

function countCopies(table: OrderColumns, shownFrom: ShownFrom): Ordering["copies"] {
  const copies = new Map<FileId, Map<FileId, number>>();
  for (const [hidden, shown] of shownFrom) {
    const holder = fileOf(table, hidden);
    const source = fileOf(table, shownFrom.get(shown) ?? shown);
    if (holder === source) continue;
    const counts = copies.get(holder) ?? new Map<FileId, number>();
    copies.set(holder, counts.set(source, (counts.get(source) ?? 0) + 1));
  }
  return copies;
}

/** Sorts the entries, and leaves out those that are shown from another place. */
export function orderEntries(input: ResolveInput<OrderColumns> & Times): Ordering {
  const { table, timeUs } = input;
  const sorted = sortByTime(timeUs);
  const shownFrom = findOlderEvents(table, timeUs);
  findCopies(input, sorted, shownFrom);
  if (shownFrom.size === 0) return { order: sorted, copies: new Map() };
  const isHidden = new Uint8Array(table.count);
  for (const entry of shownFrom.keys()) isHidden[entry] = 1;
  return { order: sorted.filter((entry: EntryIndex) => isHidden[entry] === 0), copies: countCopies(table, shownFrom) };
}
