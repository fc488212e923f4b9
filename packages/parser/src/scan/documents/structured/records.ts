import type { RawEntry } from "../../types.ts";
import { inLineOrder } from "../entry.ts";
import { ANALYTICS_ROW, AZURE_RECORD } from "../exports/azure.ts";
import { CLOUDWATCH_EVENT, CONSOLE_ROW, INSIGHTS_ROW } from "../exports/cloudwatch.ts";
import { FLUENT_RECORD } from "../exports/fluent.ts";
import { GOOGLE_ENTRY } from "../exports/google.ts";
import { LOKI_LINE, LOKI_STREAM } from "../exports/loki.ts";
import { PRETTY_LINE } from "../exports/pretty-line.ts";
import { STERN_LINE } from "../exports/stern.ts";
import { AUDIT_RECORD } from "../kubernetes/audit.ts";
import { EVENT_OBJECT } from "../kubernetes/event-object.ts";
import { API_OBJECT } from "../kubernetes/objects.ts";
import type { DocumentHost, DocumentResult } from "../types.ts";
import { isMapping, type Mapping, mappingOf, mappingsOf, textOf } from "../value.ts";
import type { Block } from "./block.ts";
import type { RecordKind } from "./record.ts";

type Syntax = "JSON" | "YAML" | "CSV";

/** The first that matches reads the record. */
const RECORD_KINDS: RecordKind[] = [
  AUDIT_RECORD,
  EVENT_OBJECT,
  API_OBJECT,
  GOOGLE_ENTRY,
  FLUENT_RECORD,
  INSIGHTS_ROW,
  CLOUDWATCH_EVENT,
  LOKI_STREAM,
  LOKI_LINE,
  AZURE_RECORD,
  ANALYTICS_ROW,
  STERN_LINE,
];

/** On one line of JSON, these would be a program's own log lines, which are no documents. */
const LOOSE_KINDS: Partial<Record<Syntax, RecordKind>> = { JSON: PRETTY_LINE, CSV: CONSOLE_ROW };

const WATCH_TYPE = /^(?:ADDED|MODIFIED|DELETED|BOOKMARK|ERROR)$/;

function unwrap(value: unknown, block: Block): [Mapping, Block] {
  // `aws logs get-query-results` gives each row as a list of fields.
  if (Array.isArray(value))
    return [Object.fromEntries(mappingsOf(value).map((cell) => [textOf(cell.field), cell.value])), block];
  const record = mappingOf(value);
  const isWatched = typeof record.type === "string" && WATCH_TYPE.test(record.type) && isMapping(record.object);
  return isWatched ? [mappingOf(record.object), block.field("object")] : [record, block];
}

/** Gathers the entries of one document's records. */
export class Records {
  private readonly entries: RawEntry[] = [];
  private name: string | undefined;
  private firstBrokenLine: number | undefined;

  constructor(
    private readonly syntax: Syntax,
    private readonly host: DocumentHost,
  ) {}

  read(value: unknown, block: Block): void {
    const [record, lines] = unwrap(value, block);
    const loose = this.syntax === "JSON" && lines.lastLine === lines.line ? undefined : LOOSE_KINDS[this.syntax];
    const kind = RECORD_KINDS.find(({ matches }) => matches(record)) ?? (loose?.matches(record) && loose);
    if (!kind) return;
    if (this.entries.length === 0) this.name = kind.name;
    for (const entry of kind.read(record, lines, this.host)) this.entries.push(entry);
  }

  /** The document holds Kubernetes objects, even if none of them gives an entry. */
  noteObjects(): void {
    this.name ??= API_OBJECT.name;
  }

  noteBroken(line: number): void {
    this.firstBrokenLine ??= line;
  }

  /** Undefined if no record was of a known kind. */
  result(): DocumentResult | undefined {
    if (this.name === undefined) return undefined;
    if (this.firstBrokenLine !== undefined) {
      const text = `The ${this.syntax} is cut short or broken here. What could be read of it is shown; the rest is kept as other lines.`;
      this.host.notice(this.firstBrokenLine, text);
    }
    return {
      format: `${this.name} (${this.syntax})`,
      entries: inLineOrder(this.entries),
      mayBePrinted: this.name === PRETTY_LINE.name,
    };
  }
}
