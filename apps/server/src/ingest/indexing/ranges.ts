import { isDeepStrictEqual } from "node:util";
import { stateAtFileStart } from "@klogline/parser/scan/lines/reader-state";
import { findCut } from "@klogline/parser/scan/ranges";
import type { Segment } from "@klogline/parser/scan/segments/scanner";
import type { ReadContext } from "@klogline/parser/scan/types";
import { ProblemError } from "../../problem.ts";
import type { FileText } from "./file-text.ts";
import type { ImportJob } from "./job.ts";
import { RANGE_BYTES, type RangeRoom } from "./range-room.ts";

const HEAD_BYTES = 1 << 16;
const WINDOW_BYTES = 1 << 18;
/** Text with no good place for a cut, such as one document, is cut at this size all the same, to bound the memory. */
const WHOLE_BYTES = 1 << 28;
/** The search for a cut takes ever longer steps, since each try within a document is wasted. */
const LONGEST_STEP_BYTES = 1 << 24;
const NEWLINE = 0x0a;

/** Whole lines of a file, from the offset `start` up to `end`. */
export interface Range {
  context: ReadContext;
  start: number;
  end: number;
  bytes: Uint8Array<ArrayBuffer>;
  maxLineBytes: number;
}

export function tooLong(fileName: string, what: "line" | "JSON document", maxLineBytes: number): ProblemError {
  const limit = maxLineBytes % 2 ** 20 === 0 ? `${maxLineBytes / 2 ** 20} MiB` : `${maxLineBytes} bytes`;
  const message = `${fileName} has a ${what} longer than the limit of ${limit}. Raise the limit with --max-line.`;
  return new ProblemError(413, "line-too-long", message);
}

/** The offset of the next of the marks, or else of the text's end. -1 if neither comes within `withinBytes`. */
function seek(text: FileText, start: number, marks: string[], withinBytes: number): number {
  for (let at = start; at <= start + withinBytes; at += HEAD_BYTES) {
    if (at >= text.length) return text.length - start <= withinBytes ? text.length : -1;
    const window = text.read(at, at + HEAD_BYTES + 1);
    const found = marks.map((mark) => window.indexOf(mark)).filter((offset) => offset >= 0);
    if (found.length > 0) return at + Math.min(...found) - start <= withinBytes ? at + Math.min(...found) : -1;
  }
  return -1;
}

/** Refuses a file whose first line or document is too long, without reading the rest. */
function checkStart(fileName: string, text: FileText, maxLineBytes: number): void {
  if (text.length <= maxLineBytes) return;
  if (seek(text, 0, ["\n"], maxLineBytes) < 0) throw tooLong(fileName, "line", maxLineBytes);
  if (/^\s*[[{]\s*\n/.test(text.read(0, HEAD_BYTES).toString()) && seek(text, 0, ["\n}", "\n]"], maxLineBytes) < 0) {
    throw tooLong(fileName, "JSON document", maxLineBytes);
  }
}

function countLines(bytes: Uint8Array): number {
  let lines = 0;
  for (let at = bytes.indexOf(NEWLINE); at >= 0; at = bytes.indexOf(NEWLINE, at + 1)) lines++;
  return lines;
}

/**
 * Cuts a file into ranges that can be scanned in parallel. Each is scanned on the guess that the reader's state, such
 * as the section, is what the last confirmed range left. `confirm` scans it again if the guess was wrong.
 */
export class FileRanges {
  /** The last confirmed range changed the state, so the next will probably do so too, and guessing would waste work. */
  stateIsChanging = false;
  private confirmed = { end: 0, lines: 0, state: stateAtFileStart() };

  constructor(
    private readonly fileName: string,
    private readonly text: FileText,
    private readonly job: Pick<ImportJob, "maxLineBytes" | "rangeBytes">,
    private readonly room: RangeRoom,
  ) {
    checkStart(fileName, text, job.maxLineBytes);
  }

  *[Symbol.iterator](): Generator<Range> {
    for (let next = { end: 0, lines: 0 }; next.end < this.text.length; ) {
      const range = this.read(next, this.cutAfter(next.end, this.job.rangeBytes ?? RANGE_BYTES));
      next = { end: range.end, lines: next.lines + (range.context.atEnd ? 0 : countLines(range.bytes)) };
      yield range;
      if (this.confirmed.end > next.end) next = this.confirmed;
    }
  }

  /** Takes the results in order, and gives what to use in place of each: nothing if an earlier one has covered it. */
  confirm<R extends { segment: Segment }>(range: Range, scanned: R, scan: (range: Range) => R): R | undefined {
    const before = this.confirmed;
    let { end } = range;
    if (end <= before.end) return undefined;
    const guessedRight = range.start === before.end && isDeepStrictEqual(range.context.state, before.state);
    let result = guessedRight ? scanned : scan(this.read(before, end));
    if (result.segment.ranges[0]!.endsInDocument && end < Math.min(this.text.length, before.end + WHOLE_BYTES)) {
      end = this.cutAfter(before.end, WHOLE_BYTES);
      result = scan(this.read(before, end));
    }
    const { receipt, state = before.state } = result.segment.ranges[0]!;
    this.confirmed = { end, lines: before.lines + receipt.lines, state };
    this.stateIsChanging = before.end > 0 && !isDeepStrictEqual(state, before.state);
    return result;
  }

  private read(before: { end: number; lines: number }, end: number): Range {
    const { fileName, text, confirmed } = this;
    const context = { fileName, linesBefore: before.lines, state: confirmed.state, atEnd: end === text.length };
    const bytes = text.read(before.end, end, this.room.borrow(end - before.end));
    return { context, start: before.end, end, bytes, maxLineBytes: this.job.maxLineBytes };
  }

  /** The first good place for a cut that is at least `sizeBytes` past `start`. It depends on the file alone. */
  private cutAfter(start: number, sizeBytes: number): number {
    const { text } = this;
    const { maxLineBytes } = this.job;
    for (let at = start + sizeBytes; at < text.length; at += Math.min(at - start, LONGEST_STEP_BYTES)) {
      const lineEnd = seek(text, at, ["\n"], maxLineBytes);
      if (lineEnd < 0) throw tooLong(this.fileName, "line", maxLineBytes);
      at = lineEnd + 1;
      const cut = findCut(text.read(at, at + WINDOW_BYTES));
      if (cut >= 0) return at + cut;
      if (at - start > Math.max(WHOLE_BYTES, maxLineBytes)) return Math.min(at, text.length);
    }
    return text.length;
  }
}
