import { MINUTE_US } from "../../../model/time.ts";
import { error, event, info, journal, nodeCondition, nodeEvent, podRow } from "../../wordings/examples.ts";
import { matching } from "../../wordings/patterns.ts";
import { FINISHED } from "../../wordings/pod-end.ts";
import { NODE_CONDITIONS_LISTED } from "../../wordings/status.ts";
import type { Wording } from "../../wordings/wording.ts";
import { describeNode, describePod, onNode, step } from "../commands.ts";
import type { Facts, FailureKind } from "../failure-kind.ts";
import { be, because, forHowLong, ifKnown, shared } from "../phrases.ts";

const POD_EVICTED: Wording = {
  id: "pod-was-evicted",
  versions: "1.17, 1.34, 1.36+",
  caption: "A pod is evicted",
  states: [FINISHED],
  cues: ["evicted successfully"],
  match: /evicted successfully/,
  examples: [info('"Eviction manager: pod is evicted successfully" pod="depot/till-0"')],
};

interface Pressure {
  condition: string;
  /** The reasons of the Events that begin and end it. */
  begins: string;
  ends: string;
  /** The eviction manager's names for what is short. */
  resources: string[];
}

function pressureWordings({ condition, begins, ends, resources }: Pressure): Pick<FailureKind, "signs" | "clearedBy"> {
  const id = condition.replace("Pressure", "").toLowerCase();
  const short = `(?:${resources.join("|")})`;
  return {
    signs: [
      {
        id: `${id}-pressure-begins`,
        versions: "1.17, 1.34, 1.36+",
        caption: `The node reports ${condition}`,
        cues: [begins],
        match: new RegExp(begins),
        examples: [nodeEvent(begins)],
        counterExamples: [nodeEvent(ends)],
      },
      {
        id: `${id}-pressure-status`,
        caption: `The node reports ${condition}`,
        inStatus: (status) => status.condition?.type === condition && status.condition.status === "True",
        examples: [nodeCondition(condition, "True")],
        counterExamples: [nodeCondition(condition, "Unknown")],
      },
      {
        id: `${id}-reclaimed`,
        versions: "1.17, 1.34, 1.36+",
        caption: "The kubelet evicts to reclaim it",
        cues: ["to reclaim", "was low on resource", "node had condition", "node has conditions"],
        match: matching(
          new RegExp(
            `to reclaim(?:" resourceName="| )${short}|low on resource: \\[?${short}|ha[ds] conditions?: \\[${condition}`,
          ),
        ),
        examples: [
          info(`"Eviction manager: must evict pod(s) to reclaim" resourceName="${resources[0]}"`),
          info(`eviction manager: attempting to reclaim ${resources[0]}`),
          info(`Failed to admit pod till-0_depot - node has conditions: [${condition}]`),
          event("Evicted", `The node was low on resource: ${resources[0]}.`),
        ],
      },
    ],
    clearedBy: [
      {
        id: `${id}-pressure-ends`,
        versions: "1.17, 1.34, 1.36+",
        caption: "The pressure is over",
        outcome: "Recovered when the pressure ended",
        cues: [ends],
        match: new RegExp(ends),
        examples: [nodeEvent(ends)],
      },
      NODE_CONDITIONS_LISTED,
    ],
  };
}

function pressureTitle(facts: Facts, what: string): string {
  return `${facts.who} ${be(facts)} short of ${what}${forHowLong(facts)}${ifKnown(", and evicted ", facts.pods)}`;
}

const PRESSURE = {
  severity: "major",
  subject: ["node"],
  retryUs: MINUTE_US,
  context: [POD_EVICTED],
} satisfies Partial<FailureKind>;

const DISK_PRESSURE = pressureWordings({
  condition: "DiskPressure",
  begins: "NodeHasDiskPressure",
  ends: "NodeHasNoDiskPressure",
  resources: ["ephemeral-storage", "imagefs", "nodefs", "inodes"],
});

