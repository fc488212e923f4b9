import { REQUEST } from "./calls/requests.ts";
import { CALL_WORDINGS } from "./calls/wordings.ts";
import type { CallCheck } from "./checks/calls/call-check.ts";
import { CALL_CHECKS } from "./checks/calls/index.ts";
import type { Check, ObjectCheck } from "./checks/check.ts";
import { CHECKS, OBJECT_CHECKS } from "./checks/index.ts";
import type { FailureKind } from "./failures/failure-kind.ts";
import { FAILURE_KINDS } from "./failures/index.ts";
import { STATE_WORDINGS } from "./wordings/index.ts";
import { NOISE } from "./wordings/noise.ts";
import type { Noise, Wording } from "./wordings/wording.ts";

/** All that scanning, states and diagnosis know of messages, failures and causes. An import uses one throughout. */
export interface Catalogue {
  kinds: FailureKind[];
  noise: Noise[];
  checks: Check[];
  objectChecks: ObjectCheck[];
  callChecks: CallCheck[];
  /** Each once. Scanning records a match by its wording's position here. */
  wordings: Wording[];
}

/** The wordings that clear, confirm or give context to a kind. */
export function relatedWordings(kind: FailureKind): Wording[] {
  return [...(kind.clearedBy ?? []), ...(kind.confirmedBy ?? []), ...(kind.context ?? [])];
}

/** A catalogue with more kinds and noise. The wordings that it had keep their positions. */
export function extend(base: Catalogue, kinds: FailureKind[], noise: Noise[]): Catalogue {
  const ofKinds = kinds.flatMap((kind) => [...kind.signs, ...relatedWordings(kind)]);
  return {
    ...base,
    kinds: [...base.kinds, ...kinds],
    noise: [...base.noise, ...noise],
    wordings: [...new Set([...base.wordings, ...ofKinds, ...noise])],
  };
}

export const BUILT_IN = extend(
  {
    kinds: [],
    noise: [],
    wordings: [...STATE_WORDINGS, ...CALL_WORDINGS, REQUEST],
    checks: CHECKS,
    objectChecks: OBJECT_CHECKS,
    callChecks: CALL_CHECKS,
  },
  FAILURE_KINDS,
  NOISE,
);
