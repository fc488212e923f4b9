import {
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COLON,
  COMMA,
  codeAt,
  EQUALS,
  endOfMatch,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUOTE,
  SPACE,
  skipBlanks,
} from "./chars.ts";
import { endOfQuoted } from "./quoted.ts";

/** Walks over the keys and values of a text, and stops where it is cut or broken. */
export abstract class Pairs {
  text = "";
  key = "";
  valueAt = 0;
  /** The end of the last pair that was read. */
  end = 0;

  open(text: string, at: number): this {
    this.text = text;
    this.end = at;
    return this;
  }

  /** As written, with any quotes. */
  get value(): string {
    return this.text.slice(this.valueAt, this.end);
  }

  /** Where the value starts within any quotes. */
  get contentAt(): number {
    return codeAt(this.text, this.valueAt) === QUOTE ? this.valueAt + 1 : this.valueAt;
  }

  abstract next(): boolean;
}

/** The members of a JSON object, opened at its brace. Unlike `JSON.parse`, it reads no further than it is asked to. */
export class JsonPairs extends Pairs {
  next(): boolean {
    const { text } = this;
    const markAt = skipBlanks(text, this.end);
    const mark = codeAt(text, markAt);
    const keyAt = skipBlanks(text, markAt + 1);
    if ((mark !== OPEN_BRACE && mark !== COMMA) || codeAt(text, keyAt) !== QUOTE) return false;
    const keyEnd = endOfQuoted(text, keyAt);
    const colonAt = skipBlanks(text, keyEnd);
    if (codeAt(text, colonAt) !== COLON) return false;
    this.key = text.slice(keyAt + 1, keyEnd - 1);
    this.valueAt = skipBlanks(text, colonAt + 1);
    this.end = endOfJsonValue(text, this.valueAt);
    return true;
  }
}

export function endOfJsonValue(text: string, start: number): number {
  let depth = 0;
  let at = start;
  while (at < text.length) {
    const code = text.charCodeAt(at);
    const closes = code === CLOSE_BRACE || code === CLOSE_BRACKET;
    if (depth === 0 && (closes || code === COMMA || code === SPACE)) break;
    if (code === OPEN_BRACE || code === OPEN_BRACKET) depth++;
    else if (closes) depth--;
    at = code === QUOTE ? endOfQuoted(text, at) : at + 1;
  }
  return at;
}

const LOGFMT_KEY = /[^\s="]{1,200}=/y;
const BARE_VALUE = /\S*/y;

/** `key=value key="quoted value"`. */
export class LogfmtPairs extends Pairs {
  next(): boolean {
    const { text } = this;
    const keyAt = skipBlanks(text, this.end);
    const valueAt = endOfMatch(LOGFMT_KEY, text, keyAt);
    if (valueAt < 0) return false;
    this.key = text.slice(keyAt, valueAt - 1);
    this.valueAt = valueAt;
    this.end = codeAt(text, valueAt) === QUOTE ? endOfQuoted(text, valueAt) : endOfMatch(BARE_VALUE, text, valueAt);
    return true;
  }
}

const KLOG_KEY = / [^\n="]{1,200}=/y;
const NEXT_KLOG_KEY = / [\w./-]{1,200}=/y;
const BLOCK_END = /\n ?>/g;

/** klog's pairs: keys may hold spaces, and so may values, which are `%+v` up to Kubernetes 1.27 and JSON after. */
export class KlogPairs extends Pairs {
  next(): boolean {
    const { text } = this;
    const valueAt = endOfMatch(KLOG_KEY, text, this.end);
    if (valueAt < 0) return false;
    this.key = text.slice(this.end + 1, valueAt - 1);
    this.valueAt = valueAt;
    if (codeAt(text, valueAt) === QUOTE) this.end = endOfQuoted(text, valueAt);
    else if (this.isBlock) this.end = endOfMatch(BLOCK_END, text, valueAt) < 0 ? text.length : BLOCK_END.lastIndex;
    else this.end = endOfGoValue(text, valueAt);
    return true;
  }

  get isBlock(): boolean {
    return this.text.startsWith("<\n", this.valueAt) && codeAt(this.text, this.valueAt - 1) === EQUALS;
  }
}

function endOfGoValue(text: string, start: number): number {
  let depth = 0;
  let at = start;
  while (at < text.length) {
    const code = text.charCodeAt(at);
    if (code === SPACE && depth <= 0 && endOfMatch(NEXT_KLOG_KEY, text, at) >= 0) break;
    if (code === OPEN_BRACE || code === OPEN_BRACKET) depth++;
    else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) depth--;
    at = code === QUOTE ? endOfQuoted(text, at) : at + 1;
  }
  return at;
}
