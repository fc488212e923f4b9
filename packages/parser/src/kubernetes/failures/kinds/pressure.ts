import { MINUTE_US } from "../../../model/time.ts";
import { NODE_CONDITIONS_LISTED } from "../facts/node.ts";
import { describeNode, describePod, onNode, step } from "../toolkit/commands.ts";
import { error, event, info, journal, nodeCondition, nodeEvent, podRow } from "../toolkit/examples.ts";
import { be, because, forHowLong, ifKnown, shared } from "../toolkit/phrases.ts";
import { wording } from "../toolkit/wording.ts";
import type { FailureKind, FailureRule, Story } from "../types.ts";

const POD_EVICTED: FailureRule = {
  id: "pod-was-evicted",
  caption: "A pod is evicted",
  cues: ["evicted successfully"],
  match: /evicted successfully/,
  examples: [info('"Eviction manager: pod is evicted successfully" pod="depot/till-0"')],
  counterExamples: [],
};

interface Pressure {
  condition: string;
  /** The reasons of the Events that begin and end it. */
  begins: string;
  ends: string;
  /** The eviction manager's names for what is short. */
  resources: string[];
}

function pressureRules({ condition, begins, ends, resources }: Pressure): Pick<FailureKind, "signs" | "clearedBy"> {
  const id = condition.replace("Pressure", "").toLowerCase();
  const short = `(?:${resources.join("|")})`;
  return {
    signs: [
      {
        id: `${id}-pressure-begins`,
        caption: `The node reports ${condition}`,
        cues: [begins, `type="${condition}"`],
        match: new RegExp(`${begins}|^"Node condition".* type="${condition}" status="True"`),
        examples: [nodeEvent(begins), nodeCondition(condition, "True")],
        counterExamples: [nodeEvent(ends), nodeCondition(condition, "Unknown")],
      },
      {
        id: `${id}-reclaimed`,
        caption: "The kubelet evicts to reclaim it",
        cues: ["to reclaim", "was low on resource", "node had condition", "node has conditions"],
        match: wording(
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
        counterExamples: [],
      },
    ],
    clearedBy: [
      {
        id: `${id}-pressure-ends`,
        caption: "The pressure is over",
        outcome: "Recovered when the pressure ended",
        cues: [ends],
        match: new RegExp(ends),
        examples: [nodeEvent(ends)],
        counterExamples: [],
      },
      NODE_CONDITIONS_LISTED,
    ],
  };
}

function pressureTitle(story: Story, what: string): string {
  return `${story.who} ${be(story)} short of ${what}${forHowLong(story)}${ifKnown(", and evicted ", story.pods)}`;
}

const PRESSURE = {
  severity: "major",
  subject: ["node"],
  retryUs: MINUTE_US,
  context: [POD_EVICTED],
} satisfies Partial<FailureKind>;

const DISK = pressureRules({
  condition: "DiskPressure",
  begins: "NodeHasDiskPressure",
  ends: "NodeHasNoDiskPressure",
  resources: ["ephemeral-storage", "imagefs", "nodefs", "inodes"],
});

const diskPressure: FailureKind = {
  ...PRESSURE,
  ...DISK,
  slug: "eviction-disk-pressure",
  name: "A node runs short of disk",
  signs: [
    ...DISK.signs,
    {
      id: "image-gc-frees-too-little",
      caption: "Removing images frees too little",
      cues: ["garbage collect required amount", "Insufficient free disk space", "wanted to free"],
      match: wording(
        /failed to garbage collect required amount of images|Insufficient free disk space on the node|wanted to free \d+ bytes, but freed/,
      ),
      examples: [
        nodeEvent("FreeDiskSpaceFailed", "Failed to garbage collect required amount of images."),
        error("Image garbage collection failed multiple times in a row: wanted to free 900 bytes, but freed 0 bytes"),
      ],
      counterExamples: [error('"Image garbage collection failed once" err="invalid capacity 0 on image filesystem"')],
    },
  ],
  title: (story) => pressureTitle(story, "disk space"),
  unknowns: ["What fills the disk: logs, images or emptyDir volumes."],
  nextSteps: (story) => [
    describeNode(story),
    onNode(story, "see space and inodes", "df -h /var/lib /var/log; df -i /var/lib /var/log"),
  ],
};

const MEMORY = pressureRules({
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
      caption: "The whole node is out of memory, and the kernel kills a process",
      cues: ["System OOM", "Out of memory: Kill", "global_oom"],
      match: wording(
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
  title: (story) =>
    story.values.process
      ? `${story.who} ran out of memory, and the kernel killed ${shared(story, "process") ?? "processes"}`
      : pressureTitle(story, "memory"),
  unknowns: ["Which pods use more than they request."],
  nextSteps: (story) => [describeNode(story), step("See who uses most", "kubectl top pods -A --sort-by=memory")],
};

const pidPressure: FailureKind = {
  ...PRESSURE,
  ...pressureRules({
    condition: "PIDPressure",
    begins: "NodeHasInsufficientPID",
    ends: "NodeHasSufficientPID",
    resources: ["pids"],
  }),
  slug: "node-pid-pressure",
  name: "A node runs short of process ids",
  title: (story) => pressureTitle(story, "process ids"),
  unknowns: ["Which pod starts the processes."],
  nextSteps: (story) => [onNode(story, "see who has most threads", "ps -eo nlwp,pid,comm --sort=-nlwp | head")],
};

const podEvicted: FailureKind = {
  slug: "pod-evicted",
  name: "A pod is evicted or refused by its node",
  severity: "minor",
  subject: ["pod"],
  retryUs: MINUTE_US,
  point: true,
  signs: [
    {
      id: "pod-eviction",
      caption: "The pod is evicted",
      past: true,
      cues: ["Evicted", "OutOf", "UnexpectedAdmissionError"],
      match: wording(
        /(?:^"|^"Pod status".* (?:status|reason)=")(?:Evicted|(?<refusal>OutOf(?:cpu|memory|pods)|UnexpectedAdmissionError))[:"]/,
        /(?<reason>ephemeral local storage usage exceeds|exceeded its local ephemeral storage limit|EmptyDir volume "[^"]+" exceeds)/,
      ),
      examples: [
        podRow("0/1", "Evicted"),
        event("Evicted", 'Usage of EmptyDir volume "cache" exceeds the limit "1Gi".'),
      ],
      counterExamples: [],
    },
  ],
  yieldsTo: ["eviction-disk-pressure", "node-memory-pressure", "node-pid-pressure"],
  causedBy: ["eviction-disk-pressure", "node-memory-pressure", "node-pid-pressure"],
  title: ({ who, many, values }) =>
    `${who} ${many ? "were" : "was"} ${values.refusal ? "refused by the node" : "evicted"}${because(values.refusal, values.reason && "over the limit for local storage")}`,
  unknowns: ["Whether a replacement runs."],
  nextSteps: (story) => [describePod(story)],
};

export const PRESSURE_KINDS = [diskPressure, memoryPressure, pidPressure, podEvicted];
