// spec.template.spec.containers[0].image     metadata.labels["app.kubernetes.io/name"]
import { isMapping } from "../objects/shape.ts";

export type PathStep = string | number;
export type FieldPath = string | readonly PathStep[];

const STEP = /\[\d+\]|\["[^"]*"\]|[^.[]+/g;

function stepOf(written: string): PathStep {
  if (!written.startsWith("[")) return written;
  return written[1] === '"' ? written.slice(2, -2) : Number(written.slice(1, -1));
}

export function stepsOf(path: FieldPath): readonly PathStep[] {
  if (typeof path !== "string") return path;
  return path.match(STEP)?.map(stepOf) ?? [];
}

export function formatPath(path: FieldPath): string {
  const steps = stepsOf(path).map((step) => {
    if (typeof step === "number") return `[${step}]`;
    return /^[^.[]+$/.test(step) ? `.${step}` : `["${step}"]`;
  });
  return steps.join("").replace(/^\./, "");
}

export function childOf(value: unknown, step: PathStep): unknown {
  if (Array.isArray(value)) return typeof step === "number" ? value[step] : undefined;
  return isMapping(value) && Object.hasOwn(value, step) ? value[step] : undefined;
}

export function valueAt(value: unknown, path: FieldPath): unknown {
  return stepsOf(path).reduce(childOf, value);
}

/** The steps to a value's parts, with the parts, in the order in which they are written. */
export function partsOf(value: unknown): [PathStep, unknown][] {
  if (Array.isArray(value)) return [...value.entries()];
  return isMapping(value) ? Object.entries(value) : [];
}
