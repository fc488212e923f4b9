import { MILESTONE_RULES } from "./milestones.ts";
import { NODE_RULES } from "./node.ts";
import { POD_RULES } from "./pod.ts";
import { POD_END_RULES } from "./pod-end.ts";
import { POD_START_RULES } from "./pod-start.ts";
import type { StateRule } from "./state-rule.ts";
import { VOLUME_RULES } from "./volume.ts";

/** Their ids start with "state-" or "milestone-", since they share one space with those of the failure rules. */
export const STATE_RULES: StateRule[] = [
  ...NODE_RULES,
  ...POD_START_RULES,
  ...POD_RULES,
  ...POD_END_RULES,
  ...VOLUME_RULES,
  ...MILESTONE_RULES,
];
