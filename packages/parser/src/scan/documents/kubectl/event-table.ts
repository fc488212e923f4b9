// LAST SEEN   TYPE      REASON    OBJECT       MESSAGE
// 26s         Warning   BackOff   pod/cart-0   Back-off restarting failed container
import { TimeForm } from "../../../model/time.ts";
import { readHeading } from "../../layouts/index.ts";
import type { Origin, RawEntry } from "../../types.ts";
import { type Lines, oneLine } from "../entry.ts";
import { indentOf } from "../indent.ts";
import { eventEntry, type Subject } from "../kubernetes/event.ts";
import type { DocumentHost, DocumentKind, DocumentReader, DocumentResult } from "../types.ts";
import { type EventRow, eventOfRow, readEventHeader, readEventRow } from "./event-row.ts";
import type { Header } from "./header.ts";

const TITLE = /^\s*Events:\s*$/;
const UNDERLINE = /^\s*-{3,}\s[\s-]*$/;
/** Cheap, since every line without a log header is asked. */
const MAY_BE_ROW = /(?:Normal|Warning|Error)\s|\w\s+\{[a-z]/;
const OPENS_SOMETHING_ELSE = /^\s*(?:(?:Name|Containers|Conditions|State|apiVersion|kind):|NAME(?:SPACE)?\s|[{[]$|\{")/;
/** Messages that go on in the next line, wherever that starts. */
const UNFINISHED = /(?::|failed to fit in any node|mount failed: exit status \d+)$/;
const PROBE_OUTPUT = /probe (?:failed|errored)/;
/** The last row goes on at the margin if it filled a terminal's width, unless prose or kubectl's own error follows. */
const NARROWEST_WRAP = 70;
const STARTS_AFRESH = /^\s*(?:error:|Error from server|[#*<=…]|\.\.\.|--|```)/;
/** Prose starts so, but so does the rest of a message that was wrapped before "Insufficient memory". */
const STARTS_CAPITALISED = /^\s*[A-Z][a-z']*[\s,:]/;
const ENDS_MID_SENTENCE = /(?:[,;:=(]|[,:] \d+|\b(?:an?|the|and|or|of|to|for|from|in|on|by|with|is|are|was|not|no))$/;
/** How many lines a message may run on for. */
const MOST_LOOSE_LINES = 40;

/** Whether a message breaks off in the middle of a sentence, a quotation or a bracket. */
function breaksOff(message: string): boolean {
  const count = (mark: RegExp): number => message.match(mark)?.length ?? 0;
  return ENDS_MID_SENTENCE.test(message) || count(/"/g) % 2 === 1 || count(/[([{]/g) > count(/[)\]}]/g);
}

/** Whether a line at the margin is the rest of a message whose last line was `width` long. */
function isWrappedRest(text: string, message: string, width: number): boolean {
  if (width < NARROWEST_WRAP || STARTS_AFRESH.test(text)) return false;
  return !STARTS_CAPITALISED.test(text) || (breaksOff(message) && !text.trimEnd().endsWith("?"));
}

/** Reads Events' rows. A message may run on over more lines: a probe's output does, and so does a wrapped paste. */
export class EventTableReader implements DocumentReader {
  private readonly rows: { row: EventRow; lines: Lines; indent: number; width: number }[] = [];
  private header: Header | undefined;
  /** The lines since the last row. They are part of it if they are indented under it or another row follows. */
  private readonly loose: { text: string; line: number; afterGap: boolean }[] = [];
  private lastWrittenLine = Number.NaN;
  /** Two lines have stood together. Until then the paste may be double-spaced, and a blank line means nothing. */
  private isSingleSpaced = false;

  constructor(
    /** The line before the first one that will be taken. */
    private line: number,
    private readonly host: DocumentHost,
    private readonly subject: Subject,
    /** The node whose kubelet reports on the subject, which recent versions of kubectl leave out. */
    private readonly node?: string,
  ) {}

  take(text: string): boolean {
    this.line++;
    if (indentOf(text) < 0) return true;
    const isAdjacent = this.line === this.lastWrittenLine + 1;
    this.isSingleSpaced ||= isAdjacent;
    this.lastWrittenLine = this.line;
    const row = readEventRow(text, this.header);
    if (row) {
      this.settle(true);
      this.rows.push({ row, lines: oneLine(this.line), indent: indentOf(text), width: text.trimEnd().length });
      return true;
    }
    const header = readEventHeader(text);
    if (this.rows.length > 0) return !header && this.takeLoose(text, this.isSingleSpaced && !isAdjacent);
    this.header = header ?? this.header;
    return header !== undefined || TITLE.test(text) || UNDERLINE.test(text);
  }

  close(): DocumentResult | undefined {
    this.settle(false);
    if (this.rows.length === 0 && !this.header) return undefined;
    const entries = this.rows.map(({ row, lines }): RawEntry => {
      const event = eventOfRow(row, this.subject);
      if (event.source === "kubelet") event.sourceHost ??= this.node;
      return eventEntry(event, lines, this.host);
    });
    return { format: "events (table)", entries };
  }

  private takeLoose(text: string, afterGap: boolean): boolean {
    if (this.loose.length >= MOST_LOOSE_LINES || TITLE.test(text) || OPENS_SOMETHING_ELSE.test(text)) return false;
    if (readHeading(text) || this.isLogLine(text, afterGap)) return false;
    this.loose.push({ text, line: this.line, afterGap });
    return true;
  }

  private isLogLine(text: string, afterGap: boolean): boolean {
    const { timeForm, format } = this.host.readPayload(text);
    if (timeForm === TimeForm.none) return false;
    // What a failed probe printed is often a line or two of its own log.
    const followsProbe = !afterGap && this.loose.length < 3 && PROBE_OUTPUT.test(this.rows.at(-1)?.row.message ?? "");
    return !followsProbe || /klog|journald/.test(format);
  }

  private settle(rowFollows: boolean): void {
    const last = this.rows.at(-1);
    const loose = this.loose.splice(0);
    if (!last || loose[0]?.afterGap) return;
    const isUnfinished = UNFINISHED.test(last.row.message ?? "");
    let { width } = last;
    for (const { text, line, afterGap } of loose) {
      const isWrapped = isWrappedRest(text, last.row.message ?? "", width);
      if (!rowFollows && (afterGap || (!isUnfinished && !isWrapped && indentOf(text) <= last.indent))) return;
      width = text.trimEnd().length;
      last.row.message = `${last.row.message ?? ""}\n${text.trim()}`;
      last.lines.lastLine = line;
    }
  }
}

/** What a prompt such as `kubectl describe pod cart-0 | tail` says that the rows are about. */
export function subjectOfPrompt({ namespace, pod, node }: Origin): Subject {
  if (pod) return { kind: "Pod", namespace, name: pod };
  return node ? { kind: "Node", name: node } : { namespace };
}

export const EVENT_TABLE: DocumentKind = {
  open(text, line, host) {
    const opens = TITLE.test(text) || (MAY_BE_ROW.test(text) && readEventRow(text, undefined)) || readEventHeader(text);
    if (!opens) return undefined;
    const reader = new EventTableReader(line - 1, host, subjectOfPrompt(host.origin));
    reader.take(text);
    return reader;
  },
};
