import type { Cluster } from "../kubernetes/cluster/cluster.ts";
import type { ClusterObject } from "../kubernetes/cluster/cluster-object.ts";
import { findCondition } from "../kubernetes/objects/conditions.ts";
import type { CaptureState, Readiness } from "../model/api/findings.ts";
import { timeBaseOf } from "../model/time.ts";
import { groupBy } from "../resolve/group-by.ts";

/** A Job is left out, since its pods are meant to end. */
const WORKLOAD_KINDS = ["Deployment", "StatefulSet", "DaemonSet"];

/** A manifest or an audit record does not show the moment of capture. */
export function isInSnapshot({ revisions }: ClusterObject): boolean {
  return revisions.some(({ source }) => source !== "manifest" && source !== "audit");
}

/** Counts the objects whose status is known. */
function readinessOf(states: (boolean | undefined)[]): Readiness | null {
  const known = states.filter((state) => state !== undefined);
  return known.length === 0 ? null : { ready: known.filter(Boolean).length, total: known.length };
}

function isNodeReady(node: ClusterObject): boolean | undefined {
  const ready = findCondition(node.conditions, "Ready");
  return ready && ready.status === "True";
}

/** The version that most kubelets have, after OpenShift's own where there is one. */
function versionOf(cluster: Cluster, nodes: ClusterObject<"Node">[]): string | null {
  const kubelets = nodes.flatMap((node) => node.fields.status.nodeInfo.kubeletVersion ?? []);
  const [commonest] = [...groupBy(kubelets, (version) => version)].sort((a, b) => b[1].length - a[1].length);
  const openShift = cluster.list("ClusterVersion")[0]?.field("status.desired.version").value;
  const versions = [
    typeof openShift === "string" && `OpenShift ${openShift}`,
    commonest && `Kubernetes ${commonest[0]}`,
  ];
  return versions.filter(Boolean).join(", ") || null;
}

function inWords(readiness: Readiness | null, noun: string): string[] {
  if (readiness === null) return [];
  return [`${readiness.ready} of ${readiness.total} ${noun}${readiness.total === 1 ? "" : "s"}`];
}

/** What the snapshots show as ready. Null if they show no pod, node or workload. */
export function captureStateOf(cluster: Cluster, captureUs: number): CaptureState | null {
  const listed = <Kind extends string>(kind: Kind): ClusterObject<Kind>[] => cluster.list(kind).filter(isInSnapshot);
  const pods = readinessOf(listed("Pod").map(({ health }) => health?.ok));
  const nodes = readinessOf(listed("Node").map(isNodeReady));
  const workloads = readinessOf(WORKLOAD_KINDS.flatMap(listed).map(({ health }) => health?.ok));
  const [first, ...others] = [...inWords(pods, "pod"), ...inWords(nodes, "node"), ...inWords(workloads, "workload")];
  if (first === undefined) return null;
  const version = versionOf(cluster, listed("Node"));
  const text = [`${first} ready`, ...others, ...(version ? [version] : [])].join(", ");
  return { timeUs: timeBaseOf(captureUs) === "wall" ? captureUs : null, pods, nodes, workloads, version, text };
}
