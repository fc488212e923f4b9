import { closingQuote, parseJson } from "../json-text.ts";
import { isMapping } from "../value.ts";
import { Block } from "./block.ts";
import type { Records } from "./records.ts";

const QUOTE = 0x22;
const SPACE = 0x20;
/** The keys under which Kubernetes, Google, CloudWatch, Azure and Loki list their records. */
const LIST_KEYS: ReadonlySet<string> = new Set(
  "items entries events logEvents records results result streams".split(" "),
);
const LITERAL = /true|false|null|-?\d[\d.eE+-]*/y;
const CLOSERS: Record<string, string> = { "{": "}", "[": "]" };

/** The text of the value that is being gathered. */
interface Piece {
  texts: string[];
  line: number;
  /** How many brackets stand open around it. */
  depth: number;
}

/** Where the last member was lost, the one before it still has its comma. */
function parseLeniently(text: string): unknown {
  return parseJson(text) ?? parseJson(text.replace(/,(?=[ \t]*\n\s*[}\]])/g, ""));
}

/**
 * Cuts a JSON document into its records as the lines arrive, so that a list of any length is parsed one element at a
 * time, each knows its lines, and a cut costs only the record that it falls in.
 */
export class JsonSplitter {
  /** The closing brackets that are due. */
  private readonly due: string[] = [];
  private piece: Piece | undefined;
  /** The depth of the list's elements, while inside the list. */
  private listDepth = -1;
  private lastString = "";
  private hasApiVersion = false;
  /** The document's own `kind`, such as "PodList". */
  kind: string | undefined;
  /** The document has a list under "items". */
  hasItems = false;
  private dataDepth = -1;
  /** Where the piece starts in the current line. */
  private from = 0;
  /** Up to where the current line can be closed off, if it is cut. */
  private intact = { end: 0, depth: 0 };

  constructor(private readonly records: Records) {}

  get isOpen(): boolean {
    return this.due.length > 0;
  }

  get expectsRecord(): boolean {
    return this.due.at(-1) === "]";
  }

  /** Gives how much of the line was JSON. */
  feed(text: string, line: number): number {
    this.from = 0;
    this.intact = { end: 0, depth: this.due.length };
    let at = 0;
    while (at < text.length) {
      const code = text.charCodeAt(at);
      const next = code <= SPACE ? at + 1 : code === QUOTE ? this.readString(text, at) : this.readMark(text, at, line);
      if (next < 0) break;
      at = next;
    }
    const end = at < text.length ? this.intact.end : text.length;
    if (at < text.length) this.due.length = Math.min(this.due.length, this.intact.depth);
    this.piece?.texts.push(text.slice(this.from, end));
    return at;
  }

  /** Reads what there is of a record that was cut. */
  salvage(): void {
    if (!this.piece) return;
    const { texts, line, depth } = this.piece;
    const closers = this.due.slice(depth).reverse().join("");
    const value = parseLeniently(`${texts.join("\n")}\n${closers}`);
    const block = Block.of(texts, line);
    block.isCut = true;
    if (value !== undefined) this.read(value, block);
  }

  /** The items of the API's own lists leave their kind to the list. */
  private read(value: unknown, block: Block): void {
    const kind = this.listDepth < 0 ? undefined : /^(\w+)List$/.exec(this.kind ?? "")?.[1];
    this.records.read(kind && isMapping(value) ? { kind, ...value } : value, block);
  }

  private readString(text: string, at: number): number {
    const quote = closingQuote(text, at);
    if (quote < 0 || !this.isOpen) return -1;
    if (this.due.length === 1 && this.lastString === "kind") this.kind = text.slice(at + 1, quote);
    if (this.due.length <= 2) this.lastString = text.slice(at + 1, quote);
    if (this.due.length === 1 && this.lastString === "apiVersion") this.hasApiVersion = true;
    return quote + 1;
  }

  private readMark(text: string, at: number, line: number): number {
    const mark = text[at]!;
    if (mark === "{" || mark === "[") this.open(mark, at, line);
    else if (mark === this.due.at(-1)) this.close(text, at);
    else if (mark === ",") this.intact = { end: at, depth: this.due.length };
    else if (mark !== ":") {
      LITERAL.lastIndex = at;
      return this.isOpen && LITERAL.test(text) ? LITERAL.lastIndex : -1;
    }
    return at + 1;
  }

  private open(bracket: string, at: number, line: number): void {
    const depth = this.due.length;
    this.due.push(CLOSERS[bracket]!);
    if (bracket === "[" && this.listDepth < 0 && this.holdsRecords(depth)) {
      this.listDepth = depth + 1;
      this.piece = undefined;
      this.hasItems ||= this.lastString === "items";
      if (this.hasApiVersion) this.records.noteObjects();
    } else if (depth === 0 || depth === this.listDepth) {
      this.piece = { texts: [], line, depth };
      this.from = at;
    } else if (depth === 1) this.dataDepth = this.lastString === "data" ? 2 : -1;
  }

  /** Loki alone keeps its list a level down, under "data". */
  private holdsRecords(depth: number): boolean {
    if (depth === 0) return true;
    return depth === 1 ? LIST_KEYS.has(this.lastString) : depth === this.dataDepth && this.lastString === "result";
  }

  private close(text: string, at: number): void {
    this.due.pop();
    this.intact = { end: at + 1, depth: this.due.length };
    if (this.due.length < this.listDepth) this.listDepth = -1;
    if (this.piece?.depth !== this.due.length) return;
    const { texts, line } = this.piece;
    this.piece = undefined;
    texts.push(text.slice(this.from, at + 1));
    const value = parseLeniently(texts.join("\n"));
    if (value === undefined) this.records.noteBroken(line);
    else this.read(value, Block.of(texts, line));
  }
}
