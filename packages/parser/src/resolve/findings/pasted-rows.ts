import type { EntryIndex, Shape } from "../../scan/table.ts";
import type { ResourceIndex } from "../types.ts";
import type { DiagnoseInput } from "./scene.ts";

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

/** The table of each Event row that names no object. */
export function findPastedTables(input: DiagnoseInput): Map<EntryIndex, PastedTable> {
  const { shapes, shape, streams, stream, line, lastLine, count } = input.table;
  const isRow = shapes.map((each) => isEventShape(each) && !each.text.includes(' object="'));
  const tables = new Map<EntryIndex, PastedTable>();
  if (!isRow.includes(true)) return tables;
  const continues = (entry: EntryIndex): boolean =>
    streams[stream[entry]!]!.fileId === streams[stream[entry - 1]!]!.fileId &&
    line[entry]! - lastLine[entry - 1]! <= MAX_LINE_GAP;
  for (let first = 0; first < count; first++) {
    if (!isRow[shape[first]!] || tables.has(first)) continue;
    const rows = [first];
    for (let next = first + 1; next < count && isRow[shape[next]!] && continues(next); next++) rows.push(next);
    const pasted = { first, pod: podOf(input, rows) };
    for (const row of rows) tables.set(row, pasted);
  }
  return tables;
}
