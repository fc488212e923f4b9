import { info, kubelet, nodeEvent } from "./examples.ts";
import { matching } from "./patterns.ts";
import { NODE_HEALTHY } from "./status.ts";
import type { Wording } from "./wording.ts";

const NODE_BECAME_READY: Wording = {
  id: "node-became-ready",
  versions: "1.17, 1.34, 1.36+",
  caption: "The node is ready",
  outcome: "Recovered when the node became ready",
  states: [{ subject: "node", state: "ready" }],
  cues: ["NodeReady", "just became ready", "is healthy again", "is ready again"],
  match:
    /(?:^"|status is now: |event="|Recording )NodeReady\b|just became ready|Node (?:\S+ )?is (?:healthy|ready) again/,
  examples: [
    nodeEvent("NodeReady"),
    kubelet('"Fast updating node status as it just became ready"'),
    info('"Recording event message for node" node="larch-3" event="NodeReady"'),
    info('"Node is healthy again, removed all taints" node="larch-3"'),
  ],
  counterExamples: [nodeEvent("NodeNotReady")],
};

export const NODE_IS_READY = [NODE_BECAME_READY, NODE_HEALTHY];

export const NODE_REGISTERED: Wording = {
  id: "node-was-registered",
  versions: "1.17, 1.34, 1.36+",
  caption: "The node is registered",
  outcome: "Recovered when the node registered",
  cues: ["Successfully registered node"],
  match: /Successfully registered node/,
  examples: [info('"Successfully registered node" node="larch-3"'), info("Successfully registered node larch-3")],
  counterExamples: [info('"Attempting to register node" node="larch-3"')],
};

export const NODE_JOINED: Wording = {
  id: "node-joined",
  versions: "1.17, 1.34, 1.36+",
  caption: "The node joins again",
  outcome: "Recovered when a node of the same name joined",
  // A controller that restarts observes every node anew, so this does not end NotReady.
  states: [{ subject: "node", state: "ready", from: ["unknown", "deleted"], inferred: true }],
  cues: ["observed a new Node", "RegisteredNode"],
  match: matching(/observed a new Node|\bRegisteredNode\b/),
  examples: [info('"Controller observed a new Node" node="larch-3"')],
  counterExamples: [info("NodeController observed a Node deletion: larch-3")],
};

/** The service controller of early releases lists the nodes that are ready. */
export const NODES_LOAD_BALANCED: Wording = {
  id: "nodes-load-balanced",
  caption: "The node is behind the load balancers",
  states: [{ subject: "node", state: "ready", from: ["not-ready"], inferred: true, every: true }],
  cues: ["New node set: ["],
  match: /^Detected change in list of current cluster nodes/,
  examples: [info("Detected change in list of current cluster nodes. New node set: [larch-2 larch-3]")],
};
