import { MINUTE_US } from "../../../model/time.ts";
import { container, error, event, info, journal, POD_UID, podRow, syncError } from "../../wordings/examples.ts";
import { CONTAINER, matching } from "../../wordings/patterns.ts";
import { CONTAINER_RUNS, POD_READY } from "../../wordings/pod-start.ts";
import type { ContainerRun, PodStatus } from "../../wordings/read-status.ts";
import { LAST_EXIT, POD_HEALTHY, POD_NOT_READY } from "../../wordings/status.ts";
import type { StateChange, Values } from "../../wordings/wording.ts";
import { describePod, inNamespaceOf, nameOf, onNode, podLogs, sh, step } from "../commands.ts";
import type { Facts, FailureKind } from "../failure-kind.ts";
import { onceOver } from "../harmless.ts";
import { be, because, ifKnown, its, shared, times } from "../phrases.ts";

const EXIT_MEANINGS = new Map([
  ["126", "its command cannot be run"],
  ["127", "its command is not found"],
  ["137", "killed"],
  ["139", "a segmentation fault"],
  ["143", "told to stop"],
]);

function exitOf(facts: Facts): string | undefined {
  const code = shared(facts, "exitCode");
  return code && `exit code ${code}${facts.lastWords ? "" : ifKnown(": ", EXIT_MEANINGS.get(code))}`;
}

function hasReason(reason: string, pod: PodStatus | undefined, run: ContainerRun | undefined): boolean {
  return (run?.reason ?? pod?.status.replace("Init:", "")) === reason;
}

const CRASH_LOOPING: StateChange = { subject: "pod", state: "crash-looping", recurs: true };

const crashLoop: FailureKind = {
  slug: "crashloop-backoff",
  endsRun: "by itself",
  name: "A container keeps crashing",
  severity: "major",
  subject: ["pod"],
  retryUs: MINUTE_US,
  symptom: true,
  signs: [
    {
      id: "crashloop-back-off",
      versions: "1.17, 1.34, 1.36+",
      caption: "The kubelet holds back the next restart of the pod",
      states: [CRASH_LOOPING],
      cues: ["restarting failed", "with CrashLoopBackOff"],
      match: matching(/back-off (?:\S+ )?restarting failed (?:docker )?container|with CrashLoopBackOff/, CONTAINER),
      examples: [
        syncError(
          `failed to "StartContainer" for "app" with CrashLoopBackOff: "back-off 40s restarting failed container=app pod=till-0_depot(${POD_UID})"`,
        ),
        event("BackOff", "Back-off restarting failed container"),
        syncError('failed to "StartContainer" for "app" with CrashLoopBackOff: "back-off 40s rest>'),
      ],
      counterExamples: [event("BackOff", 'Back-off pulling image "registry.example/till:4.2"')],
    },
    {
      id: "crashloop-status",
      caption: "The snapshot shows the pod in CrashLoopBackOff",
      states: [CRASH_LOOPING],
      inStatus: ({ pod, container }) =>
        hasReason("CrashLoopBackOff", pod, container) && {
          container: container?.name,
          restarts: (container ?? pod)?.restarts,
        },
      examples: [podRow("0/1", "Init:CrashLoopBackOff"), container({ waiting: { reason: "CrashLoopBackOff" } })],
      counterExamples: [podRow("0/1", "ImagePullBackOff")],
    },
  ],
  clearedBy: CONTAINER_RUNS,
  settleUs: 2 * MINUTE_US,
  confirmedBy: [POD_NOT_READY],
  context: [
    LAST_EXIT,
    {
      id: "container-finishes-badly",
      versions: "1.34, 1.36+",
      caption: "A container of the pod exits with an error",
      cues: ["container finished"],
      match: /container finished".* exitCode=(?<exitCode>[1-9]\d*)/,
      examples: [error(`"Generic (PLEG): container finished" podID="${POD_UID}" exitCode=2`)],
      counterExamples: [error(`"Generic (PLEG): container finished" podID="${POD_UID}" exitCode=0`)],
    },
  ],
  groupBy: ["workload"],
  causedBy: [
    "oom-kill",
    "liveness-probe-failed",
    "startup-probe-failed",
    "sandbox-churn",
    "container-start-failed",
    "process-panic",
    "leader-election-lost",
  ],
  title(facts) {
    const restarts = facts.many ? undefined : facts.values.restarts;
    const name = shared(facts, "container");
    const isPodsOwn = facts.pod?.name.startsWith(`${name}-`);
    const details = [isPodsOwn ? "" : ifKnown("container ", name), ifKnown(restarts, " restarts"), exitOf(facts)];
    return `${facts.who} ${be(facts)} crash-looping${ifKnown(" (", details.filter(Boolean).join(", ") || undefined, ")")}${because(facts.lastWords)}`;
  },
  unknowns: ["A back-off does not say why the container exits. The log of its previous run does."],
  nextSteps: (facts) => [podLogs(facts, "previous"), describePod(facts)],
};

