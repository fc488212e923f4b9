import { LevelCode } from "../../model/entry.ts";
import { TimeForm } from "../../model/time.ts";
import type { WrittenTime } from "../timestamps.ts";
import type { EntryExtra, RawEntry, RawStream } from "../types.ts";

/** An entry's first and last line. */
export interface Lines {
  line: number;
  lastLine: number;
}

/** Keys and values in the order in which they are written. Those that are undefined or empty are left out. */
export type Pairs = Record<string, string | number | undefined>;

export const NO_TIME: WrittenTime = { writtenUs: 0, timeForm: TimeForm.none, wholeSecond: true };
export const AT_CAPTURE: WrittenTime = { writtenUs: 0, timeForm: TimeForm.age, wholeSecond: true };

export function oneLine(line: number): Lines {
  return { line, lastLine: line };
}

/** `ns/name`, or the name alone where the namespace is unknown. */
export function qualified(namespace: string | undefined, name: string | undefined): string | undefined {
  return namespace && name ? `${namespace}/${name}` : name;
}

export function warningIf(unhealthy: boolean): LevelCode {
  return unhealthy ? LevelCode.warning : LevelCode.info;
}

export interface Statement {
  message: string;
  pairs: Pairs;
  level: LevelCode;
  time: WrittenTime;
  lines: Lines;
  extra?: EntryExtra | undefined;
}

/** An entry in klog's structured notation, so that the same rules read documents and logs. */
export function entryOf(stream: RawStream, { message, pairs, level, time, lines, extra }: Statement): RawEntry {
  // Joined at once: a string that grew by `+=` keeps all its pieces, and a document holds its entries until it ends.
  const words = [JSON.stringify(message)];
  for (const key in pairs) {
    const value = pairs[key];
    if (value !== undefined && value !== "") words.push(`${key}=${JSON.stringify(value)}`);
  }
  return {
    stream,
    line: lines.line,
    lastLine: lines.lastLine,
    writtenUs: time.writtenUs,
    timeForm: time.timeForm,
    wholeSecond: time.wholeSecond,
    level,
    site: "",
    syntax: "klog",
    body: words.join(" "),
    bodyStart: -1,
    extra,
  };
}

export function inLineOrder(entries: RawEntry[]): RawEntry[] {
  return entries.sort((a, b) => a.line - b.line);
}
