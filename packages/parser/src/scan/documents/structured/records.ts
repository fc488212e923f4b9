import type { RawEntry } from "../../types.ts";
import { inLineOrder } from "../entry.ts";
import { ANY_ROW, EXPORT_KINDS, knownExportReader, type RecordReader } from "../exports/index.ts";
import { JournalRecords } from "../exports/journal-records.ts";
import { PRETTY_LINE } from "../exports/pretty-line.ts";
import { AUDIT_RECORD } from "../kubernetes/audit.ts";
import { EVENT_OBJECT } from "../kubernetes/event-object.ts";
import { API_OBJECT } from "../kubernetes/objects.ts";
import type { DocumentHost, DocumentResult } from "../types.ts";
import { isMapping, type Mapping, mappingOf, mappingsOf, textOf } from "../value.ts";
import type { Block } from "./block.ts";
import type { RecordKind } from "./record.ts";

type Syntax = "JSON" | "YAML" | "CSV";

/** The first that matches reads the record. */
const RECORD_KINDS: RecordKind[] = [AUDIT_RECORD, EVENT_OBJECT, API_OBJECT, ...EXPORT_KINDS];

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
  private journal: JournalRecords | undefined;
  private mayBePrinted = false;
  private firstBrokenLine: number | undefined;

  constructor(
    private readonly syntax: Syntax,
    private readonly host: DocumentHost,
  ) {}

  read(value: unknown, block: Block): void {
    const [record, lines] = unwrap(value, block);
    if (this.syntax === "JSON" && lines.lastLine > lines.line && "__REALTIME_TIMESTAMP" in record) {
      this.name = "journald";
      this.journal ??= new JournalRecords(this.host);
      this.journal.add(record, lines);
      return;
    }
    const known = RECORD_KINDS.find(({ matches }) => matches(record)) ?? knownExportReader(record);
    const kind = known ?? this.looseReader(record, lines);
    if (!kind) return;
    if (this.entries.length === 0) {
      this.name = kind.name;
      this.mayBePrinted = !known && this.syntax === "JSON";
    }
    for (const entry of kind.read(record, lines, this.host)) this.entries.push(entry);
  }

  get isRecognised(): boolean {
    return this.name !== undefined;
  }

  /** The next JSON value may continue the last one's entry, so it belongs to this document. */
  get takesMore(): boolean {
    return this.journal !== undefined;
  }

  /** For a record of no known kind. On one line of JSON it would be a program's own log line, which is no document. */
  private looseReader(record: Mapping, lines: Block): RecordReader | undefined {
    if (this.syntax === "CSV") return ANY_ROW.matches(record) ? ANY_ROW : undefined;
    if (this.syntax !== "JSON" || lines.lastLine === lines.line) return undefined;
    if (PRETTY_LINE.matches(record)) return PRETTY_LINE;
    return "@timestamp" in record ? ANY_ROW : undefined;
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
      entries: inLineOrder(this.entries.concat(this.journal?.entries() ?? [])),
      mayBePrinted: this.mayBePrinted,
    };
  }
}
