/** A variable part of a pattern or an error cluster. It stands wherever a field's key can. */
export interface VariablePart {
  group: "pattern" | "cluster";
  id: string;
  /** Which "<*>" it is, counted from 1. */
  position: number;
}

export function keyOfPart({ group, id, position }: VariablePart): string {
  return `${group}:${id}:${position}`;
}

export function partOfKey(key: string): VariablePart | undefined {
  const [, group, id = "", position] = /^(pattern|cluster):([\w-]+):([1-9]\d*)$/.exec(key) ?? [];
  return group === "pattern" || group === "cluster" ? { group, id, position: Number(position) } : undefined;
}

const NUMBER = /^[-+]?\d+(?:\.\d+)?(?:e[-+]?\d+)?$/i;
const UNITS_MS = new Map(Object.entries({ ns: 1e-6, us: 1e-3, µs: 1e-3, ms: 1, s: 1000, m: 60_000, h: 3_600_000 }));
const DURATION_PART = /(\d+(?:\.\d+)?)(ns|us|µs|ms|s|m|h)/g;
const DURATION = new RegExp(`^(?:${DURATION_PART.source}){1,3}$`);

/** Whether the text is a duration as Go writes one, such as 250ms or 1m30s. */
export function isDuration(text: string): boolean {
  return DURATION.test(text);
}

/** The number that a value stands for, or NaN. A duration counts in milliseconds. */
export function numberOf(text: string): number {
  if (NUMBER.test(text)) return Number.isFinite(Number(text)) ? Number(text) : Number.NaN;
  if (!isDuration(text)) return Number.NaN;
  let ms = 0;
  for (const [, count, unit] of text.matchAll(DURATION_PART)) ms += Number(count) * UNITS_MS.get(unit!)!;
  // 1.001s must equal 1001ms, which it does not in floating point.
  return Math.round(ms * 1e6) / 1e6;
}

export const OPERATORS = [">", ">=", "<", "<="] as const;

export interface Comparison {
  key: string;
  operator: (typeof OPERATORS)[number];
  /** As written. */
  limit: string;
}

/** Reads `duration>500`, with or without spaces. */
export function parseComparison(text: string): Comparison | undefined {
  const at = Math.max(text.lastIndexOf(">"), text.lastIndexOf("<"));
  const operator = OPERATORS.findLast((each) => text.startsWith(each, at));
  if (at < 0 || operator === undefined) return undefined;
  const [key, limit] = [text.slice(0, at).trim(), text.slice(at + operator.length).trim()];
  return key !== "" && !Number.isNaN(numberOf(limit)) ? { key, operator, limit } : undefined;
}
