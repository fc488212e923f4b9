import type { DownloadQuery } from "@klogline/parser/model/api/exports";
import { LEVELS } from "@klogline/parser/model/entry";
import { CAPTURE_ORIGIN_US, isoTime, SECOND_US, timeBaseOf, UPTIME_ORIGIN_US } from "@klogline/parser/model/time";
import { fixedZone, formatInZone } from "@klogline/parser/model/zone";
import type { EntryIndex } from "@klogline/parser/scan/table";
import { fileIdOf, findFile, placeOnLine } from "../query/entry-ids.ts";
import { messageOf, originalLinesOf, writtenTimeUs } from "../query/entry-view.ts";
import { select } from "../query/filters/select.ts";
import { linksOf } from "../query/link-sets.ts";
import { refsOf } from "../query/resources.ts";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { zoneOf } from "../zone-of.ts";
import { printable } from "./printable.ts";
import { Wording } from "./story/wording.ts";

const PIECE_CHARS = 256 * 1024;
/** New columns go at the end, since programs read them by position. */
const CSV_COLUMNS = [
  ...["file", "line", "time", "level", "component", "message", "pattern", "resources"],
  ...["displayTime", "ageSeconds", "uptimeSeconds"],
];
/** A cell that a spreadsheet would run, but for an apostrophe. A carriage return is spelt out, and so is no space. */
const FORMULA = /^(?:[^\S\r\v\f]*[=+\-@]|\t)/;

type EntryRecord = Record<string, string | number | string[] | null | undefined> & { message: string };
type EntryWriter = (entry: EntryIndex) => Iterable<string>;

export type DownloadLook = Pick<DownloadQuery, "format" | "zone">;

/** The matching entries in order of time. A bad filter is thrown before the first piece. */
export async function* downloadEntries(index: IncidentIndex, query: DownloadQuery): AsyncIterable<string> {
  yield* writeEntries(index, await select(index, query), query);
}

export function* writeEntries(
  index: IncidentIndex,
  entries: Iterable<EntryIndex>,
  look: DownloadLook,
): Iterable<string> {
  const write = writerFor(index, look);
  let piece = look.format === "csv" ? `${CSV_COLUMNS.join(",")}\r\n` : "";
  for (const entry of entries) {
    for (const text of write(entry)) {
      piece += text;
      if (piece.length < PIECE_CHARS) continue;
      yield piece;
      piece = "";
    }
  }
  if (piece !== "") yield piece;
}

/** One line may be hundreds of megabytes, and each step of writing it whole would copy it. */
function* slicesOf(text: string): Iterable<string> {
  for (let start = 0; start < text.length; ) {
    const splitsCharacter = (text.codePointAt(start + PIECE_CHARS - 1) ?? 0) > 0xffff;
    const end = start + PIECE_CHARS + Number(splitsCharacter);
    yield text.slice(start, end);
    start = end;
  }
}

function writerFor(index: IncidentIndex, { format, zone }: DownloadLook): EntryWriter {
  const wording = new Wording(zoneOf(zone), null, null);
  if (format === "text") return originalTextWriter(index);
  if (format === "jsonl") return (entry) => jsonLine(recordOf(index, entry));
  return (entry) => {
    const record = recordOf(index, entry);
    record.displayTime = displayTimeOf(writtenTimeUs(index, entry), wording);
    return csvRow(CSV_COLUMNS.map((column) => [record[column]].flat().join(" ")));
  };
}

function* jsonLine(record: EntryRecord): Iterable<string> {
  const opening = '"message":"';
  const rest = printable(JSON.stringify({ ...record, message: "" }));
  const messageAt = rest.indexOf(opening) + opening.length;
  yield rest.slice(0, messageAt);
  for (const slice of slicesOf(record.message)) yield printable(JSON.stringify(slice).slice(1, -1));
  yield `${rest.slice(messageAt)}\n`;
}

/** With its offset, since a local time alone is ambiguous on the night when clocks go back. */
function displayTimeOf(timeUs: number, wording: Wording): string {
  const base = timeBaseOf(timeUs);
  if (base !== "wall") return base === "untimed" ? "" : wording.fullTime(timeUs);
  const offset = fixedZone(wording.zone.offsetUsAt(timeUs)).name.replace("UTC", "+00:00");
  return formatInZone(timeUs, wording.zone, 6) + offset;
}

/** A line that holds many entries, such as a list of Events as compact JSON, is written once. */
function originalTextWriter(index: IncidentIndex): EntryWriter {
  const written = new Uint8Array(index.columns.count);
  return function* (entry) {
    const firstOnLine = entry - placeOnLine(index, entry);
    if (written[firstOnLine]) return;
    written[firstOnLine] = 1;
    for (const { text } of originalLinesOf(index, entry)) {
      yield* slicesOf(text);
      yield "\n";
    }
  };
}

function recordOf(index: IncidentIndex, entry: EntryIndex): EntryRecord {
  const { columns } = index;
  const timeUs = writtenTimeUs(index, entry);
  const base = timeBaseOf(timeUs);
  return {
    // `index.fileName` would run a query for each row.
    file: findFile(index, fileIdOf(index, entry))!.receipt.name,
    line: columns.line[entry]!,
    time: isoTime(timeUs),
    level: LEVELS[columns.level[entry]!]!,
    component: index.streams[columns.stream[entry]!]!.component,
    message: messageOf(index, entry),
    pattern: index.patterns[columns.pattern[entry]!]!.template,
    resources: refsOf(index, linksOf(index, entry)),
    ageSeconds: base === "age" ? (CAPTURE_ORIGIN_US - timeUs) / SECOND_US : undefined,
    uptimeSeconds: base === "uptime" ? (timeUs - UPTIME_ORIGIN_US) / SECOND_US : undefined,
  };
}

function* csvRow(cells: string[]): Iterable<string> {
  for (const [at, text] of cells.entries()) {
    // Some locales split on semicolons, so those are quoted.
    const quote = /[",;\t\n]/.test(text) ? '"' : "";
    yield (at > 0 ? "," : "") + quote + (FORMULA.test(text) ? "'" : "");
    for (const slice of slicesOf(text)) yield printable(slice).replaceAll('"', '""');
    yield quote;
  }
  yield "\r\n";
}
