import { type Catalogue, relatedWordings } from "../kubernetes/catalogue.ts";
import type { FailureKind } from "../kubernetes/failures/failure-kind.ts";
import type { Noise, Wording } from "../kubernetes/wordings/wording.ts";
import { append } from "../resolve/group-by.ts";
import type { Signal } from "../scan/signals.ts";

/** A distinct signal, with what it means to the kinds of failure. */
export interface KindSignal extends Signal {
  signOf: FailureKind[];
  /** The kinds that it clears, confirms or gives context to. */
  relatedTo: FailureKind[];
  isContext: boolean;
  noise: Noise | undefined;
}

export function readSignals(signals: Signal[], { kinds, noise }: Catalogue): KindSignal[] {
  const signOf = new Map<Wording, FailureKind[]>();
  const relatedTo = new Map<Wording, FailureKind[]>();
  for (const kind of kinds) {
    for (const sign of kind.signs) append(signOf, sign, kind);
    for (const wording of new Set(relatedWordings(kind))) append(relatedTo, wording, kind);
  }
  const contexts = new Set(kinds.flatMap(({ context }) => context ?? []));
  return signals.map(({ wording, values }) => ({
    wording,
    values,
    signOf: signOf.get(wording) ?? [],
    relatedTo: relatedTo.get(wording) ?? [],
    isContext: contexts.has(wording),
    noise: noise.find((each) => each === wording),
  }));
}
