import { Assembler } from "../../lines/assembler.ts";
import { Header } from "../../lines/header.ts";
import { readHeader } from "../../lines/read-header.ts";
import type { RawEntry } from "../../types.ts";
import type { Lines } from "../entry.ts";
import { printJson } from "../json-text.ts";
import type { DocumentHost } from "../types.ts";
import type { Mapping } from "../value.ts";

/**
 * Reads journal records that span several lines each just as `journalctl -o json` is read, so that a klog block or a
 * stack trace in several records is one entry.
 */
export class JournalRecords {
  private readonly header = new Header();
  /** It takes each record as one line, numbered from 0. */
  private readonly assembler = new Assembler({ fileName: "journal", linesBefore: 0, atEnd: true }, (entry) =>
    this.finish(entry),
  );
  private readonly linesOfRecord: Lines[] = [];
  private readonly finished: RawEntry[] = [];

  constructor(private readonly host: DocumentHost) {}

  add(record: Mapping, lines: Lines): void {
    const raw = printJson(record);
    const line = this.linesOfRecord.push({ line: lines.line, lastLine: lines.lastLine }) - 1;
    readHeader(this.header, raw);
    this.assembler.take(this.header, { line, previous: line - 1, raw });
  }

  entries(): RawEntry[] {
    this.assembler.queue.flush();
    return this.finished;
  }

  private finish(entry: RawEntry): void {
    const { component, origin } = entry.stream;
    const lines = entry.extra?.lines?.flatMap((record) => {
      const { line, lastLine } = this.linesOfRecord[record]!;
      return Array.from({ length: lastLine - line + 1 }, (_, at) => line + at);
    });
    this.finished.push({
      ...entry,
      stream: this.host.stream(component, origin),
      line: this.linesOfRecord[entry.line]!.line,
      lastLine: this.linesOfRecord[entry.lastLine]!.lastLine,
      bodyStart: -1,
      extra: lines ? { ...entry.extra, lines: [...new Set(lines)] } : entry.extra,
    });
  }
}
