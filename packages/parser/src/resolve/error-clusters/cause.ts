import { HOLE, maskValues } from "../patterns/mask.ts";
import { isConstant } from "../patterns/shape-group.ts";
import { innermostException } from "./exceptions.ts";
import { lastKnownCause } from "./known-causes.ts";

const MAX_CAUSE_WORDS = 24;
/** A longer text is a dump or a trace, and most of what it says is not about the failure. */
const MAX_ERROR_LINES = 12;
/** Where one error wraps the next. A colon after a label, or before a value, is no such place. */
const WRAPPING = /(?<![,(] ?(?!Err)[A-Z]\w{0,30}): +(?!["']?\x80["']?(?:[),;]|$))|\bdesc = |\bdue to |\b[Cc]aused by /;
/** What a caller appends: its own next step, an empty place for output, or a code that says nothing. */
const AFTERTHOUGHT =
  /[,.;]?[ (]{1,2}(?:(?:will|may) (?:not )?retry|will be retried|retrying|requeuing|Has your network provider)[^:]{0,80}$|[,.]? (?:stdout|stderr|output): *(?:""|$)|\. preemption: .*|: unknown(?="*$)/gi;
/** Where the caller's sentence resumes after the error that it quotes. */
const RESUMPTION = /; |(?<!\x80)"\) |\. [^A-Za-z]{0,20}$| \((?:get|put|post|patch|delete) /;
/** These say nothing until one knows of what. */
const VAGUE =
  /^(?:not found|already exists|exit status|exit code|unknown|failed|error|invalid argument|timeout|timed out)$/i;
const SELF_SUFFICIENT = /^(?:EOF|Unauthorized|[A-Z][a-z]+(?:[A-Z][a-z]*)+|OOMKilled)$/;
const CLOSERS = new Map([
  [")", "("],
  ["]", "["],
  ["}", "{"],
]);

function count(text: string, character: string): number {
  return text.split(character).length - 1;
}

/** Takes off the punctuation, quotes and brackets that belong to the wrapping. */
function unwrap(segment: string): string {
  let text = segment.trim();
  if (/^["'[(]/.test(text) && !text.startsWith(HOLE, 1)) text = text.slice(1);
  for (let trimmed = 0; trimmed < 12; trimmed++) {
    const last = text.at(-1) ?? "";
    const opener = CLOSERS.get(last);
    const isStray =
      opener === undefined
        ? /[\s.,;:!]/.test(last) || (/["']/.test(last) && !text.endsWith(last + HOLE + last))
        : count(text, last) > count(text, opener);
    if (!isStray) break;
    text = text.slice(0, -1);
  }
  return text;
}

function standsAlone(segment: string): boolean {
  const words = segment.split(" ").filter((word) => isConstant(word) && !word.includes(HOLE));
  return SELF_SUFFICIENT.test(segment) || (words.length >= 2 && !VAGUE.test(words.join(" ")));
}

/** The first line, joined to those that it introduces with a colon. */
function openingOf(lines: string[]): string {
  const last = lines.findIndex((line, at) => !line.trimEnd().endsWith(":") || !/^\s*[\w*]/.test(lines[at + 1] ?? ""));
  return lines.slice(0, last + 1).join(" ");
}

function innermostOf(chain: string): string {
  // A bracket after a colon holds a name, or lists errors, which must not be masked as one value.
  const unlisted = chain.replace(/: \[[^\s\]]{0,100}\]/g, `: ${HOLE}`).replaceAll(": [", ": ");
  const segments = maskValues(unlisted.replace(AFTERTHOUGHT, "")).split(WRAPPING);
  const innermost = segments.findLastIndex((segment) => standsAlone(unwrap(segment)));
  const [first = "", ...rest] = segments.slice(Math.max(innermost, 0)).map(unwrap);
  const cause = [first, ...rest.filter((segment) => isConstant(segment) && !first.endsWith(segment))].join(": ");
  const clause = unwrap(cause.split(RESUMPTION, 1)[0]!);
  const text = standsAlone(clause) ? clause : cause;
  // A colon within brackets cuts them in two, and unwrapping the second part drops the closing one.
  return /\([^()]*: [^()]*$/.test(text) ? `${text})` : text;
}

/** The words of the innermost error that means something by itself, with its names masked. */
export function causeOf(failure: string): string[] {
  const lines = failure.trim().split("\n");
  const exception = innermostException(failure);
  const chain = (exception ?? openingOf(lines)).replace(/\s+/g, " ");
  const isDump = exception !== undefined || lines.length > MAX_ERROR_LINES;
  const cause = lastKnownCause(isDump ? chain : failure) ?? innermostOf(chain);
  const words = (cause || "(no message)").split(" ");
  return words.length > MAX_CAUSE_WORDS ? [...words.slice(0, MAX_CAUSE_WORDS), "…"] : words;
}
