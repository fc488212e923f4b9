import { type Comparison, numberOf, parseComparison, partOfKey } from "@klogline/parser/model/fields";
import { ProblemError } from "../../problem.ts";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { eachValue } from "../fields/each-value.ts";

const OPERATIONS: Record<Comparison["operator"], (value: number, limit: number) => boolean> = {
  ">": (value, limit) => value > limit,
  ">=": (value, limit) => value >= limit,
  "<": (value, limit) => value < limit,
  "<=": (value, limit) => value <= limit,
};

/** A shorter text is in so many lines that seeking it first saves nothing. */
const SHORTEST_CUE = 3;

export async function fieldEquals(index: IncidentIndex, pair: string): Promise<Uint8Array> {
  const equals = pair.indexOf("=");
  if (equals < 1) throw new ProblemError(400, "invalid-field", `field=${pair} needs a key and a value: KEY=VALUE.`);
  const [key, wanted] = [pair.slice(0, equals), pair.slice(equals + 1)];
  // Signs and spaces are spelled differently in a line, a message and a field, so seek a run that has none.
  const cue = wanted.split(/[^\w.-]/).reduce((longest, run) => (run.length > longest.length ? run : longest));
  const isWorthSeeking = cue.length >= SHORTEST_CUE && !partOfKey(key);
  const candidates = isWorthSeeking ? await index.search({ kind: "substring", text: cue }) : undefined;
  return entriesWhere(index, key, (value) => value === wanted, candidates);
}

export async function fieldCompares(index: IncidentIndex, text: string): Promise<Uint8Array> {
  const comparison = parseComparison(text);
  if (!comparison) {
    const advice = "needs a key, one of > >= < <=, and a number or a duration, as in duration>500 or took>=1.5s.";
    throw new ProblemError(400, "invalid-comparison", `compare=${text} ${advice}`);
  }
  const [holds, limit] = [OPERATIONS[comparison.operator], numberOf(comparison.limit)];
  return entriesWhere(index, comparison.key, (value) => holds(numberOf(value), limit));
}

function entriesWhere(
  index: IncidentIndex,
  key: string,
  holds: (value: string) => boolean,
  candidates: Uint8Array = new Uint8Array(index.columns.count).fill(1),
): Uint8Array {
  const matches = new Uint8Array(candidates.length);
  eachValue(index, key, candidates, (entry, value) => {
    if (holds(value)) matches[entry] = 1;
  });
  return matches;
}
