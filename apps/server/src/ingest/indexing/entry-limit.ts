import { pastLimit } from "../../limits.ts";
import type { ProblemError } from "../../problem.ts";
import type { PlannedFile } from "./incident-files.ts";

const WINDOW_BYTES = 1 << 16;
/** The first estimate reads one window in so many. */
const SAMPLE_STEP = 64;
/** One letter and its line end. */
const SHORTEST_LINE_BYTES = 2;
const NEWLINE = 0x0a;
const SPACE = 0x20;

export function tooManyEntries(maxEntries: number): ProblemError {
  const advice =
    "Or bring less: a shorter time range, or only the failures and the lines around them, with `klogline pull --sweep`.";
  return pastLimit("maxEntries", maxEntries, advice);
}

function countUnindentedLines(bytes: Buffer): number {
  let lines = 0;
  for (let at = 1, { length } = bytes; at < length; at++) if (bytes[at - 1] === NEWLINE && bytes[at]! > SPACE) lines++;
  return lines;
}

/** Reads one window in every `step`, counted through all the files, and takes it to stand for the others. */
function hasMoreLines(files: PlannedFile[], most: number, step: number): boolean {
  let lines = 0;
  let window = 0;
  for (const file of files) {
    let text: ReturnType<PlannedFile["open"]> | undefined;
    for (let at = 0; at < file.bytes; at += WINDOW_BYTES) {
      if (window++ % step !== 0) continue;
      text ??= file.open();
      if (typeof text !== "string") lines += step * countUnindentedLines(text.read(at, at + WINDOW_BYTES + 1));
      if (lines > most) return true;
    }
  }
  return false;
}

/** Refuses too large an input before it is scanned. Each line that is neither blank nor indented counts as an entry. */
export function checkLineCount(files: PlannedFile[], maxEntries: number): void {
  if (files.reduce((sum, file) => sum + file.bytes, 0) <= maxEntries * SHORTEST_LINE_BYTES) return;
  if (hasMoreLines(files, maxEntries, SAMPLE_STEP) && hasMoreLines(files, maxEntries, 1)) {
    throw tooManyEntries(maxEntries);
  }
}
