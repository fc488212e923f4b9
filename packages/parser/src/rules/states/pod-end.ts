import { UID } from "../../scan/mentions/spellings/sample-ids.ts";
import { controller, event, kubelet, OLD_POD, POD, podRow, VOLUME_OF_POD } from "./example-lines.ts";
import type { ChangeRule } from "./state-rule.ts";

export const POD_END_RULES: ChangeRule[] = [
  {
    id: "state-pod-terminating",
    subject: "pod",
    state: "terminating",
    every: true,
    cues: ["SyncLoop DELETE", "SyncLoop (DELETE", "):DeletionTimestamp="],
    match: /^"?SyncLoop \(?(?:DELETE|UPDATE.*\):DeletionTimestamp=)/,
    examples: [
      kubelet('"SyncLoop DELETE" source="api" pods=["mill/saw-0"]'),
      kubelet(`SyncLoop (UPDATE, "api"): ${OLD_POD.slice(0, -1)}:DeletionTimestamp=2016-03-04T10:15:32Z"`),
    ],
    counterExamples: [kubelet(`SyncLoop (UPDATE, "api"): ${OLD_POD}`)],
  },
  {
    id: "state-pod-deletion-asked",
    subject: "pod",
    state: "terminating",
    cues: ["SuccessfulDelete", "deleting pod", 'status="Terminating"', "Marking for deletion Pod"],
    match:
      /Deleted pod: |[dD]elete Pod \S+ in StatefulSet \S+ successful|^Controller \S+ deleting pod |^"Deleting pod" controller=|^"Pod status" .*? status="Terminating"|Marking for deletion Pod/,
    examples: [
      event("SuccessfulDelete", "replicaset/saw-6d5f7c", "Deleted pod: saw-6d5f7c-x7k2p"),
      controller("Controller saw deleting pod mill/saw-x7k2p"),
      podRow("1/1", "Terminating"),
    ],
    counterExamples: [event("TaintManagerEviction", "pod/saw-0", "Cancelling deletion of Pod mill/saw-0")],
  },
  {
    // The kubelet also stops a container to restart it, and then says why.
    id: "state-pod-stopping",
    subject: "pod",
    state: "terminating",
    inferred: true,
    cues: ["Stopping container ", "FailedKillPod"],
    match: /^"Killing: Stopping container [\w-]+"|FailedKillPod/,
    examples: [event("Killing", "pod/saw-0", "Stopping container blade")],
    counterExamples: [event("Killing", "pod/saw-0", "Container blade failed liveness probe, will be restarted")],
  },
  {
    id: "state-pod-finished",
    subject: "pod",
    state: "unknown",
    from: ["pending", "running", "not-ready", "crash-looping"],
    cues: ['"Pod status" ', "evicted successfully", "Evicted: "],
    match: /^"Pod status" .*? status="(?:Completed|Succeeded|Failed|Evicted)"|is evicted successfully|^"Evicted: /,
    examples: [podRow("0/1", "Completed"), kubelet(`"Eviction manager: pod is evicted successfully" ${POD}`)],
    counterExamples: [podRow("1/1", "Running")],
  },
  {
    // Often the only sign that a Job's pod has finished.
    id: "state-pod-torn-down",
    subject: "pod",
    state: "unknown",
    from: ["running", "not-ready", "crash-looping"],
    inferred: true,
    cues: ["TearDown succeeded for volume"],
    match: /^UnmountVolume\.TearDown succeeded/,
    examples: [kubelet(`UnmountVolume.TearDown succeeded for ${VOLUME_OF_POD}`)],
    counterExamples: [kubelet(`UnmountVolume.TearDown failed for ${VOLUME_OF_POD} : target is busy`)],
  },
  {
    id: "state-pod-removed",
    subject: "pod",
    state: "deleted",
    every: true,
    cues: ["SyncLoop REMOVE", "SyncLoop (REMOVE"],
    match: /^"?SyncLoop \(?REMOVE/,
    examples: [kubelet('"SyncLoop REMOVE" source="api" pods=["mill/saw-0"]')],
    counterExamples: [kubelet('"SyncLoop RECONCILE" source="api" pods=["mill/saw-0"]')],
  },
  {
    id: "state-pod-deleted",
    subject: "pod",
    state: "deleted",
    from: ["unknown", "pending", "running", "not-ready", "crash-looping", "terminating", "orphaned"],
    cues: ["Forced deletion of ", "force deleting Pod", "fully terminated and removed", "Cleaned up orphaned pod"],
    match:
      /Forced deletion of .{0,300}succeeded|PodGC is force deleting Pod|fully terminated and removed|Cleaned up orphaned pod/,
    examples: [
      controller(`"PodGC is force deleting Pod" ${POD}`),
      kubelet(`"Cleaned up orphaned pod volumes dir" podUID="${UID}" path="/var/lib/kubelet/pods/${UID}/volumes"`),
    ],
    counterExamples: [controller('"Starting GC controller"')],
  },
  {
    id: "state-pod-node-gone",
    subject: "pod",
    state: "orphaned",
    cues: ["Found orphaned Pod"],
    match: /Found orphaned Pod .{0,260}assigned to the Node/,
    examples: [controller("Found orphaned Pod mill/saw-0 assigned to the Node oak-1. Deleting.")],
    counterExamples: [controller("Forced deletion of orphaned Pod mill/saw-0 succeeded")],
  },
  {
    id: "state-pod-directory-left",
    subject: "pod",
    state: "orphaned",
    recurs: true,
    cues: ['orphaned pod "'],
    match: /Failed to remove orphaned pod "|[oO]rphaned pod "[^"]*" found, but/,
    examples: [kubelet(`Orphaned pod "${UID}" found, but volume paths are still present on disk`)],
    counterExamples: [kubelet(`Orphaned pod "${UID}" found, removing`)],
  },
];
