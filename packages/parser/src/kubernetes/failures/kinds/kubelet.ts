import { MINUTE_US, SECOND_US } from "../../../model/time.ts";
import { error, event, info, journal, nodeCondition } from "../../wordings/examples.ts";
import { NODE_IS_READY } from "../../wordings/nodes.ts";
import { matching, reasons } from "../../wordings/patterns.ts";
import { KUBELET_STARTS } from "../../wordings/program-starts.ts";
import { KUBELET_NOT_READY } from "../../wordings/status.ts";
import { describeNode, kubeletJournal, onNode, sh } from "../commands.ts";
import type { FailureKind } from "../failure-kind.ts";
import { onceOver, stoppedWithin } from "../harmless.ts";
import { because, cannot, forHowLong, ifKnown, reasonsOf, shared, times } from "../phrases.ts";

const RUNTIME_STATUS = "systemctl status containerd crio docker --no-pager";

const NODE_SERVICE = {
  severity: "critical",
  severityOf: onceOver("major"),
  subject: ["node"],
  retryUs: 10 * SECOND_US,
} satisfies Partial<FailureKind>;

const RUNTIME_REASONS = reasons(
  [/unknown service runtime/, "it does not serve the CRI version that the kubelet needs"],
  [/connect: no such file/, "its socket does not exist"],
  [/connection refused/, "its socket refuses connections"],
);

const runtimeUnavailable: FailureKind = {
  ...NODE_SERVICE,
  slug: "runtime-unavailable",
  name: "The container runtime does not answer",
  signs: [
    {
      id: "runtime-is-down",
      versions: "1.17, 1.34, 1.36+",
      caption: "The kubelet finds the runtime down on the node",
      cues: ["container runtime is down"],
      // Old kubelets say so as they start, before their first check.
      match: /container runtime is down(?!.{0,80}last seen active 2562047h)/,
      examples: [
        info("skipping pod synchronization - [container runtime is down]"),
        nodeCondition("Ready", "False", "container runtime is down"),
      ],
      counterExamples: [
        info("[container runtime is down PLEG is not healthy: pleg was last seen active 2562047h47m ago]"),
      ],
    },
    {
      id: "runtime-call-fails",
      caption: "A call to the runtime fails on the node",
      cues: [".sock: connect", ".sock: timeout", "unknown service", "connect to the Docker daemon"],
      match: matching(
        /(?<runtime>containerd|crio|cri-dockerd|dockershim|docker)\.sock: (?:connect|timeout)|unknown service runtime\.v|Cannot connect to the (?<runtime_2>Docker) daemon/,
        RUNTIME_REASONS.pattern,
      ),
      examples: [
        error("transport: Error while dialing: dial unix:///run/containerd/containerd.sock: timeout"),
        error(
          '"Version from runtime service failed" err="dial unix /run/containerd/containerd.sock: connect: connection refused"',
        ),
        event(
          "FailedCreatePodSandBox",
          "rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService",
        ),
      ],
      counterExamples: [error("dial unix /csi/csi.sock: connect: connection refused")],
    },
  ],
  clearedBy: NODE_IS_READY,
  // A node's status lags behind its runtime.
  settleUs: MINUTE_US,
  confirmedBy: [KUBELET_NOT_READY],
  causedBy: ["node-memory-pressure", "runtime-stopped"],
  harmless: [stoppedWithin(10 * SECOND_US, "Calls fail for a moment while the runtime starts or restarts.")],
  title: (facts) =>
    `The container runtime${ifKnown(" (", shared(facts, "runtime"), ")")} on ${facts.who} ${facts.ongoing ? "is" : "was"} down${forHowLong(facts)}${because(reasonsOf(facts, RUNTIME_REASONS.say))}`,
  unknowns: ["Why the runtime stopped: its own journal says."],
  nextSteps: (facts) => [
    onNode(facts, "see whether the runtime runs", RUNTIME_STATUS),
    onNode(facts, "read its log", "journalctl -u containerd -u crio -u docker --no-pager -n 300"),
  ],
};

