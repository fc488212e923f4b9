import { MINUTE_US, SECOND_US } from "../../../model/time.ts";
import { error, event, info, journal, nodeCondition, POD_UID, syncError } from "../../wordings/examples.ts";
import { NODE_IS_READY } from "../../wordings/nodes.ts";
import { matching } from "../../wordings/patterns.ts";
import { PROBABLY_TERMINATING } from "../../wordings/pod-end.ts";
import { NEVER_STARTED, POD_IS_SET_UP } from "../../wordings/pod-start.ts";
import { POD_NOT_READY, POD_NOT_STARTED, POD_TERMINATING } from "../../wordings/status.ts";
import { describeNode, describePod, onNode, sh, step } from "../commands.ts";
import type { Facts, FailureKind } from "../failure-kind.ts";
import { atStartUp, clearedWithin, onceOver, stoppedWithin } from "../harmless.ts";
import { be, because, cannot, forHowLong, ifKnown, its, shared, times } from "../phrases.ts";

const PLUGIN = /plugin type="(?<plugin>[\w-]+)"/;
const NETWORK_PODS = step("See the network add-on's pods", "kubectl get pods -n kube-system -o wide");

function pluginError(facts: Facts): string {
  if (facts.causedBy("runtime-unavailable")) return because("the container runtime does not answer");
  const plugin = shared(facts, "plugin");
  return because(plugin ? `the ${plugin} network plugin fails${ifKnown(" (", facts.cause, ")")}` : facts.cause);
}

const cniNotReady: FailureKind = {
  slug: "cni-not-ready",
  name: "A node has no pod network",
  severity: "critical",
  severityOf: onceOver("major"),
  subject: ["node"],
  retryUs: 5 * SECOND_US,
  signs: [
    {
      id: "cni-uninitialised",
      versions: "1.17; containerd 1.6, 2",
      caption: "The network plugin is not ready",
      cues: ["NetworkPluginNotReady", "cni config uninitialized", "cni plugin not initialized", "update cni config"],
      match: matching(
        /NetworkPluginNotReady|cni config uninitialized|cni plugin not initialized|Unable to update cni config/,
      ),
      examples: [
        error('"Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady"'),
        error("Unable to update cni config: no networks found in /etc/cni/net.d"),
        nodeCondition("Ready", "False", "container runtime network not ready: cni plugin not initialized"),
      ],
      counterExamples: [info('"Container runtime status" status="NetworkReady=true"')],
    },
  ],
  clearedBy: NODE_IS_READY,
  harmless: [
    atStartUp(2 * MINUTE_US, "A new node has no pod network until the network add-on has started on it."),
    stoppedWithin(2 * MINUTE_US, "The network add-on was soon up."),
  ],
  title: (facts) =>
    `${facts.who} ${be(facts)} without a pod network${forHowLong(facts)}: no CNI plugin ${facts.ongoing ? "is" : "was"} configured`,
  unknowns: ["Whether the network add-on is not installed, or its pod on this node fails."],
  nextSteps: (facts) => [NETWORK_PODS, onNode(facts, "see the CNI configuration", "ls -l /etc/cni/net.d /opt/cni/bin")],
};

const STARTING = {
  severity: "major",
  subject: ["pod"],
  retryUs: 30 * SECOND_US,
  clearedBy: POD_IS_SET_UP,
  confirmedBy: [POD_NOT_STARTED],
} satisfies Partial<FailureKind>;

const ipExhaustion: FailureKind = {
  ...STARTING,
  slug: "ip-exhaustion",
  name: "No IP address is left for a pod",
  signs: [
    {
      id: "no-ip-left",
      versions: "CNI host-local",
      caption: "No address is free",
      cues: [
        "no IP addresses available",
        "failed to assign an IP",
        "no more IPs",
        "range is full",
        "no IPs",
        "No available addresses",
        "failed to request",
      ],
      match: matching(
        /no IP addresses available|failed to assign an IP address|no more IPs|ipam.{0,80}range is full|no IPs (?:currently )?available|allocate address: No available addresses|Assigned 0 out of \d+ requested IPv/,
        /in range set: (?<range>[\da-f.:-]+)/,
      ),
      examples: [
        event("FailedCreatePodSandBox", "no IP addresses available in range set: 10.8.3.1-10.8.3.254"),
        syncError("IPAM Invoker Add failed with error: Failed to allocate address: No available addresses"),
        syncError("failed to request IPv4 addresses: Assigned 0 out of 1 requested IPv4 addresses"),
        syncError("add cmd: failed to assign an IP address to container"),
      ],
    },
  ],
  title: (facts) =>
    `${facts.who} ${cannot(facts)} get an IP address${forHowLong(facts)}${ifKnown(": none is free in ", shared(facts, "range"))}`,
  unknowns: ["Whether the addresses are in use or leaked."],
  nextSteps: (facts) => [
    step("List the node's pods", sh`kubectl get pods -A -o wide --field-selector spec.nodeName=${facts.node?.name}`),
    onNode(facts, "list the addresses that are reserved", "ls -R /var/lib/cni/networks"),
  ],
};

