// Ready   Unknown   Tue, 05 Mar 2024 10:09:58 +0000   Tue, 05 Mar 2024 10:11:12 +0000   NodeStatusUnknown   Kubelet stopped posting node status.
import type { TimedCondition } from "../kubernetes/conditions.ts";
import { timeOf } from "../value.ts";
import type { Field } from "./fields.ts";

const DATE = "(\\w{3}, \\d\\d \\w{3} \\d{4} [\\d:]{8} [+-]\\d{4})";
const ROW = new RegExp(`^(\\S+)\\s+(True|False|Unknown)(?:\\s+${DATE}\\s+${DATE})?(?:\\s+(\\S+)(?:\\s+(\\S.*))?)?$`);

/** Pods print a type and a status, workloads a reason too, and nodes two times and a message as well. */
export function conditionsOf(described: Field): TimedCondition[] {
  return (described.field("Conditions")?.children ?? []).flatMap((row) => {
    const [, type, status, heartbeat, since, reason, message] = ROW.exec(row.text) ?? [];
    if (!type) return [];
    const condition = { type, status, reason: reason === "<none>" ? undefined : reason, message };
    return { condition, heartbeat: timeOf(heartbeat), since: timeOf(since), lines: row };
  });
}
