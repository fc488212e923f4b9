import { readFileSync } from "node:fs";
import { LEVELS } from "../../../model/entry.ts";
import { isoTime, SECOND_US, TimeForm } from "../../../model/time.ts";
import { readLines } from "../../reader.ts";
import type { RawEntry } from "../../types.ts";

export function sample(name: string): string {
  return readFileSync(new URL(`../samples/${name}`, import.meta.url), "utf8");
}

function timeOf({ timeForm, writtenUs }: RawEntry): string | null {
  if (timeForm === TimeForm.age) return `${writtenUs / SECOND_US}s ago`;
  return timeForm === TimeForm.none ? null : isoTime(writtenUs)!.replace(".000000", "");
}

/** Reads a text as a file, and gives its entries in terms that a test can spell out. */
export function read(text: string) {
  const raw: RawEntry[] = [];
  const reader = readLines({ fileName: "paste", linesBefore: 0, atEnd: true }, text, (entry) => raw.push(entry));
  const receipt = reader.end();
  const entries = raw.map((entry) => ({
    lines: [entry.line, entry.lastLine],
    time: timeOf(entry),
    level: LEVELS[entry.level],
    component: entry.stream.component,
    origin: entry.stream.origin,
    site: entry.site,
    body: entry.body,
    ...entry.extra,
  }));
  return { entries, bodies: raw.map((entry) => entry.body), ...receipt };
}
