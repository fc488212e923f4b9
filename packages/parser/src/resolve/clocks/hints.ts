import { bisect } from "../../model/bisect.ts";
import { TimeForm } from "../../model/time.ts";
import { HintLimit } from "../../scan/lines/hint-limit.ts";
import type { EntryIndex, ScannedFile } from "../../scan/table.ts";
import type { ClockHint } from "../../scan/types.ts";
import type { ClockColumns } from "../columns.ts";
import { append } from "../group-by.ts";
import { LAP_US } from "./calendar.ts";
import { type ClockSet, clockOf, has, type SharedClock } from "./shared-clock.ts";

/** With `writtenUs` unwrapped. The entry itself may have taken the fuller of its line's two times. */
export interface Hint extends ClockHint {
  entry: EntryIndex;
}

export type Hints = Map<SharedClock, Hint[]>;

/** The last entry that starts at or before a line. */
function entryAt(table: ClockColumns, file: ScannedFile, line: number): EntryIndex {
  const started = bisect(file.entries, (at) => table.line[file.firstEntry + at]! > line);
  return file.firstEntry + Math.max(0, started - 1);
}

function unwrappedUs(set: ClockSet, { writtenUs, timeForm }: ClockHint, entry: EntryIndex): number {
  const clock = clockOf(set, entry);
  if (timeForm !== TimeForm.yearless || !has(clock, timeForm)) return writtenUs;
  const { fromUs, toUs } = clock.spans[timeForm]!;
  const nearUs = set.table.timeForm[entry] === timeForm ? set.writtenUs[entry]! : (fromUs + toUs) / 2;
  return writtenUs + Math.round((nearUs - writtenUs) / LAP_US) * LAP_US;
}

export function gatherHints(set: ClockSet): Hints {
  const hints: Hints = new Map();
  for (const file of set.table.files) {
    if (file.entries === 0) continue;
    const limit = new HintLimit();
    for (const hint of file.clockHints) {
      if (!limit.keeps(hint.streamKey, hint.kind, hint.writtenUs)) continue;
      const entry = entryAt(set.table, file, hint.line);
      append(hints, clockOf(set, entry), { ...hint, entry, writtenUs: unwrappedUs(set, hint, entry) });
    }
  }
  return hints;
}
