import { defineKind } from "../kind.ts";
import { nodeSelector } from "../selectors.ts";
import { list, optional, required, shape, text, textMap } from "../shape.ts";
import { accessModesColumn, phaseColumn } from "../volumes.ts";

export function isHealthyVolumePhase(phase: string | undefined): boolean {
  return phase === "Bound" || phase === "Available" || phase === "Released";
}

const FIELDS = {
  spec: shape({
    capacity: textMap,
    accessModes: list(required),
    storageClassName: text,
    volumeMode: text,
    persistentVolumeReclaimPolicy: text,
    claimRef: optional({ namespace: text, name: required }),
    nodeAffinity: shape({ required: nodeSelector }),
    csi: optional({ driver: text, volumeHandle: text }),
    awsElasticBlockStore: optional({ volumeID: text }),
    cinder: optional({ volumeID: text }),
    gcePersistentDisk: optional({ pdName: text }),
    hostPath: optional({ path: text }),
  }),
  status: shape({ phase: text, message: text, lastPhaseTransitionTime: text }),
};

export const PERSISTENT_VOLUME = defineKind(FIELDS, {
  group: "",
  names: ["persistentvolumes", "pv"],
  clusterScoped: true,
  lane: "volume",
  columns: {
    CAPACITY: ({ spec }) => spec.capacity.get("storage"),
    "ACCESS MODES": ({ spec }) => accessModesColumn(spec.accessModes),
    "RECLAIM POLICY": ({ spec }) => spec.persistentVolumeReclaimPolicy,
    STATUS: phaseColumn,
    CLAIM: ({ spec: { claimRef } }) => claimRef && `${claimRef.namespace}/${claimRef.name}`,
    STORAGECLASS: ({ spec }) => spec.storageClassName,
  },
  health: ({ status: { phase } }) =>
    phase === undefined ? undefined : { ok: isHealthyVolumePhase(phase), text: phase, path: "status.phase" },
  references: ({ spec: { claimRef, storageClassName = "" } }) => [
    { kind: "PersistentVolumeClaim", name: "", ...claimRef, path: "spec.claimRef", optional: true },
    { kind: "StorageClass", name: storageClassName, path: "spec.storageClassName", optional: true },
  ],
});
