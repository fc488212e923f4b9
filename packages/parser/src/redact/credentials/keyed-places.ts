// --password=x, "token": "x", \"apiKey\":\"x\", DB_PASSWORD: x, {Name:DB_PASSWORD,Value:x} and their like
import { detached } from "../../scan/lines/chars.ts";
import { lineBefore } from "../edit.ts";
import { KEY_CUE, type Secrecy, secrecyOf } from "./keys.ts";
import { ARGUMENT_GAP, NEWLINE, type Place, QUOTE, reachOfArgument } from "./place.ts";

const LONGEST_KEY = 80;
const MAX_KNOWN_KEYS = 50_000;
const BREAK = String.raw`(?:\s|\\{1,4}[nr]){0,200}`;

const REST_OF_KEY = /[\w.-]{0,80}/y;
/** `kubectl describe configmap` underlines a key, and gives its value on the next line. */
const UNDERLINE = new RegExp(`:${NEWLINE}----${NEWLINE}`, "y");
/** A key may close a subscript, as in `user[password]=x`. Go prints a header's values as a list. */
const ASSIGNMENT = new RegExp(
  `${QUOTE}{0,2}(?:\\]|%5[Dd])?[ \\t]{0,40}(?:=>(?= |${QUOTE})|:=(?= )|=|:(?!:\\w+(?:::|[ (]))|%3[Dd]|\\\\+u003d)[ \\t]{0,200}(?:\\[(?=${QUOTE}|Bearer|Basic))?`,
  "y",
);
const NEXT_ARGUMENT = new RegExp(`${ARGUMENT_GAP}(?!${QUOTE}?(?:--|-\\w\\b|- ))`, "y");
/** The key is itself a value: an env variable's or a setting's name, or the path of a JSON patch. */
const AFTER_NAME = /(?:(?:name|key)[\\"' ]*[:=][\\"' ]*|path[\\"]*: ?[\\"]*[\w/]*\/)$/i;
const NEXT_VALUE = new RegExp(`${QUOTE}{0,2},?${BREAK}${QUOTE}{0,2}[Vv]alue${QUOTE}{0,2} ?[:=] {0,8}`, "y");
const EARLIER_VALUE = new RegExp(
  `value${QUOTE}?: ?(?=(?:(?!value${QUOTE}?:)[^\\n]){1,300}?(?:(?<![}\\]]),\\s*|\\n +)${QUOTE}?name${QUOTE}?: ?${QUOTE}?$)`,
);
/** Go's %v of an EnvVar. */
const POSITIONAL_VALUE = / (?=\S{1,300} (?:nil|<nil>)\})/y;
const STARTS_LINE = /(?:^|\\n)[ \t]*(?:- |export )?["']?$/;

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

type Position = Omit<Place, "secrecy">;

function afterAssignment(key: string, sign: string, before: string, at: number): Position | undefined {
  // In logfmt, nothing after "=" is an empty value.
  if (/^=\s/.test(sign)) return undefined;
  const startsLine = STARTS_LINE.test(before);
  const isVariable = /[A-Z]{3}|_/.test(key);
  if (/^(?:'?:| +=)\s/.test(sign)) {
    return startsLine ? { at, reach: "line" } : { at, reach: "phrase", mayBeProse: !isVariable };
  }
  // `env` prints values without quotes.
  return { at, reach: startsLine && sign === "=" && key === key.toUpperCase() ? "phrase" : "word" };
}

function besideName(text: string, start: number, end: number): Position | undefined {
  const next = matchAt(NEXT_VALUE, text, end);
  if (next !== undefined) return { at: end + next.length, reach: /\n|\\n/.test(next) ? "line" : "phrase" };
  const from = Math.max(0, start - 400);
  const earlier = EARLIER_VALUE.exec(text.slice(from, start));
  if (!earlier) return undefined;
  const at = from + earlier.index + earlier[0].length;
  return { at, reach: text.slice(at, start).includes("\n") ? "line" : "phrase" };
}

/** Where the value of the key between `start` and `end` stands, if it is a key at all. */
function positionOfValue(text: string, start: number, end: number): Position | undefined {
  const underline = matchAt(UNDERLINE, text, end);
  if (underline !== undefined) return { at: end + underline.length, reach: "line" };
  const before = lineBefore(text, start, 200);
  const sign = matchAt(ASSIGNMENT, text, end);
  if (sign !== undefined) return afterAssignment(text.slice(start, end), sign, before, end + sign.length);
  const gap = text[start] === "-" ? matchAt(NEXT_ARGUMENT, text, end) : undefined;
  if (gap !== undefined) return { at: end + gap.length, reach: reachOfArgument(gap), mayBeProse: gap[0] === " " };
  if (/\b(?:ENV|setenv) $/.test(before) && text[end] === " ") return { at: end + 1, reach: "phrase" };
  if (before.endsWith("{") && matchAt(POSITIONAL_VALUE, text, end)) return { at: end + 1, reach: "word" };
  return AFTER_NAME.test(before.slice(-40)) ? besideName(text, start, end) : undefined;
}

function startOfKey(text: string, cue: number): number {
  let start = cue;
  while (start > cue - LONGEST_KEY && /[\w.-]/.test(text[start - 1] ?? "")) start--;
  if (text[start - 1] === "\\" && start < cue) return start + (text[start] === "u" ? 5 : 1);
  return text[start - 1] === "%" && start + 2 <= cue ? start + 2 : start;
}

/** Finds the values of keys that name a credential. */
export class KeyedPlaces {
  private readonly secrecyByKey = new Map<string, Secrecy | null>();

  *in(text: string): Generator<Place> {
    const cue = new RegExp(KEY_CUE);
    for (let match = cue.exec(text); match; match = cue.exec(text)) {
      cue.lastIndex += matchAt(REST_OF_KEY, text, cue.lastIndex)!.length;
      const start = startOfKey(text, match.index);
      const secrecy = this.secrecyOf(text.slice(start, cue.lastIndex));
      const position = secrecy && positionOfValue(text, start, cue.lastIndex);
      if (position) yield { ...position, secrecy };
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
