import { timeBaseOf } from "../../model/time.ts";
import type { EntryIndex } from "../../scan/table.ts";
import type { OrderColumns } from "../columns.ts";
import { append } from "../group-by.ts";
import type { ShownFrom } from "./writers.ts";

/** An Event is patched in place and its count only grows, so of several dumps only the highest count is kept. */
export function findOlderEvents(table: OrderColumns, timeUs: Float64Array): ShownFrom {
  const dumps = new Map<string, EntryIndex[]>();
  for (const [entry, { identity }] of table.extras) if (identity !== undefined) append(dumps, identity, entry);
  const countOf = (entry: EntryIndex): number => table.extras.get(entry)!.repeat?.count ?? 1;
  const wallUsOf = (entry: EntryIndex): number => (timeBaseOf(timeUs[entry]!) === "wall" ? timeUs[entry]! : 0);
  const shownFrom: ShownFrom = new Map();
  for (const entries of dumps.values()) {
    const [newest, ...older] = entries.sort((a, b) => countOf(b) - countOf(a) || wallUsOf(b) - wallUsOf(a) || a - b);
    for (const entry of older) shownFrom.set(entry, newest!);
  }
  // `describe` and tables print no UID and only a rounded age. The object itself has the exact time.
  const objects = new Map<string | undefined, EntryIndex>();
  for (const [newest] of dumps.values()) objects.set(table.extras.get(newest!)!.eventKey, newest!);
  for (const [entry, { identity, eventKey }] of table.extras) {
    const object = identity === undefined && eventKey !== undefined ? objects.get(eventKey) : undefined;
    if (object !== undefined && countOf(object) >= countOf(entry)) shownFrom.set(entry, object);
  }
  return shownFrom;
}
