import { container, nodeCondition, object, podRow } from "./examples.ts";
import { CONTAINER, EXIT_CODE, matching } from "./patterns.ts";
import { FINISHED, TERMINATING } from "./pod-end.ts";
import type { Wording } from "./wording.ts";

export const NODE_HEALTHY: Wording = {
  id: "snapshot-node-ready",
  caption: "The snapshot shows the node ready",
  states: [{ subject: "node", state: "ready" }],
  cues: ['"Node status"', '"Node condition"'],
  match: /^"Node status".* status="Ready|^"Node condition".* type="Ready" status="True"/,
  examples: [nodeCondition("Ready", "True")],
  counterExamples: [nodeCondition("Ready", "Unknown")],
};

export const KUBELET_NOT_READY: Wording = {
  id: "snapshot-kubelet-unwell",
  caption: "The snapshot shows the kubelet reporting NotReady",
  cues: ['"Node condition"'],
  match: /^"Node condition".* type="Ready" status="False"(?!.*NetworkPluginNotReady)/,
  examples: [nodeCondition("Ready", "False", "PLEG is not healthy")],
  counterExamples: [nodeCondition("Ready", "Unknown")],
};

/** A node's conditions are listed together, so one that is not listed as unhealthy beside Ready is healthy. */
export const NODE_CONDITIONS_LISTED: Wording = {
  id: "snapshot-node-conditions",
  caption: "The snapshot shows no such pressure",
  cues: ['"Node condition"'],
  match: /^"Node condition".* type="Ready" status="(?:True|False)"/,
  examples: [nodeCondition("Ready", "True")],
  counterExamples: [nodeCondition("Ready", "Unknown")],
};

export const POD_HEALTHY: Wording = {
  id: "snapshot-pod-healthy",
  caption: "The snapshot shows the pod healthy",
  cues: ['"Pod status"'],
  match: /^"Pod status".* status="(?:Running" ready="(\d+)\/\1"|Completed"|Succeeded")/,
  examples: [podRow("2/2", "Running"), podRow("0/1", "Completed")],
  counterExamples: [podRow("1/2", "Running")],
};

export const POD_PLACED: Wording = {
  id: "snapshot-pod-placed",
  caption: "The snapshot shows the pod on a node",
  cues: ['"Pod status"'],
  match: /^"Pod status".* (?:node="[^"<]|status="(?!Pending|SchedulingGated|Terminating))/,
  examples: [podRow("0/1", "ContainerCreating")],
  counterExamples: [podRow("0/1", "Pending")],
};

export const POD_PENDING: Wording = {
  id: "snapshot-pod-pending",
  caption: "The snapshot shows the pod still pending",
  exclusive: true,
  cues: ['"Pod status"'],
  match: /^"Pod status".* status="Pending"/,
  examples: [podRow("0/1", "Pending")],
  counterExamples: [podRow("1/1", "Running")],
};

export const POD_NOT_STARTED: Wording = {
  id: "snapshot-pod-not-started",
  caption: "The snapshot shows the pod still waiting to start",
  exclusive: true,
  cues: ['"Pod status"'],
  match: /^"Pod status".* status="(?:ContainerCreating|PodInitializing|Init:0\/\d+)"/,
  examples: [podRow("0/1", "ContainerCreating"), podRow("0/2", "Init:0/1")],
  counterExamples: [podRow("0/1", "Init:CrashLoopBackOff")],
};

export const POD_NOT_READY: Wording = {
  id: "snapshot-pod-not-ready",
  caption: "The snapshot shows the pod not ready",
  cues: ['"Pod status"'],
  match: /^"Pod status".* status="(?!Completed|Succeeded|Terminating)[^"]*" ready="(\d+)\/(?!\1")/,
  examples: [podRow("1/2", "Running"), podRow("0/1", "CrashLoopBackOff")],
  counterExamples: [podRow("2/2", "Running"), podRow("0/1", "Completed")],
};

