// apiVersion: v1
// items:
// - apiVersion: v1
//   involvedObject:
import { readHeading } from "../../layouts/index.ts";
import { indentOf, isElision } from "../indent.ts";
import type { DocumentHost, DocumentKind, DocumentReader, DocumentResult } from "../types.ts";
import { Records } from "./records.ts";
import { readYamlRecord } from "./yaml-record.ts";

/** The keys that a known record starts with, in the order of the alphabet or of its Go type. */
const OPENER =
  /^\s*(?:- +)?(?:(?:apiVersion|kind|insertId|action|count|deprecatedCount|eventTime): \S+|(?:items|metadata|status|involvedObject|object|httpRequest|jsonPayload|protoPayload):)\s*$/;
const SEPARATOR = /^\s*---\s*$/;
const COMMENT = /^\s*#/;
const KEY = /^\s*([a-z@][\w./-]*):(?: |$)/;
const ITEM = /^\s*-(?: +[\w"'@./-]+:|\s*$)/;

/** Cuts YAML into its records by indentation as the lines arrive, so that a broken one costs only itself. */
class YamlReader implements DocumentReader {
  private readonly records: Records;
  private indent: number;
  /** The lines of the record that is being gathered. */
  private texts: string[] = [];
  private firstLine = 0;
  private readonly keys = new Set<string>();
  /** Where the dashes of the list stand: -1 outside a list, and undefined before its first element. */
  private itemIndent: number | undefined = -1;

  constructor(
    text: string,
    private line: number,
    host: DocumentHost,
  ) {
    this.records = new Records("YAML", host);
    this.indent = indentOf(text);
    this.add(text, this.indent);
  }

  take(written: string): boolean {
    const text = isElision(written) ? "" : written;
    const indent = indentOf(text);
    if (indent >= 0 && !this.belongs(text, indent)) return false;
    this.line++;
    this.add(text, indent);
    return true;
  }

  close(): DocumentResult | undefined {
    this.flush();
    return this.records.result();
  }

  private get isBetweenDocuments(): boolean {
    return this.keys.size === 0 && this.texts.length === 0;
  }

  private belongs(text: string, indent: number): boolean {
    if (this.isBetweenDocuments) return OPENER.test(text) || SEPARATOR.test(text) || isComment(text);
    if (indent > this.indent) return true;
    if (SEPARATOR.test(text) || isComment(text)) return true;
    return indent === this.indent && (KEY.test(text) || ITEM.test(text));
  }

  private add(text: string, indent: number): void {
    const deepestOuter = this.isBetweenDocuments ? indent : Math.max(this.indent, this.itemIndent ?? indent);
    if (indent >= 0 && indent <= deepestOuter) {
      if (indent <= this.indent && SEPARATOR.test(text)) this.endDocument();
      else if (!COMMENT.test(text)) this.addOuter(text, indent);
    }
    if (this.texts.length > 0 || this.firstLine === this.line) this.texts.push(text);
  }

  /** A line that may start a record or a list, or end one. */
  private addOuter(text: string, indent: number): void {
    const isFirst = this.isBetweenDocuments;
    if (isFirst) this.indent = indent;
    if (ITEM.test(text)) {
      if (isFirst || this.itemIndent === undefined) this.itemIndent = indent;
      if (indent === this.itemIndent) this.startRecord();
      return;
    }
    const key = indent === this.indent ? KEY.exec(text)?.[1] : undefined;
    if (key === undefined) return;
    // Outputs that were joined with no "---" between them.
    if (this.keys.has(key)) this.endDocument();
    if (this.itemIndent !== -1) this.flush();
    if (this.keys.size === 0) this.startRecord();
    this.keys.add(key);
    this.itemIndent = key === "items" ? undefined : -1;
    if (key !== "items") return;
    if (this.keys.has("apiVersion")) this.records.noteObjects();
    this.texts = [];
    this.firstLine = 0;
  }

  private startRecord(): void {
    this.flush();
    this.firstLine = this.line;
  }

  private endDocument(): void {
    this.flush();
    this.keys.clear();
    this.itemIndent = -1;
  }

  private flush(): void {
    if (this.texts.length > 0) readYamlRecord(this.texts, this.firstLine, this.records);
    this.texts = [];
  }
}

/** Not a root prompt, which starts the same way. */
function isComment(text: string): boolean {
  return COMMENT.test(text) && !readHeading(text);
}

export const YAML_DOCUMENT: DocumentKind = {
  open: (text, line, host) =>
    OPENER.test(text) || SEPARATOR.test(text) ? new YamlReader(text, line, host) : undefined,
};
