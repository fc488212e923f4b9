import { hasPairs } from "../model/entry.ts";
import { TimeForm } from "../model/time.ts";
import { REACH } from "./lines/entry-queue.ts";
import { ONE_WRITE_US } from "./lines/pending-entry.ts";
import { readLines } from "./reader.ts";
import type { RawEntry } from "./types.ts";

/** A cut is nearly always found in the first lines of a window, so the rest is read only if it is not. */
const FIRST_LOOK_LINES = 2 * REACH + 16;
const NEWLINE = 0x0a;

function probe(text: string, fileName: string): { entries: RawEntry[]; lines: number; selfContained: boolean } {
  const entries: RawEntry[] = [];
  const reader = readLines({ fileName, atStart: true, atEnd: false }, text, (entry) => entries.push(entry));
  return { entries, lines: reader.end().lines, selfContained: reader.selfContained };
}

/** Whether a file that starts so is a plain run of log lines, which separate readers can read in ranges. */
export function isSplittable(head: string, fileName: string): boolean {
  const { entries, selfContained } = probe(head.slice(0, head.lastIndexOf("\n") + 1), fileName);
  return selfContained && entries.some((entry) => entry.timeForm !== TimeForm.none);
}

/**
 * The offset of a line at which a fresh reader gives the same entries as one that read on, or -1. The window starts
 * at a line start.
 */
export function findCut(window: Uint8Array): number {
  const starts = [0];
  for (const count of [FIRST_LOOK_LINES, Number.POSITIVE_INFINITY]) {
    for (let end = 0; starts.length <= count && end >= 0; ) {
      end = window.indexOf(NEWLINE, starts.at(-1));
      if (end >= 0) starts.push(end + 1);
    }
    const line = findCutLine(new TextDecoder("utf-8", { ignoreBOM: true }).decode(window.subarray(0, starts.at(-1))));
    if (line > 0) return starts[line - 1]!;
  }
  return -1;
}

/** Keeps clear of the text's ends, since an entry may reach over them. */
function findCutLine(text: string): number {
  const { entries, lines, selfContained } = probe(text, "");
  if (!selfContained) return -1;
  let coveredTo = 0;
  for (const [index, entry] of entries.entries()) {
    const before = entries[index - 1];
    const isClear = entry.line > REACH && entry.line <= lines - REACH && coveredTo === entry.line - 1;
    if (before && isClear && !entry.extra?.afterBoot && standsAlone(entry, before)) return entry.line;
    coveredTo = Math.max(coveredTo, entry.lastLine);
  }
  return -1;
}

/** Plain text may continue an entry from before the window, or have only borrowed its time. */
function standsAlone(entry: RawEntry, before: RawEntry): boolean {
  if (entry.timeForm === TimeForm.none || /^\s/.test(entry.body)) return false;
  const apartUs = Math.abs(entry.writtenUs - before.writtenUs);
  return entry.syntax === "klog" || apartUs > (hasPairs(entry.syntax) ? 0 : ONE_WRITE_US);
}
