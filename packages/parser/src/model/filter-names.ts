/** The filters that take values. Those that read the text come last. */
export const FILTER_NAMES = [
  "node",
  "pod",
  "volume",
  "resource",
  "namespace",
  "component",
  "level",
  "file",
  "pattern",
  "cluster",
  "call",
  "q",
  "regex",
  "field",
  "compare",
] as const;
export type FilterName = (typeof FILTER_NAMES)[number];

export const RESOURCE_FILTERS = ["node", "pod", "volume", "resource", "namespace"] as const;
export type ResourceFilterName = (typeof RESOURCE_FILTERS)[number];

export type PrefixedName = `${"not" | "and"}${Capitalize<FilterName>}`;
export type ListName = FilterName | PrefixedName;

/** An entry must match one value of `pod`, every value of `andPod`, and no value of `notPod`. */
export function prefixed(prefix: "not" | "and", name: FilterName): PrefixedName {
  return `${prefix}${name.charAt(0).toUpperCase()}${name.slice(1)}` as PrefixedName;
}

/** The three parameters of a filter. */
export function listsOf(name: FilterName): ListName[] {
  return [name, prefixed("and", name), prefixed("not", name)];
}

/** The filters whose values are offered with counts. */
export const FACETS = ["node", "pod", "volume", "namespace", "component", "level", "file"] as const;

/** What the lines of a source, such as Loki, can be narrowed and counted by. */
export const SOURCE_FACETS = ["node", "namespace", "pod"] as const;
