import { findCut, isSplittable } from "@klogline/parser/scan/ranges";
import type { ReadContext } from "@klogline/parser/scan/types";
import { ProblemError } from "../../problem.ts";
import { type DiskPlace, type FileText, placeIn } from "./file-text.ts";
import { RANGE_BYTES, type RangeRoom } from "./range-room.ts";

const HEAD_BYTES = 1 << 16;
const WINDOW_BYTES = 1 << 18;
/** A file with sections or documents is read in one piece up to this size, which bounds the memory that it takes. */
const WHOLE_BYTES = 1 << 28;

/** Whole lines that can be scanned without the rest of their file. */
export interface Range {
  context: ReadContext;
  bytes: Uint8Array<ArrayBuffer>;
  maxLineBytes: number;
  /** Where the bytes can be read again. A range that has this is not packed with the rest: see late-text.ts. */
  place: DiskPlace | undefined;
}

export function tooLong(fileName: string, what: "line" | "JSON document", maxLineBytes: number): ProblemError {
  const limit = maxLineBytes % 2 ** 20 === 0 ? `${maxLineBytes / 2 ** 20} MiB` : `${maxLineBytes} bytes`;
  const message = `${fileName} has a ${what} longer than the limit of ${limit}. Raise the limit with --max-line.`;
  return new ProblemError(413, "line-too-long", message);
}

/** Where one of the marks next stands, within a limited distance; the end of the text if that comes first; or -1. */
function seek(text: FileText, start: number, marks: string[], withinBytes: number): number {
  for (let at = start; at <= start + withinBytes; at += HEAD_BYTES) {
    if (at >= text.length) return text.length - start <= withinBytes ? text.length : -1;
    const window = text.read(at, at + HEAD_BYTES + 1);
    const found = marks.map((mark) => window.indexOf(mark)).filter((offset) => offset >= 0);
    if (found.length > 0) return at + Math.min(...found) - start <= withinBytes ? at + Math.min(...found) : -1;
  }
  return -1;
}

function rangeEnd(fileName: string, text: FileText, start: number, sizeBytes: number, maxLineBytes: number): number {
  for (let at = start + sizeBytes; at + WINDOW_BYTES < text.length; at += WINDOW_BYTES) {
    const lineEnd = seek(text, at, ["\n"], maxLineBytes);
    if (lineEnd < 0) throw tooLong(fileName, "line", maxLineBytes);
    at = lineEnd + 1;
    const cut = findCut(text.read(at, at + WINDOW_BYTES));
    if (cut >= 0) return at + cut;
    if (at - start > Math.max(WHOLE_BYTES, maxLineBytes)) return Math.min(at, text.length);
  }
  return text.length;
}

/** Whether it is a large plain log. A file whose first line or document is too long is refused here, unread. */
export function isCutIntoRanges(fileName: string, text: FileText, maxLineBytes: number): boolean {
  if (text.length <= Math.min(RANGE_BYTES, maxLineBytes)) return false;
  const head = text.read(0, HEAD_BYTES).toString();
  if (seek(text, 0, ["\n"], maxLineBytes) < 0) throw tooLong(fileName, "line", maxLineBytes);
  if (/^\s*[[{]\s*\n/.test(head) && seek(text, 0, ["\n}", "\n]"], maxLineBytes) < 0) {
    throw tooLong(fileName, "JSON document", maxLineBytes);
  }
  return isSplittable(head, fileName);
}

export function rangeAt(
  fileName: string,
  text: FileText,
  start: number,
  sizeBytes: number,
  maxLineBytes: number,
  room: RangeRoom,
): Range {
  const end = rangeEnd(fileName, text, start, sizeBytes, maxLineBytes);
  const context = { fileName, atStart: start === 0, atEnd: end === text.length };
  return { context, bytes: text.read(start, end, room.borrow(end - start)), maxLineBytes, place: placeIn(text, start) };
}

/** Cuts a file into ranges. Where the cuts fall depends on the file alone, never on the number of threads. */
export function* rangesOf(fileName: string, text: FileText, maxLineBytes: number, room: RangeRoom): Generator<Range> {
  const sizeBytes = isCutIntoRanges(fileName, text, maxLineBytes) ? RANGE_BYTES : WHOLE_BYTES;
  for (let start = 0; start < text.length; ) {
    const range = rangeAt(fileName, text, start, sizeBytes, maxLineBytes, room);
    start += range.bytes.length;
    yield range;
  }
}