/** The limit that an OOM kill's lines give, from the pod's status or from the kernel. */
export function memoryLimitOf({ limit, limitKib }: Values): string | undefined {
  const kib = Number(limitKib);
  if (limit !== undefined || !kib) return limit;
  return kib >= 1024 ? `${Math.round(kib / 1024)}Mi` : `${kib}Ki`;
}

const oomKill: FailureKind = {
  slug: "oom-kill",
  endsRun: "killed",
  name: "A container is killed at its memory limit",
  severity: "major",
  subject: ["pod"],
  retryUs: MINUTE_US,
  timing: "moment",
  signs: [
    {
      id: "oom-kernel-kill",
      versions: "Linux",
      caption: "The kernel kills the process",
      cues: ["cgroup out of memory"],
      match: matching(/Memory cgroup out of memory/, /Kill(?:ed)? process \d+ \((?<process>[^)]+)/),
      examples: [
        journal("kernel", "Memory cgroup out of memory: Killed process 5120 (ruby) total-vm:901200kB"),
        journal("kernel", "Memory cgroup out of memory: Kill process 5120 (ruby) score 1990 or sacrifice child"),
      ],
      counterExamples: [journal("kernel", "Out of memory: Killed process 5120 (ruby) total-vm:901200kB")],
    },
    {
      id: "oom-cgroup-limit",
      versions: "Linux",
      caption: "The cgroup is at its limit",
      cues: ["CONSTRAINT_MEMCG", "as a result of limit"],
      match: matching(/constraint=CONSTRAINT_MEMCG|killed as a result of limit/, /,task=(?<process>[^,]+)/),
      examples: [journal("kernel", "oom-kill:constraint=CONSTRAINT_MEMCG,nodemask=(null),task=ruby,pid=5120,uid=0")],
      counterExamples: [journal("kernel", "oom-kill:constraint=CONSTRAINT_NONE,global_oom,task=ruby,pid=5120,uid=0")],
    },
    {
      id: "oom-runtime-event",
      versions: "containerd 1.6, 2",
      caption: "The runtime reports an OOM kill",
      cues: ["TaskOOM event"],
      match: /TaskOOM event/,
      examples: [info('TaskOOM event container_id:"5f2d7c10"')],
      counterExamples: [info('TaskExit event container_id:"5f2d7c10"')],
    },
    {
      id: "oom-last-state",
      caption: "Its last run was OOM-killed",
      past: true,
      inStatus: ({ lastRun }) =>
        lastRun?.reason === "OOMKilled" && { container: lastRun.name, limit: lastRun.memoryLimit },
      examples: [container({ running: {} }, { terminated: { reason: "OOMKilled", exitCode: 137 } })],
      counterExamples: [container({ running: {} }, { terminated: { reason: "Error", exitCode: 137 } })],
    },
    {
      id: "oom-status",
      caption: "The snapshot shows OOMKilled",
      inStatus: ({ pod, container }) =>
        hasReason("OOMKilled", pod, container) && { container: container?.name, limit: container?.memoryLimit },
      examples: [podRow("0/1", "OOMKilled")],
    },
    {
      id: "oom-at-start",
      versions: "runc 1.1",
      caption: "The limit is too low even to start the container",
      cues: ["OOM-killed", "unable to set memory limit", "Minimum memory limit", "limit_in_bytes"],
      match:
        /(?<atStart>was OOM-killed|possibly OOM-killed|unable to set memory limit|Minimum memory limit allowed|limit_in_bytes: device or resource busy)/,
      examples: [
        event(
          "FailedCreatePodSandBox",
          "Failed to create pod sandbox: runc create failed: container init was OOM-killed (memory limit too low?)",
        ),
        event("Failed", "Error: write /sys/fs/cgroup/memory/kubepods/memory.limit_in_bytes: device or resource busy"),
      ],
    },
  ],
  clearedBy: [POD_READY, POD_HEALTHY],
  settleUs: 2 * MINUTE_US,
  confirmedBy: [POD_NOT_READY],
  context: [
    {
      id: "oom-usage",
      versions: "Linux",
      caption: "Its memory use has reached the limit",
      cues: ["memory: usage"],
      match: /memory: usage \d+kB, limit (?<limitKib>\d+)kB/,
      examples: [journal("kernel", "memory: usage 262144kB, limit 262144kB, failcnt 31")],
      counterExamples: [journal("kernel", "kmem: usage 0kB, limit 9007199254740988kB, failcnt 0")],
    },
    {
      id: "container-memory-limit",
      caption: "The container has a memory limit",
      captionOf: ({ limit }) => limit && `The container's memory limit is ${limit}`,
      inStatus: ({ container }) =>
        container?.ready === false &&
        container.memoryLimit !== undefined && { limit: container.memoryLimit, container: container.name },
      examples: [
        JSON.stringify({
          apiVersion: "v1",
          kind: "Pod",
          metadata: { name: "till-0", namespace: "depot" },
          spec: { containers: [{ name: "app", resources: { limits: { memory: "8Mi" } } }] },
          status: { phase: "Pending", containerStatuses: [{ name: "app", ready: false, state: { waiting: {} } }] },
        }),
      ],
    },
  ],
  groupBy: ["workload"],
  title(facts) {
    const size = memoryLimitOf({ limit: shared(facts, "limit"), limitKib: shared(facts, "limitKib") });
    const limit = `${its(facts)} memory limit${ifKnown(" of ", size)}`;
    if (facts.values.atStart) return `${facts.who} ${be(facts)} OOM-killed while starting: ${limit} is too low`;
    const process = shared(facts, "process");
    const victim = facts.pod ? `${facts.who}${ifKnown(" (", process, ")")}` : `a process${ifKnown(" (", process, ")")}`;
    return `${victim} ${facts.many ? "were" : "was"} OOM-killed${times(facts.attempts)} at ${limit}`;
  },
  unknowns: ["Whether the limit is too low or the program leaks: that takes its memory use over time."],
  nextSteps: (facts) => [
    describePod(facts),
    step("See its memory use now", inNamespaceOf(facts.pod, sh`kubectl top pod ${nameOf(facts.pod)} --containers`)),
    onNode(facts, "list the kernel's kills", "journalctl -k --no-pager | grep -i 'out of memory'"),
  ],
};

