// How pods, workloads, Services and DNS names lead to each other.
import { labelSelector } from "../objects/selectors.ts";
import type { Cluster } from "./cluster.ts";
import type { ClusterObject } from "./cluster-object.ts";
import { valueAt } from "./path.ts";

type Pod = ClusterObject<"Pod">;
type Service = ClusterObject<"Service">;

const WORKLOAD_KINDS = ["Deployment", "StatefulSet", "DaemonSet", "CronJob", "Job", "ReplicaSet"];
/** The kinds that a controller may name after their owner, with the suffix that it then adds. */
const GENERATED_NAMES: ReadonlyMap<string, [suffix: RegExp, owners: string[]][]> = new Map([
  [
    "Pod",
    [
      [/-[a-z0-9]{5}$/, ["ReplicaSet", "DaemonSet", "Job"]],
      [/-[a-z0-9]{6,10}-[a-z0-9]{5}$/, ["Deployment"]],
      [/-\d+$/, ["StatefulSet"]],
    ],
  ],
  ["ReplicaSet", [[/-[a-z0-9]{6,10}$/, ["Deployment"]]]],
  ["Job", [[/-\d{8,10}$/, ["CronJob"]]]],
]);

/** A table shows no owners, and a capture may lack the ReplicaSet between a pod and its Deployment. */
function ownerByName(cluster: Cluster, object: ClusterObject): ClusterObject | undefined {
  if (!object.owner && object.knows("metadata.ownerReferences")) return undefined;
  const { kind, name } = object.owner ?? object;
  return GENERATED_NAMES.get(kind)
    ?.filter(([suffix]) => suffix.test(name))
    .flatMap(([suffix, owners]) =>
      owners.map((owner) => cluster.get(owner, object.namespace, name.replace(suffix, ""))),
    )
    .find(Boolean);
}

/** What people edit to change a pod: its Deployment, StatefulSet, CronJob or the like, or else the object itself. */
export function workloadOf(cluster: Cluster, object: ClusterObject): ClusterObject {
  // The kinds are listed owners first, so each step goes up.
  const rankOf = ({ kind }: ClusterObject): number =>
    kind === "Pod" ? WORKLOAD_KINDS.length : WORKLOAD_KINDS.indexOf(kind);
  const owner = cluster.ownerOf(object) ?? ownerByName(cluster, object);
  if (!owner || rankOf(owner) >= rankOf(object)) return object;
  if (rankOf(owner) >= 0) return workloadOf(cluster, owner);
  return valueAt(owner.value, "spec.template") === undefined ? object : owner;
}

/** The pods that a Service, a workload, a budget or a NetworkPolicy selects. A table without labels hides them. */
export function podsOf(cluster: Cluster, object: ClusterObject): Pod[] {
  const { namespace } = object;
  if (object.is("Service")) {
    const { selector } = object.fields.spec;
    return selector.size === 0 ? [] : cluster.select("Pod", namespace, selector);
  }
  if (WORKLOAD_KINDS.includes(object.kind)) {
    return cluster
      .list("Pod", namespace)
      .filter((pod) => pod.name.startsWith(object.name.slice(0, 50)))
      .filter((pod) => cluster.ownerOf(pod) === object || workloadOf(cluster, pod) === object);
  }
  const selector = labelSelector(valueAt(object.value, "spec.selector") ?? valueAt(object.value, "spec.podSelector"));
  return selector ? cluster.select("Pod", namespace, selector) : [];
}

export interface DnsName {
  service: string;
  /** Null for a bare name whose caller's namespace is not known. */
  namespace: string | null;
  /** In the name of one pod behind a headless Service. */
  hostname: string | undefined;
}

/**
 * What a host name would mean to a pod in the namespace `from`, the likeliest first: "cart", "cart.shop",
 * "cart.shop.svc.cluster.local", "db-0.db" or "db-0.db.shop.svc". "example.com" could be such a name too.
 */
export function parseDnsName(host: string, from: string | null): DnsName[] {
  const labels = host.toLowerCase().replace(/\.$/, "").split(".");
  const svc = labels.indexOf("svc", 2);
  const [first = "", second, third, ...more] = svc < 0 ? labels : labels.slice(0, svc);
  if (more.length > 0) return [];
  if (second === undefined) return [{ service: first, namespace: from, hostname: undefined }];
  if (third !== undefined) return [{ service: second, namespace: third, hostname: first }];
  const ofPod = svc < 0 ? [{ service: second, namespace: from, hostname: first }] : [];
  return [{ service: first, namespace: second, hostname: undefined }, ...ofPod];
}

/** The Service that a host name or an IP address leads to, for a pod in the namespace `from`. */
export function serviceAt(cluster: Cluster, host: string, from: string | null): Service | undefined {
  const named = parseDnsName(host, from).map(({ service, namespace }) => cluster.get("Service", namespace, service));
  return named.find(Boolean) ?? cluster.atAddress(host).find((each) => each.is("Service"));
}
