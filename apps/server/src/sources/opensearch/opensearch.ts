import type { Counts, Facet } from "@klogline/parser/model/api/sources";
import { z } from "zod";
import { type FieldMap, writerFrom } from "../fields.ts";
import { withRetries } from "../requests.ts";
import { type FieldSettings, WRITER_ROLES } from "../roles.ts";
import { badSetting, type Connection } from "../settings.ts";
import { type Histogram, histogramOf, type Line, type Query, type Source, topValues, type Words } from "../source.ts";
import { checkComplete, SearchClient, Searched } from "./client.ts";
import { Hits, linesOf } from "./hits.ts";
import { type Mapping, readMapping } from "./mapping.ts";
import { pagesOf } from "./pages.ts";
import { lacks, queryDsl, timeOrder } from "./query-dsl.ts";

const MAX_WRITERS = 5000;

const Counted = Searched.extend({ hits: z.object({ total: z.object({ value: z.number() }) }) });
const EachCounted = z.object({ responses: z.array(z.union([Counted, z.looseObject({ status: z.number() })])) });

function buckets<Key>(key: z.ZodType<Key>): z.ZodType<{ buckets: { key: Key; doc_count: number }[] }> {
  return z.object({ buckets: z.array(z.object({ key, doc_count: z.number() })) });
}

const Steps = Searched.extend({ aggregations: z.object({ steps: buckets(z.number()) }) });
const Values = Searched.extend({ aggregations: z.record(z.string(), z.object({ values: buckets(z.string()) })) });
const Writers = Searched.extend({
  aggregations: z.object({ writers: buckets(z.record(z.string(), z.string().nullable())) }),
});

export async function openOpenSearch(connection: Connection, index: string, settings: FieldSettings): Promise<Source> {
  if (/^\.{0,2}$/.test(index.trim())) throw badSetting("The index must be a name or a pattern, such as logs-*.");
  const client = new SearchClient(connection);
  const indexPath = `/${encodeURIComponent(index)}`;
  return new OpenSearch(`index ${index}`, client, indexPath, await readMapping(client, indexPath, settings));
}

class OpenSearch implements Source {
  constructor(
    readonly title: string,
    private readonly client: SearchClient,
    private readonly indexPath: string,
    private readonly mapping: Mapping,
  ) {}

  get fields(): FieldMap {
    return this.mapping.fields;
  }

  get searchesText(): boolean {
    return this.fields.names.line.length > 0;
  }

  async count(query: Query): Promise<number> {
    return (await this.search(query, { size: 0, track_total_hits: true }, Counted)).hits.total.value;
  }

  /** A search for each, since those use the inverted index where an aggregation would visit every line. */
  countEach(query: Query, words: Words[]): Promise<number[]> {
    const { client } = this;
    const bulkBody = words.flatMap((each) => [
      {},
      {
        query: queryDsl(this.mapping, { ...query, words: [...each, ...(query.words ?? [])] }),
        size: 0,
        track_total_hits: true,
      },
    ]);
    return withRetries(client.connection, async () => {
      const { responses } = await client.send(
        { method: "POST", path: `${this.indexPath}/_msearch`, bulkBody },
        EachCounted,
      );
      return responses.map((answer) => {
        if ("status" in answer) throw client.errorOf(answer.status, answer);
        return checkComplete(answer).hits.total.value;
      });
    });
  }

  async histogram(query: Query, stepMs: number): Promise<Histogram> {
    const steps = { date_histogram: { field: this.mapping.time, fixed_interval: `${stepMs}ms` } };
    const found = (await this.search(query, { size: 0, aggs: { steps } }, Steps)).aggregations.steps.buckets;
    return histogramOf(query, stepMs, new Map(found.map(({ key, doc_count }) => [key, doc_count])));
  }

  async facet(query: Query, facet: Facet, size: number): Promise<Counts> {
    const fields = this.mapping.keywordsOf(facet);
    if (fields.length === 0) return { values: [], sampled: false };
    // Each shard reports many more than are shown, or the sums over the shards would be too low.
    const aggs = fields.map((field, at) => ({
      filter: lacks(fields.slice(0, at)),
      aggs: { values: { terms: { field, size, shard_size: MAX_WRITERS } } },
    }));
    const { aggregations } = await this.search(query, { size: 0, aggs: { ...aggs } }, Values);
    const found = Object.values(aggregations).flatMap(({ values }) => values.buckets.filter(({ key }) => key !== ""));
    return {
      values: topValues(
        found.map(({ key, doc_count }) => ({ value: key, lines: doc_count })),
        size,
      ),
      sampled: false,
    };
  }

  async writers(query: Query): ReturnType<Source["writers"]> {
    const fields = [...new Set(WRITER_ROLES.flatMap((role) => this.mapping.keywordsOf(role)))];
    if (fields.length === 0)
      return { writers: [{ writer: {}, exactly: {}, lines: await this.count(query) }], sampled: false };
    const sources = fields.map((field) => ({ [field]: { terms: { field, missing_bucket: true } } }));
    const aggs = { writers: { composite: { size: MAX_WRITERS, sources } } };
    const found = (await this.search(query, { size: 0, aggs }, Writers)).aggregations.writers.buckets;
    const writers = found.map(({ key, doc_count }) => ({
      writer: writerFrom(this.fields, (name) => key[this.mapping.keywordOf(name) ?? name]),
      exactly: Object.fromEntries(fields.map((field) => [field, key[field] ?? ""])),
      lines: doc_count,
    }));
    return { writers, sampled: writers.length === MAX_WRITERS };
  }

  async sample(query: Query, end: "first" | "last", size: number): Promise<Line[]> {
    const order = end === "first" ? "asc" : "desc";
    const { hits } = (await this.search(query, { size, sort: [timeOrder(this.mapping, order), { _doc: order }] }, Hits))
      .hits;
    return linesOf(end === "first" ? hits : hits.reverse(), this.fields);
  }

  async *pages(query: Query): AsyncGenerator<Line[]> {
    for await (const hits of pagesOf(this.client, this.indexPath, this.mapping, query))
      yield linesOf(hits, this.fields);
  }

  private search<T extends z.infer<typeof Searched>>(query: Query, more: object, answer: z.ZodType<T>): Promise<T> {
    const body = { query: queryDsl(this.mapping, query), track_total_hits: false, ...more };
    const request = { method: "POST", path: `${this.indexPath}/_search`, body } as const;
    return withRetries(this.client.connection, async () => checkComplete(await this.client.send(request, answer)));
  }
}
