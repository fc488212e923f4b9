import type { ResourceIndex } from "@klogline/parser/resolve/types";
import type { EntryIndex } from "@klogline/parser/scan/table";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { opaqueIdsOf } from "../../store/incident/opaque-id-keys.ts";
import { messageOf } from "../entry-view.ts";
import { setsHolding } from "../link-sets.ts";
import { shownName, withNames } from "../opaque-ids.ts";
import { perIndex } from "../per-index.ts";
import { markResources } from "../resources.ts";

/*
 * Searches that also find what the log table shows: the decoded message, with names in place of ids. Decoding every
 * entry would take seconds, so each search first narrows down the entries that could match.
 */

/** A shorter text rules out too few entries to be worth a search of its own. */
const SHORTEST_CUE = 3;
/** A pod's name and its container's. */
const LONGEST_NAME = 320;

export async function substringAsShown(index: IncidentIndex, text: string): Promise<Uint8Array> {
  const matches = await index.search({ kind: "substring", text });
  const lower = text.toLowerCase();
  return addMatches(matches, withNameTouching(index, lower), (entry) =>
    withNames(index, messageOf(index, entry)).toLowerCase().includes(lower),
  );
}

export async function regexAsShown(index: IncidentIndex, regex: RegExp): Promise<Uint8Array> {
  // Loaded late so that a report does not wait for the parser of regular expressions.
  const { requiredTexts } = await import("../../required-texts.ts");
  const matches = await index.search({ kind: "regex", regex });
  const holds = (message: string): boolean => message.split("\n").some((line) => regex.test(line));
  for (const texts of requiredTexts(regex)) {
    addMatches(matches, await mayShowAll(index, texts), (entry) => {
      const message = messageOf(index, entry);
      const shown = withNames(index, message);
      return holds(message) || (shown !== message && holds(shown));
    });
  }
  return matches;
}

function addMatches(matches: Uint8Array, candidates: Uint8Array, holds: (entry: EntryIndex) => boolean): Uint8Array {
  for (let entry = candidates.indexOf(1); entry >= 0; entry = candidates.indexOf(1, entry + 1)) {
    if (matches[entry] === 0 && holds(entry)) matches[entry] = 1;
  }
  return matches;
}

async function mayShowAll(index: IncidentIndex, texts: string[]): Promise<Uint8Array> {
  const candidates = new Uint8Array(index.columns.count).fill(1);
  for (const text of texts.filter(({ length }) => length >= SHORTEST_CUE)) {
    const found = await index.search({ kind: "substring", text });
    const named = withNameTouching(index, text.toLowerCase());
    for (let entry = 0, { length } = found; entry < length; entry++)
      candidates[entry]! &= found[entry]! | named[entry]!;
  }
  return candidates;
}

/** Each name that may stand in for an id, in lower case. An entry with a container's id may be linked to its pod alone. */
const shownNamesOf = perIndex((index) =>
  index.resources.flatMap((resource, at): { name: string; linked: ResourceIndex[] }[] =>
    opaqueIdsOf(resource).length > 0
      ? [{ name: shownName(index, resource).toLowerCase(), linked: [at, resource.owner ?? at] }]
      : [],
  ),
);

/** By EntryIndex: 1 where the entry has a resource whose name could make up some or all of the text. */
function withNameTouching(index: IncidentIndex, text: string): Uint8Array {
  // An id is a whole word or follows "pod", so only there can the text run into a name or out of one.
  const heads = [...text.slice(0, LONGEST_NAME).matchAll(/(?<=.)[^0-9a-z]/g)].map(({ index }) => text.slice(0, index));
  const end = text.slice(-LONGEST_NAME);
  const tails = [...end.matchAll(/(?<=[^0-9a-z]|pod|^o?d)./g)].map(({ index }) => end.slice(index));
  const touching = shownNamesOf(index).filter(
    ({ name }) =>
      name.includes(text) ||
      text.includes(name) ||
      heads.some((head) => name.endsWith(head)) ||
      tails.some((tail) => name.startsWith(tail)),
  );
  const { setOf } = index.linkSets;
  const marked = new Uint8Array(setOf.length);
  if (touching.length === 0) return marked;
  const holding = setsHolding(
    index.linkSets,
    markResources(
      index,
      touching.flatMap(({ linked }) => linked),
    ),
  );
  for (let entry = 0, { length } = setOf; entry < length; entry++) marked[entry] = holding[setOf[entry]!]!;
  return marked;
}
