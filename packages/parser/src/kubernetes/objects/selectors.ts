import { type Labels, list, optional, required, shape, textMap } from "./shape.ts";

/** One term of a label selector or of a node affinity. */
export const requirement = shape({ key: required, operator: required, values: list(required) });
export type Requirement = ReturnType<typeof requirement>;

export const labelSelector = optional({ matchLabels: textMap, matchExpressions: list(requirement) });
export type LabelSelector = NonNullable<ReturnType<typeof labelSelector>>;

export const nodeSelectorTerm = shape({ matchExpressions: list(requirement), matchFields: list(requirement) });
export const nodeSelector = optional({ nodeSelectorTerms: list(nodeSelectorTerm) });

/** A label selector, or the plain labels that a Service and `nodeSelector` take. */
export type Selector = LabelSelector | Labels;

export function meets({ key, operator, values }: Requirement, labels: Labels): boolean {
  const value = labels.get(key);
  if (operator === "Exists" || operator === "DoesNotExist") return (value !== undefined) === (operator === "Exists");
  if (operator === "Gt") return Number(value) > Number(values[0]);
  if (operator === "Lt") return Number(value) < Number(values[0]);
  return (value !== undefined && values.includes(value)) === (operator === "In");
}

export function asLabelSelector(selector: Selector): LabelSelector {
  return "matchLabels" in selector ? selector : { matchLabels: selector, matchExpressions: [] };
}

/** An empty selector selects everything. A Service without one selects nothing, which is the caller's to check. */
export function selects(selector: Selector, labels: Labels): boolean {
  const { matchLabels, matchExpressions } = asLabelSelector(selector);
  for (const [key, value] of matchLabels) if (labels.get(key) !== value) return false;
  return matchExpressions.every((each) => meets(each, labels));
}

function formatRequirement({ key, operator, values }: Requirement): string {
  if (operator === "Exists") return key;
  return operator === "DoesNotExist" ? `!${key}` : `${key} ${operator.toLowerCase()} (${values.join(",")})`;
}

/** As kubectl prints it: "app=cart,tier in (web,api)". */
export function formatSelector(selector: Selector | undefined): string {
  if (!selector) return "";
  const { matchLabels, matchExpressions } = asLabelSelector(selector);
  const pairs = Array.from(matchLabels, ([key, value]) => `${key}=${value}`);
  return [...pairs, ...matchExpressions.map(formatRequirement)].join(",");
}
