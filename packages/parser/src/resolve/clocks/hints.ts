import type { EntryIndex, EntryTable, ScannedFile } from "../../scan/table.ts";
import type { ClockHint } from "../../scan/types.ts";
import { append } from "../group-by.ts";
import type { ClockSet, SharedClock } from "./shared-clock.ts";

export interface Hint extends ClockHint {
  entry: EntryIndex;
}

export type Hints = Map<SharedClock, Hint[]>;

/** The last entry that starts at or before a line. */
function entryAt(table: EntryTable, file: ScannedFile, line: number): EntryIndex {
  let low = file.firstEntry;
  let high = file.firstEntry + file.entries - 1;
  while (low < high) {
    const middle = (low + high + 1) >>> 1;
    if (table.line[middle]! <= line) low = middle;
    else high = middle - 1;
  }
  return low;
}

export function gatherHints({ table, clockOfStream }: ClockSet): Hints {
  const hints: Hints = new Map();
  for (const file of table.files) {
    if (file.entries === 0) continue;
    for (const hint of file.clockHints) {
      const entry = entryAt(table, file, hint.line);
      if (table.timeForm[entry] === hint.timeForm)
        append(hints, clockOfStream[table.stream[entry]!]!, { ...hint, entry });
    }
  }
  return hints;
}
