import type { FieldList, FieldsQuery } from "@klogline/parser/model/api/fields";
import { keyOfPart } from "@klogline/parser/model/fields";
import { parseFields } from "@klogline/parser/scan/decode";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { select } from "../filters/select.ts";
import { termsOf } from "../filters/terms.ts";
import { type Entries, tally } from "../loops.ts";
import { perIndex } from "../per-index.ts";
import { groupOf } from "./readers.ts";
import { labelOfPart } from "./variable-parts.ts";

/** By ShapeIndex: the keys of the shape's first entry, which stand for all of its entries. */
const keysByShape = perIndex((index) => {
  const shapes = index.columns.shape;
  const keys = new Array<string[] | undefined>(index.shapeIsWhole.length).fill(undefined);
  // One string for each key. A key that was cut out of its line would keep the line's whole block in memory.
  const known = new Map<string, string>();
  const shared = (key: string): string => {
    if (!known.has(key)) known.set(structuredClone(key), structuredClone(key));
    return known.get(key)!;
  };
  for (let entry = 0, { length } = shapes; entry < length; entry++) {
    if (keys[shapes[entry]!]) continue;
    const { syntax, text } = index.bodyOf(entry);
    keys[shapes[entry]!] = parseFields(syntax, text).map(({ key }) => shared(key));
  }
  return keys;
});

export async function fieldList(index: IncidentIndex, query: FieldsQuery): Promise<FieldList> {
  const entries = await select(index, query);
  const search = query.search?.trim().toLowerCase() ?? "";
  const all = entries.length === 0 ? [] : [...variableParts(index, query), ...parsedFields(index, entries)];
  const fields = all.filter(({ label }) => label.toLowerCase().includes(search));
  return { total: fields.length, fields: fields.slice(0, query.limit ?? 100) };
}

function parsedFields(index: IncidentIndex, entries: Entries): FieldList["fields"] {
  const keys = keysByShape(index);
  const counts = new Map<string, number>();
  tally(entries, index.columns.shape, keys.length).forEach((count, shape) => {
    if (count > 0) for (const key of keys[shape]!) counts.set(key, (counts.get(key) ?? 0) + count);
  });
  const fields = Array.from(counts, ([key, count]) => ({ key, label: key, share: count / entries.length }));
  return fields.sort((a, b) => b.share - a.share);
}

function variableParts(index: IncidentIndex, query: FieldsQuery): FieldList["fields"] {
  return termsOf(query).flatMap(({ name: group, values: [id, ...more], negated }) => {
    if ((group !== "pattern" && group !== "cluster") || negated || more.length > 0) return [];
    const pieces = groupOf(index, group, id!)?.pieces ?? [];
    return pieces.slice(1).map((_, at) => ({
      key: keyOfPart({ group, id: id!, position: at + 1 }),
      label: labelOfPart(pieces, at + 1),
      share: 1,
    }));
  });
}
