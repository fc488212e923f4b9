// Ready   Unknown   Tue, 05 Mar 2024 10:09:58 +0000   Tue, 05 Mar 2024 10:11:12 +0000   NodeStatusUnknown   Kubelet stopped posting node status.
import type { Field } from "./fields.ts";
import { apiTime, at } from "./placed.ts";

const DATE = "(\\w{3}, \\d\\d \\w{3} \\d{4} [\\d:]{8} [+-]\\d{4})";
const ROW = new RegExp(`^(\\S+)\\s+(True|False|Unknown)(?:\\s+${DATE}\\s+${DATE})?(?:\\s+(\\S+)(?:\\s+(\\S.*))?)?$`);

/** Pods print a type and a status, workloads a reason too, and nodes two times and a message as well. */
export function conditionsAt(described: Field): unknown {
  const table = described.field("Conditions");
  const conditions = table?.children.flatMap((row) => {
    const [, type, status, heartbeat, since, reason, message] = ROW.exec(row.text) ?? [];
    if (!type) return [];
    const times = { lastHeartbeatTime: apiTime(heartbeat), lastTransitionTime: apiTime(since) };
    return at(row, { type, status, ...times, reason: reason === "<none>" ? undefined : reason, message });
  });
  return at(table, conditions);
}

/** The kind of a paste that starts at its conditions. */
export function kindOfConditions(described: Field): string | undefined {
  const rows = (described.field("Conditions")?.children ?? []).map(({ text }) => ROW.exec(text));
  if (rows.some((row) => row?.[3])) return "Node";
  return rows.some((row) => row?.[1] === "PodScheduled") ? "Pod" : undefined;
}
