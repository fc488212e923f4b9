import { kindOfConditions } from "./describe-conditions.ts";
import {
  type Appendix,
  DATA_HEADING,
  describeConfigMap,
  describeQuota,
  describeSecret,
  describeServiceAccount,
} from "./describe-config.ts";
import { describeGeneric } from "./describe-generic.ts";
import {
  describeEndpointSlice,
  describeEndpoints,
  describeIngress,
  describeNetworkPolicy,
  describeService,
} from "./describe-network.ts";
import { describeNode } from "./describe-node.ts";
import { describePod } from "./describe-pod.ts";
import { describeClaim, describeStorageClass, describeVolume } from "./describe-storage.ts";
import {
  describeAutoscaler,
  describeBudget,
  describeCronJob,
  describeDaemonSet,
  describeJob,
  describeReplicated,
} from "./describe-workloads.ts";
import type { Field } from "./fields.ts";
import { commaList, parseKindAndName } from "./notations.ts";
import { apiTime, at, mapAt, textAt } from "./placed.ts";

/** Gives the API's fields, as placed.ts says. */
type Describer = (described: Field, appendix: Appendix | undefined) => object;

/** A description does not name its kind. It is recognised by its keys, of which any one is enough. The first kind counts. */
const DESCRIBERS: [kind: string, keys: string[], Describer][] = [
  ["PersistentVolume", ["Reclaim Policy"], describeVolume],
  ["PersistentVolumeClaim", ["Volume", "Used By", "Mounted By"], describeClaim],
  ["StorageClass", ["IsDefaultClass"], describeStorageClass],
  ["Node", ["Roles", "Role", "Taints", "Unschedulable", "System Info", "Addresses"], describeNode],
  ["Deployment", ["StrategyType", "NewReplicaSet"], describeReplicated],
  ["DaemonSet", ["Desired Number of Nodes Scheduled"], describeDaemonSet],
  ["StatefulSet", ["Update Strategy", "Volume Claims"], describeReplicated],
  ["CronJob", ["Schedule"], describeCronJob],
  ["Job", ["Parallelism", "Pods Statuses"], describeJob],
  ["HorizontalPodAutoscaler", ["Min replicas"], describeAutoscaler],
  ["PodDisruptionBudget", ["Min available", "Max unavailable"], describeBudget],
  ["ReplicaSet", ["Pods Status"], describeReplicated],
  ["Service", ["Session Affinity", "TargetPort"], describeService],
  ["Endpoints", ["Subsets"], describeEndpoints],
  ["EndpointSlice", ["AddressType"], describeEndpointSlice],
  ["Ingress", ["Default backend", "Ingress Class"], describeIngress],
  ["NetworkPolicy", ["Created on"], describeNetworkPolicy],
  ["ServiceAccount", ["Image pull secrets"], describeServiceAccount],
  ["Pod", ["Node", "Containers", "Init Containers", "State", "Last State"], describePod],
  // These are recognised by their appendix.
  ["ConfigMap", [], describeConfigMap],
  ["Secret", [], describeSecret],
  ["ResourceQuota", [], describeQuota],
];

export function kindOf(described: Field, appendix: Appendix | undefined): string | undefined {
  if (described.field("API Version")) return described.get("Kind");
  // A binding has a "Role" too, as nodes once had.
  if (described.field("Subjects")) return undefined;
  const kind = DESCRIBERS.find(([, keys]) => keys.some((key) => described.field(key)))?.[0];
  if (kind || !appendix) return kind ?? kindOfConditions(described);
  if (appendix.heading.text !== DATA_HEADING) return "ResourceQuota";
  return described.field("Type") ? "Secret" : "ConfigMap";
}

/** A long value stands on the lines below its key. */
function annotationsAt(heading: Field | undefined): unknown {
  const annotations: { key: string; row: ReturnType<Field["rows"]>[number]; texts: string[] }[] = [];
  for (const row of heading?.rows() ?? []) {
    const [, key, value] = /^([\w./-]+)(?::(?:\s+|$)|=)(.*)$/.exec(row.text) ?? [];
    if (key) annotations.push({ key, row, texts: value ? [value] : [] });
    else annotations.at(-1)?.texts.push(row.text);
  }
  return at(heading, Object.fromEntries(annotations.map(({ key, row, texts }) => [key, at(row, texts.join("\n"))])));
}

function metadataOf(described: Field): object {
  const owner = described.field("Controlled By") ?? described.field("Controllers") ?? described.field("Created By");
  // A pod with no owner has no such line, which shows only if the lines around it are there.
  const hasNoOwner = described.field("Labels") && described.field("IP") && described.field("Containers");
  return {
    name: textAt(described.field("Name")),
    namespace: textAt(described.field("Namespace")),
    creationTimestamp: textAt(described.field("CreationTimestamp") ?? described.field("Created on"), apiTime),
    labels: mapAt(described.field("Labels")),
    annotations: annotationsAt(described.field("Annotations")),
    finalizers: textAt(described.field("Finalizers"), (text) =>
      commaList(text.replace(/[[\]]/g, "").replaceAll(" ", ",")),
    ),
    ownerReferences: textAt(owner, (text) => [{ ...parseKindAndName(text), controller: true }]) ?? (hasNoOwner && null),
  };
}

/** The object's fields under the API's paths, marked with their lines. */
export function fieldsOf(kind: string, described: Field, appendix: Appendix | undefined): object {
  const describe = described.field("API Version") ? describeGeneric : DESCRIBERS.find(([each]) => each === kind)?.[2];
  const { metadata, ...rest }: { metadata?: object } = describe?.(described, appendix) ?? {};
  return { kind, metadata: { ...metadataOf(described), ...metadata }, ...rest };
}
