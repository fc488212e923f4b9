import { event, info, OLD_POD, POD } from "./examples.ts";
import type { StateChange, Wording } from "./wording.ts";

export const TERMINATING: StateChange = { subject: "pod", state: "terminating" };
export const PROBABLY_TERMINATING: StateChange = { ...TERMINATING, inferred: true, sparesStaticPods: true };
export const FINISHED: StateChange = {
  subject: "pod",
  state: "unknown",
  from: ["pending", "running", "not-ready", "crash-looping"],
};
export const GONE: StateChange = {
  subject: "pod",
  state: "deleted",
  from: ["unknown", "pending", "running", "not-ready", "crash-looping", "terminating", "orphaned"],
  sparesStaticPods: true,
};
export const LOST_WITH_NODE: StateChange = {
  subject: "pod",
  state: "not-ready",
  from: ["unknown", "pending", "running"],
  shows: "node-lost",
};

/** The kubelet hears of a pod's deletion, and then of its removal. */
export const POD_DELETIONS: Wording[] = [
  {
    id: "pod-was-deleted",
    versions: "1.17, 1.34, 1.36+",
    caption: "The pod is deleted",
    states: [{ ...TERMINATING, every: true, sparesStaticPods: true }],
    cues: ["SyncLoop DELETE", "SyncLoop (DELETE", "):DeletionTimestamp="],
    match: /^"?SyncLoop \(?(?:DELETE|UPDATE.*\):DeletionTimestamp=)/,
    examples: [
      info('"SyncLoop DELETE" source="api" pods=["depot/till-0"]'),
      info(`SyncLoop (UPDATE, "api"): ${OLD_POD.slice(0, -1)}:DeletionTimestamp=2016-06-11T08:16:12Z"`),
    ],
    counterExamples: [info(`SyncLoop (UPDATE, "api"): ${OLD_POD}`)],
  },
  {
    id: "pod-was-removed",
    versions: "1.17, 1.34, 1.36+",
    caption: "The pod is removed",
    states: [{ subject: "pod", state: "deleted", every: true, sparesStaticPods: true }],
    cues: ["SyncLoop REMOVE", "SyncLoop (REMOVE"],
    match: /^"?SyncLoop \(?REMOVE(?!.{1,10}"file")/,
    examples: [info('"SyncLoop REMOVE" source="api" pods=["depot/till-0"]')],
    counterExamples: [info('"SyncLoop RECONCILE" source="api" pods=["depot/till-0"]')],
  },
  {
    id: "pod-manifest-was-removed",
    versions: "1.17, 1.34, 1.36+",
    caption: "The manifest of the pod is removed",
    states: [{ subject: "pod", state: "deleted", every: true, shows: "static-pod" }],
    cues: ['REMOVE" source="file"', '(REMOVE, "file")'],
    match: /^"?SyncLoop /,
    examples: [info('"SyncLoop REMOVE" source="file" pods=["depot/etcd-larch-3"]')],
  },
];

/** Those that no kind of failure lists. */
export const OTHER_POD_END_WORDINGS: Wording[] = [
  {
    id: "pod-marked-not-ready",
    versions: "1.17, 1.34, 1.36+",
    caption: "The pod is marked not ready with its node",
    states: [LOST_WITH_NODE],
    cues: ["Updating ready status of pod"],
    match: /Updating ready status of pod (?:\S+ )?to false/,
    examples: [info(`"Updating ready status of pod to false" ${POD}`)],
    counterExamples: [info("Update ready status of pods on node [larch-3]")],
  },
  {
    id: "controller-deletes-pod",
    versions: "1.17, 1.34, 1.36+",
    caption: "A controller deletes the pod",
    states: [TERMINATING],
    cues: ["SuccessfulDelete", "deleting pod"],
    match:
      /Deleted pod: |[dD]elete Pod \S+ in StatefulSet \S+ successful|^Controller \S+ deleting pod |^"Deleting pod" controller="(?!taint-eviction)/,
    examples: [
      event("SuccessfulDelete", "Deleted pod: till-6d5f8c7b9-x2k4q", "ReplicaSet/till-6d5f8c7b9"),
      info("Controller till deleting pod depot/till-x2k4q"),
    ],
    counterExamples: [event("TaintManagerEviction", "Cancelling deletion of Pod depot/till-0")],
  },
  {
    id: "container-is-stopped",
    versions: "1.17, 1.34",
    caption: "A container of the pod is stopped",
    // The kubelet also stops a container to restart it, and then says why.
    states: [PROBABLY_TERMINATING],
    cues: ["Stopping container "],
    match: /^"Killing: Stopping container [\w-]+"/,
    examples: [event("Killing", "Stopping container app")],
    counterExamples: [event("Killing", "Container app failed liveness probe, will be restarted")],
  },
  {
    id: "pod-is-gone",
    versions: "1.17, 1.34, 1.36+",
    caption: "The pod is gone",
    states: [GONE],
    cues: ["Forced deletion of ", "force deleting Pod", "fully terminated and removed", "Cleaned up orphaned pod"],
    match:
      /Forced deletion of .{0,300}succeeded|PodGC is force deleting Pod|fully terminated and removed|Cleaned up orphaned pod(?! volumes dir)/,
    examples: [info(`"PodGC is force deleting Pod" ${POD}`)],
    counterExamples: [info('"Starting GC controller"')],
  },
  {
    id: "pod-node-is-gone",
    versions: "1.17, 1.34, 1.36+",
    caption: "The node of the pod no longer exists",
    states: [{ subject: "pod", state: "orphaned" }],
    cues: ["Found orphaned Pod"],
    match: /Found orphaned Pod .{0,260}assigned to the Node/,
    examples: [info("Found orphaned Pod depot/till-0 assigned to the Node larch-3. Deleting.")],
    counterExamples: [info("Forced deletion of orphaned Pod depot/till-0 succeeded")],
  },
];
