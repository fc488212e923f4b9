import { info, journal, kubelet, nodeEvent } from "./examples.ts";
import { matching } from "./patterns.ts";
import type { Wording } from "./wording.ts";

function startOf(program: string): Pick<Wording, "caption" | "milestone"> {
  return { caption: `The ${program} starts`, milestone: { kind: "restart", program } };
}

const KUBELET_START = {
  ...startOf("kubelet"),
  caption: "The kubelet starts on the node",
  outcome: "Recovered when the kubelet started and stayed up",
  startUp: true,
} satisfies Partial<Wording>;

/** The journal's line and the Event. Each comes once for each start. */
export const KUBELET_STARTS: Wording[] = [
  {
    ...KUBELET_START,
    id: "kubelet-has-started",
    versions: "1.17, 1.34",
    cues: ["Started kubelet"],
    match: /^"?Started kubelet(?:"|$| v\d)/,
    examples: [kubelet('"Started kubelet"'), kubelet("Started kubelet v1.9.4")],
    counterExamples: [journal("systemd[1]", "Started kubelet: The Kubernetes Node Agent.")],
  },
  {
    ...KUBELET_START,
    id: "kubelet-start-event",
    versions: "1.17, 1.34, 1.36+",
    cues: ["Starting kubelet."],
    match: /^"Starting: Starting kubelet\./,
    examples: [nodeEvent("Starting", "Starting kubelet.")],
    counterExamples: [kubelet('"Starting kubelet main sync loop"')],
  },
];

export const PROGRAM_STARTS: Wording[] = [
  {
    id: "program-has-started",
    versions: "1.17, 1.34, 1.36+",
    caption: "The program starts",
    startUp: true,
    cues: [
      "Golang settings",
      "Version: ",
      "Kubelet version",
      "Generated self-signed cert",
      "to acquire leader lease",
      "starting containerd",
    ],
    match: matching(
      /^"?(?:Golang settings|Version: v?\d|Kubelet version|Generated self-signed cert|starting containerd|attempting to acquire leader lease(?!.{1,20}kube-system\/kube-controller-manager\b))/,
    ),
    examples: [info('"Golang settings" GOGC="" GOMAXPROCS="" GOTRACEBACK=""'), info("Version: v1.18.6")],
  },
  {
    id: "kernel-has-started",
    caption: "The kernel starts",
    milestone: { kind: "reboot", program: "kernel" },
    cues: ["Linux version <*>"],
    match: /^(?:\[ *0\.0+\] )?Linux version \d/,
    examples: [journal("kernel", "Linux version 6.8.0-41-generic (buildd@forge) #41 SMP")],
    counterExamples: [journal("kubelet[8]", "This needs Linux version 5.8 or later")],
  },
  {
    ...startOf("container runtime"),
    id: "runtime-has-started",
    versions: "containerd 1.6; CRI-O 1.20, 1.30",
    startUp: true,
    cues: ["containerd successfully booted", "Starting CRI-O, version", "Daemon has completed initialization"],
    match: /^"?(?:containerd successfully booted|Starting CRI-O, version|Daemon has completed initialization)/,
    examples: [journal("containerd[7]", 'level=info msg="containerd successfully booted in 0.04s"')],
  },
  {
    ...startOf("kube-apiserver"),
    id: "apiserver-has-started",
    versions: "1.17, 1.34",
    cues: ["external host was not specified"],
    match: /^external host was not specified, using /,
    examples: [journal("kube-apiserver[9]", "external host was not specified, using 10.3.0.7")],
  },
  {
    ...startOf("kube-controller-manager"),
    id: "controller-manager-has-started",
    versions: "1.17, 1.34, 1.35, 1.36+",
    startUp: true,
    cues: ["attempting to acquire leader lease"],
    match: /^"?[aA]ttempting to acquire leader lease.{1,20}kube-system\/kube-controller-manager\b/,
    examples: [
      journal(
        "kube-controller-manager[9]",
        "attempting to acquire leader lease kube-system/kube-controller-manager...",
      ),
    ],
    counterExamples: [journal("operator[9]", "attempting to acquire leader lease depot/till-operator...")],
  },
  {
    ...startOf("kube-scheduler"),
    id: "scheduler-has-started",
    versions: "1.17, 1.34, 1.36+",
    cues: ["Starting Kubernetes Scheduler"],
    match: /^"?Starting Kubernetes Scheduler(?:"| version)/,
    examples: [journal("kube-scheduler[9]", '"Starting Kubernetes Scheduler" version="v1.31.2"')],
    counterExamples: [journal("systemd[1]", "Starting Kubernetes Scheduler...")],
  },
  {
    ...startOf("etcd"),
    id: "etcd-has-started",
    versions: "etcd 3.4",
    startUp: true,
    cues: ["starting an etcd server", "etcd Version: "],
    match: /^"?starting an etcd server|etcd Version: \d/,
    examples: [journal("etcd[9]", '{"level":"info","ts":"2024-06-11T08:15:42Z","msg":"starting an etcd server"}')],
  },
];
