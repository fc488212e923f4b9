import { createCueIndex } from "../scan/cue-index.ts";
import type { EntryTable, MessageReader, Shape } from "../scan/table.ts";
import { FAILURE_RULES } from "./failures/index.ts";
import type { Rule, Signal } from "./rule.ts";
import { STATE_RULES } from "./states/index.ts";

const SEPARATOR = "\u001f";
const MAX_VALUE_LENGTH = 600;

const rulesCuedBy = createCueIndex<Rule>([...STATE_RULES, ...FAILURE_RULES]);

function encodeSignal(rule: Rule, groups: Record<string, string | undefined> | undefined): string {
  let encoded = rule.id;
  for (const name in groups) {
    const value = groups[name];
    if (value !== undefined && !value.includes(SEPARATOR)) {
      encoded += SEPARATOR + name + SEPARATOR + value.slice(0, MAX_VALUE_LENGTH);
    }
  }
  return encoded;
}

/** Chooses the rules for a shape, once. Undefined where none can match. */
export function signalReaderFor(shape: Shape): MessageReader | undefined {
  const rules = rulesCuedBy(shape.text);
  if (rules.length === 0) return undefined;
  return (message) => {
    const signals: string[] = [];
    for (const rule of rules) {
      const match = rule.match.exec(message);
      if (match) signals.push(encodeSignal(rule, match.groups));
    }
    return signals;
  };
}

/** The table's distinct signals by position, with undefined for those of other rules than the given ones. */
export function signalsOf<R extends Rule>(table: EntryTable, rules: readonly R[]): (Signal<R> | undefined)[] {
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  return table.signals.map((encoded) => {
    const [id = "", ...pairs] = encoded.split(SEPARATOR);
    const rule = byId.get(id);
    if (!rule) return undefined;
    const values: Signal["values"] = {};
    for (let at = 0; at < pairs.length; at += 2) values[pairs[at]!] = pairs[at + 1];
    return { rule, values };
  });
}
