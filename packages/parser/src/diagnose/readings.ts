import { START_UPS } from "../kubernetes/failures/facts/node.ts";
import { FAILURE_KINDS, factsOf, KIND_RULES } from "../kubernetes/failures/index.ts";
import { NOISE_RULES } from "../kubernetes/failures/noise.ts";
import type { FailureKind, FailureRule, NoiseRule, Values } from "../kubernetes/failures/types.ts";
import { append } from "../resolve/group-by.ts";
import { signalsOf } from "../scan/signals.ts";
import type { EntryTable } from "../scan/table.ts";

/** A distinct signal, with what its rule means to the kinds. */
export interface Reading {
  rule: FailureRule;
  values: Values;
  signOf: FailureKind[];
  /** The kinds that it clears, confirms or gives context to. */
  factOf: FailureKind[];
  isContext: boolean;
  isStartUp: boolean;
}

/** Both by position in the table's signals. */
export interface Readings {
  readings: (Reading | undefined)[];
  noises: (NoiseRule | undefined)[];
}

function withoutSuffixes(values: Values): Values {
  const merged: Values = {};
  for (const name in values) merged[name.replace(/_\d$/, "")] ??= values[name];
  return merged;
}

export function readSignals(table: Pick<EntryTable, "signals" | "values">): Readings {
  const signOf = new Map<FailureRule, FailureKind[]>();
  const factOf = new Map<FailureRule, FailureKind[]>();
  for (const kind of FAILURE_KINDS) {
    for (const sign of kind.signs) append(signOf, sign, kind);
    for (const fact of new Set(factsOf(kind))) append(factOf, fact, kind);
  }
  return {
    readings: signalsOf(table as EntryTable, KIND_RULES).map(
      (signal) =>
        signal && {
          rule: signal.rule,
          values: withoutSuffixes(signal.values),
          signOf: signOf.get(signal.rule) ?? [],
          factOf: factOf.get(signal.rule) ?? [],
          isContext: factOf.get(signal.rule)?.some(({ context }) => context?.includes(signal.rule)) === true,
          isStartUp: START_UPS.includes(signal.rule),
        },
    ),
    noises: signalsOf(table as EntryTable, NOISE_RULES).map((signal) => signal?.rule),
  };
}
