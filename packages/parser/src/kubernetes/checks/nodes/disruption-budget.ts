import type { Cluster } from "../../cluster/cluster.ts";
import type { ClusterObject } from "../../cluster/cluster-object.ts";
import { sh, step } from "../../failures/commands.ts";
import { listOf } from "../../failures/phrases.ts";
import { selects } from "../../objects/selectors.ts";
import { citeField, rootCause } from "../blame.ts";
import type { Check, Files } from "../check.ts";
import { apiObject, capture, POD_NAME } from "../examples.ts";
import { FailingPod } from "../failing-pod.ts";
import { running, till } from "../sample-objects.ts";

type Budget = ClusterObject<"PodDisruptionBudget">;

/** Those that select the pod. Where its labels or their selectors are not shown, those that allow no disruption. */
function budgetsOf(pod: FailingPod, cluster: Cluster): Budget[] {
  const labels = pod.sources.find((each) => each.labels.size > 0)?.labels;
  return cluster.list("PodDisruptionBudget", pod.namespace).filter(({ fields: { spec, status } }) => {
    return labels && spec.selector ? selects(spec.selector, labels) : status.disruptionsAllowed === 0;
  });
}

function draining(app: string): Files {
  const spec = { minAvailable: 1, selector: { matchLabels: { app } } };
  const status = { disruptionsAllowed: 0, currentHealthy: 1, expectedPods: 1 };
  return capture(
    [...till({}, running({ ready: true })), apiObject("policy/v1", "PodDisruptionBudget", "tills", { spec, status })],
    `error when evicting pods/"${POD_NAME}" -n "depot" (will retry after 5s): Cannot evict pod as it would violate the pod's disruption budget.`,
  );
}

export const DISRUPTION_BUDGET: Check = {
  id: "disruption-budget",
  explains: ["eviction-blocked"],
  run(failure, cluster) {
    const pod = new FailingPod(failure, cluster);
    const budgets = budgetsOf(pod, cluster);
    const [budget] = budgets;
    if (budget === undefined) return undefined;
    const { spec, status } = budget.fields;
    const key = spec.minAvailable === undefined ? "maxUnavailable" : "minAvailable";
    const { currentHealthy, expectedPods } = status;
    const healthy =
      currentHealthy === undefined ? "" : `, and ${currentHealthy} of its ${expectedPods} pods are healthy`;
    const overlap = failure.values.several !== undefined;
    const field = overlap ? "spec.selector" : `spec.${key}`;
    const cause = rootCause({
      kind: "disruption-budget",
      resource: budget.ref,
      field,
      found: overlap ? null : spec[key]?.toString(),
      text: overlap
        ? `The budgets ${listOf(budgets.map(({ name }) => name))} select the same pod, so it can never be evicted.`
        : `PodDisruptionBudget ${budget.name} sets ${key} to ${spec[key]}${healthy}, so it lets none go.`,
      certainty: spec.selector && (overlap || budgets.length === 1) ? "shown" : "likely",
      evidence: [
        ...failure.lines(),
        citeField(budget, field, overlap ? "It selects the pod" : `${key} is ${spec[key]}`),
      ],
    });
    return { ...cause, nextSteps: [step("See the budget", pod.inNamespace(sh`kubectl describe pdb ${budget.name}`))] };
  },
  examples: [
    {
      broken: draining("till"),
      gives: { resource: "PodDisruptionBudget/depot/tills", field: "spec.minAvailable", found: "1" },
      sound: draining("shelf"),
    },
  ],
};
