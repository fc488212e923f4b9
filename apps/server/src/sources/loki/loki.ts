import type { Counts, Facet } from "@klogline/parser/model/api/sources";
import pLimit from "p-limit";
import { messageOf } from "../../faults.ts";
import { firstOf, guessFields, writerFrom } from "../fields.ts";
import { noLines, REQUESTS_AT_ONCE } from "../requests.ts";
import { type FieldSettings, type Role, WRITER_ROLES } from "../roles.ts";
import type { Connection } from "../settings.ts";
import { type Histogram, histogramOf, type Line, type Query, type Source, topValues, type Words } from "../source.ts";
import { type Ask, LabelNames, type Labels, lokiClient, Matrix, Vector } from "./client.ts";
import { logQuery, matchersOf, type Scope, spellingsOf } from "./logql.ts";
import { type Page, pagesOf, type Row } from "./pages.ts";
import { PAGE_LINES, RowReader } from "./row-reader.ts";

const TOO_MANY_SERIES = /maximum (?:number )?of series/;
const FIELD_SAMPLE_LINES = 100;

function nanoseconds(timeMs: number): bigint {
  return BigInt(timeMs) * 1_000_000n;
}

function isoOf(timeNs: bigint): string {
  const digits = String(timeNs).padStart(10, "0");
  return `${new Date(Number(digits.slice(0, -9)) * 1000).toISOString().slice(0, -4)}${digits.slice(-9)}Z`;
}

function labelOf({ stream, metadata }: Row, name: string): string | undefined {
  return stream[name] ?? metadata?.[name];
}

export async function openLoki(
  connection: Connection,
  selector: string,
  settings: FieldSettings,
  range: Query,
): Promise<Source> {
  const matchers = matchersOf(selector);
  const ask = lokiClient(connection);
  const reader = new RowReader(ask);
  const [startNs, endNs] = [nanoseconds(range.fromMs), nanoseconds(range.toMs)];
  // No route lists the names in structured metadata, where OpenTelemetry puts the node.
  const { rows } = await reader.page(`{${matchers}}`, startNs, endNs, "last", FIELD_SAMPLE_LINES);
  if (rows.length === 0) throw noLines(`selector {${matchers}}`);
  const listed = await ask(
    "labels",
    { query: `{${matchers}}`, start: String(startNs), end: String(endNs) },
    LabelNames,
  );
  const streamLabels = new Set([...(listed ?? []), ...rows.flatMap(({ stream }) => Object.keys(stream))]);
  const names = [...new Set([...streamLabels, ...rows.flatMap(({ metadata }) => Object.keys(metadata ?? {}))])];
  const availableFor = (role: Role): string[] => (role === "line" || role === "time" ? [] : names);
  return new Loki(ask, reader, { matchers, streamLabels, fields: guessFields(availableFor, settings) });
}

class Loki implements Source {
  readonly searchesText = true;

  constructor(
    private readonly ask: Ask,
    private readonly reader: RowReader,
    private readonly scope: Scope,
  ) {}

  get title(): string {
    return `selector {${this.scope.matchers}}`;
  }

  get fields(): Source["fields"] {
    return this.scope.fields;
  }

  /** Not `index/stats`, which misses lines that were just pushed. */
  async count(query: Query): Promise<number> {
    return (await this.sums(query, [])).reduce((sum, { lines }) => sum + lines, 0);
  }

  /** Each count reads the whole range, so only the words that occur at all are counted. */
  async countEach(query: Query, words: Words[]): Promise<number[]> {
    const unseen = new Map(words.map((each) => [each, spellingsOf(each[0]!)]));
    while (unseen.size > 0) {
      const anyOfThem = [...unseen.keys()].flatMap((each) => each[0]!);
      const { rows, isFull } = await this.page({ ...query, words: [anyOfThem, ...(query.words ?? [])] }, "last", 500);
      const before = unseen.size;
      for (const [each, spellings] of unseen) {
        if (rows.some(({ text }) => spellings.some((spelling) => text.includes(spelling)))) unseen.delete(each);
      }
      if (!isFull || unseen.size === before) break;
    }
    return pLimit(REQUESTS_AT_ONCE).map(words, (each) =>
      unseen.has(each) ? 0 : this.count({ ...query, words: [...each, ...(query.words ?? [])] }),
    );
  }

