// @timestamp,@message,@logStream
// 2024-03-05 10:11:12.332,"I0305 10:11:12.332041       1 leaderelection.go:258] successfully acquired lease",kube-scheduler-3f
import Papa from "papaparse";
import { normalName } from "../exports/fields.ts";
import { ANY_FIELDS } from "../exports/formats.ts";
import { GOOGLE_COLUMNS } from "../exports/google.ts";
import type { DocumentHost, DocumentKind, DocumentReader, DocumentResult } from "../types.ts";
import { Block } from "./block.ts";
import { Records } from "./records.ts";

/** Columns of a time that only log services have, so that any others may stand beside them. */
const SERVICE_TIMES = ["@timestamp", "TimeGenerated", "_time"].map(normalName);
const TIMES = new Set(ANY_FIELDS.time!.map(normalName));
const MESSAGES = new Set([...ANY_FIELDS.line!, "insertId", "textPayload", "jsonPayload.message"].map(normalName));
const EXACT_NAMES = new Map(GOOGLE_COLUMNS.map((column) => [normalName(column), column]));
const HEADER = /^[\w@.,;\t"/ [\]():-]+$/;
const DELIMITER = /[,;\t] ?/;
/** The Azure portal says in the header which zone a column's times are in. */
const ZONE_SUFFIX = / ?\[(?:(UTC)|Local ?Time)\]$/i;
/** A quote that stays open for longer was never meant to. */
const MOST_LINES_IN_ROW = 5000;

function countQuotes(text: string): number {
  let count = 0;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) count++;
  return count;
}

type Tree = { [key: string]: Tree | string };

interface Column {
  name: string;
  /** Where its cells go in a record. */
  path: string[];
  /** What follows each cell: the zone that the header gives. */
  suffix: string;
}

/** `delimiter` ends in a space where the header has one after its separators. A row may have it or not. */
function cellsOf(row: string, delimiter: string): string[] {
  const mark = delimiter[0]!;
  const tight = mark === delimiter ? row : row.replace(new RegExp(`("[^"]*")|(${mark}) +`, "g"), "$1$2");
  return Papa.parse<string[]>(tight, { delimiter: mark, newline: "\n" }).data[0] ?? [];
}

/** A column's name is its path in the record, such as "resource.labels.pod_name". A label may hold dots itself. */
function columnsOf(header: string, delimiter: string): Column[] {
  const titles = cellsOf(header, delimiter).map((title) => title.replaceAll('"', "").trim());
  const taken = new Set(titles);
  return titles.map((title) => {
    const written = title.replace(ZONE_SUFFIX, "");
    const name = normalName(written);
    const [first = "", ...rest] = (EXACT_NAMES.get(name) ?? written).split(".");
    const steps = first === "labels" && rest.length > 0 ? [first, rest.join(".")] : [first, ...rest];
    // "message.keyword" must not take the place of "message".
    const hidesAnother = steps.some((_, at) => at > 0 && taken.has(steps.slice(0, at).join(".")));
    return { name, path: hidesAnother ? [written] : steps, suffix: ZONE_SUFFIX.exec(title)?.[1] ? " UTC" : "" };
  });
}

function recordOf(columns: Column[], cells: string[]): Tree {
  const record: Tree = Object.create(null);
  columns.forEach(({ path, suffix }, at) => {
    const cell = cells[at];
    if (!cell) return;
    let tree = record;
    for (const key of path.slice(0, -1)) {
      const inner = tree[key];
      tree = tree[key] = typeof inner === "object" ? inner : Object.create(null);
    }
    tree[path.at(-1)!] = cell + suffix;
  });
  return record;
}

class CsvReader implements DocumentReader {
  private readonly records: Records;
  /** The lines of a row whose quote is still open. */
  private texts: string[] = [];
  private quotes = 0;

  constructor(
    private readonly columns: Column[],
    private readonly delimiter: string,
    private line: number,
    host: DocumentHost,
  ) {
    this.records = new Records("CSV", host);
  }

  take(text: string): boolean {
    if (this.texts.length === 0 && text.trim() !== "" && !text.includes(this.delimiter[0]!)) return false;
    this.line++;
    this.texts.push(text);
    this.quotes += countQuotes(text);
    if (this.quotes % 2 === 0 || this.texts.length >= MOST_LINES_IN_ROW) this.readRow();
    return true;
  }

  close(): DocumentResult | undefined {
    if (this.texts.length > 0) this.readRow();
    return this.records.result();
  }

  private readRow(): void {
    const block = Block.of(this.texts, this.line - this.texts.length + 1);
    if (this.quotes % 2 === 1) this.records.noteBroken(block.line);
    this.records.read(recordOf(this.columns, cellsOf(this.texts.filter(Boolean).join("\n"), this.delimiter)), block);
    this.texts = [];
    this.quotes = 0;
  }
}

export const CSV_DOCUMENT: DocumentKind = {
  open(text, line, host) {
    // A spreadsheet saves with semicolons where the comma is the decimal mark, and copies with tabs.
    const delimiter = HEADER.test(text) ? DELIMITER.exec(text)?.[0] : undefined;
    if (delimiter === undefined || !/time|date|\bts\b/i.test(text)) return undefined;
    const columns = columnsOf(text, delimiter);
    const names = columns.map(({ name }) => name);
    const isHeader =
      names.some((name) => SERVICE_TIMES.includes(name)) ||
      (names.some((name) => TIMES.has(name)) &&
        names.some((name) => MESSAGES.has(name) || name.startsWith("jsonpayload")));
    return isHeader ? new CsvReader(columns, delimiter, line, host) : undefined;
  },
};
