import { type Mapping as Document, isMapping } from "@klogline/parser/scan/documents/value";
import { z } from "zod";
import { type FieldMap, firstOf, writerFrom } from "../fields.ts";
import { byTime, type Line } from "../source.ts";
import { Searched } from "./client.ts";

const Hit = z.object({
  _index: z.string(),
  _id: z.string(),
  _source: z.custom<Document>(isMapping).optional(),
  /** The time in milliseconds comes first. */
  sort: z.array(z.number()),
});
export type Hit = z.infer<typeof Hit>;

export const Hits = Searched.extend({
  pit_id: z.string().optional(),
  hits: z.object({ total: z.object({ value: z.number() }).optional(), hits: z.array(Hit) }),
});

const SHIPPERS_KEYS = ["kubernetes", "docker", "@timestamp", "stream", "_p", "logtag"];
const FRACTION = /:\d\d\.(\d{4,9})/;
const NINE_DECIMALS = /^[\d-]{10}T[\d:]{8}\.\d{9}Z$/;
const FILE_OFFSET = getterOf("log.offset");

export function idOf(hit: Hit): string {
  return `${hit._index}/${hit._id}`;
}

type Getter = (document: Document) => unknown;

/** A dot in a field's name may step into an object or stand in a key. */
function getterOf(name: string): Getter {
  const steps = Array.from(name.matchAll(/\./g), ({ index }) => ({
    key: name.slice(0, index),
    rest: getterOf(name.slice(index + 1)),
  }));
  return (document) => {
    for (const { key, rest } of steps) {
      const inner = document[key];
      const value = isMapping(inner) ? rest(inner) : undefined;
      if (value !== undefined) return value;
    }
    return document[name];
  };
}

/** The index keeps milliseconds. The record may have more, as Fluent Bit's "time" has from the container runtime. */
function timeOf(timeMs: number, written: unknown[]): string {
  for (const text of written) {
    if (typeof text !== "string" || Date.parse(text) !== timeMs) continue;
    if (NINE_DECIMALS.test(text)) return text;
    const fraction = FRACTION.exec(text)?.[1];
    if (fraction) return `${new Date(timeMs).toISOString().slice(0, 20)}${fraction.padEnd(9, "0")}Z`;
  }
  return `${new Date(timeMs).toISOString().slice(0, -1)}000000Z`;
}

/** Where the shipper parsed the line and dropped it, its fields stand in its place. */
function textOf(document: Document, names: string[], read: (name: string) => unknown): string {
  const text = firstOf(names, read);
  if (text !== undefined || names.some((name) => read(name) === "")) return text ?? "";
  return JSON.stringify(Object.fromEntries(Object.entries(document).filter(([key]) => !SHIPPERS_KEYS.includes(key))));
}

/** In order of time. Shards lose the order of lines with equal times, unless Filebeat's offset in the file keeps it. */
export function linesOf(hits: Hit[], fields: FieldMap): Line[] {
  const { names } = fields;
  const getters = new Map(Object.values(names).flatMap((each) => each.map((name) => [name, getterOf(name)] as const)));
  const lines = hits.map((hit) => {
    const document = hit._source ?? {};
    const read = (name: string): unknown => getters.get(name)!(document);
    return {
      id: idOf(hit),
      time: timeOf(hit.sort[0]!, [document.time, read(names.time[0]!)]),
      writer: writerFrom(fields, read),
      level: firstOf(names.level, read),
      text: textOf(document, names.line, read),
      offset: Number(FILE_OFFSET(document) ?? 0),
    };
  });
  return lines.sort((a, b) => byTime(a, b) || a.offset - b.offset);
}
