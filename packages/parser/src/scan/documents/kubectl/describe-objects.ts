// Name:           data-cart-0
// StorageClass:   standard
// Status:         Pending
import { qualified } from "../entry.ts";
import { nodeColumn } from "../kubernetes/columns.ts";
import { findCondition } from "../kubernetes/conditions.ts";
import type { Subject } from "../kubernetes/event.ts";
import type { Snapshots } from "../kubernetes/snapshots.ts";
import { timeOf } from "../value.ts";
import { conditionsOf } from "./describe-conditions.ts";
import { describePod } from "./describe-pod.ts";
import type { Field } from "./fields.ts";

/** A description does not name its kind. It is told by its keys, of which any one is enough. */
const KEYS_BY_KIND: [kind: string, keys: string[]][] = [
  ["PersistentVolume", ["Reclaim Policy"]],
  ["PersistentVolumeClaim", ["Volume", "Used By", "Mounted By"]],
  ["Node", ["Roles", "Role", "Taints", "Unschedulable", "System Info", "Addresses"]],
  ["Deployment", ["StrategyType", "NewReplicaSet"]],
  ["DaemonSet", ["Desired Number of Nodes Scheduled"]],
  ["StatefulSet", ["Update Strategy", "Volume Claims"]],
  ["CronJob", ["Schedule"]],
  ["Job", ["Parallelism", "Pods Statuses"]],
  ["HorizontalPodAutoscaler", ["Min replicas"]],
  ["ReplicaSet", ["Pods Status"]],
  ["Service", ["Session Affinity"]],
  ["Ingress", ["Default backend"]],
  ["Pod", ["Node", "Containers", "Init Containers", "State", "Last State"]],
];

export function kindOf(described: Field): string | undefined {
  // Kinds that kubectl does not know are printed field by field.
  if (described.field("API Version")) return described.get("Kind");
  const kind = KEYS_BY_KIND.find(([, keys]) => keys.some((key) => described.field(key)))?.[0];
  if (kind) return kind;
  // A paste that starts at the conditions.
  const conditions = conditionsOf(described);
  if (conditions.some(({ heartbeat }) => heartbeat)) return "Node";
  return findCondition(conditions, "PodScheduled") ? "Pod" : undefined;
}

function describeNode(node: Field, { name }: Subject, snapshots: Snapshots): void {
  const conditions = conditionsOf(node);
  const ready = findCondition(conditions, "Ready");
  const addresses = node.field("Addresses");
  const status = {
    node: name ?? addresses?.get("Hostname"),
    status: nodeColumn(ready?.condition.status, node.get("Unschedulable") === "true"),
    hostname: addresses?.get("Hostname"),
    internalIP: addresses?.get("InternalIP"),
    taints: node.field("Taints")?.values().join(","),
  };
  // The lease is renewed every ten seconds, so no time in the output is closer to the moment of capture.
  const lastHeard = timeOf(node.field("Lease")?.get("RenewTime")) ?? ready?.heartbeat;
  const lines = node.field("Name");
  if (lines) snapshots.node(status, lines, ready?.condition.status === "True" ? lastHeard : ready?.since);
  for (const { condition, lines, since } of conditions) snapshots.nodeCondition(status.node, condition, lines, since);
}

function describeClaim(claim: Field, { namespace, name }: Subject, snapshots: Snapshots): void {
  const status = claim.field("Status");
  if (!status) return;
  snapshots.claim(
    {
      claim: qualified(namespace, name),
      phase: status.value?.split(" ")[0],
      volume: claim.get("Volume"),
      storageClass: claim.get("StorageClass"),
      usedBy: (claim.field("Used By") ?? claim.field("Mounted By"))?.values().join(","),
    },
    status,
  );
}

function describeVolume(volume: Field, { name }: Subject, snapshots: Snapshots): void {
  const status = volume.field("Status");
  const source = volume.field("Source");
  if (!status) return;
  snapshots.volume(
    {
      volume: name,
      phase: status.value?.split(" ")[0],
      claim: volume.get("Claim"),
      storageClass: volume.get("StorageClass"),
      driver: source?.get("Driver"),
      volumeHandle: source?.get("VolumeHandle") ?? source?.get("VolumeID") ?? source?.get("PDName"),
    },
    status,
  );
}

function describeWorkload(workload: Field, { kind, namespace, name }: Subject, snapshots: Snapshots): void {
  for (const { condition, lines } of conditionsOf(workload)) {
    snapshots.workloadCondition(kind, qualified(namespace, name), condition, lines);
  }
}

type Describer = (described: Field, subject: Subject, snapshots: Snapshots) => void;

export const DESCRIBERS: ReadonlyMap<string | undefined, Describer> = new Map([
  ["Pod", describePod],
  ["Node", describeNode],
  ["PersistentVolumeClaim", describeClaim],
  ["PersistentVolume", describeVolume],
  ...["Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "Job"].map((kind) => [kind, describeWorkload] as const),
]);
