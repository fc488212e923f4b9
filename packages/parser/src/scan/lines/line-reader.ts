import { RevisionPacker } from "../../kubernetes/cluster/packing.ts";
import { DOCUMENT_KINDS, readJsonLine } from "../documents/index.ts";
import type { DocumentHost, DocumentReader, DocumentResult, Heading } from "../documents/types.ts";
import { readSternAnnouncement } from "../envelopes/stern.ts";
import {
  endsK9sView,
  isK9sSection,
  originOfLogsNote,
  originOfPath,
  readHeading,
  withoutK9sFrame,
} from "../layouts/index.ts";
import type { EntrySink, ReadContext, ReadReceipt } from "../types.ts";
import { Assembler, type WholeEntry } from "./assembler.ts";
import { BareLines } from "./bare-lines.ts";
import { codeAt, OPEN_BRACE, OPEN_BRACKET, skipBlanks } from "./chars.ts";
import { documentHost } from "./document-host.ts";
import { Header } from "./header.ts";
import { readMarker } from "./markers.ts";
import { interruptsLog, mayHaveMarkup, withoutControls, withoutMarkup } from "./paste.ts";
import type { Place } from "./pending-entry.ts";
import { readHeader } from "./read-header.ts";
import type { ReaderState } from "./reader-state.ts";

/** Lines of false documents are read again. This bounds how often, relative to the lines in the file. */
const MOST_REREADINGS = 3;
/** How the headings of bundles end. */
const RULE_END = "==";
const STAR = /^\*(?: |$)/;

interface OpenDocument {
  reader: DocumentReader;
  /** The first line, without its markup. */
  opening: string;
  /** Kept to be read as ordinary lines, should they turn out to be no document. */
  lines: string[];
  first: Place;
}

function startsJson(text: string): boolean {
  const first = text.charCodeAt(0);
  return first === OPEN_BRACE || (first === OPEN_BRACKET && codeAt(text, 1) === OPEN_BRACE);
}

/** Decides for each line what it is: a log line, part of a document, a heading, markup, or none of these. */
export class LineReader {
  /** Every line so far could be read without knowing those far before it. */
  selfContained = true;
  readonly objects = new RevisionPacker();
  readonly state: ReaderState;
  private readonly assembler: Assembler;
  private readonly bare: BareLines;
  private readonly host: DocumentHost;
  /** Of the last line that was no part of a document. */
  readonly header = new Header();
  private readonly place: Place = { line: 0, previous: 0, raw: "" };
  private document: OpenDocument | undefined;
  private rereadLines = 0;
  /** The last line that was a log line as it stood. */
  private logLine = -1;
  /** The last log line stood in a Markdown quotation. */
  private quoted = false;
  private readonly mayBePaste: boolean;

  constructor(
    private readonly context: ReadContext,
    sink: EntrySink,
  ) {
    this.assembler = new Assembler(context, sink);
    this.state = this.assembler.state;
    this.bare = new BareLines(this.assembler, context.fileName, this.state);
    this.host = documentHost(this.assembler, this.objects);
    this.mayBePaste = originOfPath(context.fileName).container === undefined;
    this.header.knownPrefixes = this.state.knownPrefixes;
    this.header.lastKernelTime = this.state.lastKernelTime;
  }

  /** A tool collected these lines, so what looks like a prompt among them is something that a program printed. */
  private get captured(): boolean {
    return this.state.captured ?? !this.mayBePaste;
  }

  get isInDocument(): boolean {
    return this.document !== undefined;
  }

