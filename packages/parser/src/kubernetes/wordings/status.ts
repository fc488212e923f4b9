import { container, nodeCondition, object, podRow } from "./examples.ts";
import type { Wording } from "./wording.ts";

const SUCCEEDED = /^(?:Completed|Succeeded)$/;

export const NODE_HEALTHY: Wording = {
  id: "snapshot-node-ready",
  caption: "The snapshot shows the node ready",
  states: [{ subject: "node", state: "ready" }],
  inStatus: ({ node }) => node?.startsWith("Ready"),
  examples: [nodeCondition("Ready", "True")],
  counterExamples: [nodeCondition("Ready", "Unknown")],
};

export const KUBELET_NOT_READY: Wording = {
  id: "snapshot-kubelet-unwell",
  caption: "The snapshot shows the kubelet reporting NotReady",
  inStatus: ({ node, condition, message }) =>
    node !== undefined && condition?.status === "False" && !message?.includes("NetworkPluginNotReady"),
  examples: [nodeCondition("Ready", "False", "PLEG is not healthy")],
  counterExamples: [nodeCondition("Ready", "Unknown")],
};

/** A node's conditions are listed together, so one that is not listed as unhealthy beside Ready is healthy. */
export const NODE_CONDITIONS_LISTED: Wording = {
  id: "snapshot-node-conditions",
  caption: "The snapshot shows no such pressure",
  inStatus: ({ node, condition }) =>
    node !== undefined && (condition?.status === "True" || condition?.status === "False"),
  examples: [nodeCondition("Ready", "True")],
  counterExamples: [nodeCondition("Ready", "Unknown")],
};

export const POD_HEALTHY: Wording = {
  id: "snapshot-pod-healthy",
  caption: "The snapshot shows the pod healthy",
  inStatus: ({ pod }) => pod && (pod.status === "Running" ? pod.ready : SUCCEEDED.test(pod.status)),
  examples: [podRow("2/2", "Running"), podRow("0/1", "Completed")],
  counterExamples: [podRow("1/2", "Running")],
};

export const POD_PLACED: Wording = {
  id: "snapshot-pod-placed",
  caption: "The snapshot shows the pod on a node",
  inStatus: ({ pod }) =>
    pod && (pod.node !== undefined || !/^(?:Pending|SchedulingGated|Terminating|)$/.test(pod.status)),
  examples: [podRow("0/1", "ContainerCreating")],
  counterExamples: [podRow("0/1", "Pending")],
};

export const POD_PENDING: Wording = {
  id: "snapshot-pod-pending",
  caption: "The snapshot shows the pod still pending",
  exclusive: true,
  inStatus: ({ pod }) => pod?.status === "Pending",
  examples: [podRow("0/1", "Pending")],
  counterExamples: [podRow("1/1", "Running")],
};

export const POD_NOT_STARTED: Wording = {
  id: "snapshot-pod-not-started",
  caption: "The snapshot shows the pod still waiting to start",
  exclusive: true,
  inStatus: ({ pod }) => pod && /^(?:ContainerCreating|PodInitializing|Init:0\/\d+)$/.test(pod.status),
  examples: [podRow("0/1", "ContainerCreating"), podRow("0/2", "Init:0/1")],
  counterExamples: [podRow("0/1", "Init:CrashLoopBackOff")],
};

export const POD_NOT_READY: Wording = {
  id: "snapshot-pod-not-ready",
  caption: "The snapshot shows the pod not ready",
  inStatus: ({ pod }) => pod?.ready === false && !SUCCEEDED.test(pod.status) && pod.status !== "Terminating",
  examples: [podRow("1/2", "Running"), podRow("0/1", "CrashLoopBackOff")],
  counterExamples: [podRow("2/2", "Running"), podRow("0/1", "Completed")],
};

export const POD_TERMINATING: Wording = {
  id: "snapshot-pod-terminating",
  caption: "The snapshot shows the pod still terminating",
  inStatus: ({ pod }) => pod?.status === "Terminating",
  examples: [podRow("0/1", "Terminating")],
};

export const REPLICAS_FAILING: Wording = {
  id: "snapshot-replicas-failing",
  caption: "The snapshot shows that its pods still cannot be created",
  exclusive: true,
  inStatus: ({ condition }) => condition?.type === "ReplicaFailure" && condition.status === "True",
  examples: [
    object("ReplicaSet", { conditions: [{ type: "ReplicaFailure", status: "True", reason: "FailedCreate" }] }),
  ],
};

export const LAST_EXIT: Wording = {
  id: "container-last-exit",
  caption: "The last run of the pod ended",
  captionOf: ({ exitCode }) => exitCode && `The last run of the pod ended with exit code ${exitCode}`,
  past: true,
  inStatus: ({ lastRun }) => lastRun && { container: lastRun.name, exitCode: lastRun.exitCode },
  examples: [container({ running: {} }, { terminated: { reason: "Error", exitCode: 1 } })],
};

export const CLAIM_PENDING: Wording = {
  id: "snapshot-claim-pending",
  caption: "The snapshot shows the claim still pending",
  inStatus: ({ claim }) => claim?.phase === "Pending" && { storageClass: claim.storageClass || undefined },
  examples: [object("PersistentVolumeClaim", { phase: "Pending" })],
  counterExamples: [object("PersistentVolumeClaim", { phase: "Bound" })],
};

export const CLAIM_BOUND: Wording = {
  id: "snapshot-claim-bound",
  caption: "The claim has its volume",
  inStatus: ({ claim }) => claim?.phase === "Bound",
  examples: [object("PersistentVolumeClaim", { phase: "Bound" })],
  counterExamples: [object("PersistentVolumeClaim", { phase: "Pending" })],
};
