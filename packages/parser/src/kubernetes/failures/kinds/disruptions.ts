import { MINUTE_US, SECOND_US } from "../../../model/time.ts";
import { audit, error, event, info, POD } from "../../wordings/examples.ts";
import { matching } from "../../wordings/patterns.ts";
import { TERMINATING } from "../../wordings/pod-end.ts";
import { describePod, inNamespaceOf, nameOf, sh, step } from "../commands.ts";
import type { FailureKind } from "../failure-kind.ts";
import { clearedWithin, stoppedWithin } from "../harmless.ts";
import { cannot, forHowLong, ifKnown } from "../phrases.ts";

const taintEviction: FailureKind = {
  slug: "taint-eviction",
  name: "A taint evicts running pods",
  severity: "major",
  subject: ["pod"],
  retryUs: SECOND_US,
  timing: "moment",
  oftenPlanned: true,
  signs: [
    {
      id: "taint-evicts-pod",
      versions: "1.17, 1.34, 1.36+",
      caption: "The pod is evicted by a taint",
      states: [TERMINATING],
      cues: ["Marking for deletion Pod", "TaintManager", "taint-eviction-controller"],
      match:
        /Marking for deletion Pod|NoExecuteTaintManager is deleting [pP]od|^"Deleting pod" .{0,60}taint-eviction-controller/,
      examples: [
        event("TaintManagerEviction", "Marking for deletion Pod depot/till-0"),
        info(`"Deleting pod" controller="taint-eviction-controller" ${POD}`),
        info("NoExecuteTaintManager is deleting Pod: depot/till-0"),
      ],
      counterExamples: [event("TaintManagerEviction", "Cancelling deletion of Pod depot/till-0")],
    },
  ],
  context: [
    {
      id: "taint-not-tolerated",
      versions: "1.17, 1.34, 1.36+",
      caption: "The pod does not tolerate a new taint of the node",
      cues: ["Not all taints are tolerated"],
      match: /Not all taints are tolerated/,
      examples: [info(`"Not all taints are tolerated after update for pod on node" ${POD} node="larch-3"`)],
    },
  ],
  causedBy: ["node-not-ready"],
  title: (facts) =>
    `${facts.who} ${facts.many ? "were" : "was"} evicted${ifKnown(" from ", facts.nodes)} by a NoExecute taint`,
  unknowns: ["Whether the taint was meant to move these pods."],
  nextSteps: ({ node }) => [
    step("See the node's taints", sh`kubectl get node ${nameOf(node)} -o ${"jsonpath={.spec.taints}"}`) ??
      step("See the nodes' taints", "kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints"),
  ],
};

const OVER_BUDGET = "Cannot evict pod as it would violate the pod's disruption budget.";

const evictionBlocked: FailureKind = {
  slug: "eviction-blocked",
  name: "A disruption budget blocks a drain",
  severity: "major",
  subject: ["pod"],
  // kubectl tries every five seconds, and autoscalers and upgrade controllers less often.
  retryUs: MINUTE_US,
  signs: [
    {
      id: "eviction-refused",
      versions: "1.17, 1.34, 1.36+",
      caption: "The API server refuses to evict the pod",
      cues: ["disruption budget", "more than one PodDisruptionBudget"],
      match: matching(
        /Cannot evict pod as it would violate the pod's disruption budget|pod has (?<several>more than one) PodDisruptionBudget/,
      ),
      examples: [
        audit("create", "pods/eviction", 429, { responseStatus: { code: 429, message: OVER_BUDGET } }),
        `error when evicting pods/"till-0" -n "depot" (will retry after 5s): ${OVER_BUDGET}`,
        error("This pod has more than one PodDisruptionBudget, which the eviction subresource does not support."),
      ],
      counterExamples: [audit("create", "pods/eviction", 201)],
    },
  ],
  clearedBy: [
    {
      id: "eviction-done",
      caption: "The pod is evicted",
      outcome: "Ended when the pod could be evicted",
      cues: [" evicted", "Evicted pod "],
      match: /^pod\/\S+ evicted$|Evicted pod [\w-]+\//,
      examples: [info("pod/till-0 evicted"), info("node larch-3: Evicted pod depot/till-0")],
      counterExamples: [info("evicting pod depot/till-0")],
    },
  ],
  endedByStates: ["terminating", "deleted"],
  groupBy: ["workload"],
  harmless: [
    clearedWithin(5 * MINUTE_US, "A budget lets pods go one at a time, and the drain went on."),
    stoppedWithin(30 * SECOND_US, "A budget lets pods go one at a time."),
  ],
  title: (facts) =>
    `${facts.who} ${cannot(facts)} be evicted${ifKnown(" from ", facts.nodes)}${forHowLong(facts)}: ${facts.values.several ? "more than one disruption budget applies" : "the disruption budget leaves no room"}`,
  outcome: (_, recovered) => (recovered ? "Ended when the pod was evicted or deleted" : undefined),
  unknowns: ["Whether the budget is too strict, or other pods under it are not ready."],
  nextSteps: (facts) => [
    step(
      "See how many disruptions each budget allows",
      facts.pod?.namespace ? inNamespaceOf(facts.pod, "kubectl get pdb") : "kubectl get pdb -A",
    ),
    describePod(facts),
  ],
};

export const DISRUPTION_KINDS = [taintEviction, evictionBlocked];
