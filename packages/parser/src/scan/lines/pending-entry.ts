import { hasPairs, LevelCode } from "../../model/entry.ts";
import { SECOND_US } from "../../model/time.ts";
import { awaitsMessage } from "../formats/columns.ts";
import { continuesTrace, startsTrace, type TraceState, traceStateAfter } from "../formats/stack-trace.ts";
import type { RawEntry } from "../types.ts";
import { codeAt, isBlank, LESS, lastCode, skipBlanks, TAB } from "./chars.ts";
import type { Header, Layers } from "./header.ts";
import { hasOddQuotes } from "./quoted.ts";

/** Where a line stands in its file. */
export interface Place {
  line: number;
  /** The last line before it that is not blank. */
  previous: number;
  /** The line as the file has it, less its line end. */
  raw: string;
}

/** So much deeper than its entry's first line, even a line with a header is quoted by the entry. A tab is as deep. */
const QUOTING_INDENT = 8;
/** The lines of one write reach a collector within this time. */
export const ONE_WRITE_US = 50_000;
const BLOCK_END = /^ ?>(?: |$)/;
/** The explanation that `journalctl -x` puts under a message. */
const CATALOG = /^(?:░░|-- (?:Subject|Defined-By|Support|Documentation): )/;
const TRACE_STEP = /^Trace\[\d+\]: /;
/** What Kubernetes' flag parsing prints between klog's lines. */
const FLAG_NOTE = /^Flag --/;
const PAIR = /^[\w.-]{1,60}=["\w[{]/;
const NARROWEST_WRAP = 60;
const CUT_SHORT = /(?:>|…|\.\.\.)$/;

function opensBlock(text: string): boolean {
  return lastCode(text) === LESS && text.trimEnd().endsWith("=<");
}

function indentOf(text: string, at: number): number {
  return codeAt(text, at) === TAB ? QUOTING_INDENT : skipBlanks(text, at) - at;
}

/** An entry that later lines may still continue. */
export class PendingEntry {
  /** Its writer has begun another entry. */
  closed = false;
  layers: Layers;
  /** Inside klog's `key=<` ... ` >`. */
  inBlock: boolean;
  trace: TraceState = "none";
  /** Found out only when a line with no header follows. */
  private inQuote: boolean | undefined;
  /** journalctl indents the further lines of a message by the width of the first one's envelope. */
  private readonly margin: number;
  private readonly indent: number;
  /** The indentation of the first line itself, as a Markdown code block gives to every line. */
  private readonly pad: string;
  private lastOuterUs: number;
  /** Looking at the end of the growing body would copy all of it for each line. */
  private lastText: string;
  private readonly firstBody: string;
  private lastWidth: number;
  private wrapWidth = 0;

  constructor(
    readonly entry: RawEntry,
    header: Header,
    raw: string,
  ) {
    this.layers = header.layers;
    this.inBlock = opensBlock(header.text);
    this.pad = header.pad;
    this.margin = header.wrapped && !header.decoded ? header.contentAt - header.pad.length : 0;
    this.indent = header.wrapped ? indentOf(header.text, header.contentAt) : 0;
    this.lastWidth = raw.length;
    this.lastText = this.firstBody = entry.body;
    this.lastOuterUs = header.time.outerUs;
  }

  /** Whether a line of the same writer, in an envelope of its own, continues this entry. */
  takesWrapped(header: Header): boolean {
    if (header.opensRecord && this.wouldHide(header)) return false;
    if (this.isDeep(header.text, header.contentAt)) return this.inBlock || this.isRecent(header, SECOND_US);
    if (header.opensRecord) return false;
    if (this.inBlock) return true;
    const { content } = header;
    if (this.isPartOf(content)) return this.isRecent(header, SECOND_US);
    // klog writes a message of several lines at once, and nothing without a header.
    const isKlogText = this.entry.syntax === "klog" && header.level === undefined && !FLAG_NOTE.test(content);
    const isExceptionText = this.trace === "message" && header.timed && header.level === undefined;
    return (isKlogText || isExceptionText) && this.isRecent(header, ONE_WRITE_US);
  }

  /** Whether the line's own warning or error would be lost in this entry's lower level. A klog block is one value. */
  wouldHide({ level = LevelCode.info }: Header): boolean {
    return level >= LevelCode.warning && this.entry.level < LevelCode.warning && !this.inBlock;
  }

  /** Whether a line with no envelope is indented so deeply that any header on it is part of this entry's message. */
  quotes(line: string): boolean {
    return this.isDeep(this.withoutPad(line), 0);
  }

  private withoutPad(line: string): string {
    return line.startsWith(this.pad) ? line.slice(this.pad.length) : line.trimStart();
  }

  private isDeep(text: string, at: number): boolean {
    if (!isBlank(codeAt(text, at))) return false;
    return this.inBlock || indentOf(text, at) >= this.indent + QUOTING_INDENT;
  }

  /** Whether a line with no header continues this entry, whatever follows it. */
  takesBare(line: string): boolean {
    if (this.inBlock || this.isPartOf(this.withoutPad(line))) return true;
    return this.isInQuote() && !CUT_SHORT.test(this.lastText.trimEnd().slice(-3));
  }

  isRecent(header: Header, withinUs: number): boolean {
    return !header.timed || Math.abs(header.time.outerUs - this.lastOuterUs) <= withinUs;
  }

  private isPartOf(content: string): boolean {
    if (content.trim() === "" || indentOf(content, 0) > this.indent) return true;
    const { level, syntax } = this.entry;
    if (syntax === "columns" && this.lastText === this.firstBody && awaitsMessage(this.firstBody)) return true;
    if (startsTrace(content)) return level >= LevelCode.warning;
    return TRACE_STEP.test(content) || CATALOG.test(content) || continuesTrace(this.trace, content);
  }

  private isInQuote(): boolean {
    this.inQuote ??= hasOddQuotes(this.entry.body);
    return this.inQuote;
  }

  addWrapped(header: Header, place: Place): void {
    this.lastOuterUs = header.time.outerUs;
    this.add(header.content, "\n", place);
  }

  addBare(line: string, place: Place): void {
    const text = this.withoutPad(line);
    if (this.margin > 0 && skipBlanks(text, 0) >= this.margin) this.add(text.slice(this.margin), "\n", place);
    else if (!this.wasWrapped(text)) this.add(text, "\n", place);
    else if (this.wasCutAtWidth(place.raw.length)) this.add(text, "", place);
    else this.add(text.trimStart(), this.lastText.endsWith(" ") ? "" : " ", place);
    this.lastWidth = place.raw.length;
  }

  /** A quoted value cannot hold a raw line end, nor can one stand between pairs: the line was wrapped later. */
  private wasWrapped(text: string): boolean {
    const { syntax } = this.entry;
    const isStructured = syntax === "klog" ? this.firstBody.startsWith('"') : hasPairs(syntax);
    return isStructured && !this.inBlock && (this.isInQuote() || PAIR.test(text));
  }

  /** People wrap at spaces. A terminal cuts through words, and shows it by lines of equal width. */
  private wasCutAtWidth(width: number): boolean {
    if (width === this.lastWidth && width >= NARROWEST_WRAP) this.wrapWidth = width;
    return this.lastWidth === this.wrapWidth;
  }

  /** Adds the next piece of a line that the runtime split. */
  addPiece(text: string, place: Place): void {
    this.add(text, "", place);
  }

  private add(text: string, separator: string, place: Place): void {
    const { entry } = this;
    this.cover(place);
    if (separator !== "" && text.trim() === "") return;
    entry.body += separator + text;
    entry.bodyStart = -1;
    this.lastText = text;
    if (this.inQuote !== undefined && hasOddQuotes(text)) this.inQuote = !this.inQuote;
    if (!this.inBlock) this.trace = traceStateAfter(this.trace, text);
    if (!this.inBlock || BLOCK_END.test(text)) this.inBlock = entry.syntax === "klog" && opensBlock(text);
  }

  private cover({ line, previous }: Place): void {
    const { entry } = this;
    if (previous !== entry.lastLine && !entry.extra?.lines) {
      const lines = Array.from({ length: entry.lastLine - entry.line + 1 }, (_, index) => entry.line + index);
      entry.extra = { ...entry.extra, lines };
    }
    entry.extra?.lines?.push(line);
    entry.lastLine = line;
  }
}
