import { CONTAINER_ID } from "../sample-ids.ts";
import { event, info, journal, OLD_POD, POD, POD_UID } from "./examples.ts";
import { matching } from "./patterns.ts";
import { POD_HEALTHY } from "./status.ts";
import type { StateChange, Wording } from "./wording.ts";

export const PENDING: StateChange = { subject: "pod", state: "pending" };
/** For a failure that comes before any container runs. */
export const NEVER_STARTED: StateChange = { ...PENDING, from: ["unknown"], shows: "never-started" };
/** The container may be the sandbox or an init container, so its start only suggests that the pod runs. */
const PROBABLY_RUNNING: StateChange = {
  subject: "pod",
  state: "running",
  from: ["unknown", "pending"],
  inferred: true,
  shows: "container-started",
};

export const POD_CREATED: Wording = {
  id: "pod-was-created",
  versions: "1.17, 1.34, 1.36+",
  caption: "A pod is created",
  outcome: "Recovered when a pod was created",
  states: [PENDING],
  cues: ["SuccessfulCreate"],
  match: /Created pod: |[cC]reate Pod \S+ in StatefulSet| pet: /,
  examples: [
    event("SuccessfulCreate", "Created pod: till-6d5f8c7b9-x2k4q", "ReplicaSet/till-6d5f8c7b9"),
    event("SuccessfulCreate", "create Pod till-0 in StatefulSet till successful", "StatefulSet/till"),
  ],
};

export const JOB_OR_CLAIM_CREATED: Wording = {
  id: "job-or-claim-was-created",
  versions: "1.17, 1.34, 1.36+",
  caption: "Its Job or claim is created",
  outcome: "Recovered when its Job or claim was created",
  cues: ["SuccessfulCreate"],
  match: /Created job |[cC]reate Claim /,
  examples: [event("SuccessfulCreate", "create Claim data-till-0 Pod till-0 in StatefulSet till", "StatefulSet/till")],
};

export const POD_SCHEDULED: Wording = {
  id: "pod-was-scheduled",
  versions: "1.17, 1.34",
  caption: "The pod is scheduled",
  outcome: "Recovered when the pod was scheduled",
  states: [PENDING],
  cues: ["Successfully assigned", "Successfully bound pod", "is bound successfully on"],
  match: /Successfully (?:assigned|bound pod)|is bound successfully on/,
  examples: [
    event("Scheduled", "Successfully assigned depot/till-0 to larch-3"),
    info(`"Successfully bound pod to node" ${POD} node="larch-3" evaluatedNodes=3 feasibleNodes=1`),
  ],
};

/** The kubelet turns to images only once the volumes are mounted and the sandbox is up. */
const SANDBOX_UP: Wording = {
  id: "pod-has-sandbox",
  versions: "1.17, 1.34, 1.36+; containerd 1.6, 2; CRI-O",
  caption: "The pod goes on to start",
  outcome: "Recovered when the pod went on to start",
  inferred: true,
  cues: ["Pulling: ", "Pulled: ", "returns sandbox id", "Ran pod sandbox"],
  match: /^"Pull(?:ing|ed): (?!Successfully pulled)|returns sandbox id|Ran pod sandbox/,
  examples: [event("Pulling", 'Pulling image "registry.example/till:4.2"')],
  counterExamples: [event("BackOff", 'Back-off pulling image "registry.example/till:4.2"')],
};

export const IMAGE = /(?:image[ =]|PullImage |image tag )"(?<image>[^"\s]+)"/;

export const IMAGE_PULLED: Wording = {
  id: "image-was-pulled",
  versions: "1.17, 1.34, 1.36+; containerd 1.6, 2",
  caption: "The image is pulled",
  outcome: "Recovered when the image was pulled",
  cues: ["Successfully pulled image", "returns image reference"],
  match: matching(/Successfully pulled image|returns image reference/, IMAGE),
  examples: [event("Pulled", 'Successfully pulled image "registry.example/till:4.2" in 1.2s')],
};

