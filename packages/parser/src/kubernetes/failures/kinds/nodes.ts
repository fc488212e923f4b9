import { MINUTE_US, SECOND_US } from "../../../model/time.ts";
import { error, event, info, journal, nodeCondition, nodeEvent } from "../../wordings/examples.ts";
import { NODE_IS_READY, NODE_JOINED, NODE_REGISTERED } from "../../wordings/nodes.ts";
import { matching, NETWORK_ERRORS, reasons } from "../../wordings/patterns.ts";
import { LOST_WITH_NODE, POD_DELETIONS } from "../../wordings/pod-end.ts";
import type { StateChange } from "../../wordings/wording.ts";
import { API_HEALTH, describeNode, kubeletJournal, onNode, step } from "../commands.ts";
import type { FailureKind } from "../failure-kind.ts";
import { atStartUp, onceOver, stoppedWithin } from "../harmless.ts";
import { be, because, cannot, forHowLong, ifKnown, its, reasonsOf, times } from "../phrases.ts";

const NOT_READY_REASONS = reasons(
  [/stopped posting node status|never posted node status/, "the kubelet stopped reporting"],
  [/container runtime is down/, "the container runtime is down"],
  [/PLEG is not healthy/, "the kubelet cannot list containers (PLEG)"],
  [/NetworkPluginNotReady/, "no pod network"],
  [/node is shutting down/, "shutting down"],
  [/status check may not have completed/, "the kubelet is starting"],
);

const NOT_READY: StateChange = { subject: "node", state: "not-ready" };

const nodeNotReady: FailureKind = {
  slug: "node-not-ready",
  name: "A node is not ready",
  severity: "critical",
  severityOf: onceOver("major"),
  subject: ["node"],
  retryUs: 30 * SECOND_US,
  timing: "state",
  signs: [
    {
      id: "node-goes-not-ready",
      versions: "1.17, 1.34, 1.36+",
      caption: "The node goes NotReady",
      states: [NOT_READY],
      cues: ["NodeNotReady", "became not ready", "Adding it to the Taint queue"],
      match: matching(
        /\bNodeNotReady\b(?!.{1,12}Node is not ready)|Node became not ready|Node (?:\S+ )?is (?:NotReady|unresponsive).{0,100}Adding it to the Taint queue/,
        NOT_READY_REASONS.pattern,
      ),
      examples: [
        nodeEvent("NodeNotReady"),
        info("Node larch-3 is unresponsive as of 2024-06-11 08:15:42 +0000 UTC. Adding it to the Taint queue."),
        info("Recording status change NodeNotReady event message for node larch-3"),
        info('"Node became not ready" node="larch-3" condition={"type":"Ready","status":"False"}'),
      ],
      counterExamples: [nodeEvent("NodeNotSchedulable")],
    },
    {
      id: "pod-lost-with-node",
      versions: "1.34, 1.36+",
      caption: "The node goes NotReady",
      states: [LOST_WITH_NODE],
      cues: ["Node is not ready"],
      match: /NodeNotReady.{1,12}Node is not ready/,
      examples: [event("NodeNotReady", "Node is not ready")],
    },
    {
      id: "node-not-ready-status",
      caption: "The snapshot shows the node not ready",
      states: [NOT_READY],
      inStatus: ({ node = "", message = "" }) =>
        /^(?:NotReady|Unknown)/.test(node) && { reason: NOT_READY_REASONS.pattern.exec(message)?.[0] },
      examples: [nodeCondition("Ready", "Unknown", "Kubelet stopped posting node status.")],
      counterExamples: [nodeCondition("Ready", "True")],
    },
  ],
  clearedBy: NODE_IS_READY,
  endedByStates: ["ready"],
  causedBy: [
    "cni-not-ready",
    "node-heartbeat-failed",
    "pleg-unhealthy",
    "runtime-unavailable",
    "cert-expired",
    "kubelet-start-failed",
    "runtime-stopped",
    "kubelet-stopped",
    "node-memory-pressure",
    "host-session-terminated",
  ],
  harmless: [atStartUp(30 * SECOND_US, "A kubelet reports NotReady until its first checks have run.")],
  title: (facts) =>
    `${facts.who} ${be(facts)} not ready${forHowLong(facts)}${because(reasonsOf(facts, NOT_READY_REASONS.say))}`,
  unknowns: ["Whether the machine, its network or only the kubelet was down: that takes the node's own journal."],
  nextSteps: (facts) => [describeNode(facts), kubeletJournal(facts)],
};

