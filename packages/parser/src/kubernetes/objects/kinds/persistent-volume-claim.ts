import { conditions } from "../conditions.ts";
import { defineKind } from "../kind.ts";
import { list, required, shape, text, textMap } from "../shape.ts";
import { accessModesColumn, claimSpec, phaseColumn } from "../volumes.ts";

const FIELDS = {
  spec: claimSpec,
  status: shape({ phase: text, conditions, capacity: textMap, accessModes: list(required) }),
};

export const PERSISTENT_VOLUME_CLAIM = defineKind(FIELDS, {
  group: "",
  names: ["persistentvolumeclaims", "pvc"],
  lane: "volume",
  columns: {
    STATUS: phaseColumn,
    VOLUME: ({ spec }) => spec.volumeName,
    CAPACITY: ({ status }) => status.capacity.get("storage"),
    "ACCESS MODES": ({ status }) => accessModesColumn(status.accessModes),
    STORAGECLASS: ({ spec }) => spec.storageClassName,
  },
  health(claim) {
    const text = phaseColumn(claim);
    return text === undefined ? undefined : { ok: text === "Bound", text, path: "status.phase" };
  },
  references: ({ spec }) => [
    { kind: "PersistentVolume", name: spec.volumeName ?? "", path: "spec.volumeName" },
    // A claim and a volume may share the name of a class that does not exist.
    { kind: "StorageClass", name: spec.storageClassName ?? "", path: "spec.storageClassName", optional: true },
  ],
});
