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
import { Snapshots } from "../kubernetes/snapshots.ts";
import type { DocumentHost, DocumentKind, DocumentReader, DocumentResult } from "../types.ts";
import { DESCRIBERS, kindOf } from "./describe-objects.ts";
import { nodeOfPod } from "./describe-pod.ts";
import { readEventRow } from "./event-row.ts";
import { EventTableReader, subjectOfPrompt } from "./event-table.ts";
import { FieldTree } from "./fields.ts";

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
  private strayLines = 0;

  constructor(
    text: string,
    private line: number,
    private readonly host: DocumentHost,
  ) {
    this.indent = indentOf(text);
    this.tree.add(text, line);
  }

  take(text: string): boolean {
    this.line++;
    if (this.events) return this.events.take(text);
    const indent = indentOf(text);
    if (indent < 0 || isElision(text)) return true;
    const isOuter = indent <= this.indent;
    if (isOuter && /^\s*Name:/.test(text)) return false;
    if ((isOuter && EVENTS.test(text)) || readEventRow(text, undefined)) return this.startEvents(text);
    if (isOuter && !KEY.test(text)) return this.takeStray(text);
    if (isOuter) this.strayLines = 0;
    this.tree.add(text, this.line);
    return true;
  }

  close(): DocumentResult | undefined {
    const { root } = this.tree;
    const subject = this.subject();
    const entries: RawEntry[] = [];
    DESCRIBERS.get(subject.kind)?.(root, subject, new Snapshots(this.host, entries));
    const events = this.events?.close()?.entries ?? [];
    if (entries.length + events.length === 0 && !root.field("Labels")) return undefined;
    return { format: "kubectl describe", entries: inLineOrder(entries).concat(events) };
  }

  private subject(): Subject {
    const { root } = this.tree;
    const kind = kindOf(root);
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
