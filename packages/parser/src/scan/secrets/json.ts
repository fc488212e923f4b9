// {"kind":"Secret","apiVersion":"v1","data":{"password":"aHVudGVyMg=="}}
import { closingQuote, parseJson } from "../documents/json-text.ts";
import { forEachLine } from "./lines.ts";
import { mayHoldSecrets } from "./marker.ts";
import { BLANK, type Blanker, type Edit, Nesting } from "./nesting.ts";

const CUT_ESCAPE = /\\[^\\]{0,40}$/;
const COLON = /\s*:/y;
/** A line that goes on with the JSON above it. Any other ends a document that was cut short. */
const JSON_LINE = /^[\s>]*(?:["{}[\]]|\.\.\.|…|\/\/|(?:-?[\d.]+|true|false|null),?$|$)/;

/** Reads tokens, not documents, so that JSON is found inside other text and in pieces. */
class JsonWalker {
  readonly nesting: Nesting;
  private readonly brackets: { isList: boolean; key: string }[] = [];
  /** The key whose value comes next. */
  private key = "";

  constructor(
    text: string,
    private readonly blankQuoted: Blanker,
  ) {
    this.nesting = new Nesting(text);
    // Stands for a mapping whose opening brace was cut off.
    this.nesting.open("");
  }

  readLine(line: string, start: number): void {
    const startsAnew = line.startsWith("{") && !this.brackets.at(-1)?.isList && this.key === "";
    if (startsAnew || !JSON_LINE.test(line)) this.closeAll();
    const tokens = /["{}[\]]/g;
    for (let token = tokens.exec(line); token; token = tokens.exec(line)) {
      if (token[0] === '"') tokens.lastIndex = this.readString(line, token.index, start);
      else if (token[0] === "{" || token[0] === "[") this.open(token[0] === "[");
      else this.close();
    }
  }

  private open(isList: boolean): void {
    const outer = this.brackets.at(-1);
    const key = outer?.isList ? outer.key : this.key;
    this.brackets.push({ isList, key });
    if (!isList) this.nesting.open(key);
    this.key = "";
  }

  private close(): void {
    if (this.brackets.pop()?.isList === false) this.nesting.close();
    this.key = "";
  }

  private closeAll(): void {
    while (this.brackets.length > 0) this.close();
    this.nesting.close();
    this.nesting.open("");
  }

  /** Gives the position after the string. */
  private readString(line: string, at: number, lineStart: number): number {
    const quote = closingQuote(line, at);
    const end = quote < 0 ? line.length : quote;
    const content = line.slice(at + 1, end);
    // The quote was a stray one in the text before the JSON.
    if (this.brackets.length === 0 && content.endsWith("{") && /\w/.test(line.charAt(end + 1))) return end - 1;
    COLON.lastIndex = end + 1;
    if (COLON.test(line)) this.key = content;
    else this.readValue(content, lineStart + at + 1);
    return end + 1;
  }

  private readValue(content: string, start: number): void {
    const end = start + content.length;
    const edits = this.key === "" ? undefined : this.nesting.editsFor(this.key);
    if (!edits) {
      this.nesting.note(this.key, content);
      if (content.includes("\\") && mayHoldSecrets(content)) this.readQuoted(content, start);
    } else if (content !== "" && content !== BLANK) edits.push({ start, end, text: BLANK, values: 1 });
    this.key = "";
  }

  /** A Secret inside a string, as where a log shipper wraps an audit record. */
  private readQuoted(content: string, start: number): void {
    const inner = parseJson(`"${content}"`) ?? parseJson(`"${content.replace(CUT_ESCAPE, "")}"`);
    if (typeof inner !== "string") return;
    const { text, blanked } = this.blankQuoted(inner);
    if (blanked === 0) return;
    const quoted = JSON.stringify(text).slice(1, -1);
    this.nesting.edits.push({ start, end: start + content.length, text: quoted, values: blanked });
  }
}

export function editsInJson(text: string, blankQuoted: Blanker): Edit[] {
  const walker = new JsonWalker(text, blankQuoted);
  forEachLine(text, (line, start) => walker.readLine(line, start));
  return walker.nesting.finish();
}