const sandboxCreate: FailureKind = {
  ...STARTING,
  slug: "sandbox-create-failed",
  name: "A pod's sandbox cannot be created",
  signs: [
    {
      id: "sandbox-create-fails",
      versions: "1.17, 1.34, 1.36+; containerd 1.6, 2",
      caption: "The pod gets no sandbox",
      states: [NEVER_STARTED],
      cues: [
        "create pod sandbox",
        "CreatePodSandbox",
        "create sandbox for pod",
        "RunPodSandbox from",
        " failed, error",
        "SetupNetworkError",
      ],
      match: matching(
        /Failed (?:to )?create (?:pod sandbox|sandbox for pod)|(?:CreatePodSandbox|SetupNetwork)Error|(?:Create|Run)PodSandbox (?:for|from) .{0,300}failed/,
        PLUGIN,
      ),
      examples: [
        event("FailedCreatePodSandBox", 'Failed to create pod sandbox: plugin type="flannel" failed (add): no subnet'),
        event("FailedCreatePodSandBox", "Failed create pod sandbox."),
        syncError('failed to "SetupNetwork" for "till-0_depot" with SetupNetworkError: "no subnet"'),
        journal(
          "containerd[7]",
          'level=error msg="RunPodSandbox for name:\\"till-0\\" attempt:1 failed, error" error="x"',
        ),
        error('"RunPodSandbox from runtime service failed" err="context deadline exceeded"'),
      ],
      counterExamples: [info('"No sandbox for pod can be found. Need to start a new one" pod="depot/till-0"')],
    },
  ],
  groupBy: ["plugin"],
  wraps: ["ip-exhaustion", "oom-kill", "image-pull-failed"],
  causedBy: ["cni-not-ready", "ip-exhaustion", "runtime-unavailable", "cgroup-driver-mismatch"],
  harmless: [stoppedWithin(MINUTE_US, "The kubelet's next tries worked, or the pod was on its way out.")],
  title: (facts) => `${facts.who} ${cannot(facts)} get a sandbox${forHowLong(facts)}${pluginError(facts)}`,
  unknowns: ["The runtime's and the network plugin's own logs hold the rest of the error."],
  nextSteps: (facts) => [
    describePod(facts),
    NETWORK_PODS,
    onNode(facts, "read the runtime's log", "journalctl -u containerd -u crio --no-pager -n 300"),
  ],
};

const sandboxChurn: FailureKind = {
  slug: "sandbox-churn",
  name: "A pod's sandbox keeps being replaced",
  severity: "major",
  subject: ["pod"],
  retryUs: 30 * SECOND_US,
  signs: [
    {
      id: "sandbox-changed",
      versions: "1.17, 1.34, 1.36+",
      caption: "The sandbox is replaced",
      cues: ["Pod sandbox changed"],
      match: /Pod sandbox changed, it will be killed/,
      examples: [event("SandboxChanged", "Pod sandbox changed, it will be killed and re-created.")],
    },
  ],
  confirmedBy: [POD_NOT_READY],
  causedBy: ["cgroup-driver-mismatch", "sandbox-create-failed", "oom-kill", "ip-exhaustion"],
  harmless: [
    {
      reason: "A sandbox is made anew after its node or runtime restarts.",
      when: "it happens fewer than 4 times",
      holds: (history) => history.attempts < 4,
    },
  ],
  title: (facts) => `${facts.who} had ${its(facts)} sandbox killed and made anew${times(facts.attempts)}`,
  unknowns: ["What kills the sandbox. Often the kubelet and containerd disagree on the cgroup driver."],
  nextSteps: (facts) => [
    onNode(facts, "see containerd's cgroup driver", "containerd config dump | grep SystemdCgroup"),
    onNode(facts, "see the kubelet's", "grep cgroupDriver /var/lib/kubelet/config.yaml"),
  ],
};

const stuckTerminating: FailureKind = {
  slug: "pod-stuck-terminating",
  name: "A pod cannot be stopped",
  severity: "major",
  subject: ["pod"],
  retryUs: 30 * SECOND_US,
  signs: [
    {
      id: "pod-kill-event",
      versions: "1.17, 1.34, 1.36+",
      caption: "The kubelet cannot stop the pod",
      states: [PROBABLY_TERMINATING],
      cues: ["FailedKillPod"],
      match: matching(/FailedKillPod/, PLUGIN),
      examples: [event("FailedKillPod", `error killing pod: failed to "KillPodSandbox" for "${POD_UID}"`)],
    },
    {
      id: "pod-kill-fails",
      versions: "1.17, 1.34, 1.36+",
      caption: "The kubelet cannot stop the pod",
      cues: [
        "Failed killing the pod",
        "error killing pod",
        "Failed to stop sandbox",
        "KillPodSandboxError",
        "KillContainerError",
        "StopPodSandbox from",
        'StopPodSandbox "',
      ],
      match: matching(
        [
          /^(?!.*FailedKillPod)/,
          /Failed killing the pod|error killing pod|^"?Failed to stop sandbox|Kill(?:PodSandbox|Container)Error|StopPodSandbox (?:"\w+" )?from runtime service failed/,
        ],
        PLUGIN,
      ),
      examples: [
        error('"Failed to stop sandbox" podSandboxID={Type:docker ID:5f2d7c10}'),
        error('Failed killing the pod "till-0": operation timeout'),
        error('"StopPodSandbox from runtime service failed" err="context deadline exceeded"'),
      ],
      counterExamples: [info('"Killing container with a grace period" pod="depot/till-0" gracePeriod=30')],
    },
  ],
  endedByStates: ["deleted"],
  confirmedBy: [POD_TERMINATING],
  groupBy: ["plugin"],
  causedBy: ["node-not-ready", "runtime-unavailable", "unmount-failed"],
  harmless: [
    clearedWithin(MINUTE_US, "The pod was soon gone."),
    stoppedWithin(30 * SECOND_US, "The kubelet's next try to stop the pod logged no error."),
  ],
  title: (facts) => `${facts.who} ${be(facts)} stuck terminating${forHowLong(facts)}${pluginError(facts)}`,
  unknowns: ["Whether the pod's processes still run."],
  nextSteps: (facts) => [describePod(facts), onNode(facts, "list the sandboxes", "crictl pods"), describeNode(facts)],
};

export const SANDBOX_KINDS = [cniNotReady, ipExhaustion, sandboxCreate, sandboxChurn, stuckTerminating];
