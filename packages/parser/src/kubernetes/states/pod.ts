import { controller, event, kubelet, OLD_POD, POD, podRow } from "./example-lines.ts";
import type { ChangeRule } from "./state-rule.ts";

export const POD_RULES: ChangeRule[] = [
  {
    id: "state-pod-ready",
    subject: "pod",
    state: "running",
    cues: ['probe="readiness" status="ready"'],
    match: /^"SyncLoop \(probe\)"/,
    examples: [kubelet(`"SyncLoop (probe)" probe="readiness" status="ready" ${POD}`)],
    counterExamples: [kubelet(`"SyncLoop (probe)" probe="readiness" status="not ready" ${POD}`)],
  },
  {
    id: "state-pod-status-running",
    subject: "pod",
    state: "running",
    cues: ['status="Running"'],
    match: /^"Pod status" .*? status="Running"(?: ready="(\d+)\/\1"|(?! ready=))/,
    examples: [podRow("2/2", "Running")],
    counterExamples: [podRow("1/2", "Running")],
  },
  {
    id: "state-pod-status-not-ready",
    subject: "pod",
    state: "not-ready",
    from: ["unknown", "pending", "running"],
    cues: ['"Pod status" '],
    match:
      /^"Pod status" .*? status="(?:Running" ready="(\d+)\/(?!\1")|NotReady|Unknown|NodeLost|OOMKilled|(?:Init:)?Error|RunContainerError)/,
    examples: [podRow("1/2", "Running"), podRow("0/1", "OOMKilled")],
    counterExamples: [podRow("2/2", "Running")],
  },
  {
    // Three failures in a row is the default threshold.
    id: "state-pod-readiness-failing",
    subject: "pod",
    state: "not-ready",
    inferred: true,
    recurs: true,
    times: 3,
    cues: ['probeType="Readiness"', "Readiness probe f"],
    match: /^"Probe failed" probeType="Readiness"|Readiness probe (?:failed|for "[^"]*" failed)/,
    examples: [
      kubelet(`"Probe failed" probeType="Readiness" ${POD} containerName="blade" probeResult="failure" output="503"`),
      event("Unhealthy", "pod/saw-0", "Readiness probe failed: HTTP probe failed with statuscode: 503"),
    ],
    counterExamples: [kubelet(`"Probe failed" probeType="Startup" ${POD} containerName="blade"`)],
  },
  {
    id: "state-pod-lost-with-node",
    subject: "pod",
    state: "not-ready",
    from: ["unknown", "pending", "running"],
    shows: "node-lost",
    cues: ["Updating ready status of pod", "Node is not ready"],
    match: /Updating ready status of pod (?:\S+ )?to false|NodeNotReady.{1,12}Node is not ready/,
    examples: [
      controller(`"Updating ready status of pod to false" ${POD}`),
      event("NodeNotReady", "pod/saw-0", "Node is not ready"),
    ],
    counterExamples: [controller("Update ready status of pods on node [oak-1]")],
  },
  {
    id: "state-pod-crash-looping",
    subject: "pod",
    state: "crash-looping",
    recurs: true,
    cues: ["CrashLoopBackOff", "restarting failed container", "restarting failed docker container"],
    match: /(?:with |status="(?:Init:)?|waiting" reason=")CrashLoopBackOff|[bB]ack-off (?:\w+ )?restarting failed /,
    examples: [
      kubelet(
        `Error syncing pod (${OLD_POD}), skipping: failed to "StartContainer" for "blade" with CrashLoopBackOff: "back-off 10s"`,
      ),
      event("BackOff", "pod/saw-0", "Back-off restarting failed container"),
      podRow("0/1", "CrashLoopBackOff"),
    ],
    counterExamples: [event("BackOff", "pod/saw-0", 'Back-off pulling image "saw:2"')],
  },
];
