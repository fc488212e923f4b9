import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import { EngineError, withRetries } from "../requests.ts";
import type { Query } from "../source.ts";
import { checkComplete, type Request, type SearchClient } from "./client.ts";
import { type Hit, Hits, idOf } from "./hits.ts";
import type { Mapping } from "./mapping.ts";
import { queryDsl, timeOrder } from "./query-dsl.ts";

const PAGE_LINES = 5000;
const KEEP_ALIVE = "3m";

/** Where the two engines differ. */
interface Dialect {
  open(indexPath: string): Request;
  close(id: string): Request;
  /** Orders the lines of one millisecond. */
  tieBreaker: string;
}

const OPENSEARCH: Dialect = {
  open: (indexPath) => ({
    method: "POST",
    path: `${indexPath}/_search/point_in_time`,
    querystring: { keep_alive: KEEP_ALIVE, allow_partial_pit_creation: false },
  }),
  close: (id) => ({ method: "DELETE", path: "/_search/point_in_time", body: { pit_id: [id] } }),
  // Version 2 has no _shard_doc. Two shards may have the same _doc, which `Cursor` allows for.
  tieBreaker: "_doc",
};

const ELASTICSEARCH: Dialect = {
  open: (indexPath) => ({ method: "POST", path: `${indexPath}/_pit`, querystring: { keep_alive: KEEP_ALIVE } }),
  close: (id) => ({ method: "DELETE", path: "/_pit", body: { id } }),
  tieBreaker: "_shard_doc",
};

const Opened = z.union([
  z.object({ pit_id: z.string() }).transform(({ pit_id }) => pit_id),
  z.object({ id: z.string() }).transform(({ id }) => id),
]);

/** Pages through one point in time. It holds back the lines of the last millisecond until it has them all. */
class Cursor {
  /** How many lines the point in time has. */
  total = 0;
  given = 0;
  isAtEnd = false;
  private held: Hit[] = [];

  constructor(
    private readonly client: SearchClient,
    private readonly search: object,
    public id: string,
  ) {}

  async next(): Promise<Hit[]> {
    const [lastMs, lastDoc] = this.held.at(-1)?.sort ?? [];
    const isFirst = lastMs === undefined;
    const body = {
      ...this.search,
      pit: { id: this.id, keep_alive: KEEP_ALIVE },
      size: PAGE_LINES,
      track_total_hits: isFirst,
      // The last line comes again, and with it any from other shards that sort the same.
      search_after: isFirst ? undefined : [lastMs, lastDoc! - 1],
    };
    const { pit_id, hits } = checkComplete(await this.client.send({ method: "POST", path: "/_search", body }, Hits));
    this.id = pit_id ?? this.id;
    if (isFirst) this.total = hits.total?.value ?? 0;
    this.isAtEnd = hits.hits.length < PAGE_LINES;

    const repeated = new Set(this.held.filter(({ sort }) => sort[1] === lastDoc).map(idOf));
    const all = this.held.concat(hits.hits.filter((hit) => hit.sort[0] !== lastMs || !repeated.has(idOf(hit))));
    const endMs = all.at(-1)?.sort[0];
    this.held = all.splice(this.isAtEnd ? all.length : all.findIndex(({ sort }) => sort[0] === endMs));
    this.given += all.length;
    return all;
  }
}

/**
 * A point in time is tied to the copies of the shards that it was opened on. After any failure a new one is opened, which
 * finds the replicas, and goes on after the last millisecond that was given.
 */
export async function* pagesOf(
  client: SearchClient,
  indexPath: string,
  mapping: Mapping,
  query: Query,
): AsyncGenerator<Hit[]> {
  const dialect = client.isElasticsearch ? ELASTICSEARCH : OPENSEARCH;
  const sort = [timeOrder(mapping, "asc"), { [dialect.tieBreaker]: "asc" }];
  let { fromMs } = query;
  let cursor: Cursor | undefined;

  async function close(): Promise<void> {
    if (cursor) await client.free(dialect.close(cursor.id));
    cursor = undefined;
  }

  async function next(): Promise<Hit[]> {
    // Opening is not cancelled, since only its answer tells what there is to free.
    const open = (): Promise<string> => client.send(dialect.open(indexPath), Opened, AbortSignal.timeout(30_000));
    cursor ??= new Cursor(client, { query: queryDsl(mapping, { ...query, fromMs }), sort }, await open());
    return cursor.next().catch(async (error) => {
      await close();
      throw error;
    });
  }

  /** The engine works on the next page while the caller works on this one. */
  function fetchAhead(): Promise<Hit[]> {
    const page = withRetries(client.connection, next);
    page.catch(() => {});
    return page;
  }

  let coming: Promise<Hit[]> | undefined = fetchAhead();
  try {
    while (coming) {
      const hits = await coming;
      if (hits.length > 0) fromMs = hits.at(-1)!.sort[0]! + 1;
      coming = cursor!.isAtEnd ? undefined : fetchAhead();
      // The request leaves only once this thread is free.
      await setImmediate();
      yield hits;
    }
    const { given, total } = cursor!;
    if (given !== total) throw new EngineError(`The engine counted ${total} lines, and gave ${given}.`, false);
  } finally {
    await coming?.catch(() => {});
    await close();
  }
}
