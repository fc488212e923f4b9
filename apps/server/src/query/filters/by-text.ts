import { searchRegex } from "@klogline/parser/model/search-regex";
import { ProblemError } from "../../problem.ts";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { recentPerIndex } from "../per-index.ts";
import { regexAsShown, substringAsShown } from "./as-shown.ts";
import { fieldCompares, fieldEquals } from "./by-field.ts";

type Search = (index: IncidentIndex, value: string, asShown: boolean) => Promise<Uint8Array>;

const SEARCHES = {
  q: (index, text, asShown) => (asShown ? substringAsShown(index, text) : index.search({ kind: "substring", text })),
  regex: async (index, source, asShown) => {
    const regex = compileRegex(source);
    return asShown ? regexAsShown(index, regex) : index.search({ kind: "regex", regex });
  },
  field: fieldEquals,
  compare: fieldCompares,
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

export function compileRegex(source: string): RegExp {
  try {
    return searchRegex(source);
  } catch (error) {
    throw new ProblemError(400, "invalid-regex", `${(error as SyntaxError).message}.`);
  }
}
