import { FAILURE_RULES } from "../kubernetes/failures/index.ts";
import type { Rule, Signal } from "../kubernetes/rule.ts";
import { STATE_RULES } from "../kubernetes/states/index.ts";
import { createCueIndex } from "./cue-index.ts";
import { listAt, rowCount } from "./lists.ts";
import { tellsDigitsApart } from "./segments/plans.ts";
import type { Capture, EntryTable, MessageReader, Shape } from "./table.ts";

const MAX_VALUE_LENGTH = 600;

const RULES = [...STATE_RULES, ...FAILURE_RULES].map((rule: Rule, position) => ({
  rule,
  position,
  cues: rule.cues,
  groupNames: rule.match.source.match(/(?<=\(\?<)\w+(?=>)/g) ?? [],
  tellsDigitsApart: tellsDigitsApart(rule.match),
}));

const rulesCuedBy = createCueIndex(RULES);

/** The tag of a signal's first capture is its rule's position. Those of the others are positions in `groupNames`. */
function capturesOf({ position, groupNames }: (typeof RULES)[number], match: RegExpExecArray): Capture[] {
  const captures = [{ tag: position, value: "" }];
  for (let tag = 0; tag < groupNames.length; tag++) {
    const value = match.groups![groupNames[tag]!];
    if (value !== undefined) captures.push({ tag, value: value.slice(0, MAX_VALUE_LENGTH) });
  }
  return captures;
}

/** Chooses the rules for a shape, once. Undefined where none can match. */
export function signalReaderFor(shape: Shape): MessageReader | undefined {
  const rules = rulesCuedBy(shape.text);
  if (rules.length === 0) return undefined;
  return {
    read(message) {
      const signals: Capture[][] = [];
      for (const cued of rules) {
        const match = cued.rule.match.exec(message);
        if (match) signals.push(capturesOf(cued, match));
      }
      return signals;
    },
    tellsDigitsApart: rules.some((cued) => cued.tellsDigitsApart),
  };
}

/** The table's distinct signals by position, with undefined for those of other rules than the given ones. */
export function signalsOf<R extends Rule>(table: EntryTable, rules: readonly R[]): (Signal<R> | undefined)[] {
  const byId = new Map(rules.map((rule) => [rule.id, rule]));
  return Array.from({ length: rowCount(table.signals) }, (_, row) => {
    const pairs = listAt(table.signals, row);
    const { rule: written, groupNames } = RULES[pairs[0]!]!;
    const rule = byId.get(written.id);
    if (!rule) return undefined;
    const values: Signal["values"] = {};
    for (let at = 2; at < pairs.length; at += 2) values[groupNames[pairs[at]!]!] = table.values[pairs[at + 1]!];
    return { rule, values };
  });
}
