// Joins what several sources show of one object. Where both show a field, the better source wins.
import { isMapping } from "../objects/shape.ts";
import { childOf, type PathStep } from "./path.ts";

/** A source that shows one of these shows all of it, so a key that it lacks is not set. */
const SHOWN_WHOLE: ReadonlySet<PathStep> = new Set(
  `labels annotations selector podSelector nodeSelector requests limits capacity allocatable hard used data stringData
  binaryData conditions taints tolerations volumes envFrom state lastState subsets endpoints rules ingress egress
  ownerReferences columns`.split(/\s+/),
);
/** What tells a list's elements apart, in order of preference. */
const KEYS = ["mountPath", "containerPort", "port", "name", "type"];

function counterpartIn(others: unknown, element: unknown): number {
  const key = KEYS.find((each) => childOf(element, each) !== undefined);
  if (key === undefined || !Array.isArray(others)) return -1;
  // One port may be listed for TCP and for UDP.
  const protocolOf = (value: unknown): unknown => childOf(value, "protocol") ?? "TCP";
  const matches = [...others.keys()].filter((at) => childOf(others[at], key) === childOf(element, key));
  return matches.find((at) => protocolOf(others[at]) === protocolOf(element)) ?? matches[0] ?? -1;
}

/** A list keeps the elements that the better source gives it. The other only adds to their fields. */
export function mergeFields(better: unknown, other: unknown): unknown {
  if (better === undefined) return other;
  if (Array.isArray(better)) return better.map((each) => mergeFields(each, childOf(other, counterpartIn(other, each))));
  if (!isMapping(better) || !isMapping(other)) return better;
  const keys = [...new Set([...Object.keys(other), ...Object.keys(better)])];
  return Object.fromEntries(
    keys.map((key) => {
      const own = childOf(better, key);
      return [key, own !== undefined && SHOWN_WHOLE.has(key) ? own : mergeFields(own, childOf(other, key))];
    }),
  );
}

export interface Trace {
  /** As much of the path as the source has, with its own positions in lists. */
  steps: PathStep[];
  /** The source gives the field's value, or shows that it is not set. */
  isShown: boolean;
}

/** Follows a path of the merged fields in the fields of one source. */
export function traceIn(source: unknown, merged: unknown, path: readonly PathStep[]): Trace {
  const steps: PathStep[] = [];
  let isWhole = false;
  for (const step of path) {
    const element = childOf(merged, step);
    const isMerged = typeof step === "number" && !isWhole && source !== merged && isMapping(element);
    const counterpart = isMerged ? counterpartIn(source, element) : -1;
    const own = counterpart < 0 ? step : counterpart;
    const child = childOf(source, own);
    if (child === undefined) return { steps, isShown: isWhole || source === null || Array.isArray(source) };
    steps.push(own);
    isWhole ||= SHOWN_WHOLE.has(step);
    source = child;
    merged = element;
  }
  return { steps, isShown: true };
}
