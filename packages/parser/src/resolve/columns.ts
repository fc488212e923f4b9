// What each stage may read of the entry table. resolve.ts frees a column after the last stage that lists it.
import type { EntryTable } from "../scan/table.ts";

/** The columns that last to the end of an import. */
export type KeptColumns = Omit<EntryTable, "bodyStart" | FreedColumn>;
type FreedColumn =
  "writtenUs" | "timeForm" | "bodyHash" | "lastLine" | TokenColumn | "mentions" | "mentionLists" | SignalColumn;
type SignalColumn = "signals" | "signalLists";
type TokenColumn = "tokens" | "tokenLists";

/** Which file, stream and shape an entry has. */
type Basic = "count" | "files" | "streams" | "stream" | "shapes" | "shape";

export type ClockColumns = Pick<
  EntryTable,
  Basic | TokenColumn | "values" | "line" | "extras" | "writtenUs" | "timeForm" | "wholeSecond" | "bodyHash"
>;
export type OrderColumns = Pick<EntryTable, Basic | "extras" | "timeForm" | "wholeSecond" | "bodyHash">;
export type IdentityColumns = Pick<
  EntryTable,
  Basic | TokenColumn | "tokenCount" | "values" | "line" | "extras" | "mentions" | "mentionLists"
>;
export type SignalColumns = Pick<EntryTable, SignalColumn | "count" | "values" | "extras" | "catalogue">;
export type StateColumns = KeptColumns & Pick<EntryTable, "mentionLists">;
