import { ProblemError } from "../problem.ts";
import { textMatches } from "../query/filters/by-text.ts";
import { counterpartOf, marksInCopy, type Pair } from "./counterparts.ts";
import { textInPlaceOf, translateRegex, translateText } from "./searches.ts";

/** More texts than this in place of one would fill the filter bar. */
const MAX_SPELLINGS = 6;

export interface Search {
  kind: keyof typeof TRANSLATIONS;
  value: string;
  asShown: boolean;
  /** Its parameter's values mean "or", so several may take its place. */
  maySplit: boolean;
}

async function translateField(pair: Pair, field: string): Promise<string> {
  const split = field.indexOf("=");
  const redacted = pair.redactor.text(field);
  return redacted === field
    ? `${field.slice(0, split)}=${await translateText(pair, field.slice(split + 1))}`
    : redacted;
}

async function translateComparison(pair: Pair, comparison: string): Promise<string> {
  const split = comparison.search(/[<>]/);
  return (await translateText(pair, comparison.slice(0, split))) + comparison.slice(split);
}

const TRANSLATIONS = { q: translateText, regex: translateRegex, field: translateField, compare: translateComparison };

export function isSearch(filter: string): filter is Search["kind"] {
  return Object.hasOwn(TRANSLATIONS, filter);
}

/** A word may be replaced in some places and stay in others. This gives each of its spellings in the copy. */
async function spellingsOf(pair: Pair, { value, asShown }: Search, marks: Uint8Array): Promise<string[]> {
  const spellings: string[] = [];
  let found: Uint8Array | undefined;
  for (
    let entry = marks.indexOf(1);
    entry >= 0 && spellings.length < MAX_SPELLINGS;
    entry = marks.indexOf(1, entry + 1)
  ) {
    if (found?.[counterpartOf(pair, entry) ?? -1]) continue;
    const spelling = textInPlaceOf(pair, entry, value);
    if (spelling === undefined || spellings.includes(spelling)) continue;
    // A line that is redacted alone may keep what its neighbours would have given away.
    if (!(await textMatches(pair.copy, "q", [spelling], false)).includes(1)) return [];
    spellings.push(spelling);
    found = await textMatches(pair.copy, "q", spellings, asShown);
  }
  return spellings;
}

/** The values that find exactly the same entries in the copy. Undefined if there are none, or the search is invalid. */
export async function keptSearch(pair: Pair, search: Search): Promise<string[] | undefined> {
  const { kind, value, asShown, maySplit } = search;
  try {
    const marks = await textMatches(pair.original, kind, [value], asShown);
    const wanted = marksInCopy(pair, marks);
    const findsTheSame = async (values: string[]): Promise<boolean> =>
      values.length > 0 && Buffer.compare(await textMatches(pair.copy, kind, values, asShown), wanted) === 0;
    const translated = [await TRANSLATIONS[kind](pair, value)];
    if (await findsTheSame(translated)) return translated;
    const spellings = kind === "q" && maySplit ? await spellingsOf(pair, search, marks) : [];
    return (await findsTheSame(spellings)) ? spellings : undefined;
  } catch (error) {
    if (error instanceof ProblemError) return undefined;
    throw error;
  }
}
