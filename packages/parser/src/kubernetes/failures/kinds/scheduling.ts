import { MINUTE_US } from "../../../model/time.ts";
import { error, event, info, object } from "../../wordings/examples.ts";
import { matching } from "../../wordings/patterns.ts";
import { JOB_OR_CLAIM_CREATED, PENDING, POD_CREATED, POD_IS_SET_UP, POD_SCHEDULED } from "../../wordings/pod-start.ts";
import { POD_PENDING, POD_PLACED, REPLICAS_FAILING } from "../../wordings/status.ts";
import type { Wording } from "../../wordings/wording.ts";
import { describePod, inNamespaceOf, namespaceEvents, sh, step } from "../commands.ts";
import type { Facts, FailureKind } from "../failure-kind.ts";
import { clearedWithin } from "../harmless.ts";
import { because, cannot, forHowLong, ifKnown, listOf, shared } from "../phrases.ts";

/** The scheduler's reasons, as what is wrong with a node. */
const CONSTRAINTS: [RegExp, string][] = [
  [/^Insufficient (\S+)/, "short of $1"],
  [/^Too many pods/, "full of pods"],
  [/were unschedulable/, "cordoned"],
  [/taint \{([^:}]+)/, "tainted $1"],
  [/taint/, "tainted"],
  [/volume node affinity|PersistentVolume's node affinity/, "in the wrong zone for its volume"],
  [/node affinity|node selector/, "ruled out by its node selector or affinity"],
  [/anti-affinity/, "ruled out by pod anti-affinity"],
  [/pod affinity/, "ruled out by pod affinity"],
  [/topology spread/, "ruled out by its topology spread"],
  [/free ports/, "without the host port free"],
  [/enough free storage/, "short of storage for its volumes"],
  [/cannot allocate all claims/, "without the devices that it claims"],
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
function whyNoFit({ values: { constraints, nodes } }: Facts): string | undefined {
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

export const SCALE_UP_FAILS: Wording = {
  id: "scale-up-fails",
  caption: "The autoscaler cannot add a node for the pod",
  cues: ["associated with this pod failed", "max node group size reached"],
  match:
    /associated with this pod failed: (?<scaleUp>[^."]{1,100})|trigger scale-up.*(?<scaleUp_2>max node group size reached)/,
  examples: [
    event("FailedScaleUp", "Node scale up in zones north-a associated with this pod failed: GCE quota exceeded."),
    event("NotTriggerScaleUp", "pod didn't trigger scale-up: 2 max node group size reached"),
  ],
  counterExamples: [event("NotTriggerScaleUp", "pod didn't trigger scale-up: 2 Insufficient memory")],
};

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
      versions: "1.17, 1.34, 1.36+",
      caption: "The scheduler finds no node for the pod",
      states: [PENDING],
      cues: ["nodes are available", "no nodes available", "failed to fit in any node", '"Unschedulable'],
      match: matching(
        /nodes are available|no nodes available to schedule|failed to fit in any node|^"Unschedulable[:"]/,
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
  clearedBy: [POD_SCHEDULED, POD_PLACED, ...POD_IS_SET_UP],
  confirmedBy: [POD_PENDING],
  context: [SCALE_UP_FAILS],
  groupBy: ["constraints"],
  wraps: ["pvc-unbound"],
  causedBy: ["pvc-unbound", "provisioning-failed"],
  harmless: [clearedWithin(MINUTE_US, "Pods often wait a moment for a node to be ready or have room.")],
  title(facts) {
    const mostly = facts.all("constraints").length > 1 ? ", in one case" : "";
    const reason = whyNoFit(facts);
    return `${facts.who} ${cannot(facts)} be scheduled${forHowLong(facts)}${reason ? mostly : ""}${because(reason)}`;
  },
  unknowns: ["Whether the pod asks for the wrong thing, or the cluster lacks it."],
  nextSteps: (facts) => [
    describePod(facts),
    step("See the nodes' labels and whether they are cordoned", "kubectl get nodes --show-labels"),
    step("See the nodes' taints and what is allocated", "kubectl describe nodes"),
  ],
};

const CREATING = {
  severity: "major",
  subject: ["workload", "pod", "volume"],
  retryUs: MINUTE_US,
  clearedBy: [POD_CREATED, JOB_OR_CLAIM_CREATED],
  confirmedBy: [REPLICAS_FAILING],
} satisfies Partial<FailureKind>;

const quotaExceeded: FailureKind = {
  ...CREATING,
  slug: "quota-exceeded",
  name: "A quota forbids new pods or claims",
  signs: [
    {
      id: "quota-forbids",
      versions: "1.17, 1.34, 1.36+",
      caption: "The quota forbids it",
      cues: ["exceeded quota", "failed quota"],
      match: matching(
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
  title(facts) {
    const { requested, used, limited, unspecified, claims } = facts.values;
    const amount = (text: string | undefined): string | undefined => (text?.includes(",") ? text : text?.split("=")[1]);
    const figures = ifKnown(" (", requested, " asked, ", amount(used), " of ", amount(limited), " used)");
    const reason = unspecified ? `requires ${unspecified} to be set` : `has no room${figures}`;
    const isOfClaim = facts.volume && !facts.workload && !facts.pod;
    const what = isOfClaim ? "be created" : `create ${claims ? "claims" : "pods"}`;
    return `${facts.who} ${cannot(facts)} ${what}: quota ${listOf(facts.all("quota"))} ${reason}`;
  },
  unknowns: ["What else in the namespace uses the quota."],
  nextSteps: (facts) => [
    step(
      "See the quota's use",
      inNamespaceOf(facts.workload ?? facts.pod, sh`kubectl describe resourcequota ${facts.values.quota}`),
    ),
  ],
};

const POD_SECURITY = /violates PodSecurity "[^"]+": (?<violations>.{1,1000})/;

/** The checks that a pod fails, without the advice in brackets after each. */
function violationsOf({ values }: Facts): string | undefined {
  return listOf(values.violations?.match(/(?<=^|\), )[^(),]+(?= \()/g) ?? []);
}

const createFailed: FailureKind = {
  ...CREATING,
  slug: "pod-create-failed",
  name: "A controller's pods are refused",
  signs: [
    {
      id: "pod-create-refused",
      versions: "1.17, 1.34, 1.36+",
      caption: "The API server refuses the pod",
      notInId: ["violations"],
      cues: ["FailedCreate"],
      match: matching(
        // `describe` shows the reason of a condition without its message.
        /(?!^"FailedCreate"$)^.*FailedCreate\b/,
        /(?<reason>violates PodSecurity "[^"]+"|admission webhook "[^"]+" denied the request|unable to validate against any [a-z ]+|no PriorityClass with name \S+|m(?:ax|in)imum \w+ usage per \w+ is \w+)/,
        POD_SECURITY,
      ),
      examples: [
        event("FailedCreate", 'Error creating: pods "x" is forbidden: violates PodSecurity "baseline:latest"', "Job/x"),
      ],
      counterExamples: [event("FailedCreatePodSandBox", "Failed to create pod sandbox: timeout")],
    },
    {
      id: "pod-security-refuses",
      versions: "1.34, 1.36+",
      caption: "Pod Security refuses the pod",
      addedLater: true,
      cues: ["violates PodSecurity"],
      match: matching(/^(?!.*FailedCreate\b).*is forbidden: (?<reason>violates PodSecurity "[^"]+")/, POD_SECURITY),
      examples: [
        'Error from server (Forbidden): pods "till-0" is forbidden: violates PodSecurity "baseline:latest": host namespaces (hostPID=true)',
      ],
      counterExamples: [info('Warning: would violate PodSecurity "restricted:latest": runAsNonRoot != true (pod)')],
    },
  ],
  groupBy: ["reason"],
  wraps: ["quota-exceeded", "config-object-missing", "webhook-failed"],
  harmless: [clearedWithin(MINUTE_US, "The controller's next tries worked.")],
  title(facts) {
    const what = facts.workload ? `${facts.who} ${cannot(facts)} create pods` : `pods ${cannot(facts)} be created`;
    return `${what}${because(facts.values.reason, facts.cause)}${ifKnown(" (", violationsOf(facts), ")")}`;
  },
  unknowns: ["Whether the pod's spec or the policy that refuses it changed."],
  nextSteps: (facts) => [namespaceEvents(facts)],
};

function whyJobFailed(facts: Facts): string {
  const { policy, indexes } = facts.values;
  if (policy) return `its pod failure policy ends it on ${policy}`;
  if (indexes) return "some of its indexes failed too often";
  return shared(facts, "limit") ? "its pods failed too often" : "it ran past its deadline";
}

const jobFailed: FailureKind = {
  slug: "job-failed",
  endsRun: "by itself",
  name: "A Job gives up",
  severity: "major",
  subject: ["workload"],
  retryUs: MINUTE_US,
  timing: "moment",
  signs: [
    {
      id: "job-gives-up",
      versions: "1.17, 1.34, 1.36+",
      caption: "The Job gives up",
      cues: ["specified backoff limit", "longer than specified deadline"],
      match: /Job (?:has reached the specified (?<limit>backoff limit)|was active longer than specified deadline)/,
      examples: [event("BackoffLimitExceeded", "Job has reached the specified backoff limit", "Job/nightly")],
      counterExamples: [event("Completed", "Job completed", "Job/nightly")],
    },
    {
      id: "job-fails-by-policy",
      versions: "1.34, 1.36+",
      caption: "The Job gives up",
      addedLater: true,
      cues: ["matching FailJob rule", "failed indexes"],
      match:
        /(?:failed with (?<policy>exit code \d+)|has (?<policy_2>condition \w+)) matching FailJob rule|Job has (?<indexes>failed indexes|exceeded the specified maximal number of failed indexes)/,
      examples: [
        event(
          "PodFailurePolicy",
          "Container app for pod depot/nightly-x2k4q failed with exit code 3 matching FailJob rule at index 0",
          "Job/nightly",
        ),
        event("FailedIndexes", "Job has failed indexes", "Job/nightly"),
      ],
      counterExamples: [info("Pod depot/nightly-x2k4q has condition DisruptionTarget matching Ignore rule at index 0")],
    },
  ],
  causedBy: ["container-exited", "crashloop-backoff", "oom-kill", "image-pull-failed", "failed-scheduling"],
  title: (facts) =>
    `${facts.workload ? `Job ${facts.who}` : "A Job"} failed: ${whyJobFailed(facts)}${because(facts.lastWords)}`,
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
      versions: "1.17, 1.34, 1.36+",
      caption: "The rollout is past its deadline",
      cues: ["ProgressDeadlineExceeded"],
      match: /^"ProgressDeadlineExceeded[:"]/,
      examples: [
        object("Deployment", {
          conditions: [{ type: "Progressing", status: "False", reason: "ProgressDeadlineExceeded" }],
        }),
      ],
    },
  ],
  causedBy: [
    "crashloop-backoff",
    "image-pull-failed",
    "failed-scheduling",
    "readiness-probe-failed",
    "quota-exceeded",
    "pod-create-failed",
    "webhook-failed",
    "config-object-missing",
    "container-start-failed",
    "oom-kill",
    "liveness-probe-failed",
    "startup-probe-failed",
    "pvc-unbound",
    "multi-attach",
    "attach-failed",
    "mount-failed",
    "sandbox-create-failed",
  ],
  title: (facts) => `The rollout of ${facts.who} is past its progress deadline`,
  unknowns: ["What changed in this revision."],
  nextSteps: ({ workload }) => [
    step("List its revisions", inNamespaceOf(workload, sh`kubectl rollout history deployment ${workload?.name}`)),
  ],
};

export const SCHEDULING_KINDS = [failedScheduling, quotaExceeded, createFailed, jobFailed, rolloutStuck];