const plegUnhealthy: FailureKind = {
  ...NODE_SERVICE,
  slug: "pleg-unhealthy",
  name: "The kubelet cannot list containers (PLEG)",
  signs: [
    {
      id: "pleg-stalled",
      versions: "1.17, 1.34, 1.36+",
      caption: "The kubelet's last list of containers is too old",
      provesHarm: true,
      cues: ["pleg was last seen active"],
      // Old kubelets log the largest duration there is, 2562047h, before the first list.
      match: /pleg was last seen active (?!2562047h)/,
      examples: [
        error(
          '"Skipping pod synchronization" err="PLEG is not healthy: pleg was last seen active 3m4.1s ago; threshold is 3m0s"',
        ),
      ],
      counterExamples: [info("PLEG is not healthy: pleg was last seen active 2562047h47m16.854775807s ago")],
    },
    {
      id: "pleg-not-started",
      versions: "1.17, 1.34, 1.36+",
      caption: "The kubelet has yet to list its containers",
      cues: ["pleg has yet to be successful", "status check may not have completed", "pleg was last seen active"],
      match: /pleg has yet to be successful|status check may not have completed yet|last seen active 2562047h/,
      examples: [error('"Skipping pod synchronization" err="PLEG is not healthy: pleg has yet to be successful"')],
    },
  ],
  clearedBy: NODE_IS_READY,
  causedBy: ["runtime-unavailable"],
  harmless: [
    {
      reason: "The kubelet logs this until its first list of containers.",
      when: "no list has been made yet, for less than 30s at a time",
      holds: (history) => !history.harmProven && !history.confirmed && history.longestStretchUs < 30 * SECOND_US,
    },
  ],
  title: (facts) =>
    `The kubelet on ${facts.who} ${cannot(facts)} list its containers${forHowLong(facts)}, which stops all pod changes (PLEG is not healthy)`,
  unknowns: ["Which container or call hangs. The stall began three minutes before the first message."],
  nextSteps: (facts) => [
    onNode(facts, "see whether the runtime answers", "timeout 20 crictl ps -a"),
    onNode(facts, "see whether it runs", RUNTIME_STATUS),
    describeNode(facts),
  ],
};

const STARTING = {
  ...NODE_SERVICE,
  clearedBy: [...KUBELET_STARTS, ...NODE_IS_READY],
  // Some checks fail only after "Started kubelet".
  settleUs: 5 * SECOND_US,
} satisfies Partial<FailureKind>;

const START_REASONS = reasons(
  [/running with swap on/, "swap is on"],
  [/not run on a host using cgroup v1/, "the host uses cgroup v1, which it refuses unless failCgroupV1 is false"],
  [/failed to load kubelet config file/, "its configuration file cannot be loaded"],
  [/unable to load (?:bootstrap kubeconfig|client CA file)/, "its credentials cannot be loaded"],
  [/unknown flag: (--[\w-]+)/, "it no longer knows the flag $1"],
  [/is different from docker cgroup driver/, "its cgroup driver differs from Docker's"],
  [/validate (?:service connection|CRI)/, "it cannot use the container runtime"],
);

const kubeletStart: FailureKind = {
  ...STARTING,
  slug: "kubelet-start-failed",
  endsRun: "by itself",
  unit: "kubelet",
  name: "The kubelet exits as it starts",
  signs: [
    {
      id: "kubelet-gives-up",
      versions: "1.17, 1.34, 1.36+",
      caption: "The kubelet gives up",
      provesHarm: true,
      cues: [
        "to run Kubelet",
        "load kubelet config",
        "Failed to start ContainerManager",
        "Failed to start cAdvisor",
        "parse kubelet flag",
      ],
      match: matching(
        /failed to (?:run Kubelet|load kubelet config file|start (?:ContainerManager|cAdvisor)|parse kubelet flag)/,
        START_REASONS.pattern,
      ),
      examples: [
        error('"command failed" err="failed to run Kubelet: running with swap on is not supported"'),
        error('"Failed to run kubelet" err="no such file or directory"'),
      ],
      counterExamples: [info('"Started kubelet"')],
    },
    {
      id: "kubelet-config-invalid",
      versions: "1.34, 1.36+",
      caption: "The kubelet refuses its configuration",
      addedLater: true,
      provesHarm: true,
      cues: ["validate kubelet configuration"],
      match: matching(/^(?!.*failed to run Kubelet).*failed to validate kubelet configuration/, START_REASONS.pattern),
      examples: [
        error(
          '"command failed" err="failed to validate kubelet configuration, error: kubelet is configured to not run on a host using cgroup v1."',
        ),
      ],
    },
    {
      id: "kubelet-unit-fails",
      versions: "systemd 252",
      caption: "systemd finds that the kubelet has failed",
      cues: ["kubelet.service"],
      match:
        /kubelet\.service(?:: Failed with result|: [Mm]ain process exited, code=exited, status=[1-9]| entered failed state| failed)/,
      examples: [
        journal("systemd[1]", "kubelet.service: Failed with result 'exit-code'."),
        journal("systemd[1]", "kubelet.service: main process exited, code=exited, status=255/n/a"),
      ],
      counterExamples: [journal("systemd[1]", "kubelet.service: Deactivated successfully.")],
    },
  ],
  causedBy: ["cgroup-driver-mismatch", "inotify-exhausted", "cert-expired", "runtime-unavailable", "runtime-stopped"],
  harmless: [
    {
      reason: "A new kubelet restarts until kubeadm has written its configuration, and this one soon stayed up.",
      when: "it starts for good within 2m",
      holds: (history) => history.recovered && history.lastedUs <= 2 * MINUTE_US,
    },
  ],
  title: (facts) =>
    `The kubelet on ${facts.who} ${cannot(facts)} start${forHowLong(facts)}${because(reasonsOf(facts, START_REASONS.say), facts.lastWords, facts.harmProven ? facts.cause : undefined)}`,
  unknowns: ["What changed on the node since the kubelet last ran."],
  nextSteps: (facts) => [kubeletJournal(facts), onNode(facts, "see its flags", "systemctl cat kubelet")],
};