  /** Takes the next line, less its line end. `isClean` promises that it has no control characters. */
  read(raw: string, isClean: boolean): void {
    const cleaned = isClean ? raw : withoutControls(raw);
    const text = this.state.starred
      ? cleaned.replace(STAR, "")
      : this.state.framed
        ? withoutK9sFrame(cleaned)
        : cleaned;
    // The ">" that closes klog's block may have lost the space before it.
    const marked =
      this.mayBePaste && mayHaveMarkup(text)
        ? withoutMarkup(text, this.quoted || !this.assembler.current?.inBlock)
        : undefined;
    if (this.document && this.offerToDocument(raw, marked?.text ?? text, marked?.fenceBefore ?? false)) {
      if (marked?.fenceAfter) this.fence();
      return;
    }
    const { place } = this;
    place.line++;
    place.raw = raw;
    if (marked?.fenceBefore) this.fence();
    // "> kubectl ..." is a prompt as well as a quotation.
    if (!marked?.quoted || !this.readHeading(text)) this.readText(marked?.text ?? text, marked?.quoted ?? false);
    if (marked?.fenceAfter) this.fence();
  }

  /** The caller knows that the next lines open entries for so long that none so far can be continued. */
  closeEntries(): void {
    this.assembler.queue.flush();
  }

  /** Whether nothing so far bears on a next line that opens a record. */
  isBetweenEntries(): boolean {
    return this.logLine === this.place.line && this.assembler.isSettled;
  }

  /** In place of reading the next line, between entries. See Assembler.takeWhole. */
  takeWhole(entry: WholeEntry): boolean {
    entry.line = entry.lastLine = this.logLine = this.place.previous = ++this.place.line;
    return this.assembler.takeWhole(entry);
  }

  end(): ReadReceipt {
    const { assembler, bare, context } = this;
    while (this.document) this.closeDocument(this.document);
    if (!context.atEnd) bare.resume();
    bare.endSection();
    assembler.queue.flush();
    const { entryLines, continuationLines } = assembler.queue;
    const lines = this.place.line;
    this.selfContained &&= this.header.knownPrefixes.size === 0 && Number.isNaN(this.header.lastKernelTime.writtenUs);
    return {
      lines,
      entryLines,
      continuationLines,
      otherLines: lines - entryLines - continuationLines,
      formats: assembler.queue.formats(),
      notices: assembler.notices.list(),
      // Their order would otherwise depend on how long each entry was held back.
      clockHints: assembler.clockHints.hints.sort((a, b) => a.line - b.line),
    };
  }

  private readText(text: string, quoted: boolean): void {
    const { header, place } = this;
    if (skipBlanks(text, 0) === text.length) return;
    if (!startsJson(text) || !this.readJson(text)) {
      readHeader(header, text);
      if (header.timed || header.wrapped) this.readLogLine(text, quoted);
      else this.readBare(text);
    }
    place.previous = place.line;
  }

  private readLogLine(text: string, quoted: boolean): void {
    const { header, place, assembler, bare } = this;
    if (header.pad !== "" && assembler.current?.quotes(text)) {
      bare.hold(text, place);
      return;
    }
    if (header.mayBeDocument && (header.wrapped || header.at > 0) && this.readCarriedJson()) return;
    bare.resume();
    assembler.take(header, place);
    if (text === place.raw && !this.state.starred) this.logLine = place.line;
    this.quoted = quoted;
    this.selfContained &&= header.timed;
  }

  private readJson(text: string): boolean {
    const { line } = this.place;
    const result = readJsonLine(text, line, this.host);
    if (result) this.takeDocument(result, line);
    return result !== undefined;
  }

  /** An audit record or an Event inside an envelope. An object that gives no entry stays the log line that it is. */
  private readCarriedJson(): boolean {
    const { header, place } = this;
    const result = readJsonLine(header.text.slice(header.at), place.line, this.host);
    if (!result?.entries.length) return false;
    this.takeDocument(result, place.line);
    return true;
  }

  private readBare(text: string): void {
    const { current } = this.assembler;
    const isInBlock = current?.inBlock && current.quotes(text);
    if (!isInBlock && (this.readHeading(text) || this.readInterruption(text) || this.openDocument(text))) return;
    this.bare.hold(text, this.place);
  }

