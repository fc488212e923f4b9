import { LEVELS } from "@klogline/parser/model/entry";
import { parseComparison } from "@klogline/parser/model/fields";
import { FILTER_NAMES, type FilterName, type ListName, listsOf } from "@klogline/parser/model/filter-names";
import { isZone } from "../ui/time-format.ts";
import { regexProblem } from "./filters.ts";
import { choice, count, flag, list, type Parameter, text, time } from "./parameters.ts";

/** Raise it when a parameter changes its meaning, and translate older links in `readView`. */
const VERSION = 1;

/** `changes` is the tab New patterns, and `object-changes` the tab Changes. */
export const TABS = [
  "logs",
  "clusters",
  "patterns",
  "objects",
  "object-changes",
  "calls",
  "fields",
  "changes",
  "notes",
  "comparison",
] as const;
export type TabId = (typeof TABS)[number];

export const LOG_COLUMNS = ["time", "level", "node", "component", "resource", "source"] as const;
export type LogColumn = (typeof LOG_COLUMNS)[number];

/** For the filters that do not take just any text. */
const FILTER_CHECKS: Partial<Record<FilterName, (value: string) => boolean>> = {
  level: (value) => LEVELS.some((level) => level === value),
  regex: (value) => regexProblem(value) === null,
  file: (value) => /^\d+$/.test(value),
  field: (value) => value.indexOf("=") > 0,
  compare: (value) => parseComparison(value) !== undefined,
};

const filterLists = Object.fromEntries(
  FILTER_NAMES.flatMap((filter) => listsOf(filter).map((name) => [name, list(FILTER_CHECKS[filter])])),
) as Record<ListName, Parameter<string[]>>;

const columns: Parameter<LogColumn[] | null> = {
  initial: null,
  read: (value) => LOG_COLUMNS.filter((column) => value.split(",").includes(column)),
  write: (values) => [[...(values ?? []), "message"].join(",")],
};

/** Every parameter of the screen's URL. Links are kept for years, so a name never changes its meaning. */
const PARAMETERS = {
  ...filterLists,
  failing: flag(false),
  related: flag(true),
  atTheTime: flag(false),
  asShown: flag(false),
  from: time,
  to: time,
  /** What the timeline shows. Unlike `from` and `to`, it hides no entry. */
  zoomFrom: time,
  zoomTo: time,
  /** The incident's revision in which the times were chosen. They follow their entries through later ones. */
  revision: count,
  /** A finding's id, or "none". Without it, the first finding is chosen. */
  finding: text(null),
  entry: text(null, (value) => /^\d+:\d+(:\d+)?$/.test(value)),
  /** The time that the log table was sent to. */
  at: time,
  /** The id of the resource whose panel is open. */
  inspect: text(null),
  /** The Kubernetes object whose panel is open, as KIND/NAMESPACE/NAME, and the path of a field to mark in it. */
  object: text(null),
  objectField: text(null),
  /** The object as it was at this time, or just after this revision. */
  objectAt: time,
  objectRevision: text(null, (value) => /^\d+:\d+$/.test(value)),
  /** Of the Objects tab. A "-" before the sort's column makes it descending. */
  objectKind: text(""),
  objectSearch: text(""),
  objectSort: text(""),
  objectsGone: flag(false),
  /** The id of the change whose diff is open. */
  change: text(null),
  /** The list of changes includes routine writes. */
  routine: flag(false),
  /** What to compare with: another incident's id, or a time range, or a pod's id beside that of the failing pod. */
  baseline: text(null),
  baselineFrom: time,
  baselineTo: time,
  baselinePod: text(null),
  comparedPod: text(null),
  /** The log table sets the filters aside, to show what surrounds the entry. */
  context: flag(false),
  tab: choice(TABS),
  zone: text("UTC", isZone),
  laneSearch: text(""),
  pin: list(),
  fold: list(),
  unfold: list(),
  quiet: flag(false),
  /** Without it, the log table chooses by the incident. */
  columns,
  /** The keys of the fields that have a column in the log table. */
  fieldColumn: list(),
  /** The key of the field whose values the Fields tab counts. Without it, the commonest. */
  countBy: text(null),
  wrap: flag(false),
  foldRepeats: flag(false),
  names: flag(true),
  /** The file and line that the original-text viewer shows. */
  textFile: count,
  textLine: count,
  /** Of the Calls tab. With "auto", a large map shows only its failed calls. */
  callsShown: choice(["auto", "failed", "all"]),
  /** The tab of the Files dialog. */
  filesTab: choice(["closed", "receipt", "other-lines", "corrections"]),
  /** Of error clusters, patterns and new patterns. */
  sort: choice(["count", "first", "burst"]),
};

type Name = keyof typeof PARAMETERS;
export type View = { [N in Name]: (typeof PARAMETERS)[N]["initial"] };

const BY_NAME = new Map<string, Parameter<unknown>>(Object.entries(PARAMETERS));

export const INITIAL_VIEW = Object.fromEntries([...BY_NAME].map(([name, { initial }]) => [name, initial])) as View;

export const TIME_NAMES = ["from", "to", "zoomFrom", "zoomTo", "at", "baselineFrom", "baselineTo"] as const;

export function holdsTimes(view: Partial<View>): boolean {
  return TIME_NAMES.some((name) => typeof view[name] === "number");
}

/** Whether a query string says anything about the view. Chat and mail programs add parameters of their own. */
export function holdsView(search: string): boolean {
  return [...new URLSearchParams(search).keys()].some((name) => name === "v" || BY_NAME.has(name));
}

export interface ViewReading {
  view: View;
  /** The parts of the link that do not apply. */
  ignored: string[];
}

export function readView(search: string): ViewReading {
  const values: Record<string, unknown> = { ...INITIAL_VIEW };
  const ignored: string[] = [];
  for (const [name, written] of new URLSearchParams(search)) {
    if (written === "" || name.startsWith("utm_")) continue;
    if (name === "v") {
      if (Number(written) > VERSION) ignored.push("whatever a newer version of klogline added");
      continue;
    }
    const value = BY_NAME.get(name)?.read(written, values[name]);
    if (value === undefined) ignored.push(`${name}=${written}`);
    else values[name] = value;
  }
  const view = values as View;
  if (view.from !== null && view.to !== null && view.from >= view.to) {
    ignored.push("a time range that ends before it starts");
    view.from = view.to = null;
  }
  if ((view.zoomFrom ?? view.zoomTo) !== null && !(view.zoomFrom !== null && view.zoomFrom < (view.zoomTo ?? 0))) {
    ignored.push("a zoom without a start and a later end");
    view.zoomFrom = view.zoomTo = null;
  }
  return { view, ignored };
}

/** The query string, without its "?" and without what is at its initial value. */
export function writeView(view: View): string {
  const search = new URLSearchParams({ v: String(VERSION) });
  for (const [name, parameter] of BY_NAME) {
    const value = view[name as Name];
    if (JSON.stringify(value) === JSON.stringify(parameter.initial)) continue;
    for (const written of parameter.write(value)) search.append(name, written);
  }
  // These are legal in a query, and a link with them is easier to read.
  return search.toString().replace(/%3A|%2F|%2C/g, decodeURIComponent);
}