const cgroupMismatch: FailureKind = {
  ...STARTING,
  slug: "cgroup-driver-mismatch",
  name: "The kubelet and the runtime use different cgroup drivers",
  signs: [
    {
      id: "cgroup-drivers-differ",
      versions: "1.17; runc 1.1",
      caption: "The drivers differ",
      cues: ["kubelet cgroup driver", "expected cgroupsPath"],
      match:
        /kubelet cgroup driver: "(?<kubelet>\w+)" is different from docker cgroup driver: "(?<runtime>\w+)|expected cgroupsPath to be of format/,
      examples: [
        error(
          'failed to run Kubelet: misconfiguration: kubelet cgroup driver: "systemd" is different from docker cgroup driver: "cgroupfs"',
        ),
        error('runc create failed: expected cgroupsPath to be of format "slice:prefix:name" for systemd cgroups'),
      ],
    },
  ],
  title: ({ who, values }) =>
    `The kubelet on ${who} and its runtime use different cgroup drivers${ifKnown(": ", values.kubelet, " and ", values.runtime)}`,
  unknowns: ["Which of the two settings changed."],
  nextSteps: (facts) => [
    // Only the kubelet's own check of Docker names the two drivers.
    ...(facts.values.runtime
      ? [onNode(facts, "see Docker's driver", "docker info --format '{{.CgroupDriver}}'")]
      : [
          onNode(facts, "see containerd's driver", "containerd config dump | grep SystemdCgroup"),
          onNode(facts, "see CRI-O's, if it runs instead", "crio config | grep cgroup_manager"),
        ]),
    onNode(facts, "see the kubelet's", "grep cgroupDriver /var/lib/kubelet/config.yaml"),
  ],
};

const inotifyExhausted: FailureKind = {
  ...STARTING,
  slug: "inotify-exhausted",
  name: "A node runs out of inotify instances or watches",
  signs: [
    {
      id: "inotify-limit",
      caption: "An inotify limit is reached",
      cues: ["inotify", "fsnotify watcher"],
      match:
        /(?:inotify_init|inotify object|fsnotify watcher)\w*: [Tt]oo many open files|inotify_add_watch .{0,600}: (?<watches>no space left)/,
      examples: [
        error('"Failed to start cAdvisor" err="inotify_init: too many open files"'),
        journal("systemd[1]", "Failed to create control group inotify object: Too many open files"),
        error("inotify_add_watch /sys/fs/cgroup/cpu/kubepods: no space left on device"),
      ],
      counterExamples: [error("inotify_add_watch /sys/fs/cgroup/cpu/kubepods: no such file or directory")],
    },
  ],
  title: ({ who, values }) =>
    `${who} ran out of inotify ${values.watches ? "watches (fs.inotify.max_user_watches, not a full disk)" : "instances (fs.inotify.max_user_instances)"}`,
  unknowns: ["Which processes hold them."],
  nextSteps: (facts) => [
    onNode(facts, "see the limits", "sysctl fs.inotify"),
    onNode(facts, "list the instances by process", "find /proc/*/fd -lname anon_inode:inotify"),
  ],
};

const serviceFailed: FailureKind = {
  ...NODE_SERVICE,
  slug: "node-service-failed",
  endsRun: "by itself",
  name: "A node's Kubernetes or runtime service keeps failing",
  retryUs: 10 * SECOND_US,
  timing: "moment",
  signs: [
    {
      id: "service-unit-fails",
      versions: "systemd 252",
      caption: "systemd finds that the service has failed",
      cues: ["Failed with result"],
      match:
        /^(?<unit>(?:k3s|rke2|k0s|snap\.microk8s|containerd|crio|docker|etcd|kube-)[\w.-]*)\.service: Failed with result '(?<result>[\w-]+)/,
      examples: [journal("systemd[1]", "containerd.service: Failed with result 'exit-code'.")],
      counterExamples: [journal("systemd[1]", "motd-news.service: Failed with result 'exit-code'.")],
    },
  ],
  identifiedBy: ["unit"],
  groupBy: ["unit"],
  causedBy: [
    "etcd-unavailable",
    "etcd-no-space",
    "leader-election-lost",
    "process-panic",
    "cert-expired",
    "runtime-stopped",
    "component-stopped",
  ],
  title: ({ who, values, attempts, lastWords }) =>
    `${values.unit} on ${who} failed${times(attempts)}${values.result === "timeout" ? ": it did not start or stop in time" : ` (${values.result})`}${because(lastWords)}`,
  unknowns: ["systemd gives no reason. The service's last lines before each exit do."],
  nextSteps: (facts) => [onNode(facts, "read its log", sh`journalctl -u ${facts.values.unit} --no-pager -n 300`)],
};

export const KUBELET_KINDS = [
  runtimeUnavailable,
  plegUnhealthy,
  kubeletStart,
  cgroupMismatch,
  inotifyExhausted,
  serviceFailed,
];
