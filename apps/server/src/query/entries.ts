import type { EntriesPage, EntriesQuery, NextFailure, NextFailureQuery } from "@klogline/parser/model/api/entries";
import { bisect } from "@klogline/parser/model/bisect";
import { UPTIME_ORIGIN_US } from "@klogline/parser/model/time";
import type { EntryIndex } from "@klogline/parser/scan/table";
import { ProblemError } from "../problem.ts";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { entryNear, filesCalled, findEntry, idOf, requireEntry } from "./entry-ids.ts";
import { entryView } from "./entry-view.ts";
import { columnValues } from "./fields/readers.ts";
import { select, selectAtAnyTime } from "./filters/select.ts";
import { valuesOf } from "./filters/terms.ts";
import { parseTime } from "./filters/times.ts";
import type { Entries } from "./loops.ts";
import { countBefore, entriesWithin, timeBoundsOf } from "./time-ranges.ts";

/** The rows to page through: one for each entry or, folded, for each run of entries. */
interface Rows {
  count: number;
  /** Where among the entries a row starts. For `count` it gives their end. */
  startOf(row: number): number;
}

const MAX_PAGE_ROWS = 10_000;

/** A cursor names an entry, not a rank, so it keeps its place when a file is added. */
const CURSOR = /^(from|upto)_(\d+_\d+(?:_\d+)?)$/;

export async function entriesPage(index: IncidentIndex, query: EntriesQuery): Promise<EntriesPage> {
  const bounds = timeBoundsOf(index, query);
  const atAnyTime = await selectAtAnyTime(index, query);
  const entries = entriesWithin(index, atAnyTime, bounds);
  const rows = query.fold ? foldedRows(index, entries) : { count: entries.length, startOf: (row: number) => row };
  const [first, end] = rowsAsked(index, entries, rows, query);
  const entryOf = (row: number): EntryIndex => entries[rows.startOf(row)]!;
  const cursor = (side: string, row: number): string => `${side}_${idOf(index, entryOf(row)).replaceAll(":", "_")}`;
  const keys = valuesOf(query.fieldColumn);
  const undatedIn = (some: Entries): number => some.length - countBefore(index, some, UPTIME_ORIGIN_US);
  return {
    total: entries.length,
    rows: rows.count,
    rank: first,
    entries: Array.from({ length: end - first }, (_, at) => ({
      ...entryView(index, entryOf(first + at), rows.startOf(first + at + 1) - rows.startOf(first + at)),
      values: keys.length > 0 ? columnValues(index, entryOf(first + at), keys) : undefined,
    })),
    next: end < rows.count ? cursor("from", end) : null,
    previous: first > 0 ? cursor("upto", first - 1) : null,
    outsideRange: atAnyTime.length - entries.length,
    undated: undatedIn(atAnyTime) - undatedIn(entries),
  };
}

/** The page's first row, and the row after its last. */
function rowsAsked(index: IncidentIndex, entries: Entries, rows: Rows, query: EntriesQuery): [number, number] {
  const { cursor, at } = query;
  const limit = Math.min(query.limit ?? 100, MAX_PAGE_ROWS);
  const rowHolding = (position: number): number => bisect(rows.count, (row) => rows.startOf(row + 1) > position);
  const from = (row: number): [number, number] => [Math.min(row, rows.count), Math.min(row + limit, rows.count)];
  if (cursor) {
    const { side, entry } = parseCursor(index, cursor);
    if (side === "from") return from(rowHolding(countAhead(index, entries, entry)));
    const through = countThrough(index, entries, entry);
    const end = through === 0 ? 0 : rowHolding(through - 1) + 1;
    return [Math.max(0, end - limit), end];
  }
  if (!at) return from(0);
  return from(/^\d+$/.test(at) ? Number(at) : rowHolding(positionAt(index, entries, at)));
}

function parseCursor(index: IncidentIndex, cursor: string): { side: string; entry: EntryIndex } {
  const [, side = "", id = ""] = CURSOR.exec(cursor) ?? [];
  const entry = findEntry(index, id.replaceAll("_", ":"));
  if (entry !== undefined) return { side, entry };
  throw new ProblemError(
    400,
    "invalid-cursor",
    "The cursor is not the `next` or `previous` of a page of this incident.",
  );
}

function positionAt(index: IncidentIndex, entries: Entries, at: string): number {
  const [, name = "", line, place = "0"] = /^(.+?):([1-9]\d*)(?::([1-9]\d*))?$/.exec(at) ?? [];
  const files = name === "" ? [] : filesCalled(index, name);
  if (files.length > 1) {
    throw new ProblemError(400, "ambiguous-file", `${files.length} files are called ${name}. Give its path or its id.`);
  }
  if (files[0] === undefined && /\.[a-z]/i.test(name)) {
    throw new ProblemError(404, "no-such-file", `This incident has no file called ${name}.`);
  }
  if (files[0] === undefined) return countBefore(index, entries, parseTime("at", at, index.summary.range));
  const entry = entryNear(index, files[0], Number(line), Number(place));
  if (entry === undefined) throw new ProblemError(404, "no-such-entry", `${files[0].receipt.name} has no entries.`);
  return countAhead(index, entries, entry);
}

/** How many of the entries stand ahead of this one, which need not be among them. They are by time, then by row. */
function countAhead(index: IncidentIndex, entries: Entries, entry: EntryIndex): number {
  const { timeUs } = index.columns;
  const isReached = (other: EntryIndex): boolean => (timeUs[other]! - timeUs[entry]! || other - entry) >= 0;
  const rank = bisect(index.order.length, (at) => isReached(index.order[at]!));
  // A copy that is not shown stands for its twin, which has the same time.
  if (index.order[rank] !== entry) return countBefore(index, entries, timeUs[entry]!);
  return bisect(entries.length, (at) => isReached(entries[at]!));
}

/** The same, with the entry itself if it is among them. */
function countThrough(index: IncidentIndex, entries: Entries, entry: EntryIndex): number {
  const ahead = countAhead(index, entries, entry);
  return entries[ahead] === entry ? ahead + 1 : ahead;
}

function foldedRows(index: IncidentIndex, entries: Entries): Rows {
  const { pattern, stream } = index.columns;
  const { setOf } = index.linkSets;
  const { streams } = index;
  const starts = new Uint32Array(entries.length + 1);
  let count = Math.min(1, entries.length);
  for (let at = 1; at < entries.length; at++) {
    const entry = entries[at]!;
    const before = entries[at - 1]!;
    const repeats =
      pattern[entry] === pattern[before] &&
      setOf[entry] === setOf[before] &&
      streams[stream[entry]!]!.component === streams[stream[before]!]!.component;
    if (!repeats) starts[count++] = at;
  }
  starts[count] = entries.length;
  return { count, startOf: (row) => starts[row]! };
}

export async function nextFailure(index: IncidentIndex, query: NextFailureQuery): Promise<NextFailure> {
  const failing = await select(index, { ...query, failing: true });
  const start = query.entry === undefined ? undefined : requireEntry(index, query.entry);
  let position = query.backwards ? failing.length - 1 : 0;
  if (start !== undefined) {
    position = query.backwards ? countAhead(index, failing, start) - 1 : countThrough(index, failing, start);
  }
  const entry = failing[position];
  return { entry: entry === undefined ? null : idOf(index, entry) };
}