export const POD_TERMINATING: Wording = {
  id: "snapshot-pod-terminating",
  caption: "The snapshot shows the pod still terminating",
  states: [TERMINATING],
  cues: ['"Pod status"'],
  match: /^"Pod status".* status="Terminating"/,
  examples: [podRow("0/1", "Terminating")],
};

export const REPLICAS_FAILING: Wording = {
  id: "snapshot-replicas-failing",
  caption: "The snapshot shows that its pods still cannot be created",
  exclusive: true,
  cues: ["ReplicaFailure"],
  match: /^"Workload condition".* type="ReplicaFailure" status="True"/,
  examples: [
    object("ReplicaSet", { conditions: [{ type: "ReplicaFailure", status: "True", reason: "FailedCreate" }] }),
  ],
};

export const LAST_EXIT: Wording = {
  id: "container-last-exit",
  caption: "How the last run of the pod ended",
  past: true,
  cues: ['"Container last state"'],
  match: matching(/^"Container last state"/, CONTAINER, EXIT_CODE),
  examples: [container({ running: {} }, { terminated: { reason: "Error", exitCode: 1 } })],
};

export const CLAIM_PENDING: Wording = {
  id: "snapshot-claim-pending",
  caption: "The snapshot shows the claim still pending",
  cues: ['"Claim status"'],
  match: matching(/^"Claim status".* phase="Pending"/, /storageClass="(?<storageClass>[^"]+)/),
  examples: [object("PersistentVolumeClaim", { phase: "Pending" })],
  counterExamples: [object("PersistentVolumeClaim", { phase: "Bound" })],
};

export const CLAIM_BOUND: Wording = {
  id: "snapshot-claim-bound",
  caption: "The claim has its volume",
  cues: ['"Claim status"'],
  match: /^"Claim status".* phase="Bound"/,
  examples: [object("PersistentVolumeClaim", { phase: "Bound" })],
  counterExamples: [object("PersistentVolumeClaim", { phase: "Pending" })],
};

export const STATUS_STATES: Wording[] = [
  {
    id: "snapshot-pod-running",
    caption: "The snapshot shows the pod running",
    states: [{ subject: "pod", state: "running" }],
    cues: ['status="Running"'],
    match: /^"Pod status" .*? status="Running"(?: ready="(\d+)\/\1"|(?! ready=))/,
    examples: [podRow("2/2", "Running")],
  },
  {
    id: "snapshot-pod-failing",
    caption: "The snapshot shows the pod failing",
    states: [{ subject: "pod", state: "not-ready", from: ["unknown", "pending", "running"] }],
    cues: ['"Pod status" '],
    match:
      /^"Pod status" .*? status="(?:Running" ready="(\d+)\/(?!\1")|NotReady|Unknown|NodeLost|OOMKilled|(?:Init:)?Error|RunContainerError)/,
    examples: [podRow("1/2", "Running"), podRow("0/1", "OOMKilled")],
  },
  {
    id: "snapshot-pod-waiting",
    caption: "The snapshot shows the pod waiting",
    states: [{ subject: "pod", state: "pending", from: ["unknown", "running", "not-ready", "deleted"] }],
    cues: ['"Pod status" '],
    match:
      /^"Pod status" .*? status="(?:Pending|ContainerCreating|PodInitializing|SchedulingGated|Init:\d|(?:Init:)?(?:ErrImage|ImagePull|InvalidImage|CreateContainer))/,
    examples: [podRow("0/1", "ContainerCreating"), podRow("0/1", "Init:0/2"), podRow("0/1", "ImagePullBackOff")],
  },
  {
    id: "snapshot-pod-finished",
    caption: "The snapshot shows the pod finished",
    states: [FINISHED],
    cues: ['"Pod status" '],
    match: /^"Pod status" .*? status="(?:Completed|Succeeded|Failed)"/,
    examples: [podRow("0/1", "Completed")],
  },
];
