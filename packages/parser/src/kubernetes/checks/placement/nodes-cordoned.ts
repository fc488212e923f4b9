import { step } from "../../failures/commands.ts";
import { because, listOf } from "../../failures/phrases.ts";
import { citeField, rootCause } from "../blame.ts";
import type { Check, Files } from "../check.ts";
import { capture } from "../examples.ts";
import { FailingPod } from "../failing-pod.ts";
import { node, podEvent, till } from "../sample-objects.ts";
import { allowedNodes, obstaclesOf } from "./obstacles.ts";

const MOST_CITED = 3;

const noFit = (why: string): string => podEvent("FailedScheduling", `0/2 nodes are available: ${why}.`);
const CONTROL_PLANE = "1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }";
const UNNAMED_TAINT = "1 node(s) had untolerated taint(s), 1 node(s) were unschedulable";

function selecting(disk: string): Files {
  return capture(
    [...till({ nodeSelector: { disk } }), node("larch-2"), node("larch-3", { unschedulable: true }, { disk: "ssd" })],
    noFit("1 node(s) didn't match Pod's node affinity/selector, 1 node(s) were unschedulable"),
  );
}

export const NODES_CORDONED: Check = {
  id: "nodes-cordoned",
  explains: ["failed-scheduling", "pod-not-ready"],
  run(failure, cluster) {
    const pod = new FailingPod(failure, cluster);
    if (obstaclesOf(failure, pod, cluster)[0]?.filter !== "cordon") return undefined;
    const nodes = (allowedNodes(pod, cluster) ?? cluster.list("Node")).filter(
      ({ fields }) => fields.spec.unschedulable,
    );
    const names = listOf(nodes.map(({ name }) => name));
    const cited = nodes.slice(-MOST_CITED);
    const cause = rootCause({
      kind: "nodes-cordoned",
      resource: pod.ref,
      found: names,
      text: `Every node that could take the pod is cordoned${because(names)}.`,
      certainty: "shown",
      evidence: [
        ...failure.lines(),
        ...cited.map((each) => citeField(each, "spec.unschedulable", `Node ${each.name} is cordoned`)),
      ],
    });
    const list = step("List the cordoned nodes", "kubectl get nodes --field-selector spec.unschedulable=true");
    return { ...cause, nextSteps: [list] };
  },
  examples: [
    {
      broken: capture([], noFit(`${CONTROL_PLANE}, 1 node(s) were unschedulable`)),
      gives: { resource: "Deployment/depot/till" },
      sound: capture([], noFit("1 Insufficient cpu, 1 node(s) were unschedulable")),
    },
    {
      broken: capture([], noFit(UNNAMED_TAINT)),
      gives: { kind: "nodes-cordoned" },
      sound: capture([node("larch-2", { taints: [{ key: "batch", effect: "NoSchedule" }] })], noFit(UNNAMED_TAINT)),
    },
    { broken: selecting("ssd"), gives: { found: "larch-3" }, sound: selecting("nvme") },
  ],
};
