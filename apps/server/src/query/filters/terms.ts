import type { Filters } from "@klogline/parser/model/api/filters";

/** Each filter with its twin, the cheap ones first. */
const TWINS = {
  pod: "notPod",
  volume: "notVolume",
  resource: "notResource",
  node: "notNode",
  namespace: "notNamespace",
  pattern: "notPattern",
  cluster: "notCluster",
  level: "notLevel",
  component: "notComponent",
  file: "notFile",
  q: "notQ",
  regex: "notRegex",
  field: "notField",
} as const satisfies Partial<Record<keyof Filters, keyof Filters>>;

export type FilterName = keyof typeof TWINS;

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
  return (Object.keys(TWINS) as FilterName[])
    .flatMap((name) => [
      { name, values: valuesOf(filters[name]).sort(), negated: false },
      { name, values: valuesOf(filters[TWINS[name]]).sort(), negated: true },
    ])
    .filter(({ values }) => values.length > 0);
}
