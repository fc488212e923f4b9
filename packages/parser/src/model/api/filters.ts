import { z } from "zod";
import { FILTER_NAMES, type PrefixedName, prefixed } from "../filter-names.ts";
import { Flag, Repeatable } from "./common.ts";

const prefixedLists = Object.fromEntries(
  FILTER_NAMES.flatMap((name) => [
    [prefixed("not", name), Repeatable.describe(`Leaves out what \`${name}\` would match`)],
    [prefixed("and", name), Repeatable.describe(`As \`${name}\`, but every value must match`)],
  ]),
) as Record<PrefixedName, typeof Repeatable>;

/** Repeating a filter means "or"; different filters mean "and". */
export const Filters = z.object({
  node: Repeatable.describe("A node's name or alias"),
  pod: Repeatable.describe("NAMESPACE/NAME, a bare name or a UID"),
  volume: Repeatable.describe("A volume's name or alias"),
  resource: Repeatable.describe("A resource's id"),
  namespace: Repeatable,
  component: Repeatable,
  level: Repeatable.describe("Exactly debug, info, warning, error or fatal"),
  file: Repeatable.describe("A file's id"),
  pattern: Repeatable.describe("A pattern's id"),
  cluster: Repeatable.describe("An error cluster's id"),
  call: Repeatable.describe("The id of an edge of `calls`. With :failed after it, only its failed calls"),
  q: Repeatable.describe("A substring, ignoring case, of the entry's original lines or of its decoded message"),
  regex: Repeatable.describe("A JavaScript regular expression, tried on each of the entry's original lines"),
  field: Repeatable.describe("KEY=VALUE: a parsed field, or a variable part, with exactly that value"),
  compare: Repeatable.describe("KEY>NUMBER, or with >=, < or <=. A duration such as 1.5s counts in milliseconds"),
  ...prefixedLists,
  failing: Flag.describe("Only entries that belong to an error cluster"),
  related: Flag.describe("Add a node's pods and volumes, a pod's containers and volumes, and a workload's pods"),
  atTheTime: Flag.describe("With `related`: only while the pod or volume was there, and not before or after a move"),
  asShown: Flag.describe("`q` and `regex` also match the decoded message, with or without names in place of ids"),
  from: Repeatable.describe("Inclusive. ISO 8601 (UTC unless it names a zone), or an integer timeUs"),
  to: Repeatable.describe("Exclusive"),
});
export type Filters = z.infer<typeof Filters>;
