import type { Filters } from "@klogline/parser/model/api/filters";
import {
  FILTER_NAMES,
  type FilterName,
  type ListName,
  listsOf,
  prefixed,
  RESOURCE_FILTERS,
} from "@klogline/parser/model/filter-names";
import { searchRegex } from "@klogline/parser/model/search-regex";

export type FilterLists = Record<ListName, string[]>;

export const LIST_NAMES = FILTER_NAMES.flatMap(listsOf);

/** The names are the API's. */
export interface FilterState extends FilterLists {
  failing: boolean;
  related: boolean;
  atTheTime: boolean;
  asShown: boolean;
  /** The selected range, as timeUs. */
  from: number | null;
  to: number | null;
}

export const EMPTY_LISTS = Object.fromEntries(LIST_NAMES.map((name) => [name, [] as string[]])) as FilterLists;

/** The change that clears every filter. */
export const NO_FILTERS = { ...EMPTY_LISTS, failing: false, from: null, to: null };

const SEARCHES = ["q", "regex"] as const;

function uses(state: FilterLists, names: readonly FilterName[]): boolean {
  return names.flatMap(listsOf).some((list) => state[list].length > 0);
}

export function hasFilters(state: FilterState): boolean {
  return state.failing || state.from !== null || state.to !== null || uses(state, FILTER_NAMES);
}

/** Whether the `related` switch has anything to act on. Without `atTheTime`, that takes an included resource. */
export function filtersByResource(state: FilterState): boolean {
  if (state.atTheTime) return uses(state, RESOURCE_FILTERS);
  return state.node.length + state.pod.length + state.volume.length + state.resource.length > 0;
}

/**
 * The state after a change. Filters made on the screen get `atTheTime` and `asShown`. Those of a link without them
 * stay as they are until they are cleared, so that an older link shows what it always showed.
 */
export function changed<State extends FilterState>(state: State, change: Partial<State>): State {
  const next = { ...state, ...change };
  return {
    ...next,
    atTheTime: uses(next, RESOURCE_FILTERS) && (next.atTheTime || !uses(state, RESOURCE_FILTERS)),
    asShown: uses(next, SEARCHES) && (next.asShown || !uses(state, SEARCHES)),
  };
}

export function apiFilters(state: FilterState): Filters {
  const filters: Filters = {};
  for (const name of LIST_NAMES) if (state[name].length > 0) filters[name] = state[name];
  if (state.failing) filters.failing = true;
  if (state.related && filtersByResource(state)) filters.related = true;
  if (filters.related && state.atTheTime) filters.atTheTime = true;
  if (state.asShown) filters.asShown = true;
  if (state.from !== null) filters.from = String(state.from);
  if (state.to !== null) filters.to = String(state.to);
  return filters;
}

export type FilterMode = "include" | "exclude";

export function modeOf(state: FilterLists, name: FilterName, value: string): FilterMode | null {
  if (state[name].includes(value) || state[prefixed("and", name)].includes(value)) return "include";
  return state[prefixed("not", name)].includes(value) ? "exclude" : null;
}

/**
 * The change that includes a value, excludes it or, with null, does neither. Including narrows the view. Only "or",
 * which adds the value as an alternative to those that the filter has, can widen it.
 */
export function withFilter(
  state: FilterLists,
  name: FilterName,
  value: string,
  mode: FilterMode | "or" | null,
): Partial<FilterLists> {
  // The search box shows the first of `q` or `regex`, and must keep what was typed.
  const isFirst = state[name].length === 0 && name !== "q" && name !== "regex";
  const lists = { or: name, include: isFirst ? name : prefixed("and", name), exclude: prefixed("not", name) };
  return Object.fromEntries(
    listsOf(name).map((list) => {
      const others = state[list].filter((other) => other !== value);
      return [list, mode !== null && list === lists[mode] ? [...others, value] : others];
    }),
  );
}

export interface ChosenFilter {
  name: FilterName;
  value: string;
  mode: FilterMode;
  /** It is joined to the one before by "or". */
  isAlternative: boolean;
}

export function chosenFilters(state: FilterLists): ChosenFilter[] {
  return FILTER_NAMES.flatMap((name) =>
    listsOf(name).flatMap((list) =>
      state[list].map((value, at) => ({
        name,
        value,
        mode: list === prefixed("not", name) ? ("exclude" as const) : ("include" as const),
        isAlternative: list === name && at > 0,
      })),
    ),
  );
}

/** Why a regular expression is invalid, or null. */
export function regexProblem(source: string): string | null {
  try {
    searchRegex(source);
    return null;
  } catch (error) {
    return (error as SyntaxError).message.replace(/^Invalid regular expression: (\/.*\/\w*: )?/s, "");
  }
}
