// {"apiVersion":"v1","kind":"Node","metadata":{"name":"wk-1"},"spec":{...},"status":{"conditions":[...]}}
import type { RecordKind } from "../structured/record.ts";
import { isMapping, type Mapping, mappingOf, textOf } from "../value.ts";
import { groupOf } from "./revision.ts";
import { readSnapshot } from "./snapshots.ts";

/** A fragment does not state its kind, nor do the items of a typed list. The first shape that fits tells it. */
const KINDS_BY_SHAPE: [kind: string, fits: (spec: Mapping, status: Mapping) => unknown][] = [
  ["Pod", (spec, status) => spec.containers ?? status.containerStatuses ?? status.initContainerStatuses],
  ["Node", (_, status) => status.nodeInfo],
  ["PersistentVolume", (spec) => spec.accessModes && spec.capacity],
  ["PersistentVolumeClaim", (spec) => spec.accessModes],
  ["Service", (spec) => spec.clusterIP],
  ["Deployment", (spec) => spec.strategy],
  ["StatefulSet", (spec) => spec.podManagementPolicy],
  ["DaemonSet", (spec) => spec.updateStrategy],
  ["Job", (spec) => "backoffLimit" in spec],
  ["ReplicaSet", (spec) => mappingOf(spec.selector).matchLabels],
  ["ReplicationController", (spec) => "replicas" in spec],
];

function isApiObject({ apiVersion, kind, metadata, spec, status }: Mapping): boolean {
  // People paste a pod's status alone.
  if (mappingOf(status).containerStatuses ?? mappingOf(status).initContainerStatuses) return true;
  return isMapping(metadata) && Boolean((apiVersion && kind) || isMapping(spec) || metadata.resourceVersion);
}

/** Only the API server writes these. A manifest may have an empty `status`, and a null `creationTimestamp`. */
function isLive({ uid, resourceVersion, creationTimestamp }: Mapping, status: Mapping): boolean {
  const hasStatus = status.phase ?? status.conditions ?? status.containerStatuses ?? status.initContainerStatuses;
  // A static pod's manifest may bring a UID of its own.
  const hasServerUid = uid && creationTimestamp !== null;
  return Boolean(hasServerUid || resourceVersion || creationTimestamp || hasStatus);
}

export const API_OBJECT: RecordKind = {
  name: "objects",
  matches: isApiObject,
  read(fields, block, host) {
    const metadata = mappingOf(fields.metadata);
    const status = mappingOf(fields.status);
    const kind = textOf(fields.kind) ?? KINDS_BY_SHAPE.find(([, fits]) => fits(mappingOf(fields.spec), status))?.[0];
    const name = textOf(metadata.name);
    if (kind === undefined || (name === undefined && /(?:List|^Status|Options)$/.test(kind))) return [];
    const prompted = kind === "Pod" ? host.origin.pod : undefined;
    return readSnapshot(
      {
        kind,
        group: groupOf(textOf(fields.apiVersion)),
        namespace: textOf(metadata.namespace) ?? (name ? undefined : host.origin.namespace),
        name: name ?? prompted ?? "",
        source: isLive(metadata, status) ? "object" : "manifest",
        shows: name === undefined || block.isCut ? "part" : "whole",
        ...{ fields, block, lines: block },
      },
      host,
    );
  },
};
