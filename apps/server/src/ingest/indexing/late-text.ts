// Resolving keeps only one core busy, so some of the text waits on disk, and a worker stores it meanwhile.
import { addTextRows, type TextRow } from "../../store/incident/text-rows.ts";
import { lowerThreadPriority } from "../priority.ts";
import { type DiskPlace, textOnDisk } from "./file-text.ts";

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

function* readAgain(ranges: LateRange[]): Generator<[TextRow, Uint8Array]> {
  let room = Buffer.allocUnsafeSlow(0);
  for (const { path, offset, rows } of ranges) {
    const bytes = rows.reduce((sum, row) => sum + row.bytes, 0);
    if (room.length < bytes) room = Buffer.allocUnsafeSlow(2 * bytes);
    const text = textOnDisk(path).read(offset, offset + bytes, room.subarray(0, bytes));
    let start = 0;
    for (const row of rows) {
      yield [row, text.subarray(start, start + row.bytes)];
      start += row.bytes;
    }
  }
}

export function storeLateText({ outPath, ranges }: LateText): void {
  if (ranges.length > 0) lowerThreadPriority();
  addTextRows(outPath, readAgain(ranges));
}
