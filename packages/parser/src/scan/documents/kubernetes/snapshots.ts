// The rows that an object's status gives in the log table, the same from JSON, YAML, a table or a description.
import type { Digest } from "../../../kubernetes/cluster/revision.ts";
import { plainSummary, summarise } from "../../../kubernetes/cluster/summary.ts";
import { findCondition } from "../../../kubernetes/objects/conditions.ts";
import { type FieldsOf, knownKind } from "../../../kubernetes/objects/index.ts";
import { type CommonFields, readCommonFields } from "../../../kubernetes/objects/kind.ts";
import * as KINDS from "../../../kubernetes/objects/kinds/index.ts";
import { isBadNodeCondition, nodeStatusColumn } from "../../../kubernetes/objects/kinds/node.ts";
import { isHealthyVolumePhase } from "../../../kubernetes/objects/kinds/persistent-volume.ts";
import { phaseColumn } from "../../../kubernetes/objects/volumes.ts";
import { isBadWorkloadCondition } from "../../../kubernetes/objects/workloads.ts";
import { readStatus } from "../../../kubernetes/wordings/read-status.ts";
import type { RawEntry } from "../../types.ts";
import { qualified } from "../entry.ts";
import type { DocumentHost } from "../types.ts";
import { mappingOf, timeOf } from "../value.ts";
import { podRows } from "./pod-rows.ts";
import { addRevision, keptBodyOf, type ShownObject } from "./revision.ts";
import { conditionRows, contextOf, entryOfRow, type Row, type RowContext } from "./status-rows.ts";

function nodeRows({ metadata, spec, status, printed }: FieldsOf<"Node">, { name, source }: RowContext): Row[] {
  const addressOf = (type: string): string | undefined => status.addresses.find((each) => each.type === type)?.address;
  const node = name ?? addressOf("Hostname");
  const ready = findCondition(status.conditions, "Ready");
  const column = printed.columns.get("STATUS") ?? nodeStatusColumn(status.conditions, spec.unschedulable);
  const taints = spec.taints.map(({ key, value, effect }) => `${value ? `${key}=${value}` : key}:${effect}`);
  // The lease is renewed every ten seconds, so no time in the output is closer to the moment of capture.
  const lastHeard = printed.leaseRenewTime ?? ready?.lastHeartbeatTime;
  const row: Row = {
    title: "Node status",
    path: source === "object" ? "status.addresses" : "metadata.name",
    pairs: {
      node,
      nodeUID: metadata.uid,
      status: column,
      hostname: addressOf("Hostname"),
      internalIP: addressOf("InternalIP"),
      taints: taints.join(","),
    },
    unhealthy: /NotReady|Unknown/.test(column ?? ""),
    since: timeOf(ready?.status === "True" ? lastHeard : ready?.lastTransitionTime),
  };
  const conditions = conditionRows("Node condition", { node }, source === "table" ? [] : status.conditions, (each) =>
    each.type === "Ready" ? isBadNodeCondition(each) : isBadNodeCondition(each) || undefined,
  );
  return metadata.name ? [row, ...conditions] : conditions;
}

function claimRows(fields: FieldsOf<"PersistentVolumeClaim">, { name: claim }: RowContext): Row[] {
  const { metadata, spec, printed } = fields;
  const phase = phaseColumn(fields);
  const pairs = {
    claim,
    claimUID: metadata.uid,
    phase,
    volume: spec.volumeName,
    storageClass: spec.storageClassName,
    usedBy: printed.usedBy.join(","),
  };
  return phase ? [{ title: "Claim status", path: "status.phase", pairs, unhealthy: phase !== "Bound" }] : [];
}

function volumeRows(fields: FieldsOf<"PersistentVolume">, { name: volume }: RowContext): Row[] {
  const { spec, status } = fields;
  const phase = status.phase ?? phaseColumn(fields);
  const pairs = {
    volume,
    phase,
    claim: qualified(spec.claimRef?.namespace, spec.claimRef?.name),
    storageClass: spec.storageClassName,
    driver: spec.csi?.driver,
    volumeHandle:
      spec.csi?.volumeHandle ?? (spec.awsElasticBlockStore ?? spec.cinder)?.volumeID ?? spec.gcePersistentDisk?.pdName,
  };
  const since = timeOf(status.lastPhaseTransitionTime);
  return phase
    ? [{ title: "Volume status", path: "status.phase", pairs, unhealthy: !isHealthyVolumePhase(phase), since }]
    : [];
}

function workloadRows({ status }: CommonFields, { kind, name: object, source }: RowContext): Row[] {
  const conditions = source === "table" ? [] : status.conditions;
  return conditionRows(
    "Workload condition",
    { kind, object },
    conditions,
    (each) => isBadWorkloadCondition(each) || undefined,
  );
}

type RowMaker = (fields: unknown, context: RowContext) => Row[];

const ROWS_BY_KIND: ReadonlyMap<string, RowMaker> = new Map<string, RowMaker>([
  ["Pod", (fields, context) => podRows(KINDS.Pod.read(fields), context)],
  ["Node", (fields, context) => nodeRows(KINDS.Node.read(fields), context)],
  ["PersistentVolumeClaim", (fields, context) => claimRows(KINDS.PersistentVolumeClaim.read(fields), context)],
  ["PersistentVolume", (fields, context) => volumeRows(KINDS.PersistentVolume.read(fields), context)],
  ...["Deployment", "StatefulSet", "DaemonSet", "Job", "ReplicaSet", "ReplicationController"].map(
    (kind): [string, RowMaker] => [kind, (fields, context) => workloadRows(readCommonFields(fields), context)],
  ),
]);

function rowsOf(shown: ShownObject, fields: unknown): Row[] {
  const { phase, conditions, containerStatuses, initContainerStatuses } = mappingOf(mappingOf(fields).status);
  const isPrinted = shown.source === "table" || shown.source === "describe";
  if (!isPrinted && !(phase ?? conditions ?? containerStatuses ?? initContainerStatuses)) return [];
  const context = contextOf(shown, knownKind(shown.kind)?.clusterScoped === true);
  return ROWS_BY_KIND.get(shown.kind)?.(fields, context) ?? [];
}

function digestOf(shown: ShownObject, fields: unknown, rows: Row[]): Digest {
  const statuses = rows.map(({ path }) => [path, readStatus(shown.kind, fields, path)]);
  return {
    summary: JSON.stringify(plainSummary(summarise(fields, knownKind(shown.kind), [shown]))),
    statuses: JSON.stringify(Object.fromEntries(statuses)),
  };
}

/** Keeps an object as a revision, and gives the rows of its status. */
export function readSnapshot(shown: ShownObject, host: DocumentHost): RawEntry[] {
  const body = keptBodyOf(shown);
  const rows = rowsOf(shown, body.fields);
  const revision = addRevision(shown, host, body, digestOf(shown, body.fields, rows));
  return rows.map((row) => entryOfRow(row, shown, revision, host));
}
