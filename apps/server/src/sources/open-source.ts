import { setMaxListeners } from "node:events";
import { type Connection, connectionOf, type SourceSettings } from "./settings.ts";
import type { Query, Source } from "./source.ts";

/** Each engine's code is loaded on first use, so that other commands and the server start no slower. */
async function open(settings: SourceSettings, connection: Connection, range: Query): Promise<Source> {
  const fields = settings.fields ?? {};
  return settings.kind === "loki"
    ? (await import("./loki/loki.ts")).openLoki(connection, settings.selector, fields, range)
    : (await import("./opensearch/opensearch.ts")).openOpenSearch(connection, settings.index, fields);
}

/** Lends a source for one task. However the task ends, no request of it is left running. */
export async function withSource<T>(
  settings: SourceSettings,
  range: Query,
  cancelled: AbortSignal,
  task: (source: Source) => Promise<T>,
): Promise<T> {
  const ended = new AbortController();
  const signal = AbortSignal.any([cancelled, ended.signal]);
  setMaxListeners(0, signal);
  try {
    return await task(await open(settings, connectionOf(settings, signal), range));
  } finally {
    ended.abort();
  }
}
