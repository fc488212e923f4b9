import { MINUTE_US } from "../../../model/time.ts";
import { POD_CREATED, POD_GOT_GOING, POD_PENDING, POD_PLACED, POD_SCHEDULED, REPLICAS_FAILING } from "../facts/pod.ts";
import { describePod, inNamespaceOf, namespaceEvents, sh, step } from "../toolkit/commands.ts";
import { error, event, info, object } from "../toolkit/examples.ts";
import { because, cannot, forHowLong, ifKnown, listOf, shared } from "../toolkit/phrases.ts";
import { clearedWithin } from "../toolkit/tolerances.ts";
import { wording } from "../toolkit/wording.ts";
import type { FailureKind, Story } from "../types.ts";

/** The scheduler's reasons, as what is wrong with a node. */
const CONSTRAINTS: [RegExp, string][] = [
  [/^Insufficient (\S+)/, "short of $1"],
  [/^Too many pods/, "full of pods"],
  [/were unschedulable/, "cordoned"],
  [/taint \{([^:}]+)/, "tainted $1"],
  [/taint/, "tainted"],
  [/volume node affinity/, "in the wrong zone for its volume"],
  [/node affinity|node selector/, "ruled out by its node selector or affinity"],
  [/anti-affinity/, "ruled out by pod anti-affinity"],
  [/pod affinity/, "ruled out by pod affinity"],
  [/topology spread/, "ruled out by its topology spread"],
  [/free ports/, "without the host port free"],
  [/max volume count/, "at the limit of attached volumes"],
];

function constraintPhrase(text: string): string {
  for (const [pattern, phrase] of CONSTRAINTS) {
    const match = pattern.exec(text);
    if (match) return phrase.replace("$1", () => match[1] ?? "");
  }
  return text.replace(/^node\(s\) /, "");
}

/** "of 4 nodes, 3 short of cpu, 1 cordoned", with the constraints that rule out most nodes first. */
function whyNoFit({ values: { constraints, nodes } }: Story): string | undefined {
  if (constraints === undefined) return undefined;
  const counted = constraints.split(/, (?=\d+ )/).flatMap((part) => {
    const [, count, text] = /^(\d+) (.+)/.exec(part) ?? [];
    return text ? [{ count: Number(count), text }] : [];
  });
  if (counted.length === 0) return constraints;
  const sorted = counted.sort((a, b) => b.count - a.count);
  const phrases = [...new Set(sorted.map(({ count, text }) => `${count} ${constraintPhrase(text)}`))];
  return `of ${nodes} ${nodes === "1" ? "node" : "nodes"}, ${phrases.slice(0, 4).join(", ")}`;
}

