import type { CitedLine } from "../../../model/root-cause.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import { formatPath } from "../../cluster/path.ts";
import { step } from "../../failures/commands.ts";
import { ifKnown, listOf } from "../../failures/phrases.ts";
import { formatSelector } from "../../objects/selectors.ts";
import { citeField, rootCause } from "../blame.ts";
import type { Check, Files } from "../check.ts";
import { capture } from "../examples.ts";
import { FailingPod } from "../failing-pod.ts";
import { node, podEvent, till } from "../sample-objects.ts";
import {
  affinityTerms,
  allowedNodes,
  formatTaint,
  meetsSelector,
  type Obstacle,
  obstaclesOf,
  untolerated,
  withWords,
} from "./obstacles.ts";

interface Unmet {
  /** Within the pod's spec. */
  field: string | undefined;
  found?: string | undefined;
  expected?: string | undefined;
  text: string;
  ofNodes?: CitedLine[];
}

type Explainer = (obstacle: Obstacle, pod: FailingPod, cluster: Cluster) => Unmet | undefined;

/** What the nodes have under a label. */
function labelsOfNodes(cluster: Cluster, key: string | undefined): Pick<Unmet, "expected" | "ofNodes"> {
  const nodes = cluster.list("Node").filter(({ labels }) => labels.has(key ?? ""));
  const expected = listOf([...new Set(nodes.map(({ labels }) => `${key}=${labels.get(key!)}`))]);
  const cite = (each: (typeof nodes)[number]): CitedLine =>
    citeField(each, formatPath(["metadata", "labels", key!]), `Node ${each.name} has ${key}=${each.labels.get(key!)}`);
  return { expected, ofNodes: nodes.slice(0, 1).map(cite) };
}

const selector: Explainer = (_, pod, cluster) => {
  const labels = pod.specWith("nodeSelector")?.nodeSelector;
  const terms = affinityTerms(pod);
  const nodes = cluster.list("Node");
  if (labels?.size && !(terms.length > 0 && nodes.some((each) => meetsSelector(pod, each)))) {
    const [key] = [...labels].find(([name, value]) => nodes.every((each) => each.labels.get(name) !== value)) ?? [];
    const others = labelsOfNodes(cluster, key);
    const found = formatSelector(labels);
    const isMet = nodes.some((each) => meetsSelector(pod, each));
    // `describe` prints no affinity.
    if (!isMet || pod.specWith("affinity.nodeAffinity")) {
      const text = `The pod's nodeSelector asks for ${found}, which no usable node has${ifKnown("; nodes have ", others.expected)}.`;
      return { field: "nodeSelector", found, text, ...others };
    }
  }
  if (!labels && terms.length === 0) {
    return {
      field: undefined,
      text: "No usable node has the labels that the pod's nodeSelector or node affinity asks for.",
    };
  }
  const alternatives = terms.map(({ matchExpressions, matchFields }) =>
    formatSelector({ matchLabels: new Map(), matchExpressions: [...matchExpressions, ...matchFields] }),
  );
  const found = alternatives.join(" or ") || undefined;
  const text = `No usable node meets the pod's node affinity${ifKnown(", ", found)}.`;
  return { field: "affinity.nodeAffinity", found, text, ...labelsOfNodes(cluster, terms[0]?.matchExpressions[0]?.key) };
};

const taint: Explainer = ({ filter, detail }, pod, cluster) => {
  const open = (allowedNodes(pod, cluster) ?? cluster.list("Node")).filter(({ fields }) => !fields.spec.unschedulable);
  const all = open.flatMap((object) => untolerated(pod, object).map((each) => ({ object, taint: each })));
  const isOwn = (key: string): boolean => !/^node(?:-role)?\.kubernetes\.io\//.test(key) || filter === "reserved";
  const found = all.find(({ taint: { key } }) => (detail ? key === detail : isOwn(key)));
  // Newer schedulers do not name the taint, and it may be that of a node that is down.
  if (!found && !detail && filter === "taint" && all.length > 0) return undefined;
  const name = found ? formatTaint(found.taint) : filter === "reserved" ? "of the control plane" : detail;
  return {
    field: "tolerations",
    expected: found ? name : detail,
    text: `The nodes that could take the pod have ${name ? `the taint ${name}` : "a taint"}, which it does not tolerate.`,
    ofNodes: found ? [citeField(found.object, "spec.taints", `Node ${found.object.name} has the taint ${name}`)] : [],
  };
};