const containerExited: FailureKind = {
  slug: "container-exited",
  endsRun: "by itself",
  name: "A container exits with an error",
  severity: "major",
  severityOf: onceOver("minor"),
  subject: ["pod"],
  retryUs: MINUTE_US,
  timing: "moment",
  fallback: true,
  signs: [
    {
      id: "container-exit-status",
      caption: "The snapshot shows that it ended with an error",
      inStatus: ({ pod, container }) =>
        hasReason("Error", pod, container) && { container: container?.name, exitCode: container?.exitCode },
      examples: [podRow("0/1", "Error"), container({ terminated: { reason: "Error", exitCode: 2 } })],
      counterExamples: [podRow("0/1", "Completed")],
    },
  ],
  clearedBy: [POD_HEALTHY],
  groupBy: ["workload"],
  title: (facts) => `${facts.who} exited with an error${ifKnown(" (", exitOf(facts), ")")}${because(facts.lastWords)}`,
  unknowns: ["Why it exited: only the container's own log says."],
  nextSteps: (facts) => [podLogs(facts, "current"), describePod(facts)],
};

const processPanic: FailureKind = {
  slug: "process-panic",
  endsRun: "by itself",
  name: "A Go program panics",
  severity: "major",
  subject: ["writer"],
  retryUs: MINUTE_US,
  timing: "moment",
  signs: [
    {
      id: "go-panic",
      versions: "1.17, 1.34, 1.36+",
      caption: "The program panics",
      cues: ["panic: ", "fatal error: ", "Observed a panic"],
      match: matching(
        // Any program may write "Fatal error:". Go's runtime has reasons of its own, and prints its goroutines.
        /(?:^|\n)(?:panic|fatal error(?=: (?:runtime: |concurrent map|all goroutines|sync: |.{0,400}\n(?:goroutine|runtime stack)))): (?<reason>[^\n]{1,120})|Observed a panic(?: in reconciler)?(?::|" panic=) ?"?(?<reason_2>[^\n\t"]{0,120})/,
        /\n(?!runtime|panic|k8s\.io\/apimachinery\/pkg\/util\/runtime)(?:[\w.-]+\/){0,12}(?<frame>\w+\.[\w.()*]{1,100})\([^()\n]*\)\n/,
      ),
      examples: [
        "panic: assignment to entry in nil map\n\ngoroutine 1 [running]:\nmain.load(0x0)\n\t/src/main.go:14 +0x2c",
        "fatal error: concurrent map writes",
        "fatal error: stack overflow\n\ngoroutine 1 [running]:\nmain.load(0x0)\n\t/src/main.go:14 +0x2c",
        info("Observed a panic in reconciler: runtime error: index out of range"),
        error('Observed a panic: "invalid memory address or nil pointer dereference"'),
      ],
      counterExamples: [error("handler recovered, no panic: all is well"), error("Fatal error: can't open the file")],
    },
  ],
  groupBy: ["reason"],
  causedBy: ["etcd-no-space"],
  title: (facts) =>
    `${facts.who} panicked${times(facts.attempts)}${ifKnown(" in ", shared(facts, "frame"))}${because(facts.values.reason)}`,
  unknowns: ["What input led the program there."],
  nextSteps: (facts) => [podLogs(facts, "previous"), describePod(facts)],
};

export const CONTAINER_KINDS = [crashLoop, oomKill, containerExited, processPanic];
