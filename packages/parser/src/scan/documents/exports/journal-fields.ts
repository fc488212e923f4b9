// __CURSOR=s=9d1c...;i=1;b=...                                         journalctl -o export
// MESSAGE=what the program wrote
//
// Tue 2024-03-05 10:11:12.123456 UTC [s=9d1c...;i=1;b=...;t=612e...]   journalctl -o verbose
//     MESSAGE=what the program wrote

import type { DocumentHost, DocumentKind, DocumentReader, DocumentResult } from "../types.ts";
import { JournalRecords } from "./journal-records.ts";

const EXPORT_START = /^__(?:CURSOR=s=|REALTIME_TIMESTAMP=\d)/;
/** The cursor's "t" is the time in hexadecimal microseconds, which spares reading the zone's abbreviation. */
const VERBOSE_START = /^\S.{10,60} \[s=[\da-f]{32};[\da-fimb=;]{0,100};t=([\da-f]{1,14});x=[\da-f]+\]\s*$/;
const BOOT_MARKER = /^-- (?:Boot [\da-f]{32}|Reboot) --/;
const EXPORT_FIELD = /^([A-Z_][A-Z_\d]{0,63})(?:=(.*))?$/s;
const VERBOSE_FIELD = /^ {4}([A-Z_][A-Z_\d]{0,63})=(.*)$/s;
/** A field that journald or systemd sets. Any other line after a binary value is taken as more of that value. */
const WELL_KNOWN_FIELD =
  /^(?:_[A-Z_\d]{2,63}(?:=|$)|(?:PRIORITY|MESSAGE_ID|TID|ERRNO|(?:SYSLOG|CODE|CONTAINER|JOB|UNIT)_[A-Z_]+|UNIT)=|(?:MESSAGE|SYSLOG_RAW)(?:=|$))/;

/** Gathers fields into records. Blank lines decide nothing, since pastes gain and lose them. */
abstract class FieldLines implements DocumentReader {
  protected fields = new Map<string, string>();
  /** The field that the last line belonged to. */
  protected key = "";
  private readonly records: JournalRecords;
  private firstLine = 0;
  private lastLine = 0;

  constructor(
    private readonly format: string,
    private line: number,
    host: DocumentHost,
  ) {
    this.records = new JournalRecords(host);
  }

  /** False if the line is no part of the journal. */
  protected abstract read(text: string): boolean;

  take(text: string): boolean {
    const isBlank = text.trim() === "";
    if (!BOOT_MARKER.test(text)) {
      if (!this.read(text) && !isBlank) return false;
      if (!isBlank) this.lastLine = this.line;
    }
    this.line++;
    return true;
  }

  close(): DocumentResult | undefined {
    this.startRecord();
    const entries = this.records.entries();
    return entries.length > 0 ? { format: this.format, entries } : undefined;
  }

  protected startRecord(): void {
    if (this.fields.has("MESSAGE")) {
      this.records.add(Object.fromEntries(this.fields), { line: this.firstLine, lastLine: this.lastLine });
    }
    this.fields = new Map();
    this.firstLine = this.line;
  }

  protected set(key: string, value: string): true {
    this.key = key;
    this.fields.set(key, value.trimEnd());
    return true;
  }

  protected append(text: string): true {
    return this.set(this.key, `${this.fields.get(this.key)}\n${text}`);
  }
}

class ExportReader extends FieldLines {
  /** A value with a line end or a control character stands on the lines after its key. Its length has been dropped. */
  private binary: "awaited" | "begun" | undefined;

  protected read(text: string): boolean {
    if (this.binary && text === "") return true;
    if (this.binary === "awaited") {
      this.binary = "begun";
      return this.set(this.key, text);
    }
    if (this.binary && !WELL_KNOWN_FIELD.test(text)) return this.append(text);
    const [, key, value] = EXPORT_FIELD.exec(text) ?? [];
    if (key === undefined) return false;
    if (this.fields.size === 0 || (EXPORT_START.test(text) && this.fields.has(key))) this.startRecord();
    this.binary = value === undefined ? "awaited" : undefined;
    return this.set(key, value ?? "");
  }
}

class VerboseReader extends FieldLines {
  protected read(text: string): boolean {
    const time = VERBOSE_START.exec(text)?.[1];
    if (time !== undefined) {
      this.startRecord();
      return this.set("__REALTIME_TIMESTAMP", String(Number.parseInt(time, 16)));
    }
    const [, key, value] = VERBOSE_FIELD.exec(text) ?? [];
    if (key !== undefined) return this.set(key, value!);
    // A value's further lines are indented to where its first began.
    const margin = `    ${this.key}=`.length;
    return text.trim() !== "" && text.slice(0, margin).trim() === "" && this.append(text.slice(margin));
  }
}

function readerFor(text: string, line: number, host: DocumentHost): DocumentReader | undefined {
  if (EXPORT_START.test(text)) return new ExportReader("journald (export)", line, host);
  return VERBOSE_START.test(text) ? new VerboseReader("journald (verbose)", line, host) : undefined;
}

export const JOURNAL_FIELDS: DocumentKind = {
  open(text, line, host) {
    const reader = readerFor(text, line, host);
    return reader?.take(text) ? reader : undefined;
  },
};
