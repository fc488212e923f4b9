import { MINUTE_US } from "../../model/time.ts";
import { error, etcd, event, info, nodeEvent } from "./examples.ts";
import { matching } from "./patterns.ts";
import type { Noise } from "./wording.ts";

/** Noise that depends on how a failure goes on, such as start-up errors, is under `harmless` in its kind. */
export const NOISE: Noise[] = [
  {
    id: "stats-warming-up",
    versions: "1.17, 1.34, 1.36+",
    caption: "Disk and container statistics are missing",
    reason: "The kubelet has no statistics until its first collection, nor for a container that has just come or gone.",
    cues: [
      "invalid capacity",
      "unable to find data",
      "Image garbage collection failed once",
      "failed to get summary stats",
    ],
    match:
      /invalid capacity 0 on image|unable to find data (?:in memory cache|for container)|garbage collection failed once/,
    examples: [nodeEvent("InvalidDiskCapacity", "invalid capacity 0 on image filesystem")],
    counterExamples: [error('"Image garbage collection failed multiple times in a row" err="freed 0 bytes"')],
    raisedAfterUs: 30 * MINUTE_US,
    // Images are collected every five minutes.
    maxGapUs: 6 * MINUTE_US,
  },
  {
    id: "stats-race",
    versions: "1.17, 1.34",
    caption: "Statistics could not be read for a container",
    reason: "Files and cgroups vanish while they are being measured. No workload is affected.",
    cues: [
      "filesystem stats",
      "pod log stats",
      "update stats for container",
      "instant cpu stats",
      "because of race",
      "loading cgroup for",
      "process watch event",
    ],
    match:
      /failed to collect filesystem stats|Unable to fetch pod log stats|Failed to update stats for container|Could not get instant cpu stats|because of race condition|loading cgroup for|Failed to process watch event/,
    examples: [error("failed to collect filesystem stats - rootDiskErr: du command failed")],
  },
  {
    id: "other-runtime-absent",
    versions: "1.17, 1.34",
    caption: "A container runtime that is not in use was not found",
    reason: "The kubelet looks for every runtime that it knows.",
    cues: ["container factory failed", "Rkt api service", "connect to CRI-O api"],
    match: /Registration of the \w+ container factory failed|unable to connect to (?:Rkt|CRI-O) api service/,
    examples: [
      info("Registration of the crio container factory failed: dial unix /run/crio/crio.sock: connect: no such file"),
    ],
  },
  {
    id: "deprecated-flag",
    versions: "1.17, 1.34",
    caption: "A flag is deprecated",
    reason: "The flag still works.",
    cues: ["has been deprecated"],
    match: /Flag --\S+ has been deprecated/,
    examples: [info("Flag --cgroup-driver has been deprecated, This parameter should be set via the config file")],
  },
  {
    id: "mirror-pod-race",
    versions: "1.17, 1.34, 1.36+",
    caption: "A mirror pod could not be created",
    reason: "The static pod runs all the same, and its mirror exists already or follows once the API server is set up.",
    cues: ["Failed creating a mirror pod"],
    match: /Failed creating a mirror pod.{0,400}(?:already exists|no PriorityClass)/,
    examples: [error('"Failed creating a mirror pod" err="pods \\"etcd-larch-3\\" already exists"')],
  },
  {
    id: "controller-meets-node",
    versions: "1.17, 1.34, 1.36+",
    caption: "A controller has not seen a node or a metric before",
    reason: "Logged when a controller starts or a node is added.",
    cues: ["statusUpdateNeeded", "Missing timestamp for Node", "already registered"],
    match: /Failed to (?:set|update) statusUpdateNeeded|Missing timestamp for Node|Metric for \S+ already registered/,
    examples: [error('"Missing timestamp for Node. Assuming now as a timestamp" node="larch-3"')],
  },
  {
    id: "write-conflict",
    versions: "1.17, 1.34",
    caption: "Two writers changed one object at once",
    reason: "The loser reads the object again and retries.",
    cues: ["the object has been modified"],
    match: /the object has been modified/,
    examples: [error('Operation cannot be fulfilled on pods "till-0": the object has been modified')],
    raisedAfterUs: 10 * MINUTE_US,
  },
  {
    id: "connection-closed",
    versions: "etcd 3.4",
    caption: "A connection to etcd was closed early",
    reason: "Health checks and clients that no longer need a connection close it.",
    cues: ["operation was canceled", "rejected connection"],
    match: /createTransport failed to connect.{0,400}operation was canceled|rejected connection.{0,300}EOF/,
    examples: [etcd("rejected connection", { error: "EOF" })],
    counterExamples: [etcd("rejected connection", { error: "tls: bad certificate" })],
  },
  {
    id: "etcd-slightly-slow",
    versions: "etcd 3.4, 3.6",
    caption: "An etcd request took over 100ms",
    reason: "It took less than a second, which clients do not notice.",
    cues: ["took too long", "send out heartbeat on time"],
    match:
      /took too long(?: [([]|" took=")[\d.]+ms|failed to send out heartbeat on time|ReadIndex response took too long/,
    examples: [etcd("apply request took too long", { took: "104.2ms" })],
    counterExamples: [etcd("apply request took too long", { took: "3.52s" })],
    raisedAfterUs: 30 * MINUTE_US,
  },
  {
    id: "node-not-related",
    versions: "1.17, 1.34, 1.36+",
    caption: "A kubelet may not read a pod's Secret or ConfigMap",
    reason: "A kubelet may read them only while the API server sees the pod on its node, not just before or after.",
    cues: ['User "system:node:'],
    match: /User "system:node:[^"]+" cannot \w+ resource "(?:secrets|configmaps)"/,
    examples: [error('secrets "tls" is forbidden: User "system:node:larch-3" cannot list resource "secrets"')],
    raisedAfterUs: 10 * MINUTE_US,
  },
  {
    id: "watch-restarted",
    versions: "1.17, 1.34",
    caption: "A watch or a request ended early",
    reason: "Clients come and go, and start their watches again.",
    cues: ["too old resource version", "outdated and cleared", "very short watch", "is not an metav"],
    match:
      /too old resource version|outdated and cleared|very short watch|not an metav1\.Status.{0,60}context canceled/,
    examples: [error("watch of *v1.Pod ended with: too old resource version: 120 (480)")],
  },
  {
    id: "answer-not-sent",
    versions: "1.17, 1.34",
    caption: "The API server could not send an answer",
    reason: "The client had gone, or its time was up. What made it wait is judged from its own entries.",
    cues: ["Handler timeout", "ost-timeout activity", "unable to write a"],
    match:
      /apiserver (?:was unable to write a|received an error that is not).{0,120}http: Handler timeout|[pP]ost-timeout activity/,
    examples: [
      error('"Unhandled Error" err="apiserver was unable to write a JSON response: http: Handler timeout"'),
      error('"Post-timeout activity" timeElapsed="2.4ms" method="GET" path="/api/v1/nodes/larch-3"'),
    ],
    raisedAfterUs: 5 * MINUTE_US,
  },
  {
    id: "container-already-gone",
    versions: "1.17, 1.34",
    caption: "A container was gone when the kubelet asked for it",
    reason: "It had just exited or been removed.",
    cues: [
      "code = NotFound",
      "No such container",
      "not found in pod's containers",
      "container is not created or running",
    ],
    match: matching(
      /(?:ContainerStatus|DeleteContainer|RemoveContainer|KillContainer|StopContainer|ExecSync|Probe errored).{0,400}(?:code = NotFound|No such container)|not found in pod's containers/,
    ),
    examples: [
      error('"ContainerStatus from runtime service failed" err="rpc error: code = NotFound desc = not found"'),
    ],
    counterExamples: [error('"PullImage from image service failed" err="rpc error: code = NotFound desc = not found"')],
  },
  {
    id: "old-static-pod-stopping",
    caption: "A static pod waits for its predecessor",
    reason: "The new revision starts once the old one has stopped.",
    cues: ["is pending termination"],
    match: /is pending termination/,
    examples: [error('"Error syncing pod, skipping" err="pod \\"etcd-larch-3_kube-system\\" is pending termination"')],
    raisedAfterUs: 10 * MINUTE_US,
  },
  {
    id: "object-not-registered",
    versions: "1.17, 1.34, 1.36+",
    caption: "A volume's source is not registered",
    reason: "The kubelet no longer watches the objects of a pod that has finished, or does not yet for one that waits.",
    cues: ['" not registered'],
    match: /object "[^"]+"\/"[^"]+" not registered/,
    examples: [
      event(
        "FailedMount",
        'MountVolume.SetUp failed for volume "x" : object "depot"/"kube-root-ca.crt" not registered',
      ),
    ],
    raisedAfterUs: 5 * MINUTE_US,
  },
  {
    id: "failure-quoted",
    versions: "1.17, 1.34",
    caption: "An Event or an operator's status is quoted",
    reason: "The failure that it quotes is judged from its own entries.",
    cues: ["Server rejected event", "OperatorStatusChanged", "Patch status for pod"],
    match:
      /^"?Server rejected event|OperatorStatusChanged.{0,4000}Degraded: |^"?Patch status for pod.{0,4000}(?:BackOff|ErrImage)/s,
    examples: [event("OperatorStatusChanged", "NodeControllerDegraded: NetworkPluginNotReady", "Deployment/operator")],
  },
];
