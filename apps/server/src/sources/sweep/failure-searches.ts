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
const PHRASE = /(?<=[ "])[a-z][a-z ]{2,}[a-z]/gi;

function includes(text: string, part: string): boolean {
  return text.toLowerCase().includes(part.toLowerCase());
}

/**
 * A cue may start inside a word, as "SetUp failed" does in "MountVolume.SetUp failed". The examples show the whole word,
 * and the case in which it is written.
 */
function spellingsOf(cue: string, examples: string[]): string[] {
  const widened = new RegExp(`${/^[\w.]/.test(cue) ? "(?:\\w[\\w.']*)?" : ""}${escapeRegex(cue)}`, "i");
  return [cue, ...examples.flatMap((example) => widened.exec(example)?.[0] ?? [])];
}

/** Texts of which every match of the wording has one besides its cue: "not found" for the cue `secret "`. */
function furtherTexts(match: RegExp, cues: string[], spellings: string[]): string[] {
  return requiredTexts(match).flatMap((texts) => {
    const phrases = texts.flatMap((text) => text.match(PHRASE) ?? []);
    const further = phrases.filter((phrase) => !cues.some((cue) => includes(cue, phrase)));
    const longest = further.sort((a, b) => b.length - a.length)[0];
    if (longest) return [longest];
    const own = cues.filter((cue) => texts.some((text) => includes(text, cue)));
    return own.length === 0 ? spellings : spellings.filter((spelling) => own.some((cue) => includes(spelling, cue)));
  });
}

function searchOf(kind: FailureKind): FailureSearch[] {
  const [cues, further] = [new Set<string>(), new Set<string>()];
  for (const sign of kind.signs) {
    if (!sign.cues || !sign.match) continue;
    const examples = sign.examples.flatMap(messagesIn).filter((message) => matches(sign, message));
    // A wording of snapshots alone matches no log line.
    if (examples.length === 0) continue;
    const spellings = sign.cues.flatMap((cue) => spellingsOf(cue, examples));
    for (const spelling of spellings) cues.add(spelling);
    for (const text of furtherTexts(sign.match, sign.cues, spellings)) further.add(text);
  }
  const narrows = [...cues].some((cue) => !further.has(cue));
  return cues.size === 0 ? [] : [{ kind, words: narrows ? [[...cues], [...further]] : [[...cues]] }];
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