const API_REASONS = reasons(
  [/system:anonymous/, "it has no client certificate yet"],
  [/Unauthorized/, "its credentials are refused"],
  [/is forbidden/, "the API server forbids it"],
  [/etcdserver: /, "etcd fails"],
  ...NETWORK_ERRORS,
);

const heartbeat: FailureKind = {
  slug: "node-heartbeat-failed",
  name: "A kubelet cannot report to the API server",
  severity: "critical",
  severityOf: onceOver("minor"),
  subject: ["node"],
  retryUs: 10 * SECOND_US,
  signs: [
    {
      id: "heartbeat-fails",
      versions: "1.17, 1.34, 1.36+",
      caption: "The heartbeat of the node fails",
      cues: ["lease exists", "updating node status", "to update node status", "to update lease", "update node lease"],
      match: matching(
        /failed to ensure (?:node )?lease exists|Error updating node status, will retry|Unable to update node status|failed to update (?:node )?lease(?:, error|" err=.{0,200}kube-node-lease)/,
        API_REASONS.pattern,
      ),
      examples: [
        error('"Failed to ensure lease exists, will retry" err="context deadline exceeded" interval="7s"'),
        error("failed to ensure node lease exists, will retry in 7s, error: Unauthorized"),
        error('"Error updating node status, will retry" err="error getting node: i/o timeout"'),
      ],
      counterExamples: [info('Could not update node status. Failed to find node "larch-3" in NodeInformer cache.')],
    },
  ],
  clearedBy: [NODE_REGISTERED, ...NODE_IS_READY],
  causedBy: ["apiserver-unreachable", "cert-expired", "etcd-slow"],
  harmless: [
    atStartUp(2 * MINUTE_US, "A new kubelet retries until the API server is up and accepts it.", 15 * SECOND_US),
    stoppedWithin(40 * SECOND_US, "A node is marked NotReady only after 40s without a heartbeat."),
  ],
  title: (facts) =>
    `${facts.who} ${cannot(facts)} send ${its(facts)} heartbeat${forHowLong(facts)}${because(reasonsOf(facts, API_REASONS.say), facts.cause)}`,
  unknowns: ["Whether the fault is on the node, on the way, or at the API server."],
  nextSteps: (facts) => [describeNode(facts), API_HEALTH, kubeletJournal(facts)],
};

const notRegistered: FailureKind = {
  slug: "node-not-registered",
  name: "A kubelet cannot register its node",
  severity: "critical",
  severityOf: onceOver("minor"),
  subject: ["node"],
  retryUs: 10 * SECOND_US,
  signs: [
    {
      id: "registration-fails",
      versions: "1.17, 1.34, 1.36+",
      caption: "The node cannot be registered",
      cues: ["Unable to register node"],
      match: matching(/Unable to register node/, API_REASONS.pattern),
      examples: [error('"Unable to register node with API server" err="connection refused" node="larch-3"')],
    },
    {
      id: "own-node-not-found",
      versions: "1.17, 1.34, 1.36+",
      caption: "The kubelet does not find its own node",
      cues: ['" not found'],
      match:
        /^(?:"Error getting (?:the current )?node|.{0,120}failed to get node info|Failed to initialize CSINode|(?=node ")).{0,200}nodes? "[^"]+" not found/,
      examples: [error('"Error getting node" err="node \\"larch-3\\" not found"'), error('node "larch-3" not found')],
      counterExamples: [error('pod "till-0" not found')],
    },
  ],
  clearedBy: [NODE_REGISTERED, ...NODE_IS_READY],
  causedBy: ["apiserver-unreachable", "cert-expired"],
  harmless: [
    atStartUp(2 * MINUTE_US, "A kubelet does not find its node until it has registered it.", 15 * SECOND_US),
    stoppedWithin(MINUTE_US, "A kubelet does not find its node until it has registered it."),
  ],
  title: (facts) =>
    `${facts.who} ${cannot(facts)} register with the API server${forHowLong(facts)}${because(reasonsOf(facts, API_REASONS.say))}`,
  unknowns: ["Whether the API server is up, and reachable from the node."],
  nextSteps: (facts) => [API_HEALTH, kubeletJournal(facts)],
};

