import type { WrittenTime } from "../../timestamps.ts";
import type { Lines } from "../entry.ts";
import type { Block } from "../structured/block.ts";
import { type Mapping, mappingsOf, textOf, timeOf } from "../value.ts";
import type { Condition } from "./snapshots.ts";

export interface TimedCondition {
  condition: Condition;
  heartbeat: WrittenTime | undefined;
  since: WrittenTime | undefined;
  lines: Lines;
}

/** An object's `status.conditions`. `block` holds its status. */
export function conditionsOfObject(status: Mapping, block: Block): TimedCondition[] {
  const conditions = mappingsOf(status.conditions);
  const blocks = block.field("conditions").items(conditions.length);
  return conditions.map(({ type, status, reason, message, lastHeartbeatTime, lastTransitionTime }, at) => ({
    condition: {
      type: textOf(type),
      // YAML reads an unquoted True as a boolean.
      status: typeof status === "boolean" ? (status ? "True" : "False") : textOf(status),
      reason: textOf(reason),
      message: textOf(message),
    },
    heartbeat: timeOf(lastHeartbeatTime),
    since: timeOf(lastTransitionTime),
    lines: blocks[at]!,
  }));
}

export function findCondition(conditions: TimedCondition[], type: string): TimedCondition | undefined {
  return conditions.find(({ condition }) => condition.type === type);
}
