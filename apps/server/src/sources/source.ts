import type { Counts, Facet, SourceOverview } from "@klogline/parser/model/api/sources";
import type { FieldMap } from "./fields.ts";
import type { Writer } from "./roles.ts";

export interface Line {
  /** The same whenever this line is fetched. */
  id: string;
  /** ISO 8601 in UTC with nine decimals, so that it sorts as text. */
  time: string;
  writer: Writer;
  level: string | undefined;
  text: string;
}

/** The line has one text of each list, in any case. The first list should be the rarest. */
export type Words = string[][];

export interface Query extends Partial<Record<Facet, string[]>> {
  fromMs: number;
  /** Exclusive. */
  toMs: number;
  words?: Words;
  /** Values by the engine's own field names. "" stands for a field that the line lacks. */
  exactly?: Record<string, string>;
}

export interface WriterCount {
  writer: Writer;
  /** What selects this writer's lines. */
  exactly: Record<string, string>;
  lines: number;
}

export type Histogram = SourceOverview["histogram"];

/** An engine that holds logs. Whatever grows with the fleet is done by it. */
export interface Source {
  /** What is read, without the address, as in `index logs-*`. */
  readonly title: string;
  readonly fields: FieldMap;
  /** False for an index that has no field with the line, so that `words` cannot be used. */
  readonly searchesText: boolean;
  count(query: Query): Promise<number>;
  /** For each of the `words`, how many of the query's lines have them. */
  countEach(query: Query, words: Words[]): Promise<number[]>;
  /** Its buckets start at multiples of `stepMs`. */
  histogram(query: Query, stepMs: number): Promise<Histogram>;
  facet(query: Query, facet: Facet, size: number): Promise<Counts>;
  /** `sampled` if there were too many writers to count them all. */
  writers(query: Query): Promise<{ writers: WriterCount[]; sampled: boolean }>;
  /** At most `size` lines from one end, in order of time. */
  sample(query: Query, end: "first" | "last", size: number): Promise<Line[]>;
  /** Every line once, oldest first. Leaving the loop frees what the engine holds. */
  pages(query: Query, warn: (sentence: string) => void): AsyncIterable<Line[]>;
}

export function byTime(a: Line, b: Line): number {
  return a.time < b.time ? -1 : a.time > b.time ? 1 : 0;
}

/** From the counts by the start of their buckets. */
export function histogramOf({ fromMs, toMs }: Query, stepMs: number, counts: Map<number, number>): Histogram {
  const startMs = fromMs - (fromMs % stepMs);
  const length = Math.ceil((toMs - startMs) / stepMs);
  return { fromMs: startMs, stepMs, lines: Array.from({ length }, (_, at) => counts.get(startMs + at * stepMs) ?? 0) };
}

/** Adds up the counts of each value, and gives the largest. */
export function topValues(counts: Counts["values"], size: number): Counts["values"] {
  const sums = new Map<string, number>();
  for (const { value, lines } of counts) sums.set(value, (sums.get(value) ?? 0) + lines);
  return Array.from(sums, ([value, lines]) => ({ value, lines }))
    .sort((a, b) => b.lines - a.lines || a.value.localeCompare(b.value))
    .slice(0, size);
}
