// Shortens an error chain, "outer: middle: inner", from the outside in.
import { givesReason } from "./weight.ts";

/** Where one error wraps the next. The colon of a label, as in `, client: 10.0.0.7` or `name: "a"`, is no such place. */
const WRAPPING = /(?<![,(] ?[\w-]{1,30}|(?:Exception|Error|x509|tls)): (?!["'\d])/g;
/** What is long and says little, with what takes its place. */
const ABBREVIATIONS: [RegExp, string][] = [
  [/(?<=\w\.[A-Z]\w{1,60})\{.{40,}\}/g, "{…}"],
  [/(?<=\b\w{8})\w{52,}/g, "…"],
  [/(?<=https?:\/\/[^\s"?]{1,300})\?[^\s"]{12,}/g, "?…"],
  [/(?<=\b[\da-f]{8})(?:[\da-f]{24,}|(?:-[\da-f]{4}){3}-[\da-f]{12})\b/g, "…"],
  [/(?<=[^\s"]{45})[^\s"]{12,}(?=[^\s"]{25})/g, "…"],
];
/** A cause shorter than this, such as "permission denied", needs the part before it to say what it is about. */
const SHORT_CAUSE = 45;
/** An error's code, such as "AccessDenied", belongs with the sentence after it. */
const CODE = /^(?:[A-Z][a-z]+){2,}: $/;
const MAX_CHAIN_LENGTH = 4000;
/** In a title. */
export const MAX_QUOTE_LENGTH = 190;

export function cutAtWord(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 2).replace(/[\s,;:]+\S{0,30}$/, "")} …`;
}

/** Where each part of the chain starts, up to that of the cause: the last that gives a reason, or else the last. */
function startsOf(text: string): number[] {
  // Of a list of errors, the first that gives a reason stands for all.
  const end = Array.from(text.matchAll(/; /g), ({ index }) => index).find((at) => givesReason(text.slice(0, at)));
  const chain = text.slice(0, end);
  const starts = [0, ...Array.from(chain.matchAll(WRAPPING), ({ index }) => index + 2)];
  const parts = starts.map((start, at) => chain.slice(start, starts[at + 1]));
  const isSentence = (part: string): boolean => part.trim().includes(" ");
  const withReason = parts.findLastIndex((part) => isSentence(part) && givesReason(part));
  const cause = Math.max(0, withReason < 0 ? parts.findLastIndex(isSentence) : withReason);
  return starts.slice(0, cause > 1 && CODE.test(parts[cause - 1]!) ? cause : cause + 1);
}

/** At most `length` characters that hold the cause, and as much of what wraps it as fits. */
export function shorten(error: string, length: number): string {
  if (error.length <= length) return error;
  const text = ABBREVIATIONS.reduce((rest, [long, short]) => rest.replace(long, short), error.slice(-MAX_CHAIN_LENGTH));
  const starts = startsOf(text);
  const whole = starts.find((start) => text.length - start <= length);
  if (whole !== undefined && (whole < starts.at(-1)! || text.length - whole >= SHORT_CAUSE))
    return text.slice(whole).replace(/^\[(?=[a-z]+ )/, "");
  // Cut the end of whichever is too long: the part before a short cause, or the cause itself.
  const cause = text.slice(starts.at(-1));
  const room = length - cause.length - 2;
  if (starts.length === 1 || room < SHORT_CAUSE) return cutAtWord(cause, length);
  return `${cutAtWord(text.slice(starts.at(-2), starts.at(-1)! - 2), room)}: ${cause}`;
}

/** Whether a text holds the error's cause, or the start of it. */
export function isQuotedIn(text: string, error: string): boolean {
  return text.includes(innermost(error).slice(0, SHORT_CAUSE));
}

/** The cause without its wrapping, for a title that says the rest in its own words. */
export function innermost(error: string): string {
  return error.slice(startsOf(error.slice(0, MAX_CHAIN_LENGTH)).at(-1));
}
