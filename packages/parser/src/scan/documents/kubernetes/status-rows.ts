// "Pod status" pod="shop/cart-0" node="wk-1" phase="Running" status="CrashLoopBackOff" ready="0/1" restarts=5
import { stepsOf } from "../../../kubernetes/cluster/path.ts";
import type { RevisionIndex, RevisionSource } from "../../../kubernetes/cluster/revision.ts";
import type { Condition } from "../../../kubernetes/objects/conditions.ts";
import type { WrittenTime } from "../../timestamps.ts";
import type { RawEntry } from "../../types.ts";
import { AT_CAPTURE, entryOf, type Pairs, qualified, warningIf } from "../entry.ts";
import type { DocumentHost } from "../types.ts";
import { timeOf } from "../value.ts";
import type { ShownObject } from "./revision.ts";

export interface Row {
  title: string;
  /** The field that the row is about, whose lines it gets. */
  path: string;
  pairs: Pairs;
  unhealthy: boolean;
  /** Since when it holds, if that is known. */
  since?: WrittenTime | undefined;
}

/** What a kind's rows are made from, besides its fields. */
export interface RowContext {
  /** With the namespace, where that is known. */
  name: string | undefined;
  kind: string;
  source: RevisionSource;
}

export function contextOf({ kind, namespace, name, source }: ShownObject, isClusterScoped: boolean): RowContext {
  return { kind, source, name: qualified(isClusterScoped ? undefined : namespace, name || undefined) };
}

/** `unhealthy` gives undefined for a condition that is not worth a row. */
export function conditionRows(
  title: string,
  subject: Pairs,
  conditions: Condition[],
  unhealthy: (condition: Condition) => boolean | undefined,
): Row[] {
  return conditions.flatMap((condition, at) => {
    const { type, status, reason, message, lastTransitionTime } = condition;
    const isUnhealthy = unhealthy(condition);
    if (isUnhealthy === undefined) return [];
    const pairs = { ...subject, type, status, reason, message };
    return {
      title,
      path: `status.conditions[${at}]`,
      pairs,
      unhealthy: isUnhealthy,
      since: timeOf(lastTransitionTime),
    };
  });
}

export function entryOfRow(row: Row, shown: ShownObject, revision: RevisionIndex, host: DocumentHost): RawEntry {
  const { title: message, path, pairs, unhealthy, since: time = AT_CAPTURE } = row;
  const lines = stepsOf(path).reduce((block, step) => block.field(step), shown.block);
  const extra = { snapshot: true as const, field: { revision, path } };
  return entryOf(host.stream("status", {}), { message, pairs, level: warningIf(unhealthy), time, lines, extra });
}
