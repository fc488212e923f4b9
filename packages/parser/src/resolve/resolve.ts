// Runs the stages that give meaning to a scanned table. Only this file frees the table's columns.
import { release } from "../scan/lists.ts";
import type { EntryTable } from "../scan/table.ts";
import { resolveClocks } from "./clocks/index.ts";
import { resolveIdentity } from "./identity/index.ts";
import { resolveObjects } from "./objects.ts";
import { orderEntries } from "./ordering/index.ts";
import { findPastedRows } from "./pasted-rows.ts";
import { resolveSignals } from "./signals.ts";
import { foldStates } from "./states/index.ts";
import type { Identity, Lifecycle, Objects, Ordering, Pastes, ResolveInput, Signals, Times } from "./types.ts";

export type Resolved = ResolveInput & Times & Ordering & Pastes & Objects & Identity & Signals & Lifecycle;

/** Takes the table over. Use the result's table from then on: it has only the columns that were kept. */
export function resolve(input: ResolveInput<EntryTable>): Resolved {
  const timed = free({ ...input, ...resolveClocks(input) }, "writtenUs");
  const pastedRows = findPastedRows(timed.table);
  const ordered = free(
    { ...timed, ...orderEntries(timed), ...resolveObjects(timed), pastedRows },
    "timeForm",
    "bodyHash",
    "lastLine",
  );
  const named = free({ ...ordered, ...resolveIdentity(ordered) }, "tokens", "tokenLists", "mentions");
  const matched = free({ ...named, ...resolveSignals(named) }, "signals", "signalLists");
  return free({ ...matched, ...foldStates(matched) }, "mentionLists");
}

function arraysIn(column: unknown): ArrayBufferView[] {
  return ArrayBuffer.isView(column) ? [column] : Object.values(column as object).flatMap(arraysIn);
}

/** Frees columns, and gives the results so far with a table that lacks them. */
function free<Results extends ResolveInput<object>, Name extends keyof Results["table"] & keyof EntryTable>(
  results: Results,
  ...names: Name[]
): Omit<Results, "table"> & { table: Omit<Results["table"], Name> } {
  const table: Partial<EntryTable> = results.table;
  for (const name of names) {
    release(...arraysIn(table[name]));
    // So that code which holds the old table throws, and does not read an empty array.
    delete table[name];
  }
  return { ...results, table: { ...table } as Omit<Results["table"], Name> };
}
