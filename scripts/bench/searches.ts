import { closeSync, openSync, readSync, statSync } from "node:fs";
import { seededRandom } from "./measure.ts";
import type { Query, Server } from "./server.ts";

export interface Search {
  query: Query;
  ripgrep: string[];
  matches(line: string): boolean;
}

/** What people type: two words in almost every block, phrases, and text that is not there. */
const TYPED = [
  "error",
  "failed",
  "connection refused",
  "CrashLoopBackOff",
  "deadline exceeded",
  "no space left on device",
];

/** What people copy out of a line: part of an id, a name, a time, a phrase. */
const COPIED = [
  /(?<=\b[0-9a-f]{4})[0-9a-f]{12}/,
  /(?<=pod="[\w-]+\/)[\w.-]+/,
  /\d\d:\d\d:\d\d/,
  /(?<=\] "?)\w+ \w+ \w+/,
];

const REGEXES = [
  "failed.*(timeout|refused)",
  'pod="[a-z-]+/[a-z]+-\\d+"',
  "\\b10\\.\\d+\\.\\d+\\.\\d+:\\d+",
  "[EF]\\d{4} \\d\\d:",
  "(?:Started|Stopped) \\w+",
];

function textAt(file: string, share: number): string {
  const buffer = Buffer.alloc(1 << 20);
  const descriptor = openSync(file, "r");
  const length = readSync(descriptor, buffer, 0, buffer.length, Math.floor(statSync(file).size * share));
  closeSync(descriptor);
  return buffer.toString("utf8", 0, length);
}

export function textSearches(file: string): Search[] {
  const random = seededRandom(3);
  const copied = [...COPIED, ...COPIED].flatMap((pattern) => pattern.exec(textAt(file, random() * 0.9))?.[0] ?? []);
  return [...new Set([...TYPED, ...copied])].map((q) => ({
    query: { q },
    ripgrep: ["-ciF", "--", q, file],
    matches: (line) => line.toLowerCase().includes(q.toLowerCase()),
  }));
}

export function regexSearches(file: string): Search[] {
  return REGEXES.map((regex) => {
    const pattern = new RegExp(regex);
    return { query: { regex }, ripgrep: ["-c", "--", regex, file], matches: (line) => pattern.test(line) };
  });
}

/** ripgrep counts lines and klogline entries, so this counts the matching lines within the entries that were found. */
export async function countLines(server: Server, id: string, search: Search): Promise<number> {
  const inEntries = (await server.text(id, "download", { ...search.query, format: "text" })).split("\n");
  let count = inEntries.filter(search.matches).length;
  for (let offset = 0, total = 1; offset < total; offset += 1000) {
    const page = await server.read(id, "other-lines", { offset: String(offset), limit: "1000" });
    count += page.lines.filter((line) => search.matches(line.text)).length;
    total = page.total;
  }
  return count;
}
