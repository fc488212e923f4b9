// @timestamp,@message,@logStream
// 2024-03-05 10:11:12.332,"I0305 10:11:12.332041       1 leaderelection.go:258] successfully acquired lease",kube-scheduler-3f
import Papa from "papaparse";
import type { DocumentHost, DocumentKind, DocumentReader, DocumentResult } from "../types.ts";
import { Block } from "./block.ts";
import { Records } from "./records.ts";

const MESSAGE_COLUMN =
  /(?:^|[,;\t])"?(?:@?message|log|(?:Log)?Message|LogEntry|log_s|insertId|textPayload|jsonPayload\.\w+)"?(?:[,;\t]|$)/;
const TIME_COLUMN = /(?:^|[,;\t])"?(?:@?timestamp|TimeGenerated(?: \[UTC\])?)"?(?:[,;\t]|$)/;
const HEADER = /^[\w@.,;\t"/ [\]-]+$/;
/** A quote that stays open for longer was never meant to. */
const MOST_LINES_IN_ROW = 5000;

function countQuotes(text: string): number {
  let count = 0;
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) count++;
  return count;
}

type Tree = { [key: string]: Tree | string };

/** Google names a column by its path in the entry, such as "resource.labels.pod_name". A label may hold dots itself. */
function pathOf(column: string): string[] {
  const [first = "", ...rest] = column.trim().replaceAll('"', "").split(".");
  return first === "labels" ? [first, rest.join(".")] : [first, ...rest];
}

function recordOf(paths: string[][], cells: string[]): Tree {
  const record: Tree = Object.create(null);
  paths.forEach((path, at) => {
    const cell = cells[at];
    if (!cell) return;
    let tree = record;
    for (const key of path.slice(0, -1)) {
      const inner = tree[key];
      tree = tree[key] = typeof inner === "object" ? inner : Object.create(null);
    }
    tree[path.at(-1)!] = cell;
  });
  return record;
}

class CsvReader implements DocumentReader {
  private readonly records: Records;
  private readonly delimiter: string;
  private readonly paths: string[][];
  /** The lines of a row whose quote is still open. */
  private texts: string[] = [];
  private quotes = 0;

  constructor(
    header: string,
    private line: number,
    host: DocumentHost,
  ) {
    this.records = new Records("CSV", host);
    // A spreadsheet saves with semicolons where the comma is the decimal mark, and copies with tabs.
    this.delimiter = /[,;\t]/.exec(header)![0];
    this.paths = this.cellsOf(header).map(pathOf);
  }

  take(text: string): boolean {
    if (this.texts.length === 0 && text.trim() !== "" && !text.includes(this.delimiter)) return false;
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
    this.records.read(recordOf(this.paths, this.cellsOf(this.texts.filter(Boolean).join("\n"))), block);
    this.texts = [];
    this.quotes = 0;
  }

  private cellsOf(row: string): string[] {
    return Papa.parse<string[]>(row, { delimiter: this.delimiter, newline: "\n" }).data[0] ?? [];
  }
}

export const CSV_DOCUMENT: DocumentKind = {
  open(text, line, host) {
    const isHeader = HEADER.test(text) && TIME_COLUMN.test(text) && MESSAGE_COLUMN.test(text);
    return isHeader ? new CsvReader(text, line, host) : undefined;
  },
};