const failedScheduling: FailureKind = {
  slug: "failed-scheduling",
  name: "A pod fits on no node",
  severity: "major",
  subject: ["pod"],
  // The scheduler looks at an unschedulable pod again after five minutes at the latest.
  retryUs: 5 * MINUTE_US,
  signs: [
    {
      id: "scheduling-no-fit",
      caption: "The scheduler finds no node for the pod",
      cues: ["nodes are available", "no nodes available", "failed to fit in any node", 'reason="Unschedulable"'],
      match: wording(
        /nodes are available|no nodes available to schedule|failed to fit in any node|^"Pod condition".* reason="Unschedulable"/,
        /0\/(?<nodes>\d+) nodes are available: (?<constraints>.{1,500}?)(?:\.(?:[ ";]|$)|;|" \w+=|"?$)|(?<constraints_2>no nodes available)|predicates:+ (?<constraints_3>[^."]{1,300})/,
      ),
      examples: [
        event("FailedScheduling", "0/3 nodes are available: 3 Insufficient memory."),
        info(
          '"Unable to schedule pod; no fit; waiting" pod="depot/till-0" err="0/2 nodes are available: 2 Too many pods."',
        ),
        event("FailedScheduling", "No nodes are available that match all of the predicates: Insufficient cpu (3)."),
        event("FailedScheduling", "pod (till-0) failed to fit in any node"),
        object("Pod", { conditions: [{ type: "PodScheduled", status: "False", reason: "Unschedulable" }] }),
      ],
      counterExamples: [event("Scheduled", "Successfully assigned depot/till-0 to larch-3")],
    },
  ],
  clearedBy: [POD_SCHEDULED, POD_PLACED, ...POD_GOT_GOING],
  heldBy: [POD_PENDING],
  groupBy: ["constraints"],
  yieldsTo: ["pvc-unbound"],
  causedBy: ["pvc-unbound", "provisioning-failed"],
  harmless: [clearedWithin(MINUTE_US, "Pods often wait a moment for a node to be ready or have room.")],
  title(story) {
    const mostly = story.all("constraints").length > 1 ? ", in one case" : "";
    const reason = whyNoFit(story);
    return `${story.who} ${cannot(story)} be scheduled${forHowLong(story)}${reason ? mostly : ""}${because(reason)}`;
  },
  unknowns: ["Whether the pod asks for the wrong thing, or the cluster lacks it."],
  nextSteps: (story) => [
    describePod(story),
    step("See the nodes' labels and whether they are cordoned", "kubectl get nodes --show-labels"),
    step("See the nodes' taints and what is allocated", "kubectl describe nodes"),
  ],
};

const CREATING = {
  severity: "major",
  subject: ["workload", "pod", "volume"],
  retryUs: MINUTE_US,
  clearedBy: [POD_CREATED],
  heldBy: [REPLICAS_FAILING],
} satisfies Partial<FailureKind>;

const quotaExceeded: FailureKind = {
  ...CREATING,
  slug: "quota-exceeded",
  name: "A quota forbids new pods or claims",
  signs: [
    {
      id: "quota-forbids",
      caption: "The quota forbids it",
      cues: ["exceeded quota", "failed quota"],
      match: wording(
        /(?:exceeded|failed) quota: (?<quota>[\w.-]+)/,
        /requested: (?<requested>\S+), used: (?<used>\S+), limited: (?<limited>[^\s"]+)|: must specify (?<unspecified>[\w.,]+)/,
        /(?<claims>persistentvolumeclaims) "/,
      ),
      examples: [
        event(
          "FailedCreate",
          'Error creating: pods "till-x" is forbidden: exceeded quota: team, requested: pods=1, used: pods=8, limited: pods=8',
          "ReplicaSet/till-6d5f8c7b9",
        ),
        error('pods "till-x" is forbidden: failed quota: team: must specify limits.cpu'),
      ],
      counterExamples: [error("write /data/log: disk quota exceeded")],
    },
  ],
  groupBy: ["quota"],
  title(story) {
    const { requested, used, limited, unspecified, claims } = story.values;
    const amount = (text: string | undefined): string | undefined => (text?.includes(",") ? text : text?.split("=")[1]);
    const figures = ifKnown(" (", requested, " asked, ", amount(used), " of ", amount(limited), " used)");
    const reason = unspecified ? `requires ${unspecified} to be set` : `has no room${figures}`;
    const isOfClaim = story.volume && !story.workload && !story.pod;
    const what = isOfClaim ? "be created" : `create ${claims ? "claims" : "pods"}`;
    return `${story.who} ${cannot(story)} ${what}: quota ${listOf(story.all("quota"))} ${reason}`;
  },
  unknowns: ["What else in the namespace uses the quota."],
  nextSteps: (story) => [
    step(
      "See the quota's use",
      inNamespaceOf(story.workload ?? story.pod, sh`kubectl describe resourcequota ${story.values.quota}`),
    ),
  ],
};

const createFailed: FailureKind = {
  ...CREATING,
  slug: "pod-create-failed",
  name: "A controller's pods are refused",
  fallback: true,
  signs: [
    {
      id: "pod-create-refused",
      caption: "The API server refuses the pod",
      cues: ["FailedCreate"],
      match: wording(
        /^(?!"Workload condition").*FailedCreate\b|reason="FailedCreate" message=/,
        /(?<reason>violates PodSecurity "[^"]+"|admission webhook "[^"]+" denied the request|unable to validate against any [a-z ]+|no PriorityClass with name \S+|m(?:ax|in)imum \w+ usage per \w+ is \w+)/,
      ),
      examples: [
        event("FailedCreate", 'Error creating: pods "x" is forbidden: violates PodSecurity "baseline:latest"', "Job/x"),
      ],
      counterExamples: [event("FailedCreatePodSandBox", "Failed to create pod sandbox: timeout")],
    },
  ],
  groupBy: ["reason"],
  yieldsTo: ["quota-exceeded", "config-object-missing", "webhook-failed"],
  harmless: [clearedWithin(MINUTE_US, "The controller's next tries worked.")],
  title: (story) => `${story.who} ${cannot(story)} create pods${because(story.values.reason, story.cause)}`,
  unknowns: ["Whether the pod's spec or the policy that refuses it changed."],
  nextSteps: (story) => [namespaceEvents(story)],
};

const jobFailed: FailureKind = {
  slug: "job-failed",
  name: "A Job gives up",
  severity: "major",
  subject: ["workload"],
  retryUs: MINUTE_US,
  point: true,
  signs: [
    {
      id: "job-gives-up",
      caption: "The Job gives up",
      cues: ["specified backoff limit", "longer than specified deadline"],
      match: /Job (?:has reached the specified (?<limit>backoff limit)|was active longer than specified deadline)/,
      examples: [event("BackoffLimitExceeded", "Job has reached the specified backoff limit", "Job/nightly")],
      counterExamples: [event("Completed", "Job completed", "Job/nightly")],
    },
  ],
  causedBy: ["container-exited", "crashloop-backoff", "oom-kill", "image-pull-failed", "failed-scheduling"],
  title: (story) =>
    `Job ${story.who} failed: ${shared(story, "limit") ? "its pods failed too often" : "it ran past its deadline"}`,
  unknowns: ["Why its pods failed, if they have been removed."],
  nextSteps: ({ workload }) => [
    step("Read its last pod's log", inNamespaceOf(workload, sh`kubectl logs ${workload && `job/${workload.name}`}`)),
  ],
};

const rolloutStuck: FailureKind = {
  slug: "rollout-stuck",
  name: "A Deployment makes no progress",
  severity: "minor",
  subject: ["workload"],
  retryUs: MINUTE_US,
  signs: [
    {
      id: "rollout-deadline",
      caption: "The rollout is past its deadline",
      cues: ["ProgressDeadlineExceeded"],
      match: /^"Workload condition".* reason="ProgressDeadlineExceeded"/,
      examples: [
        object("Deployment", {
          conditions: [{ type: "Progressing", status: "False", reason: "ProgressDeadlineExceeded" }],
        }),
      ],
      counterExamples: [],
    },
  ],
  causedBy: ["crashloop-backoff", "image-pull-failed", "failed-scheduling", "readiness-probe-failed", "quota-exceeded"],
  title: (story) => `The rollout of ${story.who} is past its progress deadline`,
  unknowns: ["What changed in this revision."],
  nextSteps: ({ workload }) => [
    step("List its revisions", inNamespaceOf(workload, sh`kubectl rollout history deployment ${workload?.name}`)),
  ],
};

export const SCHEDULING_KINDS = [failedScheduling, quotaExceeded, createFailed, jobFailed, rolloutStuck];
