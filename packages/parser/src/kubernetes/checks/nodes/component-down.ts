import { ifKnown } from "../../failures/phrases.ts";
import { findCondition } from "../../objects/conditions.ts";
import { journal, unitStatus } from "../../wordings/examples.ts";
import { citeField, rootCause } from "../blame.ts";
import type { Cause, Check, Files } from "../check.ts";
import { capture } from "../examples.ts";
import { clusterObject, node } from "../sample-objects.ts";

const WITHOUT_IT: [program: RegExp, harm: string][] = [
  [/^kube-proxy/, "the node's routes to Services are no longer updated"],
  [/^kube-scheduler/, "it assigns no pods to nodes"],
  [/^kube-controller/, "it creates and replaces no pods"],
  [/^kube-apiserver|^etcd/, "it answers no request"],
  [/./, "no pod starts or stops there"],
];

export function componentDown(
  program: string,
  nodeName: string | undefined,
  cause: Pick<Cause, "certainty" | "evidence"> & { text?: string; found?: string | undefined },
): Cause {
  const [, harm] = WITHOUT_IT.find(([pattern]) => pattern.test(program))!;
  const text = `${program} is not running${ifKnown(" on node ", nodeName)}, so ${harm}.`;
  const resource = nodeName && `Node/${nodeName}`;
  return rootCause({ kind: "component-down", resource, field: program, expected: "running", text, ...cause });
}

const inJournal = (line: string): Files => capture([], journal("kubelet[2210]", line));

export const UNIT_DOWN: Check = {
  id: "unit-down",
  explains: ["runtime-stopped", "kubelet-stopped", "component-stopped", "runtime-unavailable"],
  run(failure) {
    const { unit, state, runtime, reason = "" } = failure.values;
    // A runtime that is slow, or of the wrong version, still runs.
    const program =
      unit ?? (failure.ongoing && /no such file|refused/.test(reason) ? runtime?.toLowerCase() : undefined);
    if (program === undefined) return undefined;
    return componentDown(program, failure.node?.name, { found: state, certainty: "shown", evidence: failure.lines() });
  },
  examples: [
    {
      broken: { "nodes/larch-3/kube-proxy.txt": unitStatus("kube-proxy", "inactive (dead)") },
      gives: { resource: "Node/larch-3", field: "kube-proxy", found: "inactive" },
      sound: { "nodes/larch-3/kube-proxy.txt": unitStatus("kube-proxy", "active (running)") },
    },
    {
      broken: inJournal("dial unix /run/containerd/containerd.sock: connect: no such file or directory"),
      gives: { resource: "Node/larch-3", field: "containerd" },
      sound: inJournal("dial unix:///run/containerd/containerd.sock: timeout"),
    },
  ],
};

function notReady(status: string, message: string): Files {
  const conditions = [{ type: "Ready", status, message }];
  return capture([node("larch-2"), clusterObject("v1", "Node", "larch-3", { spec: {}, status: { conditions } })]);
}

export const NODE_SILENT: Check = {
  id: "node-silent",
  explains: ["node-not-ready"],
  run(failure, cluster) {
    const object = failure.node && cluster.get("Node", null, failure.node.name);
    const ready = object && findCondition(object.conditions, "Ready");
    // If all nodes fall silent together, the fault is more likely at the API server.
    const othersReport = cluster
      .list("Node")
      .some(({ conditions }) => findCondition(conditions, "Ready")?.status === "True");
    if (!object || ready?.status !== "Unknown" || !failure.ongoing || !othersReport) return undefined;
    return componentDown("kubelet", object.name, {
      text: `The kubelet on node ${object.name} no longer reports: it or its machine is down, or cut off from the API server.`,
      certainty: "likely",
      evidence: [
        ...failure.lines(),
        citeField(
          object,
          `status.conditions[${object.conditions.findIndex(({ type }) => type === "Ready")}]`,
          "Ready is Unknown",
        ),
      ],
    });
  },
  examples: [
    {
      broken: notReady("Unknown", "Kubelet stopped posting node status."),
      gives: { resource: "Node/larch-3", field: "kubelet", certainty: "likely" },
      sound: notReady("False", "container runtime network not ready: NetworkPluginNotReady"),
    },
  ],
};
