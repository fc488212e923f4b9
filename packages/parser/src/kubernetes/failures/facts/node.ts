import { info, nodeCondition, nodeEvent } from "../toolkit/examples.ts";
import { wording } from "../toolkit/wording.ts";
import type { FailureRule } from "../types.ts";

export const NODE_BECAME_READY: FailureRule = {
  id: "node-became-ready",
  caption: "The node is ready",
  outcome: "Recovered when the node became ready",
  cues: ["NodeReady", "just became ready"],
  match: /\bNodeReady\b|just became ready/,
  examples: [nodeEvent("NodeReady"), info('"Fast updating node status as it just became ready"')],
  counterExamples: [nodeEvent("NodeNotReady")],
};

export const NODE_HEALTHY: FailureRule = {
  id: "snapshot-node-ready",
  caption: "The snapshot shows the node ready",
  cues: ['"Node status"', '"Node condition"'],
  match: /^"Node status".* status="Ready|^"Node condition".* type="Ready" status="True"/,
  examples: [nodeCondition("Ready", "True")],
  counterExamples: [nodeCondition("Ready", "Unknown")],
};

export const KUBELET_UNWELL: FailureRule = {
  id: "snapshot-kubelet-unwell",
  caption: "The snapshot shows the kubelet reporting NotReady",
  cues: ['"Node condition"'],
  match: /^"Node condition".* type="Ready" status="False"(?!.*NetworkPluginNotReady)/,
  examples: [nodeCondition("Ready", "False", "PLEG is not healthy")],
  counterExamples: [nodeCondition("Ready", "Unknown")],
};

/** A node's conditions are listed together, so one that is not listed as unhealthy beside Ready is healthy. */
export const NODE_CONDITIONS_LISTED: FailureRule = {
  id: "snapshot-node-conditions",
  caption: "The snapshot shows no such pressure",
  cues: ['"Node condition"'],
  match: /^"Node condition".* type="Ready" status="(?:True|False)"/,
  examples: [nodeCondition("Ready", "True")],
  counterExamples: [nodeCondition("Ready", "Unknown")],
};

export const NODE_REGISTERED: FailureRule = {
  id: "node-was-registered",
  caption: "The node is registered",
  outcome: "Recovered when the node registered",
  cues: ["Successfully registered node"],
  match: /Successfully registered node/,
  examples: [info('"Successfully registered node" node="larch-3"'), info("Successfully registered node larch-3")],
  counterExamples: [info('"Attempting to register node" node="larch-3"')],
};

export const NODE_REJOINED: FailureRule = {
  id: "node-rejoined",
  caption: "The node joins again",
  outcome: "Recovered when a node of the same name joined",
  cues: ["observed a new Node", "RegisteredNode"],
  match: wording(/observed a new Node|RegisteredNode/),
  examples: [info('"Controller observed a new Node" node="larch-3"')],
  counterExamples: [],
};

export const KUBELET_STARTED: FailureRule = {
  id: "kubelet-has-started",
  caption: "The kubelet starts on the node",
  outcome: "Recovered when the kubelet started and stayed up",
  cues: ["Started kubelet", "Starting kubelet."],
  match: /^"?Started kubelet(?:"|$| v\d)|Starting: Starting kubelet\./,
  examples: [info('"Started kubelet"'), info("Started kubelet v1.9.4"), nodeEvent("Starting", "Starting kubelet.")],
  counterExamples: ["Jun 11 08:15:42 larch-3 systemd[1]: Started kubelet: The Kubernetes Node Agent."],
};

export const PROGRAM_STARTED: FailureRule = {
  id: "program-has-started",
  caption: "The program starts",
  cues: [
    "Golang settings",
    "Version: ",
    "Kubelet version",
    "Generated self-signed cert",
    "to acquire leader lease",
    "starting an etcd server",
    "starting containerd",
    "Starting CRI-O",
  ],
  match: wording(
    /^"?(?:Golang settings|(?:etcd )?Version: v?\d|Kubelet version|Generated self-signed cert|attempting to acquire leader lease|starting (?:an etcd server|containerd|CRI-O))/,
  ),
  examples: [info('"Golang settings" GOGC="" GOMAXPROCS="" GOTRACEBACK=""'), info("Version: v1.18.6")],
  counterExamples: [],
};

export const NODE_IS_READY = [NODE_BECAME_READY, NODE_HEALTHY];

/** Signs shortly after one of these may be a start-up's noise. */
export const START_UPS = [KUBELET_STARTED, PROGRAM_STARTED];
