// Resolving keeps only one core busy, so some of the text waits on disk, and a worker stores it meanwhile.
import { setImmediate } from "node:timers/promises";
import { addTextRows, type TextRow } from "../../store/incident/text-rows.ts";
import { lowerThreadPriority } from "../priority.ts";
import { type DiskPlace, textOnDisk } from "./file-text.ts";
import { RangeRoom } from "./range-room.ts";

/** Storing so much text takes about as long as resolving so many entries. Any more would hold the import up. */
export function mostLateBytes(entries: number): number {
  return 64e6 + 256 * entries;
}

/** A range whose blocks are cut and numbered, but not compressed. */
export interface LateRange extends DiskPlace {
  rows: TextRow[];
}

export interface LateText {
  outPath: string;
  ranges: LateRange[];
}

async function* readAgain(ranges: LateRange[]): AsyncGenerator<[TextRow, Uint8Array][]> {
  const room = new RangeRoom();
  for (const { path, offset, rows } of ranges) {
    const bytes = rows.reduce((sum, row) => sum + row.bytes, 0);
    const text = textOnDisk(path).read(offset, offset + bytes, room.borrow(bytes));
    let end = 0;
    yield rows.map((row) => {
      end += row.bytes;
      return [row, text.subarray(end - row.bytes, end)];
    });
    room.giveBack(text.buffer);
    // The compressor's results are freed only between turns of the event loop.
    await setImmediate();
  }
}

export function storeLateText({ outPath, ranges }: LateText): Promise<void> {
  if (ranges.length > 0) lowerThreadPriority();
  return addTextRows(outPath, readAgain(ranges));
}
