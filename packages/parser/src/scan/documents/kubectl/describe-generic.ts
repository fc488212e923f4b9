// kubectl prints a kind that it does not know field by field, with each key spelled out as words:
// Status:
//   Conditions:
//     Last Transition Time:  2024-03-05T10:11:12Z
import { integer } from "../../../kubernetes/objects/shape.ts";
import type { Field } from "./fields.ts";
import { at } from "./placed.ts";

/** A list's elements are printed with nothing between them, so a list of one looks like a mapping. These are lists. */
const LISTS: ReadonlySet<string> = new Set(
  `conditions ownerReferences managedFields webhooks rules matchExpressions containers initContainers volumes env ports
  tolerations`.split(/\s+/),
);
/** These have a line of their own above "API Version". */
const HEAD_KEYS: ReadonlySet<string> = new Set(["Name", "Namespace", "Labels", "Annotations"]);

/** "Last Transition Time" was "lastTransitionTime". A key with other marks than letters is printed as it is. */
function keyOf({ key }: Field): string {
  return /^[A-Za-z -]+$/.test(key) ? key.replace(/^\S+/, (word) => word.toLowerCase()).replaceAll(" ", "") : key;
}

function mappingOf(fields: Field[]): Record<string, unknown> {
  return Object.fromEntries(fields.map((field) => [keyOf(field), at(field, fieldValue(field))]));
}

function fieldValue(field: Field): unknown {
  const { value, children } = field;
  if (value !== undefined)
    return value === "true" || value === "false" ? value === "true" : (integer(value) ?? field.values().join("\n"));
  if (children.length === 0) return null;
  if (children.some(({ key }) => key === "")) return children.map((child) => at(child, child.text));
  const keys = children.map(keyOf);
  if (!LISTS.has(keyOf(field)) && new Set(keys).size === keys.length) return mappingOf(children);
  // Each element's keys are in the order of the alphabet.
  const starts = [...keys.keys()].filter((index) => index === 0 || keys[index]! <= keys[index - 1]!);
  return starts.map((start, index) => at(children[start], mappingOf(children.slice(start, starts[index + 1]))));
}

export function describeGeneric(described: Field): object {
  const fields = described.children.filter(({ key }) => key !== "" && key !== "Metadata" && !HEAD_KEYS.has(key));
  return { ...mappingOf(fields), metadata: mappingOf(described.field("Metadata")?.children ?? []) };
}
