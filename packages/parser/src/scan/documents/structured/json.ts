// {
//     "kind": "EventList",
//     "items": [
import { isElision } from "../indent.ts";
import { parseJson } from "../json-text.ts";
import { noteItems } from "../kubernetes/listings.ts";
import type { DocumentHost, DocumentKind, DocumentReader, DocumentResult } from "../types.ts";
import { Block } from "./block.ts";
import { CUE, LIST_CUE } from "./json-cues.ts";
import { JsonSplitter } from "./json-splitter.ts";
import { Records } from "./records.ts";

const OPENER = /^\s*(?:\{\s*(?:"|$)|\[\s*(?:[{[]|$))/;

/** How a line inside a document starts. A log line may start with a number or a bracket too, but goes on otherwise. */
const MEMBER = /^\s*(?:["{}\],]|\[\s*(?:["{[\]]|$)|(?:-?\d[\d.eE+-]*|true|false|null|\[[\d., -]*\]),?\s*$|$)/;

class JsonReader implements DocumentReader {
  private readonly records: Records;
  private readonly splitter: JsonSplitter;
  private readonly startsBroken: boolean;
  private readonly firstRevision: number;
  private isWhole = true;

  constructor(
    text: string,
    private line: number,
    private readonly host: DocumentHost,
  ) {
    this.firstRevision = host.objects.revisions.length;
    this.records = new Records("JSON", host);
    this.splitter = new JsonSplitter(this.records);
    this.startsBroken = this.splitter.feed(text, line) < text.length;
  }

  get isRecognised(): boolean {
    return this.records.isRecognised;
  }

  take(text: string): boolean {
    const { splitter } = this;
    const goesOn = splitter.isOpen || (this.records.takesMore && /^\s*(?:\{\s*)?$/.test(text));
    if (this.startsBroken || !goesOn || !(MEMBER.test(text) || isElision(text))) return false;
    // A new record at the margin, after one that was cut.
    if (text.startsWith('{"') && !splitter.expectsRecord) return false;
    // A line that was cut at the edge of a terminal, or left out, costs only itself.
    if (splitter.feed(text, ++this.line) < text.length && splitter.isOpen) {
      this.records.noteBroken(this.line);
      this.isWhole = false;
    }
    return true;
  }

  close(): DocumentResult | undefined {
    if (this.splitter.isOpen) {
      this.splitter.salvage();
      this.records.noteBroken(this.line);
    } else if (this.splitter.hasItems && this.isWhole) {
      noteItems(this.host, this.firstRevision, this.splitter.kind, this.line);
    }
    return this.records.result();
  }
}

export const JSON_DOCUMENT: DocumentKind = {
  open(text, line, host) {
    if (!OPENER.test(text) || (text.includes('"') && !CUE.test(text) && !LIST_CUE.test(text))) return undefined;
    return new JsonReader(text, line, host);
  },
};

/** Reads a line that is a whole JSON record or a minified list of them. Undefined for any other JSON. */
export function readJsonLine(text: string, line: number, host: DocumentHost): DocumentResult | undefined {
  if (!CUE.test(text)) return undefined;
  if (LIST_CUE.test(text.slice(0, 1000))) {
    const known = host.objects.revisions.length;
    const list = new JsonReader(text, line, host).close();
    if (list && (list.entries.length > 0 || host.objects.revisions.length > known)) return list;
  }
  const value = parseJson(text);
  if (value === undefined) return text.trimEnd().endsWith("[") ? undefined : new JsonReader(text, line, host).close();
  const records = new Records("JSON", host);
  records.read(value, Block.of([text], line));
  return records.result();
}
