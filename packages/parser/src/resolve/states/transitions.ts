import type { StateChange, StateOrUnknown } from "../../kubernetes/wordings/wording.ts";

type Transitions = Partial<Record<StateOrUnknown, StateOrUnknown[]>>;

/**
 * For each state, those that it can follow; a state that is not listed can follow any. A retry is absent from the
 * lists of what it retries: "attaching" does not follow "attach-failing".
 */
const CAN_FOLLOW: Record<StateChange["subject"], Transitions> = {
  node: { "not-ready": ["unknown", "ready"] },
  pod: {
    pending: ["unknown", "terminating", "deleted", "orphaned"],
    running: ["unknown", "pending", "not-ready", "crash-looping"],
    "not-ready": ["unknown", "running"],
    "crash-looping": ["unknown", "pending", "running", "not-ready"],
    terminating: ["unknown", "pending", "running", "not-ready", "crash-looping"],
    deleted: ["unknown", "pending", "running", "not-ready", "crash-looping", "terminating"],
  },
  volume: {
    attaching: ["unknown", "detaching", "detached"],
    "attach-failing": ["unknown", "attaching", "attached", "detaching", "detached"],
    attached: ["unknown", "attaching", "attach-failing", "detaching", "detached"],
  },
};

export function canChange(change: StateChange, before: StateOrUnknown): boolean {
  return (change.from ?? CAN_FOLLOW[change.subject][change.state])?.includes(before) ?? true;
}
