import { step } from "../../failures/commands.ts";
import { SCALE_UP_FAILS } from "../../failures/kinds/scheduling.ts";
import { ifKnown } from "../../failures/phrases.ts";
import { rootCause } from "../blame.ts";
import type { Check, Files } from "../check.ts";
import { capture } from "../examples.ts";
import { podEvent } from "../sample-objects.ts";

function waiting(reason: string, message: string): Files {
  const noFit = podEvent("FailedScheduling", "0/2 nodes are available: 2 Insufficient cpu.");
  return capture([], noFit, podEvent(reason, message));
}

export const SCALE_UP_FAILED: Check = {
  id: "scale-up-failed",
  explains: ["failed-scheduling"],
  run(failure) {
    const { scaleUp, constraints = "" } = failure.values;
    // A group at its greatest size is passed over before the autoscaler asks whether the pod would fit there.
    const [shortage] = /\d+ (?:Insufficient [\w./-]*\w|Too many pods)/.exec(constraints) ?? [];
    if (scaleUp === undefined || (scaleUp.startsWith("max ") && !shortage)) return undefined;
    const cause = rootCause({
      kind: "scale-up-failed",
      found: scaleUp,
      text: `The pod needs a new node${ifKnown(' ("', shortage, '")')}, and the cluster autoscaler cannot add one: ${scaleUp}.`,
      certainty: "shown",
      evidence: [...failure.lines(), ...failure.lines(SCALE_UP_FAILS)],
    });
    const status = "kubectl get configmap cluster-autoscaler-status -n kube-system -o yaml";
    return { ...cause, nextSteps: [step("See the node groups' sizes and errors", status)] };
  },
  examples: [
    {
      broken: waiting(
        "FailedScaleUp",
        "Node scale up in zones north-a associated with this pod failed: GCE out of resources. Pod is at risk of not being scheduled.",
      ),
      gives: { found: "GCE out of resources" },
      sound: waiting("TriggeredScaleUp", "pod triggered scale-up: [{workers 2->3 (max: 9)}]"),
    },
    {
      broken: waiting("NotTriggerScaleUp", "pod didn't trigger scale-up: 1 max node group size reached"),
      gives: { found: "max node group size reached" },
      sound: waiting("NotTriggerScaleUp", "pod didn't trigger scale-up: 1 Insufficient cpu"),
    },
  ],
};
