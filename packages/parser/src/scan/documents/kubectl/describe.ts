// Name:         cart-0
// Namespace:    shop
// ...
// Events:
import { TimeForm } from "../../../model/time.ts";
import { readHeading } from "../../layouts/index.ts";
import type { RawEntry } from "../../types.ts";
import { inLineOrder } from "../entry.ts";
import { indentOf, isElision } from "../indent.ts";
import type { Subject } from "../kubernetes/event.ts";
import { kindOfPrompt, noteList } from "../kubernetes/listings.ts";
import { groupOf } from "../kubernetes/revision.ts";
import { readSnapshot } from "../kubernetes/snapshots.ts";
import { Block } from "../structured/block.ts";
import type { DocumentHost, DocumentKind, DocumentReader, DocumentResult } from "../types.ts";
import type { Mapping } from "../value.ts";
import { type Appendix, DATA_HEADING, QUOTA_HEADING, QUOTA_ROW, SECRET_ROW } from "./describe-config.ts";
import { fieldsOf, kindOf } from "./describe-objects.ts";
import { nodeOfPod } from "./describe-pod.ts";
import { readEventRow } from "./event-row.ts";
import { EventTableReader, subjectOfPrompt } from "./event-table.ts";
import { Field, FieldTree } from "./fields.ts";
import { unplace } from "./placed.ts";

/** A description's first line, or that of the parts that people paste on their own. */
const OPENER =
  /^\s*(?:Name:\s+[a-z0-9][\w.:-]*|(?:Init )?Containers:|Conditions:|(?:Last )?State:\s+(?:Waiting|Running|Terminated))\s*$/;
const KEY = /^\s*[A-Z][\w ()/-]{0,60}:(?:\s|$)/;
const EVENTS = /^\s*Events:/;
/** Commands, annotations and messages may hold line breaks, after which old versions of kubectl do not indent. */
const MOST_STRAY_LINES = 30;

class DescribeReader implements DocumentReader {
  private readonly tree = new FieldTree();
  private readonly indent: number;
  private events: EventTableReader | undefined;
  private appendix: Appendix | undefined;
  private strayLines = 0;
  private readonly lines: { line: number; lastLine: number };
  private isCut = false;

  constructor(
    text: string,
    private line: number,
    private readonly host: DocumentHost,
  ) {
    this.indent = indentOf(text);
    this.lines = { line, lastLine: line };
    this.tree.add(text, line);
  }

  take(text: string): boolean {
    this.line++;
    if (this.events) return this.events.take(text);
    const indent = indentOf(text);
    const isOuter = indent >= 0 && indent <= this.indent;
    if (this.appendix && !(isOuter && /^\s*(?:Name|Events):/.test(text))) return this.takeAppended(text, this.appendix);
    this.isCut ||= isElision(text);
    if (indent < 0 || isElision(text)) return true;
    if (isOuter && (text.trim() === DATA_HEADING || QUOTA_HEADING.test(text.trim()))) {
      this.appendix = { heading: new Field(text.trim(), this.line), lines: [] };
      return true;
    }
    if (isOuter && /^\s*Name:/.test(text)) return false;
    if ((isOuter && EVENTS.test(text)) || readEventRow(text, undefined)) return this.startEvents(text);
    if (isOuter && !KEY.test(text)) return this.takeStray(text);
    if (isOuter) this.strayLines = 0;
    this.tree.add(text, this.line);
    this.lines.lastLine = this.line;
    return true;
  }

  close(): DocumentResult | undefined {
    const { root } = this.tree;
    const subject = this.subject();
    const kind = subject.kind ?? (root.field("Labels") && kindOfPrompt(this.host));
    const entries = kind ? this.readObject(kind, subject) : [];
    const events = this.events?.close()?.entries ?? [];
    if (entries.length + events.length === 0 && !root.field("Labels") && !(kind && root.field("Name")))
      return undefined;
    return { format: "kubectl describe", entries: inLineOrder(entries).concat(events) };
  }

  private readObject(kind: string, { namespace, name = "" }: Subject): RawEntry[] {
    const { host, lines, tree } = this;
    const block = new Block(lines.line, lines.lastLine);
    const fields = unplace(fieldsOf(kind, tree.root, this.appendix), block) as Mapping;
    const group = groupOf(tree.root.get("API Version"));
    const first = host.objects.revisions.length;
    const entries = readSnapshot(
      { kind, group, namespace, name, source: "describe", shows: "part", fields, block, lines },
      host,
    );
    if (!this.isCut) noteList(host, first, undefined);
    return entries;
  }

  /** Only a ConfigMap's lines may be anything. They end at a prompt or a log line, if the rest was cut off. */
  private takeAppended(written: string, { heading, lines }: Appendix): boolean {
    const text = (indentOf(written) >= this.indent ? written.slice(this.indent) : written).trimEnd();
    const row = heading.text !== DATA_HEADING ? QUOTA_ROW : this.tree.root.field("Type") ? SECRET_ROW : undefined;
    if (text !== "" && text !== "====" && (row ? !row.test(text) : this.endsData(text))) return false;
    lines.push({ text, line: this.line, lastLine: this.line });
    if (text !== "") this.lines.lastLine = this.line;
    return true;
  }

  private endsData(text: string): boolean {
    if (indentOf(text) > 0) return false;
    // A script's own commands have no prompt before them.
    const heading = readHeading(text);
    return (
      (heading !== undefined && heading.section !== text) || this.host.readPayload(text).timeForm !== TimeForm.none
    );
  }

  private subject(): Subject {
    const { root } = this.tree;
    const kind = kindOf(root, this.appendix);
    const prompted = subjectOfPrompt(this.host.origin);
    const name = root.get("Name");
    if (name) return { kind, name, namespace: root.get("Namespace") ?? prompted.namespace };
    return kind === undefined || kind === prompted.kind ? prompted : { kind };
  }

  private startEvents(text: string): true {
    const subject = this.subject();
    const node = subject.kind === "Node" ? subject.name : nodeOfPod(this.tree.root);
    this.events = new EventTableReader(this.line - 1, this.host, subject, node);
    this.events.take(text);
    return true;
  }

  private takeStray(text: string): boolean {
    if (++this.strayLines > MOST_STRAY_LINES || !this.tree.root.field("Labels")) return false;
    if (/^\s*(?:NAME|LAST SEEN|apiVersion:)/.test(text) || readHeading(text)) return false;
    return this.host.readPayload(text).timeForm === TimeForm.none;
  }
}

export const DESCRIBE: DocumentKind = {
  open: (text, line, host) => (OPENER.test(text) ? new DescribeReader(text, line, host) : undefined),
};
