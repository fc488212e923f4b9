// What keeps a pod off the nodes. The scheduler runs its filters in a fixed order and counts each node under the first
// that it fails. So the nodes under the latest filter came nearest, and that filter is the one to blame.

import { parseQuantity } from "../../../model/quantity.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import type { ClusterObject } from "../../cluster/cluster-object.ts";
import { meets, selects } from "../../objects/selectors.ts";
import type { Failure } from "../check.ts";
import type { FailingPod } from "../failing-pod.ts";
import { amountOf } from "./amounts.ts";

export type Node = ClusterObject<"Node">;
export type Taint = Node["fields"]["spec"]["taints"][number];

/** In the scheduler's order, except that nodes which are kept for the control plane come first. */
const FILTERS = [
  ["reserved", /taint \{node-role\.kubernetes\.io\/(?:control-plane|master)/],
  ["cordon", /were unschedulable|taint \{node\.kubernetes\.io\/unschedulable/],
  ["unwell", /taint \{node\.(?:cloudprovider\.)?kubernetes\.io\/|were not ready/],
  ["taint", /taint(?: \{(?<detail>[^:}]+))?/i],
  ["selector", /Pod's node affinity|node selector|MatchNodeSelector|\[NodeAffinity/],
  ["hostPort", /free ports|PodFitsHostPorts/],
  ["resource", /Insufficient (?<detail>[\w./-]*\w)|Too many (?<pods>pods)/],
  ["volume", /volume/i],
  ["spread", /topology spread/],
  ["podAffinity", /match pod affinity rules/],
  ["antiAffinity", /(?<detail>existing pods )?anti-affinity/],
] as const;

export interface Obstacle {
  filter: (typeof FILTERS)[number][0];
  /** A taint's key, or a resource's name. */
  detail: string | undefined;
  /** How many nodes it rules out. */
  count: number;
  /** The scheduler's own words, where it reported this obstacle. */
  words?: string | undefined;
}

const rankOf = ({ filter }: Obstacle): number => FILTERS.findIndex(([name]) => name === filter);

function obstacleIn(text: string, count = 1): Obstacle | undefined {
  for (const [filter, pattern] of FILTERS) {
    const match = pattern.exec(text);
    if (match) return { filter, detail: match.groups?.detail ?? match.groups?.pods, count };
  }
  return undefined;
}

/** Ends a sentence with the scheduler's words, which are what people search for. */
export function withWords(text: string, { words }: Pick<Obstacle, "words">): string {
  return words ? `${text.slice(0, -1)} ("${words}").` : text;
}

export function formatTaint({ key, value, effect }: Taint): string {
  return `${key}${value ? `=${value}` : ""}:${effect}`;
}

export function untolerated(pod: FailingPod, node: Node): Taint[] {
  const tolerations = pod.specWith("tolerations")?.tolerations ?? [];
  const isTolerated = (taint: Taint): boolean =>
    tolerations.some(({ key, operator, value, effect }) => {
      const isAbout = (!key || key === taint.key) && (!effect || effect === taint.effect);
      return isAbout && (operator === "Exists" || (value ?? "") === (taint.value ?? ""));
    });
  return node.fields.spec.taints.filter((taint) => taint.effect !== "PreferNoSchedule" && !isTolerated(taint));
}

export function affinityTerms(pod: FailingPod) {
  const { nodeAffinity } = pod.specWith("affinity.nodeAffinity")?.affinity ?? {};
  return nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms ?? [];
}

export function meetsSelector(pod: FailingPod, node: Node): boolean {
  return selects(pod.specWith("nodeSelector")?.nodeSelector ?? new Map(), node.labels);
}

function meetsAffinity(pod: FailingPod, { labels, name }: Node): boolean {
  const terms = affinityTerms(pod);
  const fields = new Map([["metadata.name", name]]);
  return (
    terms.length === 0 ||
    terms.some(
      ({ matchExpressions, matchFields }) =>
        matchExpressions.every((each) => meets(each, labels)) && matchFields.every((each) => meets(each, fields)),
    )
  );
}

/** The nodes that the pod's selector and affinity allow. Undefined if their labels are not known. */
export function allowedNodes(pod: FailingPod, cluster: Cluster): Node[] | undefined {
  const nodes = cluster.list("Node");
  if (nodes.length === 0 || !nodes.every((node) => node.knows("metadata.labels"))) return undefined;
  return nodes.filter((node) => meetsSelector(pod, node) && meetsAffinity(pod, node));
}

/** The scheduler's first filters, as far as objects show them. */
function obstacleOn(pod: FailingPod, node: Node): Obstacle | undefined {
  const taints = untolerated(pod, node).flatMap(({ key }) => obstacleIn(`taint {${key}`) ?? []);
  const reserved = taints.find(({ filter }) => filter === "reserved");
  const first = reserved ?? (node.fields.spec.unschedulable ? obstacleIn("were unschedulable") : taints[0]);
  if (first) return first;
  if (node.knows("metadata.labels") && !(meetsSelector(pod, node) && meetsAffinity(pod, node))) {
    return { filter: "selector", detail: undefined, count: 1 };
  }
  const [detail] =
    [...node.fields.status.allocatable].find(
      ([resource, most]) => amountOf(pod, "requests", resource) > (parseQuantity(most) ?? Number.POSITIVE_INFINITY),
    ) ?? [];
  return detail === undefined ? undefined : { filter: "resource", detail, count: 1 };
}

function nearestOn(pod: FailingPod, nodes: Node[]): Obstacle[] {
  const obstacles = nodes.map((node) => obstacleOn(pod, node));
  return obstacles.every((each) => each !== undefined) ? nearest(obstacles) : [];
}

function nearest(obstacles: Obstacle[]): Obstacle[] {
  const rank = Math.max(...obstacles.map(rankOf));
  return obstacles.filter((each) => rankOf(each) === rank).sort((a, b) => b.count - a.count);
}

/** The obstacles on the nodes that came nearest, the commonest first. They are all of one filter. */
export function obstaclesOf(failure: Failure, pod: FailingPod, cluster: Cluster): Obstacle[] {
  const { constraints } = failure.values;
  if (constraints === undefined) {
    const isUnplaced = pod.object?.health?.text === "Pending" && pod.object.fields.spec.nodeName === undefined;
    return isUnplaced && cluster.fullList("Node", null) ? nearestOn(pod, cluster.list("Node")) : [];
  }
  const parts = constraints.split(/, (?=\d+ )|(?<=\(\d+\)), /);
  const all = parts.flatMap((part) => {
    const obstacle = obstacleIn(part, Number(/\d+/.exec(part) ?? 1));
    return obstacle ? { ...obstacle, words: part } : [];
  });
  const reported = nearest(all);
  // Newer schedulers do not name a taint. Beside cordoned nodes, it is usually that of the control plane.
  const cordons = all.filter(({ filter }) => filter === "cordon");
  const hasOwnTaint = (node: Node): boolean => obstacleOn(pod, node)?.filter === "taint";
  const isUnnamed = reported.every(({ filter, detail }) => filter === "taint" && detail === undefined);
  if (isUnnamed && cordons.length > 0 && !cluster.list("Node").some(hasOwnTaint)) return cordons;
  // The nodes that it does select may have failed an earlier filter.
  const allowed = reported[0]?.filter === "selector" && failure.ongoing ? allowedNodes(pod, cluster) : undefined;
  const earlier = nearestOn(pod, allowed ?? []).filter((each) => rankOf(each) < rankOf(reported[0]!));
  return earlier.length > 0 ? earlier : reported;
}
