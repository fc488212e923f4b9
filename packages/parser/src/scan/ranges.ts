import { hasPairs } from "../model/entry.ts";
import { TimeForm } from "../model/time.ts";
import { codeAt, isBlank } from "./lines/chars.ts";
import { REACH } from "./lines/entry-queue.ts";
import { Header } from "./lines/header.ts";
import { ONE_WRITE_US } from "./lines/pending-entry.ts";
import { readHeader } from "./lines/read-header.ts";
import { readLines } from "./reader.ts";
import type { RawEntry } from "./types.ts";

/** A cut is nearly always found in a window's first lines, so more are read only if it is not. */
const LOOK_LINES = [2 * REACH + 16, 1000];
const NEWLINE = 0x0a;

/**
 * The offset of a line that starts an entry, with no entry open across it; or -1. The window starts at a line start.
 * It cannot tell whether the whole window lies inside a document: scanning the range before the cut shows that.
 */
export function findCut(window: Uint8Array): number {
  const starts = [0];
  for (const count of LOOK_LINES) {
    for (let end = 0; starts.length <= count && end >= 0; ) {
      end = window.indexOf(NEWLINE, starts.at(-1));
      if (end >= 0) starts.push(end + 1);
    }
    const line = findCutLine(new TextDecoder("utf-8", { ignoreBOM: true }).decode(window.subarray(0, starts.at(-1))));
    if (line > 0) return starts[line - 1]!;
  }
  return -1;
}

/** Stays REACH lines from both ends of the text, since an entry may go on beyond them. */
function findCutLine(text: string): number {
  const entries: RawEntry[] = [];
  const reader = readLines({ fileName: "", linesBefore: 0, atEnd: false }, text, (entry) => entries.push(entry));
  const { lines } = reader.end();
  if (!reader.selfContained) return -1;
  const texts = text.split(/\r?\n/);
  let coveredTo = 0;
  for (const [index, entry] of entries.entries()) {
    const before = entries[index - 1];
    const isClear = entry.line > REACH && entry.line <= lines - REACH && coveredTo === entry.line - 1;
    if (before && isClear && !entry.extra?.afterBoot && standsAlone(entry, before, texts[entry.line - 1]!))
      return entry.line;
    coveredTo = Math.max(coveredTo, entry.lastLine);
  }
  return -1;
}

/** False for a line that might continue an entry from before the window, or that only borrowed its time. */
function standsAlone(entry: RawEntry, before: RawEntry, line: string): boolean {
  if (entry.timeForm === TimeForm.none || /^\s/.test(entry.body)) return false;
  const apartUs = Math.abs(entry.writtenUs - before.writtenUs);
  return entry.syntax === "klog" || apartUs > (hasPairs(entry.syntax) ? 0 : ONE_WRITE_US) || opensTimedRecord(line);
}

/** Such a line starts an entry however soon it follows the last, as a busy program's lines do. */
function opensTimedRecord(line: string): boolean {
  const header = new Header();
  readHeader(header, line);
  return header.timed && header.opensRecord && !isBlank(codeAt(header.text, header.contentAt));
}
