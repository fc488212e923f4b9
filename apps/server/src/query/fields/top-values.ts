import type { Percentiles, ValueList, ValuesQuery } from "@klogline/parser/model/api/fields";
import { numberOf } from "@klogline/parser/model/fields";
import { listAt } from "@klogline/parser/scan/lists";
import { ProblemError } from "../../problem.ts";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { select } from "../filters/select.ts";
import { type Entries, groupBy, highest, keepAllowed, tally } from "../loops.ts";
import { chartRangeOf, sparklineOf } from "../time-ranges.ts";
import { eachValue } from "./each-value.ts";
import { fieldList } from "./field-list.ts";
import { readerOf } from "./readers.ts";

const VALUE_CHARS = 2000;
/** Each takes about a hundred bytes while it is counted. */
const MOST_VALUES = 2_000_000;

/** The distinct values, and by EntryIndex the position of its own among them. Position 0 stands for none. */
interface ValueColumn {
  values: string[];
  column: Uint32Array;
}

export async function valueList(index: IncidentIndex, query: ValuesQuery): Promise<ValueList> {
  const { limit = 20 } = query;
  const key = query.key ?? (await fieldList(index, { ...query, limit: 1 })).fields[0]?.key ?? "";
  const range = chartRangeOf(index, query);
  const entries = limit === 0 ? new Uint32Array(0) : await select(index, query);
  const { values, column } = readColumn(index, key, entries);
  const counts = tally(entries, column, values.length);
  const missing = counts[0]!;
  counts[0] = 0;
  const top = highest(counts, limit);
  const isTop = new Uint8Array(values.length);
  for (const value of top) isTop[value] = 1;
  const members = groupBy(keepAllowed(entries, column, isTop), column, values.length);
  return {
    ...range,
    key,
    label: readerOf(index, key).label,
    entries: entries.length - missing,
    missing,
    total: values.length - 1,
    values: top.map((at) => {
      const own = listAt(members, at);
      return {
        value: values[at]!.slice(0, VALUE_CHARS),
        truncated: values[at]!.length > VALUE_CHARS,
        entries: own.length,
        firstUs: index.columns.timeUs[own[0]!]!,
        lastUs: index.columns.timeUs[own.at(-1)!]!,
        sparkline: sparklineOf(index, own, range),
      };
    }),
    percentiles: percentilesOf(values, counts, entries.length - missing),
  };
}

function readColumn(index: IncidentIndex, key: string, entries: Entries): ValueColumn {
  const marked = new Uint8Array(index.columns.count);
  for (let at = 0, { length } = entries; at < length; at++) marked[entries[at]!] = 1;
  const values = [""];
  const column = new Uint32Array(marked.length);
  const positions = new Map<string, number>();
  eachValue(index, key, marked, (entry, value) => {
    let position = positions.get(value);
    if (position === undefined) {
      if (values.length > MOST_VALUES) throw tooManyValues(key);
      // A copy, since a value that was cut out of its line would keep the line's whole block in memory.
      const copy = ` ${value}`.slice(1);
      position = values.push(copy) - 1;
      positions.set(copy, position);
    }
    column[entry] = position;
  });
  return { values, column };
}

function tooManyValues(key: string): ProblemError {
  const message = `${key} has more than ${MOST_VALUES.toLocaleString("en")} different values. Narrow the filters or the time.`;
  return new ProblemError(413, "past-limit", message);
}

function percentilesOf(values: string[], counts: Uint32Array, entriesWithValue: number): Percentiles | null {
  const numbers = new Float64Array(values.length).map((_, at) => numberOf(values[at]!));
  const all = new Float64Array(entriesWithValue);
  let entries = 0;
  numbers.forEach((number, at) => {
    if (Number.isNaN(number)) return;
    all.fill(number, entries, entries + counts[at]!);
    entries += counts[at]!;
  });
  if (entries * 2 <= entriesWithValue) return null;
  const sorted = all.subarray(0, entries).sort();
  const at = (percent: number): string =>
    values[numbers.indexOf(sorted[Math.max(0, Math.ceil((percent * entries) / 100) - 1)]!)]!;
  return { entries, min: at(0), p50: at(50), p90: at(90), p95: at(95), p99: at(99), max: at(100) };
}
