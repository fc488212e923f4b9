// --password=x, "token": "x", \"apiKey\":\"x\", DB_PASSWORD: x, {Name:DB_PASSWORD,Value:x} and their like
import { detached } from "../../scan/lines/chars.ts";
import { type Edit, lineBefore, removal, restOfLine } from "../edit.ts";
import { isOrdinary } from "../vocabulary.ts";
import { isCredential, KEY_CUE, type Secrecy, secrecyOf } from "./keys.ts";

const LONGEST_KEY = 80;
/** A value is judged by its start. Only one that is removed is read to its end, which keeps the work linear. */
const JUDGED_LENGTH = 400;
const MAX_KNOWN_KEYS = 50_000;
const QUOTE = String.raw`(?:\\{0,15}["']|"")`;
const BREAK = String.raw`(?:\s|\\{1,4}[nr]){0,200}`;

const REST_OF_KEY = /[\w.-]{0,80}/y;
/** Go prints a header's values as a list. */
const ASSIGNMENT = new RegExp(
  `${QUOTE}{0,2}[ \\t]{0,40}(?:=>|:=|=|:(?!:)|%3[Dd]|\\\\+u003d)[ \\t]{0,200}(?:\\[(?=${QUOTE}|Bearer|Basic))?`,
  "y",
);
/** Between a flag and its value: on a command line, in a JSON list or in a YAML list. */
const NEXT_ARGUMENT = new RegExp(`(?:${QUOTE},${BREAK}(?=${QUOTE})|${QUOTE}?\\r?\\n *(?:- )?| +)(?!${QUOTE}?-| )`, "y");
const NEXT_VALUE = new RegExp(`${QUOTE}{0,2},?${BREAK}${QUOTE}{0,2}[Vv]alue${QUOTE}{0,2} ?[:=] {0,8}`, "y");
const EARLIER_VALUE = new RegExp(
  `value${QUOTE}?: ?(?=[^\\n{}]{1,300}?(?:,\\s*|\\n +)${QUOTE}?name${QUOTE}?: ?${QUOTE}?$)`,
);
/** Go's %v of an EnvVar. */
const POSITIONAL_VALUE = / (?=\S{1,300} (?:nil|<nil>)\})/y;
const STARTS_LINE = /(?:^|\\n)[ \t]*(?:- )?["']?$/;
const SCHEME = /^(?:Bearer|Basic|Digest|Negotiate|Token|ApiKey|AWS4-HMAC-SHA256) +/i;
/** A space, a quote, an escaped line end, or the next pair. */
const END_OF_WORD = /\s|\\*"|\\+[nrt]|\\+u0026|%26|[,;&](?=[\w.-]+[=:])|[,;')\]}]+(?=\s|\\*"|$)|$/;

interface Value {
  start: number;
  text: string;
  isQuoted: boolean;
}