const diskPressure: FailureKind = {
  ...PRESSURE,
  ...DISK_PRESSURE,
  slug: "eviction-disk-pressure",
  name: "A node runs short of disk",
  signs: [
    ...DISK_PRESSURE.signs,
    {
      id: "image-gc-frees-too-little",
      versions: "1.17, 1.34, 1.35, 1.36+",
      caption: "Removing images frees too little",
      cues: ["garbage collect required amount", "Insufficient free disk space", "wanted to free"],
      match: matching(
        /failed to garbage collect required amount of images|Insufficient free disk space on the node|wanted to free \d+ bytes, but freed/,
      ),
      examples: [
        nodeEvent("FreeDiskSpaceFailed", "Failed to garbage collect required amount of images."),
        error("Image garbage collection failed multiple times in a row: wanted to free 900 bytes, but freed 0 bytes"),
      ],
      counterExamples: [error('"Image garbage collection failed once" err="invalid capacity 0 on image filesystem"')],
    },
  ],
  title: (facts) => pressureTitle(facts, "disk space"),
  unknowns: ["What fills the disk: logs, images or emptyDir volumes."],
  nextSteps: (facts) => [
    describeNode(facts),
    onNode(facts, "see space and inodes", "df -h /var/lib /var/log; df -i /var/lib /var/log"),
  ],
};

const MEMORY = pressureWordings({
  condition: "MemoryPressure",
  begins: "NodeHasInsufficientMemory",
  ends: "NodeHasSufficientMemory",
  resources: ["memory"],
});

const memoryPressure: FailureKind = {
  ...PRESSURE,
  ...MEMORY,
  slug: "node-memory-pressure",
  name: "A node runs short of memory",
  signs: [
    ...MEMORY.signs,
    {
      id: "system-oom",
      versions: "1.17, 1.34, 1.36+",
      caption: "The whole node is out of memory, and the kernel kills a process",
      cues: ["System OOM", "Out of memory: Kill", "global_oom"],
      match: matching(
        /System OOM encountered|(?<!cgroup )Out of memory: Kill|global_oom/,
        /(?:victim process: |process \d+ \(|,task=)(?<process>[^,)]+)/,
      ),
      examples: [
        nodeEvent("SystemOOM", "System OOM encountered, victim process: ruby, pid: 5120"),
        journal("kernel", "Out of memory: Killed process 5120 (ruby) total-vm:901200kB"),
      ],
      counterExamples: [journal("kernel", "Memory cgroup out of memory: Killed process 5120 (ruby)")],
    },
  ],
  title: (facts) =>
    facts.values.process
      ? `${facts.who} ran out of memory, and the kernel killed ${shared(facts, "process") ?? "processes"}`
      : pressureTitle(facts, "memory"),
  unknowns: ["Which pods use more than they request."],
  nextSteps: (facts) => [describeNode(facts), step("See who uses most", "kubectl top pods -A --sort-by=memory")],
};

const pidPressure: FailureKind = {
  ...PRESSURE,
  ...pressureWordings({
    condition: "PIDPressure",
    begins: "NodeHasInsufficientPID",
    ends: "NodeHasSufficientPID",
    resources: ["pids"],
  }),
  slug: "node-pid-pressure",
  name: "A node runs short of process ids",
  title: (facts) => pressureTitle(facts, "process ids"),
  unknowns: ["Which pod starts the processes."],
  nextSteps: (facts) => [onNode(facts, "see who has most threads", "ps -eo nlwp,pid,comm --sort=-nlwp | head")],
};

const podEvicted: FailureKind = {
  slug: "pod-evicted",
  name: "A pod is evicted or refused by its node",
  severity: "minor",
  subject: ["pod"],
  retryUs: MINUTE_US,
  timing: "moment",
  signs: [
    {
      id: "pod-eviction",
      versions: "1.17, 1.34, 1.36+",
      caption: "The pod is evicted",
      past: true,
      states: [FINISHED],
      cues: ["Evicted", "OutOf", "UnexpectedAdmissionError"],
      match: matching(
        /^"(?:Evicted|(?<refusal>OutOf(?:cpu|memory|pods)|UnexpectedAdmissionError))[:"]/,
        /(?<reason>ephemeral local storage usage exceeds|exceeded its local ephemeral storage limit|EmptyDir volume "[^"]+" exceeds)/,
      ),
      examples: [
        podRow("0/1", "Evicted"),
        event("Evicted", 'Usage of EmptyDir volume "cache" exceeds the limit "1Gi".'),
      ],
    },
  ],
  wraps: ["eviction-disk-pressure", "node-memory-pressure", "node-pid-pressure"],
  causedBy: ["eviction-disk-pressure", "node-memory-pressure", "node-pid-pressure"],
  title: ({ who, many, values }) =>
    `${who} ${many ? "were" : "was"} ${values.refusal ? "refused by the node" : "evicted"}${because(values.refusal, values.reason && "over the limit for local storage")}`,
  unknowns: ["Whether a replacement runs."],
  nextSteps: (facts) => [describePod(facts)],
};

export const PRESSURE_KINDS = [diskPressure, memoryPressure, pidPressure, podEvicted];
