import { BACKSLASH } from "./chars.ts";

/** The first quote at or after `from` that no backslash escapes, or -1. */
export function nextQuote(text: string, from: number): number {
  for (let at = text.indexOf('"', from); at >= 0; at = text.indexOf('"', at + 1)) {
    let start = at;
    while (start > from && text.charCodeAt(start - 1) === BACKSLASH) start--;
    if ((at - start) % 2 === 0) return at;
  }
  return -1;
}

/** Where the string that opens at `at` ends. One that was cut short ends with the text. */
export function endOfQuoted(text: string, at: number): number {
  return nextQuote(text, at + 1) + 1 || text.length;
}

export function hasOddQuotes(text: string): boolean {
  let odd = false;
  for (let at = nextQuote(text, 0); at >= 0; at = nextQuote(text, at + 1)) odd = !odd;
  return odd;
}

const ESCAPE = /\\(?:[abfnrtv"'\\/]|u[\da-fA-F]{4}|U00(?:0[\da-fA-F]|10)[\da-fA-F]{4}|x[\da-fA-F]{2})/g;
const CONTROLS: Record<string, string> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

/** Undoes the escapes of Go and of JSON. `JSON.parse` refuses Go's `\x1b`, `\a`, `\v` and `\U0001f600`. */
export function undoEscapes(text: string): string {
  if (!text.includes("\\")) return text;
  return text.replace(ESCAPE, (sequence) =>
    sequence.length > 2
      ? String.fromCodePoint(Number.parseInt(sequence.slice(2), 16))
      : (CONTROLS[sequence[1]!] ?? sequence[1]!),
  );
}

/** The text that a value stands for, quoted or not. */
export function unquote(value: string): string {
  if (!value.startsWith('"')) return value;
  const close = nextQuote(value, 1);
  return undoEscapes(value.slice(1, close < 0 ? undefined : close));
}
