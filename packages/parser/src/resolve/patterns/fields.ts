import { hasPairs } from "../../model/entry.ts";
import type { Shape } from "../../scan/table.ts";

/** A structured message: `"Probe failed" pod="shop/cart-0" attempt=3`. */
export interface Structured {
  /** Without its quotes. */
  message: string;
  /** The pairs, still as text, from the space before the first. */
  pairs: string;
}

export interface Field {
  key: string;
  value: string;
}

const KEY = String.raw`(?:[\w./-]|<\*>){1,80}`;
/** Quotes nest bare in a decoded message, so a quote closes only where a key or the end follows. */
const CLOSING_QUOTE = new RegExp(`"(?= ${KEY}=|\\s*$)`, "g");
const NEXT_KEY = new RegExp(` (${KEY})=`, "g");
const CLOSING_BLOCK = /\n ?>(?= |$)/g;

function indexOf(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(text)?.index ?? text.length;
}

export function splitStructured({ syntax, text }: Pick<Shape, "syntax" | "text">): Structured | undefined {
  if (!hasPairs(syntax) || !text.startsWith('"')) return undefined;
  const end = indexOf(CLOSING_QUOTE, text, 1);
  return end === text.length ? undefined : { message: text.slice(1, end), pairs: text.slice(end + 1) };
}

/** The index just past the bracket that closes the one at `start`, or the end of the text. */
export function endOfBrackets(text: string, start: number): number {
  let depth = 0;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === "{" || character === "[") depth++;
    else if ((character === "}" || character === "]") && --depth === 0) return at + 1;
  }
  return text.length;
}

function readValue(pairs: string, start: number): { value: string; end: number } {
  const isBlock = pairs.startsWith("<\n", start);
  if (isBlock || pairs[start] === '"') {
    const end = indexOf(isBlock ? CLOSING_BLOCK : CLOSING_QUOTE, pairs, start + 1);
    return { value: pairs.slice(start + 1, end).trim(), end };
  }
  const opens = pairs[start] === "{" || pairs[start] === "[" || pairs[start] === "&";
  const end = indexOf(NEXT_KEY, pairs, opens ? endOfBrackets(pairs, start) : start);
  return { value: pairs.slice(start, end), end };
}

export function fieldsOf(pairs: string): Field[] {
  const fields: Field[] = [];
  for (let at = 0; ; ) {
    NEXT_KEY.lastIndex = at;
    const match = NEXT_KEY.exec(pairs);
    if (match === null) return fields;
    const { value, end } = readValue(pairs, NEXT_KEY.lastIndex);
    fields.push({ key: match[1]!, value });
    at = end;
  }
}
