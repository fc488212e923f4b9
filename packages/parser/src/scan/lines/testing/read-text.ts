import { readFileSync } from "node:fs";
import { LEVELS } from "../../../model/entry.ts";
import { TimeForm } from "../../../model/time.ts";
import { decodeMessage } from "../../decode.ts";
import { readLines } from "../../reader.ts";
import type { WrittenTime } from "../../timestamps.ts";
import type { RawEntry, ReadReceipt } from "../../types.ts";

export interface Reading extends ReadReceipt {
  entries: RawEntry[];
}

export function readText(text: string, fileName = "input"): Reading {
  const entries: RawEntry[] = [];
  const reader = readLines({ fileName, linesBefore: 0, atEnd: true }, text, (entry) => entries.push(entry));
  return { ...reader.end(), entries };
}

/** Reads a file by its path under scan/. */
export function readSample(path: string): Reading {
  return readText(readFileSync(new URL(`../../${path}`, import.meta.url), "utf8"));
}

/** A written time in a short form that shows what it is worth: "Z" marks an instant. */
export function showTime({ writtenUs, timeForm }: Omit<WrittenTime, "wholeSecond">): string {
  if (timeForm === TimeForm.none) return "-";
  if (timeForm === TimeForm.uptime) return `+${writtenUs / 1e6}`;
  const startMs = timeForm === TimeForm.yearless ? Date.UTC(2000, 0) : 0;
  const second = new Date(startMs + Math.floor(writtenUs / 1000)).toISOString().slice(0, 19);
  const time = second + `.${String(writtenUs % 1e6).padStart(6, "0")}`.replace(/\.?0*$/, "");
  if (timeForm === TimeForm.yearless) return time.slice("2000-".length);
  return timeForm === TimeForm.instant ? `${time}Z` : time;
}

export function messageOf(entry: RawEntry): string {
  return decodeMessage(entry.syntax, entry.body);
}

/** Each entry as "time level message". */
export function show({ entries }: Reading): string[] {
  return entries.map((entry) => `${showTime(entry)} ${LEVELS[entry.level]} ${messageOf(entry)}`);
}

/** Each entry's first and last line. */
export function spans({ entries }: Reading): string {
  return entries.map(({ line, lastLine }) => (line === lastLine ? line : `${line}-${lastLine}`)).join(" ");
}