const nodeDeleted: FailureKind = {
  slug: "node-deleted",
  name: "A node is removed from the cluster",
  severity: "minor",
  subject: ["node"],
  retryUs: SECOND_US,
  timing: "moment",
  oftenPlanned: true,
  signs: [
    {
      id: "node-is-deleted",
      versions: "1.17, 1.34, 1.36+",
      caption: "The node is deleted",
      states: [{ subject: "node", state: "deleted" }],
      cues: ["no longer present in cloud", "DeletingNode", "observed a Node deletion", "RemovingNode"],
      match: matching(
        /(?<reason>no longer present in cloud provider)|DeletingNode|observed a Node deletion|RemovingNode/,
      ),
      examples: [
        info("Deleting node (no longer present in cloud provider): larch-3"),
        nodeEvent("RemovingNode", "Node larch-3 event: Removing Node larch-3 from Controller"),
      ],
    },
  ],
  clearedBy: [NODE_JOINED, NODE_REGISTERED],
  causedBy: ["node-not-ready"],
  title: (facts) =>
    `${facts.who} ${facts.many ? "were" : "was"} deleted${facts.values.reason ? `, as the cloud provider no longer had ${facts.many ? "them" : "it"}` : ""}`,
  outcome: (_, recovered) => (recovered ? undefined : "Not seen to join again after the deletion"),
  unknowns: ["Whether it was planned: an upgrade, a scale-down, or a spot instance taken back."],
  nextSteps: () => [step("See the nodes and their ages", "kubectl get nodes -o wide")],
};

const nodeRebooted: FailureKind = {
  slug: "node-rebooted",
  name: "A node reboots",
  severity: "minor",
  subject: ["node"],
  retryUs: SECOND_US,
  timing: "moment",
  oftenPlanned: true,
  signs: [
    {
      id: "node-has-rebooted",
      versions: "1.17, 1.34, 1.36+",
      caption: "The node has a new boot id",
      milestone: { kind: "reboot", program: "node" },
      cues: ["has been rebooted"],
      match: /has been rebooted, boot id/,
      examples: [nodeEvent("Rebooted", "Node larch-3 has been rebooted, boot id: 5f2d7c10")],
      counterExamples: [event("Killing", "Stopping container app")],
    },
  ],
  clearedBy: NODE_IS_READY,
  title: (facts) => `${facts.who} rebooted${facts.many ? "" : times(facts.attempts)}`,
  outcome: (_, recovered) => (recovered ? "Ready again after the reboot" : undefined),
  unknowns: ["Whether it was planned."],
  nextSteps: (facts) => [onNode(facts, "read the end of the previous boot", "journalctl -b -1 --no-pager -n 200")],
};

const sessionTerminated: FailureKind = {
  slug: "host-session-terminated",
  name: "A host's sessions end, and its log with them",
  severity: "major",
  subject: ["node"],
  // A host that goes down logs next to nothing after the last of these.
  retryUs: 3 * SECOND_US,
  timing: "moment",
  signs: [
    {
      id: "shutdown-target-reached",
      versions: "systemd 252",
      caption: "A systemd manager shuts down: the host's, or only a user's",
      cues: ["Reached target"],
      match: /^Reached target (?:\S+\.target - )?(?:System )?(?:Shutdown|Power[- ]Off|Reboot)/,
      examples: [journal("systemd[3310]", "Reached target Shutdown.")],
      counterExamples: [journal("systemd[1]", "Reached target Timers.")],
    },
    {
      id: "sshd-terminated",
      caption: "sshd is told to stop",
      cues: ["Exiting on signal", "; terminating."],
      match: /^(?:Exiting on|Received) signal 15(?:$|; terminating)/,
      examples: [journal("sshd[3308]", "Exiting on signal 15")],
    },
  ],
  context: POD_DELETIONS,
  harmless: [
    {
      reason: "The host's log goes on, so this was a logout or a restart of sshd.",
      when: "the host's log goes on, with no reboot",
      holds: (history) => history.fellSilent && !history.rebootFollows,
    },
  ],
  title: (facts) =>
    `The sessions on ${facts.who} were terminated${ifKnown(" just after ", facts.pods, " was deleted")}, and ${its(facts)} log breaks off`,
  unknowns: ["What sent the signal, and whether the host shut down: a user's systemd logs the same words at logout."],
  nextSteps: (facts) => [
    onNode(facts, "read the end of the previous boot", "journalctl -b -1 --no-pager -n 200"),
    onNode(facts, "list the shutdowns and boots", "last -x shutdown reboot"),
  ],
};

export const NODE_KINDS = [nodeNotReady, heartbeat, notRegistered, nodeDeleted, nodeRebooted, sessionTerminated];
