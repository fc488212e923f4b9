import { searchRegex } from "@klogline/parser/model/search-regex";
import { parseFields } from "@klogline/parser/scan/decode";
import { ProblemError } from "../../problem.ts";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { recentPerIndex } from "../per-index.ts";
import { regexAsShown, substringAsShown } from "./as-shown.ts";

type Search = (index: IncidentIndex, value: string, asShown: boolean) => Promise<Uint8Array>;

const SEARCHES = {
  q: (index, text, asShown) => (asShown ? substringAsShown(index, text) : index.search({ kind: "substring", text })),
  regex: async (index, source, asShown) => {
    const regex = compileRegex(source);
    return asShown ? regexAsShown(index, regex) : index.search({ kind: "regex", regex });
  },
  field: searchField,
} satisfies Record<string, Search>;

const recentSearches = recentPerIndex<Uint8Array>();

/** By EntryIndex: 1 where the entry matches one of the values. */
export async function textMatches(
  index: IncidentIndex,
  name: keyof typeof SEARCHES,
  values: string[],
  asShown: boolean,
): Promise<Uint8Array> {
  let union: Uint8Array | undefined;
  for (const value of values) {
    const matches = await recentSearches(index, `${asShown} ${name}=${value}`, () =>
      SEARCHES[name](index, value, asShown),
    );
    union = union?.map((matched, entry) => matched | matches[entry]!) ?? matches;
  }
  return union!;
}

function compileRegex(source: string): RegExp {
  try {
    return searchRegex(source);
  } catch (error) {
    throw new ProblemError(400, "invalid-regex", `${(error as SyntaxError).message}.`);
  }
}

async function searchField(index: IncidentIndex, pair: string): Promise<Uint8Array> {
  const equals = pair.indexOf("=");
  if (equals < 1) throw new ProblemError(400, "invalid-field", `field=${pair} needs a key and a value: KEY=VALUE.`);
  const key = pair.slice(0, equals);
  const value = pair.slice(equals + 1);
  // Quotes, backslashes and line ends are spelled differently in a line, a message and a field, so seek what has none.
  const plainest = value.split(/["\\\n]/).reduce((longest, part) => (part.length > longest.length ? part : longest));
  const candidates = await index.search({ kind: "substring", text: plainest || key });
  return candidates.map((candidate, entry) => {
    if (!candidate) return 0;
    const { syntax, text } = index.bodyOf(entry);
    return Number(parseFields(syntax, text).some((field) => field.key === key && field.value === value));
  });
}
