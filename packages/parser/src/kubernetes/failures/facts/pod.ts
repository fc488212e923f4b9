import { container, event, info, object, POD_UID, podRow } from "../toolkit/examples.ts";
import { CONTAINER, EXIT_CODE, wording } from "../toolkit/wording.ts";
import type { FailureRule } from "../types.ts";

export const POD_CREATED: FailureRule = {
  id: "pod-was-created",
  caption: "A pod is created",
  outcome: "Recovered when a pod was created",
  cues: ["SuccessfulCreate"],
  match: /SuccessfulCreate/,
  examples: [event("SuccessfulCreate", "Created pod: till-6d5f8c7b9-x2k4q", "ReplicaSet/till-6d5f8c7b9")],
  counterExamples: [],
};

export const POD_SCHEDULED: FailureRule = {
  id: "pod-was-scheduled",
  caption: "The pod is scheduled",
  outcome: "Recovered when the pod was scheduled",
  cues: ["Successfully assigned", "Successfully bound pod"],
  match: /Successfully (?:assigned|bound pod)/,
  examples: [
    event("Scheduled", "Successfully assigned depot/till-0 to larch-3"),
    info('"Successfully bound pod to node" pod="depot/till-0" node="larch-3" evaluatedNodes=3 feasibleNodes=1'),
  ],
  counterExamples: [],
};

/** The kubelet turns to images only once the volumes are mounted and the sandbox is up. */
export const SANDBOX_UP: FailureRule = {
  id: "pod-has-sandbox",
  caption: "The pod goes on to start",
  outcome: "Recovered when the pod went on to start",
  inferred: true,
  cues: ["Pulling: ", "Pulled: ", "returns sandbox id", "Ran pod sandbox", "ContainerStarted"],
  match: /^"Pull(?:ing|ed): |returns sandbox id|Ran pod sandbox|ContainerStarted/,
  examples: [event("Pulling", 'Pulling image "registry.example/till:4.2"')],
  counterExamples: [event("BackOff", 'Back-off pulling image "registry.example/till:4.2"')],
};

export const CONTAINER_STARTED: FailureRule = {
  id: "container-was-started",
  caption: "A container of the pod starts",
  outcome: "Recovered when the container started",
  cues: ["Started container", "Container started"],
  match: wording(/Started container|Started: Container started/, /ontainers\{(?<container>[\w-]+)/),
  examples: [event("Started", "Started container app")],
  counterExamples: [],
};

export const CONTAINER_RAN: FailureRule = {
  id: "container-seen-running",
  caption: "A container of the pod starts, and stays up",
  outcome: "Recovered when a container started and stayed up",
  inferred: true,
  cues: ["ContainerStarted"],
  match: /ContainerStarted/,
  examples: [
    info(`"SyncLoop (PLEG): event for pod" pod="depot/till-0" event={"ID":"${POD_UID}","Type":"ContainerStarted"}`),
  ],
  counterExamples: [],
};

export const POD_READY: FailureRule = {
  id: "pod-became-ready",
  caption: "The pod is ready",
  outcome: "Recovered when the pod became ready",
  cues: ['status="ready"', "Readiness probe for", "Probe succeeded"],
  match: /probe="readiness" status="ready"|Readiness probe for "[^"]+" succeeded|Probe succeeded" probeType="Readiness/,
  examples: [info('"SyncLoop (probe)" probe="readiness" status="ready" pod="depot/till-0"')],
  counterExamples: [info('"SyncLoop (probe)" probe="readiness" status="" pod="depot/till-0"')],
};

