import type { ResourceIndex } from "../resolve/types.ts";
import type { EntryIndex } from "../scan/table.ts";

/** A table of Events that was pasted without the object that it describes. All of its rows are about that object. */
export interface PastedTable {
  first: EntryIndex;
  /** The pod that its rows name, if there is just one. */
  pod: ResourceIndex | undefined;
}

/** The table of each such row. */
export function findPastedTables(
  pastedRows: EntryIndex[][],
  podsOf: (row: EntryIndex) => ResourceIndex[],
): Map<EntryIndex, PastedTable> {
  const tables = new Map<EntryIndex, PastedTable>();
  for (const rows of pastedRows) {
    const pods = [...new Set(rows.flatMap(podsOf))];
    const pasted = { first: rows[0]!, pod: pods.length === 1 ? pods[0] : undefined };
    for (const row of rows) tables.set(row, pasted);
  }
  return tables;
}