  private readInterruption(text: string): boolean {
    const interrupts =
      this.readMarker(text) || (!this.captured && interruptsLog(text)) || readSternAnnouncement(this.header, text);
    if (interrupts) this.bare.interrupt();
    return interrupts;
  }

  private readHeading(text: string): boolean {
    const isRule = text.trimEnd().endsWith(RULE_END);
    const heading = isRule || !this.captured ? (readHeading(text) ?? this.readWithinLogs(text)) : undefined;
    if (!heading) return false;
    this.state.captured = isRule && heading.section !== "";
    this.state.starred ||= isRule && STAR.test(text);
    this.enterSection(heading);
    return true;
  }

  /** What kubectl and k9s print around a container's lines. */
  private readWithinLogs(text: string): Heading | undefined {
    if (this.state.framed && endsK9sView(text)) return { section: "", origin: {} };
    const chosen = this.state.underLogsCommand && originOfLogsNote(text);
    const { section, origin } = this.assembler.streams;
    return chosen ? { section, origin: { ...origin, ...chosen } } : undefined;
  }

  private enterSection(heading: Heading): void {
    this.bare.endSection();
    this.assembler.enterSection(heading);
    this.bare.startSection(heading.section);
    this.state.framed = isK9sSection(heading.section);
    this.selfContained = false;
  }

  private readMarker(text: string): boolean {
    const marker = readMarker(text);
    if (!marker) return false;
    const { assembler } = this;
    this.bare.giveWay();
    if (marker.boot) assembler.afterBoot = true;
    if (marker.date) this.state.dateMarker = marker.date;
    if (marker.notice) assembler.notices.add(this.place.line, marker.notice);
    if (marker.note) assembler.notices.add(null, marker.note);
    return true;
  }

  private fence(): void {
    while (this.document) this.closeDocument(this.document);
    const { bare } = this;
    // A prompt speaks for its own code block, or for the next if its own has no output.
    const endsOutput =
      this.state.fenced &&
      (bare.hasEntries || this.state.hasOutput) &&
      !this.captured &&
      this.assembler.streams.section !== "";
    bare.fence();
    if (endsOutput) this.enterSection({ section: "", origin: {} });
  }

  private openDocument(text: string): boolean {
    const { place } = this;
    if (this.rereadLines > MOST_REREADINGS * place.line + 1000) return false;
    for (const kind of DOCUMENT_KINDS) {
      const reader = kind.open(text, place.line, this.host);
      if (!reader) continue;
      this.document = { reader, opening: text, lines: [], first: { ...place } };
      return true;
    }
    return false;
  }

  /** False if no document takes the line. Reading a false document again may open another, which is asked too. */
  private offerToDocument(raw: string, text: string, afterFence: boolean): boolean {
    while (this.document) {
      if (!afterFence && this.document.reader.take(text)) {
        // Outside a log, a recognised document is never read again, and its lines may be millions.
        if (!this.document.reader.isRecognised || this.assembler.current) this.document.lines.push(raw);
        this.place.previous = ++this.place.line;
        return true;
      }
      this.closeDocument(this.document);
    }
    return false;
  }

  private closeDocument({ reader, opening, lines, first }: OpenDocument): void {
    this.document = undefined;
    const result = reader.close();
    // A document with nothing to say, in the middle of a log, is something that the program printed.
    if (result && ((result.entries.length > 0 && !result.mayBePrinted) || !this.assembler.current)) {
      this.takeDocument(result, first.line);
      this.selfContained = false;
      return;
    }
    this.bare.hold(opening, first);
    this.rereadLines += lines.length;
    this.objects.noteRereading();
    this.place.line = this.place.previous = first.line;
    for (const line of lines) this.read(line, false);
  }

  private takeDocument(result: DocumentResult, firstLine: number): void {
    this.bare.giveWay();
    if (result.date) this.state.dateMarker = result.date;
    this.assembler.queue.pushDocument(result, firstLine, this.place.line);
  }
}
