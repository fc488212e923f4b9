// Programs of the control plane whose absence shows only in work that nobody has done.
import type { Cluster } from "../../cluster/cluster.ts";
import type { ClusterObject } from "../../cluster/cluster-object.ts";
import { valueAt } from "../../cluster/path.ts";
import { onNode, sh, step } from "../../failures/commands.ts";
import { findCondition } from "../../objects/conditions.ts";
import { citeList } from "../admission/missing-object.ts";
import { citeField } from "../blame.ts";
import type { Check, Files, ObjectCheck } from "../check.ts";
import { apiObject, capture } from "../examples.ts";
import { FailingPod } from "../failing-pod.ts";
import { clusterObject, fullList, till } from "../sample-objects.ts";
import { componentDown } from "./component-down.ts";

type Pod = ClusterObject<"Pod">;

/** The node that runs the scheduler, if there is only one. */
function controlPlaneOf(cluster: Cluster): string | undefined {
  const nodes = cluster.list("Node").filter(({ columns }) => /control-plane|master/.test(columns.get("ROLES") ?? ""));
  return nodes.length === 1 ? nodes[0]!.name : undefined;
}

/** A scheduler that runs gives each pod a node or the condition PodScheduled within moments. */
function isUnseen(object: Pod): boolean {
  if (object.health?.text !== "Pending" || object.fields.spec.nodeName || !object.knows("spec.nodeName")) return false;
  const showsConditions = object.sources.some(({ source }) => source === "object" || source === "describe");
  return showsConditions && findCondition(object.conditions, "PodScheduled") === undefined;
}

/** A pod that was created as the snapshot was taken has not been seen yet either. */
const MIN_WAIT_US = 30_000_000;

function hasWaited(object: Pod): boolean {
  const age = object.sources.map(({ value }) => valueAt(value, "printed.columns.AGE")).find(Boolean);
  if (typeof age === "string") return !/^[12]?\ds$/.test(age);
  return (object.sources[0]?.timeUs ?? 0) - (object.createdUs ?? Number.POSITIVE_INFINITY) >= MIN_WAIT_US;
}

function waitingSince(time: string, status: object = {}): Files {
  const [workload, pod] = till({}, { phase: "Pending", ...status }) as [object, { metadata: object }];
  const created = { ...pod, metadata: { ...pod.metadata, creationTimestamp: `2024-06-11T${time}Z` } };
  const conditions = [{ type: "Ready", status: "True", lastHeartbeatTime: "2024-06-11T08:15:42Z" }];
  const role = { "node-role.kubernetes.io/control-plane": "" };
  return capture([workload, created, clusterObject("v1", "Node", "larch-3", { status: { conditions } }, role)]);
}

export const SCHEDULER_SILENT: Check = {
  id: "scheduler-silent",
  explains: ["pod-not-ready"],
  run(failure, cluster) {
    const pod = new FailingPod(failure, cluster);
    if (!pod.object || !isUnseen(pod.object) || !hasWaited(pod.object)) return undefined;
    const own = pod.specWith("schedulerName")?.schedulerName ?? "default-scheduler";
    const program = own === "default-scheduler" ? "kube-scheduler" : own;
    const cause = componentDown(program, program === "kube-scheduler" ? controlPlaneOf(cluster) : undefined, {
      text: `No scheduler has looked at the pod, so ${program} is probably not running.`,
      certainty: "likely",
      evidence: [citeField(pod.object, "spec.nodeName", "It has no node, and no PodScheduled condition")],
    });
    const lease = step("See when it last renewed its lease", sh`kubectl get lease ${program} -n kube-system -o yaml`);
    return { ...cause, nextSteps: [lease] };
  },
  examples: [
    {
      broken: waitingSince("08:05:00"),
      gives: { resource: "Node/larch-3", field: "kube-scheduler" },
      sound: waitingSince("08:15:41"),
    },
    {
      broken: waitingSince("08:05:00"),
      gives: { certainty: "likely" },
      sound: waitingSince("08:05:00", {
        conditions: [{ type: "PodScheduled", status: "False", reason: "SchedulingGated" }],
      }),
    },
  ],
};

/** For each program, the objects that wait for it. */
const WAITING: [program: string, find: (cluster: Cluster) => ClusterObject[]][] = [
  ["kube-scheduler", (cluster) => cluster.list("Pod").filter(isUnseen)],
  [
    "kube-controller-manager",
    (cluster) =>
      cluster
        .list("Deployment")
        .filter(
          ({ fields: { metadata, status } }) =>
            (metadata.generation ?? 0) > (status.observedGeneration ?? 0) && status.conditions.length > 0,
        ),
  ],
];

function staticPods(...programs: string[]): Files {
  const pods = programs.map((program) =>
    apiObject("v1", "Pod", `${program}-larch-3`, { spec: { nodeName: "larch-3" } }, { namespace: "kube-system" }),
  );
  return { ...waitingSince("08:05:00"), ...fullList("Pod", ...pods) };
}

/** Where the API server is a static pod, as kubeadm sets it up, so are the others. */
export const STATIC_POD_MISSING: ObjectCheck = {
  slug: "static-pod-missing",
  name: "The scheduler or the controller manager has no pod",
  severity: "critical",
  find(cluster, failures) {
    const list = cluster.fullList("Pod", "kube-system");
    const pods = list?.certainty === "shown" ? cluster.list("Pod", "kube-system") : [];
    const apiServer = pods.find(({ name }) => name.startsWith("kube-apiserver-"));
    if (!list || !apiServer) return [];
    const node = { name: apiServer.name.replace("kube-apiserver-", ""), namespace: null, uid: undefined };
    return WAITING.flatMap(([program, find]) => {
      const affects = pods.some(({ name }) => name.startsWith(program)) ? [] : find(cluster);
      if (affects.length === 0) return [];
      const evidence = [citeField(affects[0]!, "status", `It waits for ${program}`), citeList(list, program)];
      return {
        object: cluster.get("Node", null, node.name) ?? apiServer,
        title: `The control plane has no ${program} pod`,
        evidence,
        affects,
        effects: failures.filter(({ object }) => object && affects.includes(object)),
        rootCause: componentDown(program, node.name, { certainty: "shown", evidence }),
        nextSteps: [onNode({ node }, "list the static pods' manifests", "ls -l /etc/kubernetes/manifests")],
      };
    });
  },
  examples: [
    {
      broken: staticPods("kube-apiserver", "kube-controller-manager"),
      gives: {
        title: "The control plane has no kube-scheduler pod",
        rootCause: { resource: "Node/larch-3", field: "kube-scheduler" },
      },
      sound: staticPods("kube-apiserver", "kube-scheduler"),
    },
  ],
};
