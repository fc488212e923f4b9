import { CONTAINER_ID, UID } from "../../../kubernetes/sample-ids.ts";
import type { Spelling } from "../spelling.ts";

const raw = String.raw;

/** Pods and workloads in the prose of the kubelet, the scheduler and the controllers. */
export const POD_SPELLINGS: Spelling[] = [
  {
    // Both the name and the UID may be masked, so the cue is what stands around them.
    cues: ["(<*>)"],
    unless: ["SyncLoop (ADD", "SyncLoop (UPDATE", "SyncLoop (DELETE", "SyncLoop (REMOVE", "SyncLoop (RECONCILE"],
    pattern: raw`\((?<=[ "'=]{pod}_{namespace}\(){podUid}\)`,
    examples: [`No sandbox for pod "«saw-0»_«mill»(«${UID}»)" can be found`],
    counterExamples: ['Failed to update status for pod "_()": conflict'],
  },
  {
    cues: [
      "SyncLoop (ADD",
      "SyncLoop (UPDATE",
      "SyncLoop (DELETE",
      "SyncLoop (REMOVE",
      "SyncLoop (RECONCILE",
      "), <*>(",
    ],
    pattern: raw`[ "\[]{pod}_{namespace}\({podUid}\)`,
    apart: true,
    examples: [`SyncLoop (ADD, "api"): "«saw-0»_«mill»(«${UID}»), «saw-1»_«mill»(«${UID}»)"`],
  },
  {
    cues: ["(PLEG): "],
    pattern: raw`\{"?ID"?:"?{podUid}"?,? ?"?Type"?:"?\w+"?,? ?"?Data"?:"?{containerId}`,
    examples: [
      `"SyncLoop (PLEG): event for pod" pod="mill/saw-0" event={"ID":"«${UID}»","Type":"ContainerDied","Data":"«${CONTAINER_ID}»"}`,
      `"SyncLoop (PLEG): event for pod" pod="mill/saw-0" event=&{ID:«${UID}» Type:ContainerDied Data:«${CONTAINER_ID}»}`,
    ],
  },
  {
    cues: ['"StartContainer" for "', "failed container ", 'probe for "'],
    pattern: `"StartContainer" for "{container}"|failed container {container} in pod|probe for "[^":]*:{container}"`,
    examples: ['"Error syncing pod" err="failed to "StartContainer" for "«blade»" with ErrImagePull" pod="mill/saw-0"'],
  },
  {
    cues: ['orphaned pod "', "Error syncing pod <*>", 'PodSandbox" for "'],
    pattern: raw`(?:rphaned pod "|Error syncing pod |PodSandbox" for "){podUid}\b`,
    examples: [`Orphaned pod "«${UID}»" found, but volume paths are still present on disk`],
  },
  {
    cues: ["/log/pods/"],
    pattern: `/log/pods/{namespace}_{pod}_{podUid}(?:/{container}/)?`,
    examples: [`"Finished parsing log file" path="/var/log/pods/«mill»_«saw-0»_«${UID}»/«blade»/0.log"`],
  },
  {
    cues: ["/log/containers/"],
    pattern: raw`/log/containers/{pod}_{namespace}_{container}-{containerId}\.log`,
    apart: true,
    examples: [`following tail of /var/log/containers/«saw-0»_«mill»_«blade»-«${CONTAINER_ID}».log`],
  },
  {
    cues: ['pod "'],
    unless: ["(UID: ", "(<*>)", ' pod="'],
    pattern: raw`\b[pP]od "(?:{namespace}"?/"?{pod}|{pod}_{namespace})"`,
    examples: [
      'timeout expired waiting for volumes to attach for pod "«mill»"/"«saw-0»".',
      'networkPlugin cni failed to set up pod "«saw-0»_«mill»" network',
    ],
  },
  {
    cues: ['unwanted pod "'],
    pattern: `unwanted pod "{pod}"`,
    examples: ['Killing unwanted pod "«saw-0»"'],
  },
  {
    cues: [
      "pod <*>/",
      "pod: <*>/",
      "deleting pod ",
      "for pod ",
      "deletion pod ",
      "schedule ",
      "pod default/",
      "evicting pod ",
      "be scheduled",
      " is unschedulable",
    ],
    unless: ['" pod="'],
    pattern: raw`(?:\b[pP]od:?|to schedule) (?!and/or|\w+/(?:container|node)s?\b){namespace}/{pod}(?:{end}|(?=/))`,
    examples: [
      "Controller saw deleting pod «mill»/«saw-x7k2p» now",
      "Unable to schedule «mill»/«saw-0»: no fit",
      "Pod «mill»/«saw-0» is unschedulable",
    ],
    counterExamples: ["Waiting for pod mill/saw-"],
  },
  {
    cues: ["when evicting pod", " evicted"],
    pattern: `when evicting pods?[/ ]"{pod}"(?: -n "{namespace}")?|^pod/{pod} evicted$`,
    examples: ['error when evicting pods/"«saw-0»" -n "«mill»" (will retry after 5s): refused', "pod/«saw-0» evicted"],
  },
  {
    // Only the ReplicaSet controller words it so, and a ReplicaSet counts as its Deployment.
    cues: ['" failed with pods '],
    pattern: `[sS]ync "{namespace}/{workload}-[bcdfghjklmnpqrstvwxz0-9]{6,10}" failed with `,
    examples: ['sync "«mill»/«saw»-6d5f7c9b84" failed with pods "saw-6d5f7c9b84-x7k2p" is forbidden'],
  },
  {
    cues: ["Successfully assigned "],
    pattern: `Successfully assigned (?:{namespace}/)?{pod} to {node}{end}`,
    examples: ['"Scheduled: Successfully assigned «mill»/«saw-0» to «oak-1»" kind="Pod"'],
  },
  {
    cues: ["is bound successfully on node"],
    pattern: `pod {namespace}/{pod} is bound successfully on node "?{node}{end}`,
    examples: ['pod «mill»/«saw-0» is bound successfully on node "«oak-1»", 3 nodes evaluated'],
  },
  {
    cues: ["Created pod: ", "Deleted pod: ", " pet: ", "te Pod "],
    pattern: `(?:(?:Crea|Dele)ted pod:| pet:) {pod}{end}|(?:[cC]rea|[dD]ele)te Pod {pod} in StatefulSet`,
    examples: [
      '"SuccessfulCreate: Created pod: «saw-6d5f7c9b84-x7k2p»" kind="ReplicaSet"',
      "delete Pod «saw-0» in StatefulSet saw successful",
    ],
  },
  {
    cues: ["force deleting Pod: "],
    pattern: `force deleting Pod: {namespace}[:/]{pod}{end}`,
    examples: ["PodGC is force deleting Pod: «mill»:«saw-0»"],
  },
  {
    cues: ["orphaned Pod ", "ready status of pod "],
    pattern: `(?:orphaned Pod|ready status of pod) (?:{namespace}/)?{pod} (?:assigned to the Node {node}{end}|succeeded|to false)`,
    examples: [
      "Found orphaned Pod «saw-0» assigned to the Node «oak-1». Deleting.",
      "Updating ready status of pod «saw-0» to false",
    ],
  },
  {
    // What the kubelet tells a CSI driver about the pod that it mounts for.
    cues: ["GRPC request", "NodePublishVolume"],
    pattern: raw`/pod\.name":"{pod}","csi\.storage\.k8s\.io/pod\.namespace":"{namespace}"`,
    examples: ['GRPC request: {"csi.storage.k8s.io/pod.name":"«saw-0»","csi.storage.k8s.io/pod.namespace":"«mill»"}'],
  },
  {
    cues: ["interesting pod/"],
    pattern: `pod/{pod} container/{container} namespace/{namespace}:`,
    examples: ["interesting pod/«saw-0» container/«blade» namespace/«mill»: Readiness probe status=failure"],
  },
  {
    cues: ["syncing deployment ", "Syncing StatefulSet "],
    pattern: `yncing (?:deployment|StatefulSet) "?{namespace}/{workload}(?=[": ])`,
    examples: ["Error syncing deployment «mill»/«saw»: the object has been modified"],
  },
];
