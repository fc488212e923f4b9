import { resourcesBySpelling } from "../query/resources.ts";
import { findingIds, groupIds, type Pair, resourceId } from "./counterparts.ts";
import { translateRegex, translateText } from "./searches.ts";

type Translate = (pair: Pair, value: string) => string[] | Promise<string[]>;

/** No pattern or cluster has this id, as none had the original's. */
const NO_GROUP = "none";
/** Times, ids of files and entries, zones, levels and the screen's own choices. */
const UNCHANGED =
  /^(?:v|level|file|from|to|zoomFrom|zoomTo|at|entry|textFile|textLine|zone|tab|filesTab|sort|columns|format|failing|related)$/;

const asText: Translate = async (pair, value) => [await translateText(pair, value)];
const asResource: Translate = (pair, value) => [resourceId(pair, value)];

function asGroup(column: "pattern" | "cluster"): Translate {
  return (pair, id) => {
    const ids = groupIds(pair, column, id);
    return ids.length > 0 ? ids : [NO_GROUP];
  };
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

const asField: Translate = async (pair, field) => {
  const split = field.indexOf("=");
  const redacted = pair.redactor.text(field);
  if (split < 0) return [await translateText(pair, field)];
  const isUnchanged = redacted === field;
  return [isUnchanged ? `${field.slice(0, split)}=${await translateText(pair, field.slice(split + 1))}` : redacted];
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
  ...["resource", "inspect", "pin", "fold", "unfold"].map((name) => [name, asResource] as const),
  ["pattern", asGroup("pattern")],
  ["cluster", asGroup("cluster")],
  ["finding", (pair, id) => (id === "none" ? [id] : findingIds(pair, id))],
  ["q", asText],
  ["regex", async (pair, source) => [await translateRegex(pair, source)]],
  ["field", asField],
  ["laneSearch", asLaneSearch],
]);

/** A query string that selects in the copy what this one selects in the original. What is not understood is left out. */
export async function translateView(view: string, pair: Pair): Promise<string> {
  const translated = new URLSearchParams();
  for (const [name, value] of new URLSearchParams(view)) {
    const kind = name.replace(/^(?:not|and)([A-Z])/, (_, initial: string) => initial.toLowerCase());
    const translate = TRANSLATIONS.get(kind);
    const isFlag = /^(?:true|false)$/.test(value) && pair.redactor.text(name) === name;
    if (value === "") continue;
    if (translate) for (const each of await translate(pair, value)) translated.append(name, each);
    else if (isFlag || (UNCHANGED.test(kind) && /^[\w:.,+/ -]{1,80}$/.test(value))) translated.append(name, value);
  }
  return translated.toString();
}
