import type { Health } from "./kind.ts";
import { list, type Reader, required, shape, text } from "./shape.ts";

/** YAML reads an unquoted True as a boolean. */
const status: Reader<string | undefined> = (value) =>
  value === true ? "True" : value === false ? "False" : text(value);

export const conditions = list(
  shape({
    type: required,
    status,
    reason: text,
    message: text,
    lastHeartbeatTime: text,
    lastTransitionTime: text,
    lastUpdateTime: text,
  }),
);
export type Condition = ReturnType<typeof conditions>[number];

export function findCondition(all: readonly Condition[], type: string): Condition | undefined {
  return all.find((condition) => condition.type === type);
}

/** Whole names only: "UpdateAvailable" and the like are rightly false. */
const SHOULD_BE_TRUE =
  /^(?:Ready|Available|Healthy|Synced|Succeeded|Established|Accepted|Admitted|Programmed|ResolvedRefs|Reconciled)$/;
const SHOULD_BE_FALSE = /^(?:Degraded|Failed|Failing|Failure|Error|Stalled|Denied|ReplicaFailure)$/;
/** A part's trouble, such as "ResolutionFailed". It counts unless the object says that it works as a whole. */
const PART_IN_TROUBLE = /(?:Degraded|Failed|Failure|Error|Unhealthy|Unavailable)$/;

export function badCondition(all: readonly Condition[], isBad: (condition: Condition) => boolean): Health | undefined {
  const at = all.findIndex(isBad);
  if (at < 0) return undefined;
  const { type, status, reason } = all[at]!;
  return { ok: false, text: `${type} is ${status}${reason ? ` (${reason})` : ""}`, path: `status.conditions[${at}]` };
}

/** The health of an object of any kind. Undefined if none of its conditions has a well-known meaning. */
export function healthOfConditions(all: readonly Condition[]): Health | undefined {
  const good = all.findIndex(({ type, status }) => status === "True" && SHOULD_BE_TRUE.test(type));
  const bad = badCondition(all, ({ type, status }) => {
    if (status === "False") return SHOULD_BE_TRUE.test(type);
    return status === "True" && (SHOULD_BE_FALSE.test(type) || (good < 0 && PART_IN_TROUBLE.test(type)));
  });
  return bad ?? (good < 0 ? undefined : { ok: true, text: all[good]!.type, path: `status.conditions[${good}]` });
}
