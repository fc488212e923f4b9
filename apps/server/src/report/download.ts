import type { DownloadQuery } from "@klogline/parser/model/api/exports";
import { LEVELS } from "@klogline/parser/model/entry";
import { isoTime } from "@klogline/parser/model/time";
import type { EntryIndex } from "@klogline/parser/scan/table";
import { fileOf, placeOnLine } from "../query/entry-ids.ts";
import { messageOf, originalLinesOf, writtenTimeUs } from "../query/entry-view.ts";
import { select } from "../query/filters/select.ts";
import { linksOf } from "../query/link-sets.ts";
import { refsOf } from "../query/resources.ts";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { printable } from "./printable.ts";

const PIECE_CHARS = 256 * 1024;
const FIELDS = ["file", "line", "time", "level", "component", "message", "pattern", "resources"] as const;
type EntryRecord = Record<(typeof FIELDS)[number], string | number | string[] | null>;

/** The matching entries in order of time. A bad filter is thrown before the first piece. */
export async function* downloadEntries(index: IncidentIndex, query: DownloadQuery): AsyncIterable<string> {
  const entries = await select(index, query);
  const write = writerFor(index, query.format);
  let piece = query.format === "csv" ? csvRow([...FIELDS]) : "";
  for (const entry of entries) {
    piece += write(entry);
    if (piece.length < PIECE_CHARS) continue;
    yield piece;
    piece = "";
  }
  if (piece !== "") yield piece;
}

function writerFor(index: IncidentIndex, format: DownloadQuery["format"]): (entry: EntryIndex) => string {
  if (format === "text") return originalTextWriter(index);
  if (format === "jsonl") return (entry) => `${printable(JSON.stringify(recordOf(index, entry)))}\n`;
  return (entry) => {
    const record = recordOf(index, entry);
    return csvRow(FIELDS.map((field) => [record[field]].flat().join(" ")));
  };
}

/** A line that holds many entries, such as a list of Events as compact JSON, is written once. */
function originalTextWriter(index: IncidentIndex): (entry: EntryIndex) => string {
  const written = new Uint8Array(index.columns.count);
  return (entry) => {
    const firstOnLine = entry - placeOnLine(index, entry);
    if (written[firstOnLine]) return "";
    written[firstOnLine] = 1;
    return originalLinesOf(index, entry)
      .map(({ text }) => `${text}\n`)
      .join("");
  };
}

function recordOf(index: IncidentIndex, entry: EntryIndex): EntryRecord {
  const { columns } = index;
  return {
    file: fileOf(index, entry).receipt.name,
    line: columns.line[entry]!,
    time: isoTime(writtenTimeUs(index, entry)),
    level: LEVELS[columns.level[entry]!]!,
    component: index.streams[columns.stream[entry]!]!.component,
    message: messageOf(index, entry),
    pattern: index.patterns[columns.pattern[entry]!]!.template,
    resources: refsOf(index, linksOf(index, entry)),
  };
}

function csvRow(cells: string[]): string {
  return `${cells.map(csvCell).join(",")}\r\n`;
}

/** An apostrophe keeps a spreadsheet from running the cell. Some locales split on semicolons, so those are quoted. */
function csvCell(text: string): string {
  const inert = printable(text).replace(/^(?=\s*[=+\-@]|\t)/, "'");
  return /[",;\t\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}
