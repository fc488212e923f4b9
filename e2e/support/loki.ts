// A stand-in for Loki, which no package registry has. It pages, counts and refuses as Loki 3.7 does by default.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { FleetLine } from "./fleet.ts";
import { type Labels, type LogQuery, parseLogQl, Refusal } from "./logql.ts";

const MAX_SERIES = 500;
const MAX_STEPS = 11_000;
const MAX_RANGE_NS = BigInt(721 * 3600) * 1_000_000_000n;

export interface Pushed {
  stream: Labels;
  timeNs: bigint;
  text: string;
  metadata?: Labels;
}

export interface LokiOptions {
  /** With one, a request without it is refused, and other tenants have no lines. */
  tenant?: string;
  maxEntries?: number;
  tls?: { key: string; cert: string };
}

export interface Loki {
  url: string;
  /** Sees each request first. It may wait, or throw a Refusal. */
  intercept(request: IncomingMessage, parameters: URLSearchParams): unknown;
  stop(): Promise<void>;
}

/** With Promtail's labels. */
export function pushedOf({ time, text, node, ...writer }: FleetLine): Pushed {
  const timeNs = BigInt(Date.parse(time)) * 1_000_000n + BigInt(time.slice(23, 29));
  return { stream: { cluster: "a", node_name: node, ...writer }, timeNs, text };
}

function keyOf(labels: Labels): string {
  return JSON.stringify(Object.fromEntries(Object.entries(labels).sort()));
}

function grouped(lines: Pushed[], labelsOf: (line: Pushed) => Labels): [Labels, Pushed[]][] {
  const groups = new Map<string, Pushed[]>();
  for (const line of lines) {
    const key = keyOf(labelsOf(line));
    (groups.get(key) ?? groups.set(key, []).get(key)!).push(line);
  }
  return [...groups.keys()].sort().map((key) => [JSON.parse(key), groups.get(key)!]);
}

function allLabels({ stream, metadata }: Pushed): Labels {
  return metadata ? { ...stream, ...metadata } : stream;
}

/** Lines with equal times and text are kept once, and those with equal times stay in the order of their streams. */
function stored(pushed: Pushed[]): Pushed[] {
  const lines = grouped(pushed, ({ stream }) => stream).flatMap(([, own]) => [
    ...new Map(own.map((line) => [`${line.timeNs} ${line.text}`, line])).values(),
  ]);
  return lines.sort((a, b) => Number(a.timeNs - b.timeNs));
}

function between(lines: Pushed[], query: LogQuery, startNs: bigint, endNs: bigint): Pushed[] {
  return lines.filter(
    (line) =>
      line.timeNs >= startNs &&
      line.timeNs < endNs &&
      query.selects(line.stream) &&
      query.passes(line.text, allLabels(line)),
  );
}

/** Each series has a sample at each of the times whose window, which ends there, has lines. */
function series(lines: Pushed[], query: LogQuery, timesNs: bigint[]): { metric: Labels; values: [number, string][] }[] {
  const { windowMs, by } = query.metric!;
  const windowNs = BigInt(windowMs) * 1_000_000n;
  const groups = grouped(between(lines, query, timesNs[0]! - windowNs + 1n, timesNs.at(-1)! + 1n), (line) =>
    Object.fromEntries(Object.entries(allLabels(line)).filter(([name]) => by?.includes(name) ?? true)),
  );
  if (groups.length > MAX_SERIES)
    throw new Refusal(`maximum number of series (${MAX_SERIES}) reached for a single query`);
  return groups.map(([metric, own]) => ({
    metric,
    values: timesNs.flatMap((endNs): [number, string][] => {
      const { length } = own.filter(({ timeNs }) => timeNs > endNs - windowNs && timeNs <= endNs);
      return length > 0 ? [[Number(endNs / 1_000_000n) / 1000, String(length)]] : [];
    }),
  }));
}

function streams(page: Pushed[], categorizes: boolean): object {
  const result = grouped(page, categorizes ? ({ stream }) => stream : allLabels).map(([stream, own]) => ({
    stream,
    values: own.map(({ timeNs, text, metadata }) => [
      String(timeNs),
      text,
      ...(categorizes ? [{ structuredMetadata: metadata }] : []),
    ]),
  }));
  return { resultType: "streams", ...(categorizes && { encodingFlags: ["categorize-labels"] }), result };
}

function answer(lines: Pushed[], request: IncomingMessage, parameters: URLSearchParams, maxEntries: number): unknown {
  const route = request.url!.split("?")[0]!.replace("/loki/api/v1/", "");
  if (!["labels", "query", "query_range"].includes(route)) throw new Refusal("404 page not found\n", 404);
  const [startNs = 0n, endNs = 0n, timeNs = 0n] = ["start", "end", "time"].map((name) =>
    BigInt(parameters.get(name) ?? 0),
  );
  const query = parameters.has("query")
    ? parseLogQl(parameters.get("query")!)
    : { selects: () => true, passes: () => true };
  if (route === "query") {
    const result = series(lines, query, [timeNs]).map(({ metric, values }) => ({ metric, value: values[0] }));
    return { resultType: "vector", result };
  }
  if (endNs - startNs > MAX_RANGE_NS) throw new Refusal("the query time range exceeds the limit (limit: 30d1h)");
  if (route === "labels") {
    return [...new Set(between(lines, query, startNs, endNs).flatMap(({ stream }) => Object.keys(stream)))].sort();
  }
  if ("metric" in query && query.metric) {
    const stepNs = BigInt(parameters.get("step")!) * 1_000_000_000n;
    const length = Number((endNs - startNs) / stepNs) + 1;
    if (length > MAX_STEPS) throw new Refusal("exceeded maximum resolution of 11,000 points per time series");
    return {
      resultType: "matrix",
      result: series(
        lines,
        query,
        Array.from({ length }, (_, at) => startNs + BigInt(at) * stepNs),
      ),
    };
  }
  const limit = Number(parameters.get("limit") ?? 100);
  if (limit > maxEntries) {
    throw new Refusal(
      `max entries limit per query exceeded, limit > max_entries_limit_per_query (${limit} > ${maxEntries})`,
    );
  }
  const found = between(lines, query, startNs, endNs);
  const page = (parameters.get("direction") === "forward" ? found : found.reverse()).slice(0, limit);
  return streams(page, request.headers["x-loki-response-encoding-flags"] === "categorize-labels");
}

export async function startLoki(pushed: Pushed[], { tenant, maxEntries = 5000, tls }: LokiOptions = {}): Promise<Loki> {
  const lines = stored(pushed);
  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    try {
      const parameters = new URLSearchParams(
        request.method === "POST" ? await text(request) : request.url!.split("?")[1],
      );
      await loki.intercept(request, parameters);
      const given = request.headers["x-scope-orgid"];
      if (tenant && !given) throw new Refusal("no org id\n", 401);
      const data = answer(tenant && given !== tenant ? [] : lines, request, parameters, maxEntries);
      response
        .setHeader("content-type", "application/json; charset=UTF-8")
        .end(JSON.stringify({ status: "success", data }));
    } catch (error) {
      const { status = 500, message } = error as Refusal;
      response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(message);
    }
  }
  const server = (tls ? createTlsServer(tls, respond) : createServer(respond)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const loki: Loki = {
    url: `${tls ? "https" : "http"}://127.0.0.1:${(server.address() as AddressInfo).port}`,
    intercept: () => {},
    async stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return loki;
}