function endOf(pattern: RegExp, text: string, at: number): number | undefined {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/** Each level of escaping doubles the backslashes before a quote and adds one, which tells whose quote it is. */
function quotedAt(text: string, at: number, limit: number): Value | undefined {
  const [opener, escapes = "", quote] = /^""(?=[^\s",}\]])|^(\\*)(["'])/.exec(text.slice(at, at + 20)) ?? [];
  if (opener === undefined) return undefined;
  const start = at + opener.length;
  const rest = text.slice(start, start + limit);
  for (const { 0: found, index } of rest.matchAll(quote === "'" ? /(?<!\\)\\*'|\r?\n/g : /(?<!\\)\\*"|\r?\n/g)) {
    const extra = found.length - 1 - escapes.length;
    const closes = found.endsWith("\n") || extra < 0;
    if (closes || extra % (2 * escapes.length + 2) === 0) {
      return { start, text: rest.slice(0, closes ? index : index + extra), isQuoted: true };
    }
  }
  return { start, text: rest, isQuoted: true };
}

function valueAt(text: string, start: number, end: RegExp, limit: number): Value {
  const quoted = quotedAt(text, start, limit);
  if (quoted) return quoted;
  const rest = text.slice(start, start + limit);
  return { start, text: rest.slice(0, rest.search(end)).trimEnd(), isQuoted: false };
}

/** The lines of a YAML block scalar, which are those indented further than its key. */
function removeBlock(text: string, indicator: number, edits: Edit[]): void {
  const column = /^[ -]*/.exec(lineBefore(text, indicator, 400))![0].length;
  const line = /\r?\n( *)([^\r\n]*)/y;
  line.lastIndex = indicator + restOfLine(text, indicator, 10).replace(/\r$/, "").length;
  for (let match = line.exec(text); match; match = line.exec(text)) {
    const { 1: indent = "", 2: content = "" } = match;
    if (content !== "" && indent.length <= column) return;
    if (content !== "") edits.push(removal(line.lastIndex - content.length, line.lastIndex));
  }
}

/** "failed to get token: connection refused" has the form of a pair. */
function isProse(text: string, value: Value, secrecy: Secrecy): boolean {
  const word = /^[A-Za-z][a-z']*(?=$|[ :.,])/.exec(value.text)?.[0].toLowerCase();
  if (value.isQuoted || word === undefined) return value.text.startsWith("[") && !value.isQuoted;
  const goesOn = /^:? [\w"\\[]/.test(text.slice(value.start + word.length, value.start + word.length + 3));
  return goesOn ? secrecy !== "password" || isOrdinary(word) : isOrdinary(word) && secrecy !== "password";
}

interface Place {
  at: number;
  /** The value runs to the end of its line, as in YAML. */
  fillsLine: boolean;
  mayBeProse: boolean;
}

/** Where the value of the key between `start` and `end` stands, if it is a key at all. */
function placeOfValue(text: string, start: number, end: number): Place | undefined {
  const assigned = endOf(ASSIGNMENT, text, end);
  const before = lineBefore(text, start, 200);
  if (assigned !== undefined) {
    const between = text.slice(end, assigned);
    // In logfmt, nothing after "=" is an empty value.
    if (/^=\s/.test(between)) return undefined;
    const isPair = /^["']?:\s/.test(between);
    const fillsLine = isPair && STARTS_LINE.test(before) && !/^"/.test(between);
    return {
      at: assigned,
      fillsLine,
      mayBeProse: /^:\s/.test(between) && !fillsLine && !/[A-Z]{3}|_/.test(text.slice(start, end)),
    };
  }
  const argument = text[start] === "-" ? endOf(NEXT_ARGUMENT, text, end) : undefined;
  if (argument !== undefined) return { at: argument, fillsLine: false, mayBeProse: text[end] === " " };
  const positional = before.endsWith("{") ? endOf(POSITIONAL_VALUE, text, end) : undefined;
  if (positional !== undefined) return { at: positional, fillsLine: false, mayBeProse: false };
  if (!/name[\\"' ]*[:=][\\"' ]*$/i.test(before.slice(-30))) return undefined;
  const next = endOf(NEXT_VALUE, text, end);
  if (next !== undefined) return { at: next, fillsLine: /\n|\\n/.test(text.slice(end, next)), mayBeProse: false };
  const from = Math.max(0, start - 400);
  const earlier = EARLIER_VALUE.exec(text.slice(from, start));
  return earlier ? { at: from + earlier.index + earlier[0].length, fillsLine: false, mayBeProse: false } : undefined;
}

function removeValue(text: string, place: Place, secrecy: Secrecy, edits: Edit[], limit = JUDGED_LENGTH): void {
  const isHeader = secrecy === "header";
  const end = isHeader ? /[\r\n\]]|\\*["']|\\+[nr]|$/ : place.fillsLine ? /[\r\n]|\\+[nr]|$/ : END_OF_WORD;
  const value = valueAt(text, place.at, end, limit);
  if (!value.isQuoted && /^[|>][+-]?$/.test(value.text)) {
    if (secrecy !== "random") removeBlock(text, place.at, edits);
    return;
  }
  const scheme = isHeader ? (SCHEME.exec(value.text)?.[0].length ?? 0) : 0;
  const secret =
    scheme > 0 && !/^(?:Digest|AWS)/.test(value.text)
      ? value.text.slice(scheme).split(" ")[0]!
      : value.text.slice(scheme);
  if (!isCredential(secrecy, secret) || (place.mayBeProse && scheme === 0 && isProse(text, value, secrecy))) return;
  if (limit === JUDGED_LENGTH && value.text.length > limit / 2) {
    removeValue(text, place, secrecy, edits, text.length + limit);
    return;
  }
  const edit = removal(value.start + scheme, value.start + scheme + secret.length);
  const isJsonValue = !value.isQuoted && /"\s*:\s*$/.test(lineBefore(text, place.at, 8));
  if (!isJsonValue) edits.push(edit);
  // A number must stay one, and a list or an object must keep its brackets.
  else if (/^\d/.test(secret)) edits.push({ ...edit, end: edit.start + /^[\d.]+/.exec(secret)![0].length, text: "0" });
}

/** Removes the values of keys that name a credential. */
export class SecretValues {
  private readonly secrecyByKey = new Map<string, Secrecy | null>();

  find(text: string, edits: Edit[]): void {
    const cue = new RegExp(KEY_CUE);
    for (let match = cue.exec(text); match; match = cue.exec(text)) {
      const end = endOf(REST_OF_KEY, text, cue.lastIndex)!;
      cue.lastIndex = end;
      const start = startOfKey(text, match.index);
      const secrecy = this.secrecyOf(text.slice(start, end));
      const place = secrecy && placeOfValue(text, start, end);
      if (!place) continue;
      const earlier = edits.length;
      removeValue(text, place, secrecy, edits);
      if (edits.length > earlier) cue.lastIndex = Math.max(end, edits.at(-1)!.end);
    }
  }

  private secrecyOf(key: string): Secrecy | null {
    let secrecy = this.secrecyByKey.get(key);
    if (secrecy === undefined) {
      if (this.secrecyByKey.size >= MAX_KNOWN_KEYS) this.secrecyByKey.clear();
      secrecy = secrecyOf(key) ?? null;
      this.secrecyByKey.set(detached(key), secrecy);
    }
    return secrecy;
  }
}

function startOfKey(text: string, cue: number): number {
  let start = cue;
  while (start > cue - LONGEST_KEY && /[\w.-]/.test(text[start - 1] ?? "")) start--;
  if (text[start - 1] === "\\" && start < cue) return start + (text[start] === "u" ? 5 : 1);
  return text[start - 1] === "%" && start + 2 <= cue ? start + 2 : start;
}
