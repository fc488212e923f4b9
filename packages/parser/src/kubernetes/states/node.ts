import { controller, event, kubelet, nodeRow } from "./example-lines.ts";
import type { ChangeRule } from "./state-rule.ts";

export const NODE_RULES: ChangeRule[] = [
  {
    id: "state-node-not-ready",
    subject: "node",
    state: "not-ready",
    cues: ["NodeNotReady", "Node became not ready", " is NotReady", " is unresponsive"],
    // A pod has an Event with the reason NodeNotReady too, which names no node.
    match:
      /status is now: NodeNotReady|status change NodeNotReady|(?:event|status)="NodeNotReady"|Recording NodeNotReady|Node became not ready|Node (?:\S+ )?is (?:NotReady|unresponsive)/,
    examples: [
      controller("Recording status change NodeNotReady event message for node oak-1"),
      controller('"Recording status change event message for node" status="NodeNotReady" node="oak-1"'),
      controller('"Node is unresponsive. Adding it to the Taint queue" node="oak-1"'),
      kubelet('"Node became not ready" node="oak-1" condition={"type":"Ready","status":"False"}'),
      event("NodeNotReady", "node/oak-1", "Node oak-1 status is now: NodeNotReady"),
    ],
    counterExamples: [event("NodeNotReady", "pod/saw-0", "Node is not ready")],
  },
  {
    id: "state-node-ready",
    subject: "node",
    state: "ready",
    cues: ["NodeReady", "just became ready", "is healthy again", "is ready again"],
    match:
      /status is now: NodeReady|event="NodeReady"|Recording NodeReady|just became ready|Node (?:\S+ )?is (?:healthy|ready) again/,
    examples: [
      kubelet('"Recording event message for node" node="oak-1" event="NodeReady"'),
      kubelet('"Fast updating node status as it just became ready"'),
      controller('"Node is healthy again, removed all taints" node="oak-1"'),
    ],
    counterExamples: [kubelet('"Recording event message for node" node="oak-1" event="NodeHasSufficientPID"')],
  },
  {
    id: "state-node-status-not-ready",
    subject: "node",
    state: "not-ready",
    cues: ['"Node status" ', '"Node condition" '],
    match: /^"Node (?:status" .*? status="(?:NotReady|Unknown)|condition" .*?type="Ready" status="(?:False|Unknown))/,
    examples: [nodeRow("NotReady")],
    counterExamples: [nodeRow("Ready")],
  },
  {
    id: "state-node-status-ready",
    subject: "node",
    state: "ready",
    cues: ['"Node status" ', '"Node condition" '],
    match: /^"Node (?:status" .*? status="Ready|condition" .*?type="Ready" status="True)/,
    examples: [nodeRow("Ready")],
    counterExamples: [nodeRow("NotReady")],
  },
  {
    // A controller that restarts observes every node anew, so this clears no trouble.
    id: "state-node-registered",
    subject: "node",
    state: "ready",
    from: ["unknown", "deleted"],
    inferred: true,
    cues: ["observed a new Node"],
    match: /Controller observed a new Node/,
    examples: [controller('"Controller observed a new Node" node="oak-1"')],
    counterExamples: [controller("NodeController observed a Node deletion: oak-1")],
  },
  {
    // The service controller of early releases lists the nodes that are ready.
    id: "state-node-load-balanced",
    subject: "node",
    state: "ready",
    from: ["not-ready"],
    inferred: true,
    every: true,
    cues: ["New node set: ["],
    match: /^Detected change in list of current cluster nodes/,
    examples: [controller("Detected change in list of current cluster nodes. New node set: [oak-1 oak-2]")],
    counterExamples: [controller("Successfully updated 2 out of 2 load balancers")],
  },
  {
    id: "state-node-deleted",
    subject: "node",
    state: "deleted",
    cues: ["no longer present in cloud", "observed a Node deletion", "RemovingNode", "DeletingNode"],
    match: /[dD]eleting node .{0,30}no longer present in cloud|observed a Node deletion|(?:Removing|Deleting)Node\b/,
    examples: [
      controller("Deleting node (no longer present in cloud provider): oak-1"),
      controller("deleting node since it is no longer present in cloud provider: oak-1"),
      event("RemovingNode", "node/oak-1", "Node oak-1 event: Removing Node oak-1 from Controller"),
    ],
    counterExamples: [event("RegisteredNode", "node/oak-1", "Node oak-1 event: Registered Node oak-1 in Controller")],
  },
];
