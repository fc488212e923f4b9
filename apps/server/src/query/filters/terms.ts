import type { Filters } from "@klogline/parser/model/api/filters";
import { FILTER_NAMES, type FilterName, prefixed } from "@klogline/parser/model/filter-names";

/** One filter: an entry must match one of the values or, if it is negated, none. */
export interface Term {
  name: FilterName;
  values: string[];
  negated: boolean;
}

/** An empty value, as a form sends for an empty box, is no filter. */
export function valuesOf(parameter: string | string[] | undefined): string[] {
  return [...new Set([parameter ?? []].flat())].filter((value) => value !== "");
}

/** The filters other than `failing` and time, in one order however they were written. */
export function termsOf(filters: Filters): Term[] {
  const sorted = (parameter: string | string[] | undefined): string[] => valuesOf(parameter).sort();
  return FILTER_NAMES.flatMap((name) => [
    { name, values: sorted(filters[name]), negated: false },
    ...sorted(filters[prefixed("and", name)]).map((value) => ({ name, values: [value], negated: false })),
    { name, values: sorted(filters[prefixed("not", name)]), negated: true },
  ]).filter(({ values }) => values.length > 0);
}
