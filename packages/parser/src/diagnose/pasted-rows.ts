import type { ResourceIndex } from "../resolve/types.ts";
import type { EntryIndex, EntryTable, Shape } from "../scan/table.ts";
import type { DiagnoseInput } from "./incident-view.ts";

/** The rows of one table of Events that was pasted without the description that it stood in. They share its object. */
export interface PastedTable {
  first: EntryIndex;
  /** The one pod that its rows name, if there is just one. */
  pod: ResourceIndex | undefined;
}

/** A blank line may part two rows. A heading between them takes more. */
const MAX_LINE_GAP = 2;

export function isEventShape({ syntax, site, text }: Shape): boolean {
  return syntax === "klog" && site === "" && /^"[A-Z][A-Za-z]+: /.test(text);
}

function podOf({ table, links, resources }: DiagnoseInput, rows: EntryIndex[]): ResourceIndex | undefined {
  // The pod that a Multi-Attach error names is the one that holds the disk.
  const telling = rows.filter((row) => !table.shapes[table.shape[row]!]!.text.includes("Multi-Attach"));
  const named = telling.flatMap((row) => [...links.items.subarray(links.offsets[row]!, links.offsets[row + 1]!)]);
  const pods = new Set(named.filter((resource) => resources[resource]!.kind === "pod"));
  return pods.size === 1 ? [...pods][0] : undefined;
}

/** The rows of each table whose Events name no object. */
export function findPastedRows({ shapes, shape, streams, stream, line, lastLine, count }: EntryTable): EntryIndex[][] {
  const isRow = shapes.map((each) => isEventShape(each) && !each.text.includes(' object="'));
  const tables: EntryIndex[][] = [];
  if (!isRow.includes(true)) return tables;
  const continues = (entry: EntryIndex): boolean =>
    tables.at(-1)?.at(-1) === entry - 1 &&
    streams[stream[entry]!]!.fileId === streams[stream[entry - 1]!]!.fileId &&
    line[entry]! - lastLine[entry - 1]! <= MAX_LINE_GAP;
  for (let entry = 0; entry < count; entry++) {
    if (!isRow[shape[entry]!]) continue;
    if (continues(entry)) tables.at(-1)!.push(entry);
    else tables.push([entry]);
  }
  return tables;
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
