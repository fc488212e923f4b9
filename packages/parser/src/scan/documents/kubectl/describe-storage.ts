// Name:           data-cart-0
// StorageClass:   standard
// Status:         Pending
import { DEFAULT_CLASS_ANNOTATION } from "../../../kubernetes/objects/kinds/storage-class.ts";
import { conditionsAt } from "./describe-conditions.ts";
import { phaseAt, terminatingOf } from "./describe-pod.ts";
import type { Field } from "./fields.ts";
import { parseAccessModes, parseClaimRef, parseLabels, parseRequirement } from "./notations.ts";
import { at, listAt, textAt } from "./placed.ts";

const storageOf = (storage: string): object => ({ storage });

/** The capacity and the access modes are those of its volume. What the claim asks for is not printed. */
export function describeClaim(claim: Field): object {
  return {
    spec: {
      storageClassName: textAt(claim.field("StorageClass")),
      volumeName: textAt(claim.field("Volume")),
      volumeMode: textAt(claim.field("VolumeMode")),
    },
    status: {
      phase: phaseAt(claim),
      capacity: textAt(claim.field("Capacity"), storageOf),
      accessModes: textAt(claim.field("Access Modes"), parseAccessModes),
      conditions: conditionsAt(claim),
    },
    printed: { terminating: terminatingOf(claim), usedBy: listAt(claim.field("Used By") ?? claim.field("Mounted By")) },
  };
}

function volumeSourceOf(source: Field | undefined): object {
  const value = (key: string): unknown => textAt(source?.field(key));
  const type = source?.get("Type")?.split(" ")[0];
  if (source?.field("VolumeHandle")) return { csi: { driver: value("Driver"), volumeHandle: value("VolumeHandle") } };
  if (source?.field("VolumeID"))
    return { [type === "Cinder" ? "cinder" : "awsElasticBlockStore"]: { volumeID: value("VolumeID") } };
  if (source?.field("PDName")) return { gcePersistentDisk: { pdName: value("PDName") } };
  if (type === "HostPath" || type === "LocalVolume")
    return { [type === "HostPath" ? "hostPath" : "local"]: { path: value("Path") } };
  return type === "NFS" ? { nfs: { server: value("Server"), path: value("Path") } } : {};
}

export function describeVolume(volume: Field): object {
  const affinity = volume.field("Node Affinity");
  const terms = affinity
    ?.field("Required Terms")
    ?.children.map((term) => at(term, { matchExpressions: listAt(term, parseRequirement) }));
  return {
    spec: {
      storageClassName: textAt(volume.field("StorageClass")),
      claimRef: textAt(volume.field("Claim"), parseClaimRef),
      persistentVolumeReclaimPolicy: textAt(volume.field("Reclaim Policy")),
      accessModes: textAt(volume.field("Access Modes"), parseAccessModes),
      volumeMode: textAt(volume.field("VolumeMode")),
      capacity: textAt(volume.field("Capacity"), storageOf),
      nodeAffinity: at(affinity, terms ? { required: { nodeSelectorTerms: terms } } : null),
      ...volumeSourceOf(volume.field("Source")),
    },
    status: { phase: phaseAt(volume), message: textAt(volume.field("Message")) },
    printed: terminatingOf(volume) && { terminating: true },
  };
}

export function describeStorageClass(storageClass: Field): object {
  const isDefault = textAt(storageClass.field("IsDefaultClass"), (text) => String(text === "Yes"));
  return {
    // Its annotations are printed on one line, where they cannot be told apart.
    metadata: { annotations: { [DEFAULT_CLASS_ANNOTATION]: isDefault } },
    provisioner: textAt(storageClass.field("Provisioner")),
    parameters: textAt(storageClass.field("Parameters"), parseLabels),
    allowVolumeExpansion: textAt(storageClass.field("AllowVolumeExpansion"), (text) => text === "True"),
    reclaimPolicy: textAt(storageClass.field("ReclaimPolicy")),
    volumeBindingMode: textAt(storageClass.field("VolumeBindingMode")),
  };
}
