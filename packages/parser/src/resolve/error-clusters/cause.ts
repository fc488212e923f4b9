import { isConstant } from "../patterns/draft.ts";
import { HOLE, maskValues, showHoles } from "../patterns/mask.ts";
import { lastKnownCause } from "./known-causes.ts";

const MAX_CHARACTERS = 3000;
const MAX_CAUSE_WORDS = 24;
/** Where one error wraps the next. */
const WRAPPING = /: +|\bdesc = |\bdue to |\bcaused by /i;
/** What a caller appends: its own next step, or an empty slot for output. */
const AFTERTHOUGHT =
  /[,.;]? \(?(?:will retry|will be retried|retrying|requeuing|No retries permitted|Has your network provider).*|[,.]? (?:stdout|stderr|output): *(?:""|$)/gi;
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

/** The first line, and the next ones as long as a line ends by announcing them. */
function openingOf(failure: string): string {
  const [opening = ""] = failure
    .slice(0, MAX_CHARACTERS)
    .trim()
    .replace(/: *\n\s*/g, ": ")
    .split("\n", 1);
  return opening.replace(/\s+/g, " ");
}

/** The innermost part of a chain of errors that means something by itself, with its names masked. */
export function causeOf(failure: string): string {
  const known = lastKnownCause(failure);
  if (known !== undefined) return known;
  // A bracket after a colon lists errors here, and must not be masked as a value.
  const chain = openingOf(failure).replace(AFTERTHOUGHT, "").replaceAll(": [", ": ");
  const segments = maskValues(chain).split(WRAPPING);
  const innermost = segments.findLastIndex((segment) => standsAlone(unwrap(segment)));
  const cause = unwrap(segments.slice(Math.max(innermost, 0)).join(": ")).replace(/: [^A-Za-z]*$/, "");
  const words = cause.split(" ");
  const shown = words.length > MAX_CAUSE_WORDS ? `${words.slice(0, MAX_CAUSE_WORDS).join(" ")} …` : cause;
  return showHoles(shown) || "(no message)";
}
