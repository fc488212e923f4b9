import type { Spelling } from "../spelling.ts";

const raw = String.raw;

/** Prose also says "node status" and "node is", so a bare name counts only in a known sentence. */
export const NODE_SPELLINGS: Spelling[] = [
  {
    cues: ['node "', 'nodes "', 'Node: "'],
    unless: ["UniqueName: ", 'volume "kubernetes.io/', "NUMA"],
    pattern: raw`\b(?:[nN]odes?|new Node:) "{node}"`,
    apart: true,
    examples: ['"Error getting node" err="node "«oak-1»" not found"', 'Controller observed a new Node: "«oak-1»"'],
    counterExamples: ['cannot list resource "nodes" in API group ""', 'csinode "" is missing'],
  },
  {
    cues: [
      "register node ",
      "registered node ",
      "message for node ",
      "Node deletion: ",
      "in cloud provider): ",
      "present in cloud provider: ",
      "timestamp for Node ",
      "route for node ",
      "pods on node [",
    ],
    unless: ['" node="'],
    pattern: raw`(?:(?:to register|[rR]egistered|message for|timestamp for|route for) [nN]ode |Node deletion: |cloud provider\)?: |pods on node \[)(?!with\b|in\b){node}{end}`,
    examples: [
      "Attempting to register node «oak-1» now",
      "Missing timestamp for Node «oak». Assuming now as a timestamp.",
    ],
    counterExamples: ["Unable to register node with API server"],
  },
  {
    cues: [
      " was previously registered",
      " status is now: ",
      " has no CIDR",
      " has CIDR ",
      " hasn't been updated",
      " is NotReady as of",
      " is unresponsive",
      " is healthy again",
      " is ready again",
      " has been rebooted",
    ],
    pattern: raw`\b[nN]ode {node} (?:was previously|status is now|has (?:no )?CIDR|hasn't been|is NotReady|is unresponsive|is (?:healthy|ready) again|has been rebooted)`,
    examples: ["Node «10.3.0.7» was previously registered"],
    counterExamples: ['"Node was previously registered" node=""'],
  },
  {
    cues: ["kube-node-lease/leases/", "/nodes/"],
    pattern: `(?:kube-node-lease/leases|api/v1/nodes)/{node}(?=["/?])`,
    apart: true,
    examples: [
      'Put "https://api.test/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/«oak-1»?timeout=10s"',
    ],
  },
  {
    cues: ["system:node:"],
    pattern: `system:node:{node}"`,
    apart: true,
    examples: ['User "system:node:«oak-1»" cannot get resource'],
  },
  {
    cues: ["--hostname-override="],
    pattern: `FLAG: --hostname-override="{node}"`,
    examples: ['FLAG: --hostname-override="«oak-1»"'],
    counterExamples: ['FLAG: --hostname-override=""'],
  },
];
