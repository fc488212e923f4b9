import { Flag } from "@klogline/parser/model/api/common";
import { resourcesBySpelling } from "../query/resources.ts";
import { callFilters, findingIds, groupIds, objectRefs, type Pair, resourceId } from "./counterparts.ts";
import { isSearch, keptSearch } from "./kept-searches.ts";
import { translateText } from "./searches.ts";

type Translate = (pair: Pair, value: string) => string[] | Promise<string[]>;

/** No pattern or cluster has this id, as none had the original's. */
const NO_GROUP = "none";
/** Times, ids of files and entries, zones, levels and the screen's own choices. */
const UNCHANGED =
  /^(?:v|level|file|from|to|zoomFrom|zoomTo|baselineFrom|baselineTo|at|objectAt|objectRevision|entry|textFile|textLine|zone|tab|filesTab|callsShown|change|sort|columns|failing|related)$/;

const asText: Translate = async (pair, value) => [await translateText(pair, value)];
const asPlainText: Translate = ({ redactor }, value) => [redactor.text(value)];
const asResource: Translate = (pair, value) => [resourceId(pair, value)];

const orNoGroup = (ids: string[]): string[] => (ids.length > 0 ? ids : [NO_GROUP]);

function asGroup(column: "pattern" | "cluster"): Translate {
  return (pair, id) => orNoGroup(groupIds(pair, column, id));
}

/** A name that the copy does not know may be one that was mistyped, and so was not recognised. */
const asName: Translate = (pair, value) => {
  const { copy, redactor } = pair;
  const isKnown = (name: string): boolean =>
    [...resourcesBySpelling(copy).values()].some((bySpelling) => bySpelling.has(name.toLowerCase())) ||
    copy.resources.some(({ id, namespace }) => id === name || namespace === name.toLowerCase()) ||
    copy.streams.some(({ component }) => component === name);
  const known = [redactor.name(value), resourceId(pair, value), redactor.text(value)].find(isKnown);
  return known === undefined ? asText(pair, value) : [known];
};

const asLaneSearch: Translate = (pair, value) => {
  const lower = value.toLowerCase();
  const resource = pair.original.resources.find(({ id }) => id.toLowerCase().includes(lower));
  const id = resource && resourceId(pair, resource.id);
  if (!resource || id?.length !== resource.id.length) return asName(pair, value);
  const at = resource.id.toLowerCase().indexOf(lower);
  return [id.slice(at, at + value.length)];
};

const TRANSLATIONS = new Map<string, Translate>([
  ...["node", "pod", "volume", "namespace", "component"].map((name) => [name, asName] as const),
  ...["resource", "inspect", "pin", "fold", "unfold", "baselinePod", "comparedPod"].map(
    (name) => [name, asResource] as const,
  ),
  ["pattern", asGroup("pattern")],
  ["cluster", asGroup("cluster")],
  ["call", (pair, value) => orNoGroup(callFilters(pair, value))],
  ["finding", (pair, id) => (id === "none" ? [id] : findingIds(pair, id))],
  ...["laneSearch", "objectSearch"].map((name) => [name, asLaneSearch] as const),
  ["object", objectRefs],
  ...["objectField", "objectKind", "objectSort", "countBy", "fieldColumn"].map((name) => [name, asPlainText] as const),
]);

export interface TranslatedView {
  view: string;
  lostSearches: string[];
}

/**
 * A query string that selects in the copy what this one selects in the original. What is not understood is left out, and
 * so is a search that would find other entries.
 */
export async function translateView(view: string, pair: Pair): Promise<TranslatedView> {
  const given = new URLSearchParams(view);
  const asShown = Flag.safeParse(given.get("asShown") ?? undefined).data ?? false;
  const translated = new URLSearchParams();
  const lost = new Set<string>();
  for (const [name, value] of given) {
    const kind = name.replace(/^(?:not|and)([A-Z])/, (_, initial: string) => initial.toLowerCase());
    const translate = TRANSLATIONS.get(kind);
    const isFlag = /^(?:true|false)$/.test(value) && pair.redactor.text(name) === name;
    if (value === "") continue;
    if (isSearch(kind)) {
      const kept = await keptSearch(pair, { kind, value, asShown, maySplit: !name.startsWith("and") });
      if (!kept) lost.add(name);
      for (const each of kept ?? []) translated.append(name, each);
    } else if (translate) for (const each of await translate(pair, value)) translated.append(name, each);
    else if (isFlag || (UNCHANGED.test(kind) && /^[\w:.,+/ -]{1,80}$/.test(value))) translated.append(name, value);
  }
  // Half of an "or" would hide entries that the view showed.
  for (const name of lost) translated.delete(name);
  return { view: translated.toString(), lostSearches: [...lost].flatMap((name) => given.getAll(name)) };
}