export const CONTAINER_STARTED: Wording = {
  id: "container-was-started",
  versions: "1.17, 1.34, 1.36+; CRI-O",
  caption: "A container of the pod starts",
  outcome: "Recovered when the container started",
  states: [PROBABLY_RUNNING],
  cues: ["Started container", "Container started"],
  match: matching(/Started container(?!d)|Started: Container started/, /ontainers\{(?<container>[\w-]+)/),
  examples: [
    event("Started", "Started container app"),
    journal("crio[90]", `level=info msg="Started container ${CONTAINER_ID}: depot/till-0/app"`),
  ],
  counterExamples: [journal("systemd[1]", "Started containerd container runtime.")],
};

const CONTAINER_SEEN_RUNNING: Wording = {
  id: "container-seen-running",
  versions: "1.17, 1.34, 1.36+; containerd 1.6, 2",
  caption: "A container of the pod starts",
  outcome: "Recovered when a container started",
  inferred: true,
  states: [PROBABLY_RUNNING],
  cues: ["ContainerStarted", "StartContainer for "],
  match: /Type"?:"?ContainerStarted|^"?StartContainer for "\w+" returns successfully/,
  examples: [info(`"SyncLoop (PLEG): event for pod" ${POD} event={"ID":"${POD_UID}","Type":"ContainerStarted"}`)],
  counterExamples: [info(`"SyncLoop (PLEG): event for pod" ${POD} event={"ID":"${POD_UID}","Type":"ContainerDied"}`)],
};

export const POD_READY: Wording = {
  id: "pod-became-ready",
  versions: "1.17, 1.34, 1.36+",
  caption: "The pod is ready",
  outcome: "Recovered when the pod became ready",
  states: [{ subject: "pod", state: "running" }],
  cues: ['status="ready"', "Readiness probe for", "Probe succeeded"],
  match: /probe="readiness" status="ready"|Readiness probe for "[^"]+" succeeded|Probe succeeded" probeType="Readiness/,
  examples: [info(`"SyncLoop (probe)" probe="readiness" status="ready" ${POD}`)],
  counterExamples: [info(`"SyncLoop (probe)" probe="readiness" status="not ready" ${POD}`)],
};

export const CONTAINER_RUNS = [CONTAINER_STARTED, CONTAINER_SEEN_RUNNING, POD_READY, POD_HEALTHY];
/** What shows that a pod has its volumes and its sandbox. */
export const POD_IS_SET_UP = [SANDBOX_UP, IMAGE_PULLED, ...CONTAINER_RUNS];

/** Those that no kind of failure lists. */
export const OTHER_POD_START_WORDINGS: Wording[] = [
  {
    id: "pod-was-admitted",
    versions: "1.17, 1.34, 1.36+",
    caption: "The kubelet adds the pod",
    // A kubelet that restarts adds its running pods too.
    states: [{ ...PENDING, from: ["unknown", "deleted", "orphaned"], inferred: true, every: true }],
    cues: ["SyncLoop ADD", "SyncLoop (ADD"],
    match: /^"?SyncLoop \(?ADD(?!.{1,10}"file")/,
    examples: [info('"SyncLoop ADD" source="api" pods=["depot/till-0"]'), info(`SyncLoop (ADD, "api"): ${OLD_POD}`)],
    counterExamples: [info('"SyncLoop UPDATE" source="api" pods=["depot/till-0"]')],
  },
  {
    id: "pod-manifest-was-added",
    versions: "1.17, 1.34, 1.36+",
    caption: "The kubelet adds a static pod",
    // A manifest may set a UID of its own, as OpenShift's do, and then only this shows that the pod is static.
    states: [{ ...PENDING, inferred: true, every: true, shows: "static-pod" }],
    cues: ['ADD" source="file"', '(ADD, "file")'],
    match: /^"?SyncLoop /,
    examples: [info('"SyncLoop ADD" source="file" pods=["depot/etcd-larch-3"]')],
  },
  {
    id: "pod-has-started",
    versions: "1.34, 1.36+",
    caption: "The pod has started",
    states: [{ subject: "pod", state: "running", from: ["unknown", "pending"] }],
    cues: ["Observed pod startup duration", 'Pod status updated" '],
    match: /^"(?:Observed pod startup duration|Pod status updated" \S+ status="?Running)/,
    examples: [info(`"Observed pod startup duration" ${POD} podStartSLOduration=2.4`)],
    counterExamples: [info(`"Pod status updated" ${POD} status="Pending"`)],
  },
];
