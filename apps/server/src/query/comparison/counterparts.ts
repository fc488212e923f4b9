// A template is as general as its incident's lines make it: "Saved for <*>" in one may be "Saved for ada" in another.
import { pushTo } from "@klogline/parser/kubernetes/cluster/history";
import { SLOT } from "@klogline/parser/scan/table";
import type { Group } from "./profile.ts";

/** A word that more templates than this have does not narrow the search. */
const MOST_CANDIDATES = 200;

interface Template {
  group: Group;
  text: string;
  words: string[];
}

/** A structured message lists the keys that all its entries have, which depends on the entries. */
function templateOf(group: Group): Template {
  const text = group.text.startsWith('"') ? group.text.replace(/ [\w.-]+=<\*>/g, "") : group.text;
  return { group, text, words: text.split(" ") };
}

function isLiteral(word: string): boolean {
  return !word.includes(SLOT) && /\p{L}/u.test(word);
}

/** Whether the variable parts of one can be filled in to give the other. */
function covers(general: string, specific: string): boolean {
  const [first = "", ...parts] = general.split(SLOT);
  const last = parts.pop();
  if (last === undefined) return general === specific;
  let at = first.length;
  for (const part of parts) {
    const found = specific.indexOf(part, at);
    if (found < 0) return false;
    at = found + part.length;
  }
  return specific.startsWith(first) && specific.endsWith(last) && at <= specific.length - last.length;
}

/** Most words must be spelled out in both, or "Request <*>" would match every message about a request. */
function areAlike(one: Template, other: Template): boolean {
  if (one.group.isFailing !== other.group.isFailing) return false;
  const [own, others] = [one.words.filter(isLiteral), other.words.filter(isLiteral)];
  const known = new Set(others);
  if (own.filter((word) => known.has(word)).length * 2 <= Math.max(own.length, others.length)) return false;
  const fits = (word: string, at: number): boolean => covers(word, other.words[at]!) || covers(other.words[at]!, word);
  const fitsByWord = one.words.length === other.words.length && one.words.every(fits);
  return fitsByWord || covers(one.text, other.text) || covers(other.text, one.text);
}

/** Finds the groups among `others` that say the same as a group of another incident. */
export function counterpartsAmong(others: Group[]): (group: Group) => Group[] {
  const byText = new Map<string, Template[]>();
  const byWord = new Map<string, Template[]>();
  for (const template of others.map(templateOf)) {
    pushTo(byText, template.text, template);
    for (const word of new Set(template.words.filter(isLiteral))) pushTo(byWord, word, template);
  }
  return (group) => {
    const template = templateOf(group);
    const equal = byText.get(template.text);
    if (equal) return equal.map((each) => each.group);
    const lists = template.words.map((word) => byWord.get(word) ?? []).filter(({ length }) => length > 0);
    const rarest = lists.sort((one, other) => one.length - other.length).slice(0, 3);
    const candidates = new Set(rarest.flatMap((list) => list.slice(0, MOST_CANDIDATES)));
    return [...candidates].filter((other) => areAlike(template, other)).map((each) => each.group);
  };
}

/** Within one incident, a group has one id. */
export function sameAmong(others: Group[]): (group: Group) => Group[] {
  const byId = new Map(others.map((group) => [group.id, [group]]));
  return ({ id }) => byId.get(id) ?? [];
}