function betweenPods(key: "podAffinity" | "podAntiAffinity"): Explainer {
  return ({ detail: isOthersRule }, pod) => {
    const field = `affinity.${key}`;
    if (isOthersRule)
      return { field, text: "Each node that could take the pod runs one whose anti-affinity forbids it." };
    const [term] = pod.specWith(field)?.affinity[key].requiredDuringSchedulingIgnoredDuringExecution ?? [];
    const found = formatSelector(term?.labelSelector) || undefined;
    const place = !term || term.topologyKey === "kubernetes.io/hostname" ? "a node" : `a ${term.topologyKey}`;
    const others = found ? `a pod with ${found}` : "certain pods";
    const text =
      key === "podAffinity"
        ? `The pod's affinity makes it share ${place} with ${others}, and no usable node allows that.`
        : `The pod's anti-affinity forbids it to share ${place} with ${others}, and no usable node is free of them.`;
    return { field, found, text };
  };
}

const hostPort: Explainer = (_, pod) => {
  const found = listOf(pod.containers.flatMap(({ ports }) => ports.flatMap((port) => port.hostPort?.toString() ?? [])));
  const text = `The pod's host port${ifKnown(" ", found)} is taken on every node that could take it.`;
  return { field: "containers", found, text };
};

const volume: Explainer = ({ words = "" }, pod, cluster) => {
  if (!/affinity|zone/i.test(words)) return { field: "volumes", text: "No usable node can take the pod's volumes." };
  const [tied] = (pod.specWith("volumes")?.volumes ?? []).flatMap(({ persistentVolumeClaim }) => {
    const claim = cluster.get("PersistentVolumeClaim", pod.namespace, persistentVolumeClaim?.claimName ?? "");
    const object = cluster.get("PersistentVolume", null, claim?.fields.spec.volumeName ?? "");
    const [term] = object?.fields.spec.nodeAffinity.required?.nodeSelectorTerms ?? [];
    return object && term ? { object, found: formatSelector({ matchLabels: new Map(), ...term }) } : [];
  });
  return {
    field: "volumes",
    found: tied?.found,
    text: `The pod's volume is tied to ${tied ? `nodes with ${tied.found}` : "certain nodes"}, and none of those can take the pod.`,
    ofNodes: tied
      ? [citeField(tied.object, "spec.nodeAffinity", `Volume ${tied.object.name} needs ${tied.found}`)]
      : [],
  };
};

const EXPLAINERS: Partial<Record<Obstacle["filter"], Explainer>> = {
  reserved: taint,
  taint,
  selector,
  hostPort,
  volume,
  spread: () => ({
    field: "topologySpreadConstraints",
    text: "Every node that could take the pod would break its topology spread constraints.",
  }),
  podAffinity: betweenPods("podAffinity"),
  antiAffinity: betweenPods("podAntiAffinity"),
};

function unplaced(spec: object, why: string, nodeSpec = {}): Files {
  const nodes = [node("larch-3", nodeSpec, { disk: "hdd" })];
  return capture([...till(spec), ...nodes], podEvent("FailedScheduling", `0/2 nodes are available: ${why}.`));
}

