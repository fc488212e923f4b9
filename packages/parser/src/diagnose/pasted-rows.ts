import type { ResourceIndex } from "../resolve/types.ts";
import type { EntryIndex } from "../scan/table.ts";
import type { DiagnoseInput } from "./incident-view.ts";

/** The rows of one table of Events that was pasted without the description that it stood in. They share its object. */
export interface PastedTable {
  first: EntryIndex;
  /** The one pod that its rows name, if there is just one. */
  pod: ResourceIndex | undefined;
}

function podOf({ table, links, resources }: DiagnoseInput, rows: EntryIndex[]): ResourceIndex | undefined {
  // The pod that a Multi-Attach error names is the one that holds the disk.
  const telling = rows.filter((row) => !table.shapes[table.shape[row]!]!.text.includes("Multi-Attach"));
  const named = telling.flatMap((row) => [...links.items.subarray(links.offsets[row]!, links.offsets[row + 1]!)]);
  const pods = new Set(named.filter((resource) => resources[resource]!.kind === "pod"));
  return pods.size === 1 ? [...pods][0] : undefined;
}

/** The table of each such row. */
export function findPastedTables(input: DiagnoseInput): Map<EntryIndex, PastedTable> {
  const tables = new Map<EntryIndex, PastedTable>();
  for (const rows of input.pastedRows) {
    const pasted = { first: rows[0]!, pod: podOf(input, rows) };
    for (const row of rows) tables.set(row, pasted);
  }
  return tables;
}
