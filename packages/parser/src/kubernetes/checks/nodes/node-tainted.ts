import type { Cluster } from "../../cluster/cluster.ts";
import { citeField, rootCause } from "../blame.ts";
import type { Check, Failure, Files } from "../check.ts";
import { capture } from "../examples.ts";
import { FailingPod } from "../failing-pod.ts";
import { formatTaint, type Node, untolerated } from "../placement/obstacles.ts";
import { node, podEvent } from "../sample-objects.ts";

/** The node controller sets these on a node that is down, which is then the cause. */
const OF_NODE_DOWN = /^node\.kubernetes\.io\/(?:not-ready|unreachable)$/;

/** The taint may have been taken off again before the snapshot. */
function statesOf({ node: named, toUs }: Failure, cluster: Cluster): Node[][] {
  return [cluster, cluster.at(toUs)].map((view) =>
    view.list("Node").filter(({ name }) => !named || name === named.name),
  );
}

function evicted(key: string): Files {
  const nodes = [node("larch-2"), node("larch-3", { taints: [{ key, effect: "NoExecute" }] })];
  return capture(nodes, podEvent("TaintManagerEviction", "Marking for deletion Pod depot/till-6d5f8c7b9-x2k4q"));
}

export const NODE_TAINTED: Check = {
  id: "node-tainted",
  explains: ["taint-eviction"],
  run(failure, cluster) {
    const pod = new FailingPod(failure, cluster);
    const [tainted = []] = statesOf(failure, cluster)
      .map((nodes) =>
        nodes.flatMap((object) => {
          const evicting = untolerated(pod, object).filter(({ effect }) => effect === "NoExecute");
          const taint = evicting.find(({ key }) => !OF_NODE_DOWN.test(key));
          return taint ? { object, taint } : [];
        }),
      )
      .filter(({ length }) => length > 0);
    if (tainted.length !== 1) return undefined;
    const { object, taint } = tainted[0]!;
    const found = formatTaint(taint);
    const at = object.fields.spec.taints.findIndex((each) => formatTaint(each) === found);
    return rootCause({
      kind: "node-tainted",
      resource: object.ref,
      field: "spec.taints",
      found,
      text: `Node ${object.name} was given the taint ${found}, which evicts every pod that does not tolerate it.`,
      certainty: failure.node ? "shown" : "likely",
      evidence: [...failure.lines(), citeField(object, `spec.taints[${at}]`, `The node has the taint ${found}`)],
    });
  },
  examples: [
    {
      broken: evicted("batch"),
      gives: { resource: "Node/larch-3", field: "spec.taints", found: "batch:NoExecute" },
      sound: evicted("node.kubernetes.io/unreachable"),
    },
  ],
};