const NO_MATCH = "1 node(s) didn't match Pod's node affinity/selector, 1 node(s) were unschedulable";
const SHORT_OF_CPU = "1 Insufficient cpu, 1 node(s) didn't match Pod's node affinity/selector";
const IN_ZONE = {
  nodeSelector: { disk: "hdd" },
  affinity: {
    nodeAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: {
        nodeSelectorTerms: [{ matchExpressions: [{ key: "zone", operator: "In", values: ["north"] }] }],
      },
    },
  },
};
const ALONE = {
  affinity: {
    podAntiAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: [
        { labelSelector: { matchLabels: { app: "till" } }, topologyKey: "kubernetes.io/hostname" },
      ],
    },
  },
};
const tainted = (key: string): object => ({ taints: [{ key, value: "yes", effect: "NoSchedule" }] });

export const PLACEMENT_UNMET: Check = {
  id: "placement-unmet",
  explains: ["failed-scheduling", "pod-not-ready"],
  run(failure, cluster) {
    const pod = new FailingPod(failure, cluster);
    const [obstacle] = obstaclesOf(failure, pod, cluster);
    const unmet = obstacle && EXPLAINERS[obstacle.filter]?.(obstacle, pod, cluster);
    if (!obstacle || !unmet) return undefined;
    const { field, found, ofNodes = [] } = unmet;
    const own = field ? pod.cite(field, `Its ${field.split(".").at(-1)}${ifKnown(": ", found)}`) : [];
    // Room on the other nodes might do as well, and a taint with no name may be that of a node that is down.
    const isOpen = failure.values.constraints?.includes("Insufficient") || (field === "tolerations" && !unmet.expected);
    const cause = rootCause({
      ...unmet,
      kind: "placement-unmet",
      resource: pod.ref,
      field: field && pod.path(field),
      text: withWords(unmet.text, obstacle),
      certainty: isOpen ? "likely" : "shown",
      evidence: [...failure.lines(), ...own, ...ofNodes],
    });
    const taints = "kubectl get nodes -o custom-columns=NAME:.metadata.name,TAINTS:.spec.taints";
    const look =
      field === "tolerations"
        ? step("See the nodes' taints", taints)
        : step(
            "See where the pods run",
            field?.includes(".pod") ? pod.inNamespace("kubectl get pods -o wide") : undefined,
          );
    return { ...cause, nextSteps: [pod.show("See its constraints"), look] };
  },
  examples: [
    {
      broken: unplaced({ nodeSelector: { disk: "ssd" } }, NO_MATCH),
      gives: { field: "spec.template.spec.nodeSelector", found: "disk=ssd", expected: "disk=hdd" },
      sound: unplaced({ nodeSelector: { disk: "hdd" } }, SHORT_OF_CPU),
    },
    {
      broken: unplaced({}, "1 node(s) didn't match PersistentVolume's node affinity, 1 node(s) were unschedulable"),
      gives: { field: "spec.template.spec.volumes" },
      sound: unplaced({}, "2 node(s) were unschedulable"),
    },
    {
      broken: unplaced(IN_ZONE, NO_MATCH),
      gives: { field: "spec.template.spec.affinity.nodeAffinity", found: "zone in (north)" },
      sound: unplaced(IN_ZONE, SHORT_OF_CPU),
    },
    {
      broken: unplaced(ALONE, "1 Insufficient cpu, 1 node(s) didn't match pod anti-affinity rules"),
      gives: { field: "spec.template.spec.affinity.podAntiAffinity", found: "app=till" },
      sound: unplaced(ALONE, "2 Insufficient cpu"),
    },
    {
      broken: unplaced({}, "2 node(s) had untolerated taint(s)", tainted("batch")),
      gives: { field: "spec.template.spec.tolerations", expected: "batch=yes:NoSchedule" },
      sound: unplaced({}, "2 node(s) had untolerated taint(s)", tainted("node.kubernetes.io/not-ready")),
    },
    {
      broken: unplaced({ nodeSelector: { disk: "hdd" } }, NO_MATCH, tainted("batch")),
      gives: { field: "spec.template.spec.tolerations" },
      sound: unplaced({}, "2 node(s) had untolerated taint {node.kubernetes.io/disk-pressure: }"),
    },
  ],
};
