import { type Edit, lineBefore, removal, restOfLine } from "../edit.ts";
import { isOrdinary } from "../vocabulary.ts";
import { isCredential } from "./keys.ts";
import type { Place } from "./place.ts";
import { type Value, ValueReader } from "./value-reader.ts";

/** A value is judged by its start. Only one that is removed is read to its end, which keeps the work linear. */
const JUDGED_LENGTH = 400;
const SCHEME = /^(?:Bearer|Basic|Digest|Negotiate|Token|ApiKey|AWS4-HMAC-SHA256) +/i;
const BLOCK_INDICATOR = /^[|>][+-]?$/;

/** What closes the list or the sentence around a value. */
const CLOSERS = String.raw`(?<=[^,;')\]}])[,;')\]}]{1,12}(?=\s|$)|\.$`;
/** By what stands before a value, the separator of the list that it is in. Elsewhere these are a password's own. */
const LISTS: [before: RegExp, next: string][] = [
  [/[?&]|\\u0026/, String.raw`(?:&|\\+u0026)[\w.%[\]-]{1,80}(?:=|\\+u003d)`],
  [/%3D/i, String.raw`&|%26[\w.-]{1,80}%3[Dd]`],
  [/;/, String.raw`;[\w .-]{1,80}=`],
  [/[,{(]/, String.raw`,[\w.-]{1,80}[=:]`],
];
const NEXT_PAIR = String.raw`[,;]? [\w.-]{1,80}(?:=|: )|\t`;
const ENDS = {
  word: String.raw`\s|${CLOSERS}`,
  phrase: String.raw`${NEXT_PAIR}|: |(?<=[^,;')\]}])[,;')\]}]{1,12}(?=\s*$| [{(])`,
  line: String.raw`\n`,
  userinfo: String.raw`\s|,\w+://`,
};
const END_OF_HEADER = /[\]']/;
const endPatterns = new Map<string, RegExp>();

function endOf(text: string, { at, reach, secrecy }: Place): RegExp {
  if (secrecy === "header") return END_OF_HEADER;
  const before =
    reach === "word" || reach === "phrase"
      ? lineBefore(text, at, 120)
          .split(/["\s](?=[\w?&-])/)
          .at(-1)!
      : "";
  const lists = LISTS.flatMap(([cue, next]) => (cue.test(before) ? [next] : []));
  const source = [ENDS[reach], ...lists].join("|");
  if (!endPatterns.has(source)) endPatterns.set(source, new RegExp(source));
  return endPatterns.get(source)!;
}

/** The lines that go on with a YAML value, which are those indented further than its key. */
function removeContinuation(text: string, at: number, isBlock: boolean, edits: Edit[]): void {
  const column = /^[ -]*/.exec(lineBefore(text, at, 400))![0].length;
  const line = /\r?\n( *)([^\r\n]*)/y;
  line.lastIndex = at + restOfLine(text, at, JUDGED_LENGTH).replace(/\r$/, "").length;
  for (let match = line.exec(text); match; match = line.exec(text)) {
    const { 1: indent = "", 2: content = "" } = match;
    if (!isBlock && /^$|^-|^\S+:(?: |$)/.test(content)) return;
    if (content === "") continue;
    if (indent.length <= column) return;
    const closingQuote = Number(!isBlock && /["']$/.test(content));
    edits.push(removal(line.lastIndex - content.length, line.lastIndex - closingQuote));
  }
}

function isProse(text: string, value: Value, { secrecy }: Place): boolean {
  if (value.isQuoted) return false;
  const word = /^[A-Za-z][a-z']*(?=$|[ .,]|: )/.exec(value.text)?.[0].toLowerCase();
  if (word === undefined) return secrecy !== "password" && value.text.startsWith("[");
  const goesOn = /^:? [\w"\\[/]/.test(text.slice(value.start + word.length, value.start + word.length + 3));
  if (secrecy !== "password") return goesOn || isOrdinary(word);
  const words = value.text.toLowerCase().match(/[a-z]+/g)!;
  return goesOn && isOrdinary(word) && 2 * words.filter(isOrdinary).length > words.length;
}

/** The part of a value that is secret, as offsets within it. */
function secretPart({ text, isQuoted }: Value, { secrecy, reach }: Place): [start: number, end: number] {
  if (reach === "userinfo") return [0, isQuoted ? text.length : Math.max(0, text.search(/@(?!sha256:)[^@]*$/))];
  const scheme = SCHEME.exec(text)?.[0].length ?? 0;
  const firstWordEnd = scheme + text.slice(scheme).search(/[,;]? |$/);
  if (secrecy === "header") return [scheme, scheme > 0 && !/^(?:Digest|AWS)/.test(text) ? firstWordEnd : text.length];
  if (reach !== "phrase" || isQuoted) return [0, text.length];
  // A passphrase has several words. A token has one, and so has a password after which the message goes on.
  const next = /[a-z]+/i.exec(text.slice(firstWordEnd))?.[0].toLowerCase() ?? "";
  const isOneWord = secrecy !== "password" || (/[^a-z]/i.test(text.slice(0, firstWordEnd)) && isOrdinary(next));
  return [0, isOneWord && next !== "" ? firstWordEnd : text.length];
}

function removeValue(text: string, reader: ValueReader, place: Place, edits: Edit[]): void {
  const { at, secrecy, reach } = place;
  const end = endOf(text, place);
  let value = reader.read(at, end, JUDGED_LENGTH);
  const isYaml = reach === "line" && secrecy !== "random";
  if (isYaml && !value.isQuoted && BLOCK_INDICATOR.test(value.text)) {
    removeContinuation(text, at, true, edits);
    return;
  }
  if (!isCredential(secrecy, value.text.slice(...secretPart(value, place)), text.slice(value.start, value.start + 80)))
    return;
  if (place.mayBeProse && !SCHEME.test(value.text) && isProse(text, value, place)) return;
  for (let limit = JUDGED_LENGTH; reach !== "userinfo" && value.text.length > limit / 2; limit *= 4) {
    value = reader.read(at, end, 4 * limit);
  }
  const [from, to] = secretPart(value, place);
  const edit = removal(value.start + from, value.start + to);
  const isJsonValue = !value.isQuoted && /"\s*:\s*$/.test(lineBefore(text, at, 8));
  // A number must stay one, and a list or an object must keep its brackets.
  if (!isJsonValue) edits.push(edit);
  else if (/^\d/.test(value.text)) edits.push({ ...edit, end: at + /^[\d.]+/.exec(value.text)![0].length, text: "0" });
  if (isYaml) removeContinuation(text, at, false, edits);
}

/** Removes the values at these places, if they are credentials. */
export function removeValues(text: string, places: Place[], edits: Edit[]): void {
  const reader = new ValueReader(text);
  let removed = removal(0, 0);
  for (const place of places.sort((a, b) => a.at - b.at)) {
    // Reading a long value again for each key within it would take quadratic time.
    if (place.at < removed.end - JUDGED_LENGTH) continue;
    const earlier = edits.length;
    removeValue(text, reader, place, edits);
    if (edits.length > earlier && edits.at(-1)!.end > removed.end) removed = edits.at(-1)!;
  }
}
