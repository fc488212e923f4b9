// Turns the catalogue's wordings into searches that an engine can run. They find more lines than the wordings match, so
// what they find is tested again here.
import { BUILT_IN } from "@klogline/parser/kubernetes/catalogue";
import type { FailureKind } from "@klogline/parser/kubernetes/failures/failure-kind";
import type { Wording } from "@klogline/parser/kubernetes/wordings/wording";
import { escapeRegex } from "@klogline/parser/model/escape-regex";
import { requiredTexts } from "../../required-texts.ts";
import type { Words } from "../source.ts";
import { messagesIn } from "./read-line.ts";

export interface FailureSearch {
  kind: FailureKind;
  words: Words;
}

/** Plain words that start where a word starts, so that an engine that indexes whole words finds them too. */
const PHRASE = /(?<=[ "/])[a-z][a-z\d /]{2,}[a-z\d]/gi;
/** How many phrases a search asks for besides a cue. */
const FURTHER_PHRASES = 2;

function includes(text: string, part: string): boolean {
  return text.toLowerCase().includes(part.toLowerCase());
}

/**
 * A cue may start inside a word, as "SetUp failed" does in "MountVolume.SetUp failed". The examples show the whole word,
 * and the case in which it is written.
 */
function spellingsOf(cue: string, examples: string[]): string[] {
  const widened = new RegExp(`${/^[\w.]/.test(cue) ? "(?:\\w[\\w.:']*)?" : ""}${escapeRegex(cue)}`, "i");
  return [cue, ...examples.flatMap((example) => widened.exec(example)?.[0] ?? [])];
}

/** The phrases in one way of matching a pattern, longest first. */
function phrasesIn(texts: string[], examples: string[]): string[] {
  const phrases = texts.flatMap((text, at) => {
    const startsWord =
      texts[at - 1]?.endsWith(" ") ||
      examples.some((example) => includes(` ${example.replaceAll('"', " ")}`, ` ${/\w*/.exec(text)}`));
    return `${startsWord ? " " : ""}${text}`.match(PHRASE) ?? [];
  });
  return [...new Set(phrases)].sort((a, b) => b.length - a.length);
}

/** For each way of matching a sign: its cues, then further phrases that it needs, as "not found" after `secret "`. */
function waysOf(sign: Wording, cuesOfKind: string[]): Words[] {
  const examples = sign.examples.flatMap(messagesIn).filter((message) => matches(sign, message));
  // A wording of snapshots alone matches no log line.
  if (!sign.cues || !sign.match || examples.length === 0) return [];
  const { cues } = sign;
  const branches = requiredTexts(sign.match);
  const isAlwaysNeeded = (phrase: string): number =>
    Number(branches.every((texts) => texts.some((text) => text.includes(phrase))));
  return branches.map((texts) => {
    const inBranch = cues.filter((cue) => texts.some((text) => includes(text, cue)));
    const own = inBranch.length > 0 ? inBranch : cues;
    // A phrase that a cue of the kind already stands for would let all that cue's lines through.
    const isCue = (phrase: string): boolean =>
      own.some((cue) => includes(cue, phrase)) ||
      cuesOfKind.some((cue) => includes(cue.slice(0, phrase.length), phrase));
    const further = phrasesIn(texts, examples)
      .filter((phrase) => !isCue(phrase))
      .sort((a, b) => isAlwaysNeeded(b) - isAlwaysNeeded(a));
    const spellings = (some: string[]): string[] => some.flatMap((text) => spellingsOf(text, examples));
    return [spellings(own), ...further.map((phrase) => spellings([phrase]))];
  });
}

function searchOf(kind: FailureKind): FailureSearch[] {
  const cues = kind.signs.flatMap((sign) => sign.cues ?? []);
  const ways = kind.signs.flatMap((sign) => waysOf(sign, cues));
  const length = Math.min(Math.max(0, ...ways.map((way) => way.length)), 1 + FURTHER_PHRASES);
  // A way with fewer phrases than the others repeats its last, which it is sure to have.
  const words = Array.from({ length }, (_, at) => [...new Set(ways.flatMap((way) => way[at] ?? way.at(-1)!))]);
  return ways.length === 0 ? [] : [{ kind, words }];
}

let searches: FailureSearch[] | undefined;

/** One for each kind of failure that log lines show. */
export function failureSearches(): FailureSearch[] {
  searches ??= BUILT_IN.kinds.flatMap(searchOf);
  return searches;
}

/** Whether a message is a sign of the kind, as an import would judge it. */
export function isSignOf({ signs }: FailureKind, message: string): boolean {
  return signs.some((sign) => matches(sign, message)) && !BUILT_IN.noise.some((noise) => matches(noise, message));
}

function matches({ cues = [], match }: Wording, message: string): boolean {
  return cues.some((cue) => includes(message, cue)) && match?.test(message) === true;
}
