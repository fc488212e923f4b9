// A pod's state as a snapshot shows it, or as an audited request left it.

import { audit, container, podRow } from "./examples.ts";
import { FINISHED, GONE, TERMINATING } from "./pod-end.ts";
import { PENDING } from "./pod-start.ts";
import type { PodStatus } from "./read-status.ts";
import type { StateChange, Wording } from "./wording.ts";

const WAITING =
  /^(?:Pending|ContainerCreating|PodInitializing|SchedulingGated|Init:\d|(?:Init:)?(?:ErrImage|Image|InvalidImage|Signature|Registry|CreateContainer))/;
const FAILING = /^(?:NotReady|Unknown|NodeLost|OOMKilled|(?:Init:)?Error|RunContainerError)/;

function podState(
  name: string,
  change: StateChange,
  holds: (pod: PodStatus) => boolean,
  ...examples: string[]
): Wording {
  return {
    id: `pod-state-${name}`,
    caption: `The pod is ${name}`,
    states: [change],
    inStatus: ({ pod, written = pod }) => written && holds(written),
    examples,
  };
}

export const POD_STATES: Wording[] = [
  podState(
    "running",
    { subject: "pod", state: "running" },
    ({ status, ready }) => status === "Running" && ready !== false,
    podRow("2/2", "Running"),
  ),
  podState(
    "failing",
    { subject: "pod", state: "not-ready", from: ["unknown", "pending", "running"] },
    ({ status, ready }) => (status === "Running" ? ready === false : FAILING.test(status)),
    podRow("1/2", "Running"),
    podRow("0/1", "OOMKilled"),
  ),
  podState(
    "waiting",
    { ...PENDING, from: ["unknown", "running", "not-ready", "deleted"] },
    ({ status }) => WAITING.test(status),
    podRow("0/1", "Init:0/2"),
    podRow("0/1", "ImagePullBackOff"),
    audit("create", "pods", 201),
  ),
  podState(
    "finished",
    FINISHED,
    ({ status }) => /^(?:Completed|Succeeded|Failed)$/.test(status),
    podRow("0/1", "Completed"),
  ),
  podState(
    "terminating",
    TERMINATING,
    ({ status }) => status === "Terminating",
    podRow("1/1", "Terminating"),
    audit("delete", "pods", 200),
    audit("create", "pods/eviction", 201),
  ),
  podState(
    "deleted",
    GONE,
    ({ status }) => status === "Deleted",
    audit("delete", "pods", 200, { user: { username: "system:node:larch-3" } }),
  ),
  {
    // In a snapshot, this is a sign of the crash loop.
    id: "pod-written-crash-looping",
    caption: "The pod is crash-looping",
    states: [{ subject: "pod", state: "crash-looping" }],
    inStatus: ({ written }) => written?.status.endsWith("CrashLoopBackOff"),
    examples: [
      audit("patch", "pods/status", 200, {
        responseObject: JSON.parse(container({ waiting: { reason: "CrashLoopBackOff" } })),
      }),
    ],
  },
];
