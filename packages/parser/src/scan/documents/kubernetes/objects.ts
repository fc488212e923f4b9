// {"apiVersion":"v1","kind":"Node","metadata":{"name":"wk-1"},"spec":{...},"status":{"conditions":[...]}}
import type { RawEntry } from "../../types.ts";
import { qualified } from "../entry.ts";
import type { RecordKind } from "../structured/record.ts";
import { isMapping, type Mapping, mappingOf, mappingsOf, textOf, timeOf } from "../value.ts";
import { nodeColumn } from "./columns.ts";
import { conditionsOfObject, findCondition } from "./conditions.ts";
import { type ApiObject, readPod } from "./pod-object.ts";
import { Snapshots } from "./snapshots.ts";

function readNode({ name, metadata, spec, status, statusBlock }: ApiObject, snapshots: Snapshots): void {
  const conditions = conditionsOfObject(status, statusBlock);
  const ready = findCondition(conditions, "Ready");
  const addressOf = (type: string): string | undefined =>
    textOf(mappingsOf(status.addresses).find((address) => address.type === type)?.address);
  const taints = mappingsOf(spec.taints).map(
    ({ key, value, effect }) => `${[textOf(key), textOf(value)].filter(Boolean).join("=")}:${textOf(effect) ?? ""}`,
  );
  snapshots.node(
    {
      node: name,
      nodeUID: textOf(metadata.uid),
      status: nodeColumn(ready?.condition.status, spec.unschedulable === true),
      hostname: addressOf("Hostname"),
      internalIP: addressOf("InternalIP"),
      taints: taints.join(","),
    },
    statusBlock.field("addresses"),
    ready?.condition.status === "True" ? ready.heartbeat : ready?.since,
  );
  for (const { condition, lines, since } of conditions) snapshots.nodeCondition(name, condition, lines, since);
}

function readClaim({ name, metadata, spec, status, statusBlock }: ApiObject, snapshots: Snapshots): void {
  snapshots.claim(
    {
      claim: name,
      claimUID: textOf(metadata.uid),
      phase: metadata.deletionTimestamp ? "Terminating" : textOf(status.phase),
      volume: textOf(spec.volumeName),
      storageClass: textOf(spec.storageClassName),
    },
    statusBlock.field("phase"),
  );
}

function readVolume({ name, spec, status, statusBlock }: ApiObject, snapshots: Snapshots): void {
  const claim = mappingOf(spec.claimRef);
  const disk = mappingOf(spec.csi ?? spec.awsElasticBlockStore ?? spec.gcePersistentDisk ?? spec.cinder);
  snapshots.volume(
    {
      volume: name,
      phase: textOf(status.phase),
      claim: qualified(textOf(claim.namespace), textOf(claim.name)),
      storageClass: textOf(spec.storageClassName),
      driver: textOf(disk.driver),
      volumeHandle: textOf(disk.volumeHandle ?? disk.volumeID ?? disk.pdName),
    },
    statusBlock.field("phase"),
    timeOf(status.lastPhaseTransitionTime),
  );
}

function readWorkload({ kind, name, status, statusBlock }: ApiObject, snapshots: Snapshots): void {
  for (const { condition, lines, since } of conditionsOfObject(status, statusBlock)) {
    snapshots.workloadCondition(kind, name, condition, lines, since);
  }
}

interface ObjectKind {
  kind: string;
  /** The items of a typed list, as in `kubectl cluster-info dump`, do not state their kind. */
  looksLike(spec: Mapping, status: Mapping): unknown;
  read(object: ApiObject, snapshots: Snapshots): void;
}

const OBJECT_KINDS: ObjectKind[] = [
  { kind: "Pod", looksLike: (spec, status) => spec.containers ?? status.containerStatuses, read: readPod },
  { kind: "Node", looksLike: (_, status) => status.nodeInfo, read: readNode },
  { kind: "PersistentVolume", looksLike: (spec) => spec.accessModes && spec.capacity, read: readVolume },
  { kind: "PersistentVolumeClaim", looksLike: (spec) => spec.accessModes, read: readClaim },
  { kind: "Deployment", looksLike: (spec) => spec.strategy, read: readWorkload },
  { kind: "StatefulSet", looksLike: (spec) => spec.podManagementPolicy, read: readWorkload },
  { kind: "DaemonSet", looksLike: (spec) => spec.updateStrategy, read: readWorkload },
  { kind: "Job", looksLike: (spec) => "backoffLimit" in spec, read: readWorkload },
  { kind: "ReplicaSet", looksLike: (spec) => mappingOf(spec.selector).matchLabels, read: readWorkload },
  { kind: "ReplicationController", looksLike: (spec) => "replicas" in spec, read: readWorkload },
];

/** Objects of other kinds need not even be parsed. */
export const KINDS_WITH_ENTRIES: ReadonlySet<string> = new Set(["Event", ...OBJECT_KINDS.map(({ kind }) => kind)]);

function isApiObject({ apiVersion, kind, metadata, spec, status }: Mapping): boolean {
  // People paste a pod's status alone.
  if (mappingOf(status).containerStatuses) return true;
  return isMapping(metadata) && Boolean((apiVersion && kind) || isMapping(spec) || metadata.resourceVersion);
}

export const API_OBJECT: RecordKind = {
  name: "objects",
  matches: isApiObject,
  read(value, block, host) {
    const metadata = mappingOf(value.metadata);
    const spec = mappingOf(value.spec);
    const status = mappingOf(value.status);
    const entries: RawEntry[] = [];
    // A manifest says what is wanted, not what happened.
    if (!status.phase && !status.conditions && !status.containerStatuses) return entries;
    const known = OBJECT_KINDS.find(({ kind, looksLike }) =>
      value.kind ? value.kind === kind : looksLike(spec, status),
    );
    const name = qualified(textOf(metadata.namespace), textOf(metadata.name));
    known?.read(
      { kind: known.kind, name, metadata, spec, status, statusBlock: block.field("status") },
      new Snapshots(host, entries),
    );
    return entries;
  },
};
