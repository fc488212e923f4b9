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

export function idOf(hit: Hit): string {
  return `${hit._index}/${hit._id}`;
}

/** A dot in a field's name may step into an object or stand in a key. */
function valueAt(document: Document, name: string): unknown {
  const whole = document[name];
  if (whole !== undefined) return whole;
  for (let dot = name.indexOf("."); dot >= 0; dot = name.indexOf(".", dot + 1)) {
    const inner = document[name.slice(0, dot)];
    const value = isMapping(inner) ? valueAt(inner, name.slice(dot + 1)) : undefined;
    if (value !== undefined) return value;
  }
  return undefined;
}

/** The index keeps milliseconds. The record may have more, as Fluent Bit's "time" has from the container runtime. */
function timeOf(timeMs: number, written: unknown[]): string {
  const iso = new Date(timeMs).toISOString();
  for (const text of written) {
    const fraction = typeof text === "string" ? FRACTION.exec(text)?.[1] : undefined;
    if (fraction && Date.parse(text as string) === timeMs) return `${iso.slice(0, 20)}${fraction.padEnd(9, "0")}Z`;
  }
  return `${iso.slice(0, -1)}000000Z`;
}

/** Where the shipper parsed the line and dropped it, its fields stand in its place. */
function textOf(document: Document, names: string[]): string {
  const text = firstOf(names, (name) => valueAt(document, name));
  if (text !== undefined || names.some((name) => valueAt(document, name) === "")) return text ?? "";
  return JSON.stringify(Object.fromEntries(Object.entries(document).filter(([key]) => !SHIPPERS_KEYS.includes(key))));
}

/** In order of time. Shards lose the order of lines with equal times, unless Filebeat's offset in the file keeps it. */
export function linesOf(hits: Hit[], fields: FieldMap): Line[] {
  const { names } = fields;
  const lines = hits.map((hit) => {
    const document = hit._source ?? {};
    const read = (name: string): unknown => valueAt(document, name);
    return {
      id: idOf(hit),
      time: timeOf(hit.sort[0]!, [document.time, read(names.time[0]!)]),
      writer: writerFrom(fields, read),
      level: firstOf(names.level, read),
      text: textOf(document, names.line),
      offset: Number(read("log.offset") ?? 0),
    };
  });
  return lines.sort((a, b) => byTime(a, b) || a.offset - b.offset);
}
