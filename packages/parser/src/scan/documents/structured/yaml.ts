// apiVersion: v1
// items:
// - apiVersion: v1
//   involvedObject:
import { readHeading } from "../../layouts/index.ts";
import { indentOf, isElision } from "../indent.ts";
import { noteItems } from "../kubernetes/listings.ts";
import type { DocumentHost, DocumentKind, DocumentReader, DocumentResult } from "../types.ts";
import { listOf, mappingOf, textOf } from "../value.ts";
import { Block } from "./block.ts";
import { Records } from "./records.ts";
import { readYamlRecord, YamlText } from "./yaml-record.ts";
import { Anchors } from "./yaml-value.ts";

/** The keys that a known record starts with, in the order of the alphabet or of its Go type. */
const OPENER =
  /^\s*(?:- +)?(?:(?:apiVersion|kind|insertId|action|count|deprecatedCount|eventTime): \S+|(?:items|metadata|status|involvedObject|object|httpRequest|jsonPayload|protoPayload):)(?: +#.*|\s*)$/;
/** Where people start to copy a pod's status. */
const FRAGMENT_OPENER =
  /^\s*(?:- +)?(?:(?:(?:initC|c)ontainerStatuses|conditions|lastState|state):|containerID: \S+)\s*$/;
/** `-o kyaml` starts so, after a separator. So does flow style written by hand, which has its first key on that line. */
const FLOW_OPENER = /^\s*\{\s*(?:$|(?:apiVersion|kind): )/;
const SEPARATOR = /^\s*---\s*$/;
const COMMENT = /^\s*#/;
const KEY = /^\s*([a-z@][\w./-]*):(?: |$)/;
const ITEM = /^\s*-(?: +(?:[\w"'@./-]+:|[{&*]\w|\{ |<<:)|\s*$)/;

/** Gives a piece of a pod's status the keys that stood above it. */
function completeFragment(value: unknown, block: Block): [unknown, Block] {
  const { kind, metadata, containerStatuses, initContainerStatuses, state, lastState } = mappingOf(value);
  const isContainer = [state, lastState].some((each) => mappingOf(each).waiting ?? mappingOf(each).terminated);
  if (kind || metadata || !(isContainer || containerStatuses || initContainerStatuses)) return [value, block];
  const above = (step: string | number, part: Block): Block => {
    const parent = new Block(block.line, block.lastLine);
    parent.add(step, part);
    return parent;
  };
  if (!isContainer) return [{ status: value }, above("status", block)];
  return [{ status: { containerStatuses: [value] } }, above("status", above("containerStatuses", above(0, block)))];
}

/** Cuts YAML into its records by indentation as the lines arrive, so that a broken one costs only itself. */
class YamlReader implements DocumentReader {
  private readonly records: Records;
  private indent: number;
  /** The record that is being gathered. */
  private record: YamlText | undefined;
  /** The document's outermost keys, with what follows each on its line. */
  private readonly keys = new Map<string, string>();
  /** Where the dashes of the list stand: -1 outside a list, and undefined before its first element. */
  private itemIndent: number | undefined = -1;
  /** The document is in flow style, and is parsed as a whole. */
  private isFlow = false;
  private anchors = new Anchors();
  private firstRevision: number;
  private isWhole = true;

  constructor(
    text: string,
    private line: number,
    private readonly host: DocumentHost,
  ) {
    this.records = new Records("YAML", host);
    this.firstRevision = host.objects.revisions.length;
    this.indent = indentOf(text);
    this.add(text, this.indent);
  }

  get isRecognised(): boolean {
    return this.records.isRecognised;
  }

  take(text: string): boolean {
    const isLeftOut = isElision(text);
    const indent = isLeftOut ? -1 : indentOf(text);
    if (indent >= 0 && !this.belongs(text, indent)) return false;
    this.line++;
    if (isLeftOut) this.noteElision();
    else this.add(text, indent);
    return true;
  }

  close(): DocumentResult | undefined {
    this.endDocument();
    return this.records.result();
  }

  private get isBetweenDocuments(): boolean {
    return this.keys.size === 0 && this.record === undefined;
  }

  private belongs(text: string, indent: number): boolean {
    if (this.isBetweenDocuments) return opensDocument(text) || FLOW_OPENER.test(text) || isComment(text);
    if (indent > this.indent) return true;
    if (SEPARATOR.test(text) || isComment(text)) return true;
    return indent === this.indent && (this.isFlow ? text.trim() === "}" : KEY.test(text) || ITEM.test(text));
  }

  private noteElision(): void {
    this.isWhole = false;
    if (this.record) this.record.hasElision = true;
  }

  private add(text: string, indent: number): void {
    const { record } = this;
    const deepestOuter = this.isBetweenDocuments ? indent : Math.max(this.indent, this.itemIndent ?? indent);
    if (indent >= 0 && indent <= deepestOuter) {
      if (indent <= this.indent && SEPARATOR.test(text)) this.endDocument();
      else if (!COMMENT.test(text)) this.addOuter(text, indent);
    }
    // If this line started a new record, that record has it already.
    if (this.record === record) record?.add(text, indent, this.line);
  }

  /** A line that may start a record or a list, or end one. */
  private addOuter(text: string, indent: number): void {
    const isFirst = this.isBetweenDocuments;
    if (isFirst) this.indent = indent;
    if (isFirst && FLOW_OPENER.test(text)) {
      this.startRecord(text);
      this.isFlow = true;
      return;
    }
    if (ITEM.test(text)) {
      if (isFirst || this.itemIndent === undefined) this.itemIndent = indent;
      if (indent === this.itemIndent) this.startRecord(text);
      return;
    }
    const [head = "", key] = (indent === this.indent && KEY.exec(text)) || [];
    if (key === undefined) return;
    // Outputs that were joined with no "---" between them.
    if (this.keys.has(key)) this.endDocument();
    if (this.itemIndent !== -1) this.flush();
    if (this.keys.size === 0) this.startRecord(text);
    this.keys.set(key, text.slice(head.length).trim());
    // A few kinds have a field "items" of their own.
    const isList = key === "items" && (this.keys.get("kind") ?? "List").includes("List");
    this.itemIndent = isList ? undefined : -1;
    if (!isList) return;
    if (this.keys.has("apiVersion")) this.records.noteObjects();
    this.record = undefined;
  }

  private startRecord(text: string): void {
    this.flush();
    this.record = new YamlText(text, this.line);
  }

  private endDocument(): void {
    const { keys, host } = this;
    this.flush();
    // kubectl prints a list's kind after its items, so a list that has none was cut short.
    if (keys.has("items") && keys.has("kind") && this.isWhole)
      noteItems(host, this.firstRevision, keys.get("kind"), this.line - 1);
    keys.clear();
    this.itemIndent = -1;
    this.isFlow = false;
    this.isWhole = true;
    this.anchors = new Anchors();
    this.firstRevision = host.objects.revisions.length;
  }

  private flush(): void {
    const { record, records } = this;
    if (!record) return;
    this.record = undefined;
    const { value, block, brokenLine } = readYamlRecord(record, this.anchors);
    if (brokenLine !== undefined) {
      this.isWhole = false;
      if (record.rows.some((text) => /^\s*(?:- +)?kind: /.test(text))) records.noteObjects();
      records.noteBroken(brokenLine);
    }
    const { items, kind } = mappingOf(value);
    if (this.isFlow && Array.isArray(items)) this.readItems(items, textOf(kind), block);
    else if (value !== undefined) records.read(...completeFragment(value, block));
  }

  private readItems(items: unknown, kind: string | undefined, list: Block): void {
    if (kind) this.keys.set("items", "").set("kind", kind);
    this.records.noteObjects();
    listOf(items).forEach((item, at, all) => {
      const block = list.field("items").field(at);
      block.isCut = list.isCut && at === all.length - 1;
      this.records.read(item, block);
    });
  }
}

/** Not a root prompt, which starts the same way. */
function isComment(text: string): boolean {
  return COMMENT.test(text) && !readHeading(text);
}

function opensDocument(text: string): boolean {
  return OPENER.test(text) || SEPARATOR.test(text) || FRAGMENT_OPENER.test(text);
}

export const YAML_DOCUMENT: DocumentKind = {
  open: (text, line, host) =>
    opensDocument(text) || FLOW_OPENER.test(text) ? new YamlReader(text, line, host) : undefined,
};
