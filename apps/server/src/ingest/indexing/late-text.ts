// Resolving keeps only one core busy, so some of the text waits on disk, and a worker stores it meanwhile.
import { setImmediate } from "node:timers/promises";
import { addLateBlocks, type TextSlots } from "../../store/incident/text-rows.ts";
import { lowerThreadPriority } from "../priority.ts";
import { type DiskPlace, textOnDisk } from "./file-text.ts";
import { RangeRoom } from "./range-room.ts";

/** Storing so much text takes about as long as resolving so many entries. Any more would hold the import up. */
export function mostLateBytes(entries: number): number {
  return 64e6 + 256 * entries;
}

/** A range whose blocks are cut and numbered, but have no data or filters yet. */
export type LateRange = DiskPlace & TextSlots;

export interface LateText {
  outPath: string;
  ranges: LateRange[];
}

async function* readAgain(ranges: LateRange[]): AsyncGenerator<[TextSlots, Uint8Array[]]> {
  const room = new RangeRoom();
  for (const range of ranges) {
    const { path, offset, rows } = range;
    const bytes = rows.reduce((sum, row) => sum + row.bytes, 0);
    const text = textOnDisk(path).read(offset, offset + bytes, room.borrow(bytes));
    let end = 0;
    const blocks = rows.map((row) => {
      end += row.bytes;
      return text.subarray(end - row.bytes, end);
    });
    yield [range, blocks];
    room.giveBack(text.buffer);
    // The compressor's results are freed only between turns of the event loop.
    await setImmediate();
  }
}

export function storeLateText({ outPath, ranges }: LateText): Promise<void> {
  if (ranges.length > 0) lowerThreadPriority();
  return addLateBlocks(outPath, readAgain(ranges));
}
