import type { EntryIndex, EntryTable, Shape } from "../scan/table.ts";
import type { KeptColumns } from "./columns.ts";

/** Rows of one table are at most a blank line apart. */
const MAX_LINE_GAP = 2;

export function isEventShape({ syntax, site, text }: Shape): boolean {
  return syntax === "klog" && site === "" && /^"[A-Z][A-Za-z]+: /.test(text);
}

/** The rows of each table of Events that was pasted without the object that it describes. */
export function findPastedRows(table: KeptColumns & Pick<EntryTable, "lastLine">): EntryIndex[][] {
  const { shapes, shape, streams, stream, line, lastLine, count } = table;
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