  /** A sample's time is the end of its window. The buckets at the two ends are counted whole. */
  async histogram(query: Query, stepMs: number): Promise<Histogram> {
    const { fromMs, lines } = histogramOf(query, stepMs, new Map());
    const parameters = {
      query: `sum(count_over_time(${logQuery(this.scope, query)} [${stepMs / 1000}s]))`,
      start: String(nanoseconds(fromMs + stepMs)),
      end: String(nanoseconds(fromMs + lines.length * stepMs)),
      step: String(stepMs / 1000),
    };
    const samples = (await this.ask("query_range", parameters, Matrix)).result.flatMap(({ values }) => values);
    return histogramOf(query, stepMs, new Map(samples.map(([endS, count]) => [endS * 1000 - stepMs, count])));
  }

  async facet(query: Query, facet: Facet, size: number): Promise<Counts> {
    const names = this.fields.names[facet];
    if (names.length === 0) return { values: [], sampled: false };
    const { groups, sampled } = await this.groups(query, names);
    const counts = groups.map(({ labels, lines }) => ({ value: firstOf(names, (name) => labels[name]) ?? "", lines }));
    return {
      values: topValues(
        counts.filter(({ value }) => value !== ""),
        size,
      ),
      sampled,
    };
  }

  async writers(query: Query): ReturnType<Source["writers"]> {
    const names = [...new Set(WRITER_ROLES.flatMap((role) => this.fields.names[role]))];
    const { groups, sampled } = await this.groups(query, names);
    const writers = groups.map(({ labels, lines }) => ({
      writer: writerFrom(this.fields, (name) => labels[name]),
      exactly: Object.fromEntries(names.map((name) => [name, labels[name] ?? ""])),
      lines,
    }));
    return { writers, sampled };
  }

  async sample(query: Query, end: "first" | "last", size: number): Promise<Line[]> {
    return this.linesOf((await this.page(query, end, size)).rows);
  }

  async *pages(query: Query, warn: (sentence: string) => void): AsyncGenerator<Line[]> {
    const pages = pagesOf(
      (startNs, endNs, matchers) => this.reader.page(logQuery(this.scope, query, matchers), startNs, endNs, "first"),
      nanoseconds(query.fromMs),
      nanoseconds(query.toMs),
      (timeNs) =>
        warn(`One stream has more lines at ${isoOf(timeNs)} than Loki returns at once, so some may be missing.`),
    );
    for await (const rows of pages) yield this.linesOf(rows);
  }

  private page(query: Query, end: "first" | "last", size: number): Promise<Page> {
    const [startNs, endNs] = [nanoseconds(query.fromMs), nanoseconds(query.toMs)];
    return this.reader.page(logQuery(this.scope, query), startNs, endNs, end, size);
  }

  /** A window leaves out its start and includes its end, so it is moved back by a nanosecond. */
  private async sums(query: Query, names: string[]): Promise<{ labels: Labels; lines: number }[]> {
    const by = names.length > 0 ? ` by (${names.join(", ")}) ` : "";
    const parameters = {
      query: `sum${by}(count_over_time(${logQuery(this.scope, query)} [${query.toMs - query.fromMs}ms]))`,
      time: String(nanoseconds(query.toMs) - 1n),
    };
    const { result } = await this.ask("query", parameters, Vector);
    return result.map(({ metric, value }) => ({ labels: metric, lines: value[1] }));
  }

  /** Loki refuses more than 500 groups by default. The latest lines are then counted here. */
  private async groups(
    query: Query,
    names: string[],
  ): Promise<{ groups: { labels: Labels; lines: number }[]; sampled: boolean }> {
    try {
      return { groups: await this.sums(query, names), sampled: false };
    } catch (error) {
      if (!TOO_MANY_SERIES.test(messageOf(error))) throw error;
    }
    const { rows, isFull } = await this.page(query, "last", PAGE_LINES);
    const keyOf = (row: Row): string =>
      JSON.stringify(Object.fromEntries(names.map((name) => [name, labelOf(row, name)])));
    const counts = topValues(
      rows.map((row) => ({ value: keyOf(row), lines: 1 })),
      rows.length,
    );
    return { groups: counts.map(({ value, lines }) => ({ labels: JSON.parse(value), lines })), sampled: isFull };
  }

  private linesOf(rows: Row[]): Line[] {
    const keys = new Map<Labels, string>();
    return rows.map((row) => {
      if (!keys.has(row.stream)) keys.set(row.stream, String(Object.entries(row.stream).sort()));
      const read = (name: string): string | undefined => labelOf(row, name);
      const time = isoOf(row.timeNs);
      return {
        // Loki itself keeps only one of the lines that agree in all three.
        id: `${time} ${keys.get(row.stream)} ${row.text}`,
        time,
        writer: writerFrom(this.fields, read),
        level: firstOf(this.fields.names.level, read),
        text: row.text,
      };
    });
  }
}