export const POD_DELETED: FailureRule = {
  id: "pod-was-deleted",
  caption: "The pod is deleted",
  cues: ["SyncLoop DELETE", "SyncLoop (DELETE", "SyncLoop REMOVE", "SyncLoop (REMOVE"],
  match: /SyncLoop \(?(?:DELETE|REMOVE)/,
  examples: [info('"SyncLoop DELETE" source="api" pods=["depot/till-0"]')],
  counterExamples: [info('"SyncLoop UPDATE" source="api" pods=["depot/till-0"]')],
};

export const POD_HEALTHY: FailureRule = {
  id: "snapshot-pod-healthy",
  caption: "The snapshot shows the pod healthy",
  cues: ['"Pod status"'],
  match: /^"Pod status".* status="(?:Running" ready="(\d+)\/\1"|Completed"|Succeeded")/,
  examples: [podRow("2/2", "Running"), podRow("0/1", "Completed")],
  counterExamples: [podRow("1/2", "Running")],
};

export const POD_PLACED: FailureRule = {
  id: "snapshot-pod-placed",
  caption: "The snapshot shows the pod on a node",
  cues: ['"Pod status"'],
  match: /^"Pod status".* (?:node="[^"<]|status="(?!Pending|SchedulingGated|Terminating))/,
  examples: [podRow("0/1", "ContainerCreating")],
  counterExamples: [podRow("0/1", "Pending")],
};

export const POD_PENDING: FailureRule = {
  id: "snapshot-pod-pending",
  caption: "The snapshot shows the pod still pending",
  exclusive: true,
  cues: ['"Pod status"'],
  match: /^"Pod status".* status="Pending"/,
  examples: [podRow("0/1", "Pending")],
  counterExamples: [podRow("1/1", "Running")],
};

export const POD_NOT_STARTED: FailureRule = {
  id: "snapshot-pod-not-started",
  caption: "The snapshot shows the pod still waiting to start",
  exclusive: true,
  cues: ['"Pod status"'],
  match: /^"Pod status".* status="(?:ContainerCreating|PodInitializing|Init:0\/\d+)"/,
  examples: [podRow("0/1", "ContainerCreating"), podRow("0/2", "Init:0/1")],
  counterExamples: [podRow("0/1", "Init:CrashLoopBackOff")],
};

export const POD_NOT_READY: FailureRule = {
  id: "snapshot-pod-not-ready",
  caption: "The snapshot shows the pod not ready",
  cues: ['"Pod status"'],
  match: /^"Pod status".* status="(?!Completed|Succeeded|Terminating)[^"]*" ready="(\d+)\/(?!\1")/,
  examples: [podRow("1/2", "Running"), podRow("0/1", "CrashLoopBackOff")],
  counterExamples: [podRow("2/2", "Running"), podRow("0/1", "Completed")],
};

export const POD_TERMINATING: FailureRule = {
  id: "snapshot-pod-terminating",
  caption: "The snapshot shows the pod still terminating",
  cues: ['"Pod status"'],
  match: /^"Pod status".* status="Terminating"/,
  examples: [podRow("0/1", "Terminating")],
  counterExamples: [],
};

export const REPLICAS_FAILING: FailureRule = {
  id: "snapshot-replicas-failing",
  caption: "The snapshot shows that its pods still cannot be created",
  exclusive: true,
  cues: ["ReplicaFailure"],
  match: /^"Workload condition".* type="ReplicaFailure" status="True"/,
  examples: [
    object("ReplicaSet", { conditions: [{ type: "ReplicaFailure", status: "True", reason: "FailedCreate" }] }),
  ],
  counterExamples: [],
};

export const LAST_EXIT: FailureRule = {
  id: "container-last-exit",
  caption: "How the last run of the pod ended",
  past: true,
  cues: ['"Container last state"'],
  match: wording(/^"Container last state"/, CONTAINER, EXIT_CODE),
  examples: [container({ running: {} }, { terminated: { reason: "Error", exitCode: 1 } })],
  counterExamples: [],
};

/** What shows that a pod has got past its volumes and its sandbox. */
export const POD_GOT_GOING = [SANDBOX_UP, CONTAINER_STARTED, POD_READY, POD_HEALTHY];

/** What shows that a container runs. */
export const CONTAINER_RUNS = [CONTAINER_STARTED, CONTAINER_RAN, POD_READY, POD_HEALTHY];
