// Receiving an upload leaves a core partly idle, so the start of its first file is scanned while the rest arrives.
import { setTimeout } from "node:timers/promises";
import { type FileText, textOnDisk } from "./file-text.ts";
import { RANGE_BYTES, RangeRoom } from "./range-room.ts";
import { isCutIntoRanges, type Range, rangeAt } from "./ranges.ts";
import { readableText } from "./readable-text.ts";
import type { ScannedRange } from "./scan-range.ts";
import { ScanThread } from "./scan-thread.ts";

/** The results wait in memory. */
const MOST_RANGES = 14;
/** A range and the place at which to cut it lie within this. */
const NEEDED_BYTES = RANGE_BYTES + (1 << 20);
const POLL_MS = 10;

export interface ArrivingFile {
  name: string;
  path: string;
  maxLineBytes: number;
}

function keyOf({ context, bytes, place }: Range): string {
  return JSON.stringify([context, bytes.length, place]);
}

/** It only saves time: the import cuts its own ranges, and takes a result only for the very same one. */
export class HeadStart {
  private readonly scans = new Map<string, Promise<ScannedRange>>();
  private readonly room = new RangeRoom();
  private stopped = false;

  /** Resolves once it has done what it can. Whatever is wrong with the file is left for the import to find. */
  async follow(file: ArrivingFile): Promise<void> {
    await this.scanRanges(file).catch(() => this.forget());
    this.room.release();
  }

  /** Scans no more. */
  stop(): void {
    this.stopped = true;
  }

  /** Lets go of the results that were not taken. */
  forget(): void {
    this.scans.clear();
  }

  take(range: Range): Promise<ScannedRange> | undefined {
    const scan = this.scans.get(keyOf(range));
    this.scans.delete(keyOf(range));
    return scan;
  }

  private async scanRanges({ name, path, maxLineBytes }: ArrivingFile): Promise<void> {
    for (let start = 0, count = 0; count < MOST_RANGES; count++) {
      const text = await this.textOnceGrown(path, start + NEEDED_BYTES);
      if (!text?.place || (start === 0 && !isCutIntoRanges(name, text, maxLineBytes))) return;
      const range = rangeAt(name, text, start, RANGE_BYTES, maxLineBytes, this.room);
      if (range.context.atEnd) return;
      const key = keyOf(range);
      start += range.bytes.length;
      const scan = ScanThread.prepare().scan({ range }, this.room);
      this.scans.set(key, scan);
      await scan;
    }
  }

  private async textOnceGrown(path: string, bytes: number): Promise<FileText | undefined> {
    while (!this.stopped && textOnDisk(path).length < bytes) await setTimeout(POLL_MS);
    if (this.stopped) return undefined;
    const text = readableText(textOnDisk(path));
    return typeof text === "string" ? undefined : text;
  }
}
