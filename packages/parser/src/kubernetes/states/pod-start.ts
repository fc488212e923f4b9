import { CONTAINER_ID, UID } from "../sample-ids.ts";
import { controller, event, journal, kubelet, OLD_POD, POD, podRow } from "./example-lines.ts";
import type { ChangeRule } from "./state-rule.ts";

export const POD_START_RULES: ChangeRule[] = [
  {
    id: "state-pod-created",
    subject: "pod",
    state: "pending",
    cues: ["SuccessfulCreate", "Successfully assigned", "Successfully bound pod", "is bound successfully on"],
    match:
      /Created pod: |[cC]reate Pod \S+ in StatefulSet| pet: |Successfully (?:assigned|bound pod)|is bound successfully on/,
    examples: [
      event("SuccessfulCreate", "statefulset/saw", "create Pod saw-0 in StatefulSet saw successful"),
      event("Scheduled", "pod/saw-0", "Successfully assigned mill/saw-0 to oak-1"),
      controller(`"Successfully bound pod to node" ${POD} node="oak-1" evaluatedNodes=3 feasibleNodes=2`),
    ],
    counterExamples: [
      event("SuccessfulCreate", "statefulset/saw", "create Claim logs-saw-0 Pod saw-0 in StatefulSet saw success"),
    ],
  },
  {
    id: "state-pod-unschedulable",
    subject: "pod",
    state: "pending",
    cues: ["FailedScheduling", "Unable to schedule ", "failed to fit in any node", 'type="PodScheduled"'],
    match:
      /FailedScheduling(?!: skip schedule deleting)|Unable to schedule |failed to fit in any node|type="PodScheduled" status="False"/,
    examples: [
      event("FailedScheduling", "pod/saw-0", "0/3 nodes are available: 3 Insufficient cpu."),
      controller(`"Unable to schedule pod; no fit; waiting" ${POD} err="0/3 nodes are available"`),
    ],
    counterExamples: [event("FailedScheduling", "pod/saw-0", "skip schedule deleting pod: mill/saw-0")],
  },
  {
    // A kubelet that restarts adds its running pods too.
    id: "state-pod-admitted",
    subject: "pod",
    state: "pending",
    from: ["unknown", "deleted", "orphaned"],
    inferred: true,
    every: true,
    cues: ["SyncLoop ADD", "SyncLoop (ADD"],
    match: /^"?SyncLoop \(?ADD/,
    examples: [
      kubelet('"SyncLoop ADD" source="api" pods=["mill/saw-0"]'),
      kubelet(`SyncLoop (ADD, "api"): ${OLD_POD}`),
    ],
    counterExamples: [kubelet('"SyncLoop UPDATE" source="api" pods=["mill/saw-0"]')],
  },
  {
    // A manifest may set a UID of its own, as OpenShift's do, and then only this shows that the pod is static.
    id: "state-pod-manifest-added",
    subject: "pod",
    state: "pending",
    inferred: true,
    every: true,
    shows: "static-pod",
    cues: ['ADD" source="file"', '(ADD, "file")'],
    match: /^"?SyncLoop /,
    examples: [kubelet('"SyncLoop ADD" source="file" pods=["mill/etcd-oak-1"]')],
    counterExamples: [kubelet('"SyncLoop ADD" source="api" pods=["mill/etcd-oak-1"]')],
  },
  {
    id: "state-pod-cannot-start",
    subject: "pod",
    state: "pending",
    from: ["unknown"],
    shows: "never-started",
    cues: [
      "ErrImage",
      "ImagePullBackOff",
      "InvalidImageName",
      "CreateContainer",
      "CreatePodSandbox",
      "unmounted volumes=",
    ],
    match:
      /(?:with|Error:) (?:ErrImage|ImagePullBackOff|InvalidImageName|CreateContainer\w*Error|CreatePodSandboxError)|FailedCreatePodSandBox|unmounted volumes=\[\w/,
    examples: [
      kubelet(
        `"Error syncing pod, skipping" err="failed to \\"StartContainer\\" for \\"blade\\" with ErrImagePull: denied" ${POD}`,
      ),
      kubelet(`Unable to attach or mount volumes for pod ${OLD_POD}: unmounted volumes=[logs], unattached volumes=[]`),
      event("Failed", "pod/saw-0", "Error: ImagePullBackOff"),
    ],
    counterExamples: [event("Pulling", "pod/saw-0", 'Pulling image "saw:2"')],
  },
  {
    id: "state-pod-status-pending",
    subject: "pod",
    state: "pending",
    from: ["unknown", "running", "not-ready", "deleted"],
    cues: ['"Pod status" '],
    match:
      /^"Pod status" .*? status="(?:Pending|ContainerCreating|PodInitializing|SchedulingGated|Init:\d|(?:Init:)?(?:ErrImage|ImagePull|InvalidImage|CreateContainer))/,
    examples: [podRow("0/1", "ContainerCreating"), podRow("0/1", "Init:0/2"), podRow("0/1", "ImagePullBackOff")],
    counterExamples: [podRow("0/1", "Init:CrashLoopBackOff")],
  },
  {
    // The container may be the sandbox or an init container, so this only suggests that the pod runs.
    id: "state-pod-container-started",
    subject: "pod",
    state: "running",
    from: ["unknown", "pending"],
    inferred: true,
    shows: "container-started",
    cues: ["ContainerStarted", "Started container", "Container started", "StartContainer for "],
    match:
      /Type"?:"?ContainerStarted|Started container|Started: Container started|^"?StartContainer for "\w+" returns successfully/,
    examples: [
      kubelet(
        `"SyncLoop (PLEG): event for pod" ${POD} event={"ID":"${UID}","Type":"ContainerStarted","Data":"${CONTAINER_ID}"}`,
      ),
      journal(
        "crio",
        `time="2024-03-04T10:15:02Z" level=info msg="Started container ${CONTAINER_ID}: mill/saw-0/blade"`,
      ),
      event("Started", "pod/saw-0", "Started container blade"),
    ],
    counterExamples: [
      kubelet(
        `"SyncLoop (PLEG): event for pod" ${POD} event={"ID":"${UID}","Type":"ContainerDied","Data":"${CONTAINER_ID}"}`,
      ),
    ],
  },
  {
    id: "state-pod-started",
    subject: "pod",
    state: "running",
    from: ["unknown", "pending"],
    cues: ["Observed pod startup duration", 'Pod status updated" '],
    match: /^"(?:Observed pod startup duration|Pod status updated" \S+ status="?Running)/,
    examples: [kubelet(`"Observed pod startup duration" ${POD} podStartSLOduration=2.4`)],
    counterExamples: [kubelet(`"Pod status updated" ${POD} status="Pending"`)],
  },
];
