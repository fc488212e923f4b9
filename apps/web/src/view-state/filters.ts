import type { Filters } from "@klogline/parser/model/api/filters";

/** Each filter that takes values, with its twin that leaves them out. The names are the API's. */
export const EXCLUDING = {
  node: "notNode",
  pod: "notPod",
  volume: "notVolume",
  resource: "notResource",
  namespace: "notNamespace",
  component: "notComponent",
  level: "notLevel",
  file: "notFile",
  pattern: "notPattern",
  cluster: "notCluster",
  q: "notQ",
  regex: "notRegex",
  field: "notField",
} as const satisfies Partial<Record<keyof Filters, keyof Filters>>;

export type FilterName = keyof typeof EXCLUDING;
export type ListName = FilterName | (typeof EXCLUDING)[FilterName];
export type FilterLists = Record<ListName, string[]>;

export const FILTER_NAMES = Object.keys(EXCLUDING) as FilterName[];
export const LIST_NAMES: ListName[] = [...FILTER_NAMES, ...Object.values(EXCLUDING)];

export interface FilterState extends FilterLists {
  failing: boolean;
  related: boolean;
  /** The selected range, as timeUs. */
  from: number | null;
  to: number | null;
}

export const EMPTY_LISTS = Object.fromEntries(LIST_NAMES.map((name) => [name, [] as string[]])) as FilterLists;

/** The change that clears every filter. */
export const NO_FILTERS = { ...EMPTY_LISTS, failing: false, from: null, to: null };

export function hasFilters(state: FilterState): boolean {
  return state.failing || state.from !== null || state.to !== null || LIST_NAMES.some((name) => state[name].length > 0);
}

/** Whether the `related` switch has anything to act on. */
export function filtersByResource(state: FilterState): boolean {
  return state.node.length + state.pod.length + state.volume.length + state.resource.length > 0;
}

export function apiFilters(state: FilterState): Filters {
  const filters: Filters = {};
  for (const name of LIST_NAMES) if (state[name].length > 0) filters[name] = state[name];
  if (state.failing) filters.failing = true;
  if (state.related && filtersByResource(state)) filters.related = true;
  if (state.from !== null) filters.from = String(state.from);
  if (state.to !== null) filters.to = String(state.to);
  return filters;
}

export type FilterMode = "include" | "exclude";

export function modeOf(state: FilterLists, name: FilterName, value: string): FilterMode | null {
  if (state[name].includes(value)) return "include";
  return state[EXCLUDING[name]].includes(value) ? "exclude" : null;
}

/** The change that includes a value, excludes it or, with null, does neither. */
export function withFilter(
  state: FilterLists,
  name: FilterName,
  value: string,
  mode: FilterMode | null,
): Partial<FilterLists> {
  const listed = (values: string[], wanted: boolean): string[] =>
    wanted ? [...new Set([...values, value])] : values.filter((other) => other !== value);
  return {
    [name]: listed(state[name], mode === "include"),
    [EXCLUDING[name]]: listed(state[EXCLUDING[name]], mode === "exclude"),
  };
}

/** Why a regular expression is invalid, or null. */
export function regexProblem(source: string): string | null {
  try {
    new RegExp(source);
    return null;
  } catch (error) {
    return (error as SyntaxError).message.replace(/^Invalid regular expression: (\/.*\/: )?/s, "");
  }
}
