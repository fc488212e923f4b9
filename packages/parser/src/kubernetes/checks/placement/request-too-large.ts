import { parseQuantity } from "../../../model/quantity.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { formatPath } from "../../cluster/path.ts";
import { step } from "../../failures/commands.ts";
import { citeField, rootCause } from "../blame.ts";
import type { Check } from "../check.ts";
import { capture } from "../examples.ts";
import { FailingPod } from "../failing-pod.ts";
import { APP, fullList, node, podEvent, till } from "../sample-objects.ts";
import { amountOf, formatAmount, quantityOf } from "./amounts.ts";
import { allowedNodes, obstaclesOf, untolerated, withWords } from "./obstacles.ts";

/** Of the nodes that could take the pod, the one with the most of a resource. */
function largestNode(pod: FailingPod, cluster: Cluster, resource: string) {
  const open = (allowedNodes(pod, cluster) ?? cluster.list("Node")).filter(
    (each) => !each.fields.spec.unschedulable && untolerated(pod, each).length === 0,
  );
  const sizes = open.flatMap((object) => {
    const amount = parseQuantity(object.fields.status.allocatable.get(resource));
    return amount === undefined ? [] : { object, amount };
  });
  return sizes.sort((a, b) => b.amount - a.amount)[0];
}

const asking = (requests: object): object[] => till({ containers: [{ ...APP, resources: { requests } }] });
const noFit = (why: string): string => podEvent("FailedScheduling", `0/3 nodes are available: ${why}.`);

export const REQUEST_TOO_LARGE: Check = {
  id: "request-too-large",
  explains: ["failed-scheduling", "pod-not-ready"],
  run(failure, cluster) {
    const pod = new FailingPod(failure, cluster);
    const short = obstaclesOf(failure, pod, cluster).flatMap(({ filter, detail: resource = "", words }) => {
      if (filter !== "resource") return [];
      const [asked, largest] = [amountOf(pod, "requests", resource), largestNode(pod, cluster, resource)];
      return { resource, words, asked, largest: largest && asked > largest.amount ? largest : undefined };
    });
    if (short.length === 0) return undefined;
    const { resource, words, asked, largest } = short.find((each) => each.largest) ?? short[0]!;
    const sizeOf = (each: (typeof pod.containers)[number]): number =>
      amountOf({ containers: [each] }, "requests", resource);
    const container = asked > 0 ? pod.containers.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0] : undefined;
    const found = container && quantityOf(container, "requests", resource);
    const field = formatPath(["resources", "requests", resource]);
    const request = `${container && sizeOf(container) === asked ? found : formatAmount(asked, resource)} of ${resource}`;
    const most = largest && formatAmount(largest.amount, resource);
    const text = most
      ? `The pod requests ${request}, and the largest node that could take it has ${most}.`
      : asked > 0
        ? `The pod requests ${request}, and no node that could take it has that much left.`
        : `No node that could take the pod has enough ${resource === "pods" ? "room for pods" : resource} left.`;
    const allocatable = formatPath(["status", "allocatable", resource]);
    const cause = rootCause({
      kind: "request-too-large",
      resource: pod.ref,
      field: resource === "pods" ? null : pod.containerPath(container, field),
      found,
      expected: most && `at most ${most}`,
      text: withWords(text, { words }),
      certainty: "shown",
      evidence: [
        ...failure.lines(),
        ...(container ? pod.cite(field, `The pod requests ${found} of ${resource}`, container) : []),
        ...(largest
          ? [
              citeField(
                largest.object,
                allocatable,
                `Node ${largest.object.name} has ${most} of ${resource} to allocate`,
              ),
            ]
          : []),
      ],
    });
    const allocated = step("See what each node has left", "kubectl describe nodes | grep -A 8 '^Allocated resources'");
    return { ...cause, nextSteps: [pod.show("See its requests"), allocated] };
  },
  examples: [
    {
      broken: capture(
        [...asking({ cpu: "1", memory: "64Gi" }), node("larch-3")],
        noFit("1 node(s) were unschedulable, 2 Insufficient cpu, 2 Insufficient memory"),
      ),
      gives: {
        field: "spec.template.spec.containers[0].resources.requests.memory",
        found: "64Gi",
        expected: "at most 8Gi",
      },
      sound: capture(asking({ cpu: "1" }), noFit("1 Insufficient cpu, 2 node(s) didn't match pod anti-affinity rules")),
    },
    {
      broken: capture([], noFit("3 Insufficient nvidia.com/gpu")),
      gives: { resource: "Deployment/depot/till", field: 'resources.requests["nvidia.com/gpu"]' },
      sound: capture([], noFit("3 node(s) were unschedulable")),
    },
    {
      broken: { ...capture(asking({ cpu: "40" })), ...fullList("Node", node("larch-3")) },
      gives: { found: "40", expected: "at most 4" },
      sound: { ...capture(asking({ cpu: "400m" })), ...fullList("Node", node("larch-3")) },
    },
  ],
};
