// How a claim is matched to the volumes that exist, as the volume controller does it.

import { parseQuantity } from "../../../model/quantity.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import type { ClusterObject } from "../../cluster/cluster-object.ts";
import { formatSelector, selects } from "../../objects/selectors.ts";
import type { Failure } from "../check.ts";
import { FailingPod } from "../failing-pod.ts";

export type Claim = ClusterObject<"PersistentVolumeClaim">;
export type Volume = ClusterObject<"PersistentVolume">;

export interface Mismatch {
  /** In the claim, and in the volume. */
  field: string;
  volumeField: string;
  /** What the claim asks for, and what the volume has. */
  found: string;
  expected: string;
  /** What the two are, in words. */
  noun: string;
}

export interface Candidate {
  volume: Volume;
  mismatches: Mismatch[];
  isTaken: boolean;
}

const orNone = (text: string | undefined): string => text || "(none)";

function mismatchesOf(claim: Claim, volume: Volume): Mismatch[] {
  const [wants, has] = [claim.fields.spec, volume.fields.spec];
  const [size, capacity] = [wants.resources.requests.get("storage"), has.capacity.get("storage")];
  const [mode = "Filesystem", volumeMode = "Filesystem"] = [wants.volumeMode, has.volumeMode];
  const tests: [
    differs: boolean,
    noun: string,
    field: string,
    volumeField: string,
    found?: string | undefined,
    expected?: string | undefined,
  ][] = [
    [
      orNone(wants.storageClassName) !== orNone(has.storageClassName),
      "storage class",
      "spec.storageClassName",
      "spec.storageClassName",
      wants.storageClassName,
      has.storageClassName,
    ],
    [
      wants.accessModes.some((each) => !has.accessModes.includes(each)),
      "access mode",
      "spec.accessModes",
      "spec.accessModes",
      wants.accessModes.join(),
      has.accessModes.join(),
    ],
    [
      (parseQuantity(size) ?? 0) > (parseQuantity(capacity) ?? 0),
      "size",
      "spec.resources.requests.storage",
      "spec.capacity.storage",
      size,
      capacity,
    ],
    [
      wants.selector !== undefined && !selects(wants.selector, volume.labels),
      "labels",
      "spec.selector",
      "metadata.labels",
      formatSelector(wants.selector),
      formatSelector(volume.labels),
    ],
    [mode !== volumeMode, "volume mode", "spec.volumeMode", "spec.volumeMode", mode, volumeMode],
  ];
  return tests
    .filter(([differs, , field, volumeField]) => differs && claim.knows(field) && volume.knows(volumeField))
    .map(([, noun, field, volumeField, found, expected]) => {
      return { noun, field, volumeField, found: orNone(found), expected: orNone(expected) };
    });
}

function isTaken(claim: Claim, { fields: { spec, status } }: Volume): boolean {
  const isOwn =
    spec.claimRef?.name === claim.name && (claim.namespace ?? spec.claimRef.namespace) === spec.claimRef.namespace;
  return status.phase === "Released" || status.phase === "Failed" || (spec.claimRef !== undefined && !isOwn);
}

/** The volume that it names, or else the one that comes nearest. Of two that are as near, the one that is free. */
export function nearestVolume(claim: Claim, cluster: Cluster): Candidate | undefined {
  const { volumeName } = claim.fields.spec;
  const distanceOf = ({ mismatches, isTaken }: Candidate): number => mismatches.length + (isTaken ? 1.5 : 0);
  return cluster
    .list("PersistentVolume")
    .filter(({ name }) => !volumeName || name === volumeName)
    .map((volume) => ({ volume, mismatches: mismatchesOf(claim, volume), isTaken: isTaken(claim, volume) }))
    .sort((a, b) => distanceOf(a) - distanceOf(b))[0];
}

/** Whether it must get one of the volumes that exist, since no provisioner makes one for it. */
export function needsExistingVolume(claim: Claim, cluster: Cluster): boolean {
  const { storageClassName, volumeName } = claim.fields.spec;
  if (volumeName) return true;
  if (!storageClassName) return claim.knows("spec.storageClassName");
  const storageClass = cluster.get("StorageClass", null, storageClassName);
  if (storageClass) return storageClass.fields.provisioner === "kubernetes.io/no-provisioner";
  // A claim and a volume may share the name of a class that does not exist.
  const isOfClass = ({ fields }: Volume): boolean => fields.spec.storageClassName === storageClassName;
  return cluster.fullList("StorageClass", null) !== undefined && cluster.list("PersistentVolume").some(isOfClass);
}

/** The claim that a failure is about, or the first of its pod's that is not bound. */
export function unboundClaimOf(failure: Failure, cluster: Cluster): Claim | undefined {
  const pod = new FailingPod(failure, cluster);
  const mounted = pod.specWith("volumes")?.volumes.map(({ persistentVolumeClaim }) => persistentVolumeClaim?.claimName);
  // Logs link a claim to the volume that names it, and a finding may then carry the volume's name.
  const named =
    failure.volume &&
    (cluster.get("PersistentVolume", null, failure.volume.name)?.fields.spec.claimRef ?? failure.volume);
  const usesIt = ({ name, fields }: Claim): boolean =>
    name === named?.name || mounted?.includes(name) || fields.printed.usedBy.includes(failure.pod?.name ?? "");
  return cluster
    .list("PersistentVolumeClaim", pod.namespace)
    .find(
      (claim) => usesIt(claim) && (claim.health ? claim.health.text === "Pending" : failure.kind !== "pod-not-ready"),
    );
}
