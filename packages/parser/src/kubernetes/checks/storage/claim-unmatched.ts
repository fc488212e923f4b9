import type { Cluster } from "../../cluster/cluster.ts";
import { inNamespaceOf, sh, step } from "../../failures/commands.ts";
import { ifKnown, listOf } from "../../failures/phrases.ts";
import { event } from "../../wordings/examples.ts";
import { citeField, rootCause } from "../blame.ts";
import type { Cause, Check, Failure } from "../check.ts";
import { capture } from "../examples.ts";
import { type Claim, nearestVolume, needsExistingVolume, unboundClaimOf } from "./matching.ts";
import { claimAndVolume } from "./sample-claims.ts";

const CLASS = "spec.storageClassName";

type Unmatched = Pick<Cause, "text"> & {
  [Key in "field" | "found" | "expected" | "certainty" | "evidence"]?: Cause[Key] | undefined;
};

function missingClass(claim: Claim | undefined, message: string, cluster: Cluster): Unmatched | undefined {
  const wanted = claim?.fields.spec.storageClassName;
  const isUnlisted = wanted && cluster.lacks("StorageClass", null, wanted);
  const name = /storageclass\S* "([^"]+)" not found/.exec(message)?.[1] ?? (isUnlisted ? wanted : undefined);
  // The Event may be about an earlier claim of the same name.
  if (name === undefined || name !== (wanted ?? name)) return undefined;
  const expected = listOf(cluster.list("StorageClass").map((each) => each.name));
  return {
    field: CLASS,
    found: name,
    expected,
    text: `The claim asks for the storage class ${name}, which does not exist${ifKnown("; the cluster has ", expected)}.`,
    evidence: claim && [citeField(claim, CLASS, `It asks for the class ${name}`)],
  };
}

function unmatchedBy(claim: Claim, cluster: Cluster): Unmatched | undefined {
  const nearest = nearestVolume(claim, cluster);
  const { volumeName, storageClassName } = claim.fields.spec;
  const [mismatch] = nearest?.mismatches ?? [];
  if (nearest && mismatch && !nearest.isTaken) {
    const { noun, field, volumeField, found, expected } = mismatch;
    const { volume } = nearest;
    return {
      ...{ field, found, expected },
      text: `The claim asks for the ${noun} ${found}, and the nearest free volume, ${volume.name}, has ${expected}.`,
      evidence: [
        citeField(claim, field, `It asks for the ${noun} ${found}`),
        citeField(volume, volumeField, `Volume ${volume.name} has ${expected}`),
      ],
    };
  }
  if (nearest && !mismatch) {
    if (nearest.isTaken || claim.knows("spec.accessModes")) return undefined;
    const { name, columns } = nearest.volume;
    return {
      text: `The free volume ${name} (${columns.get("CAPACITY")}, ${columns.get("ACCESS MODES")}) does not fit the claim's size, access mode or selector, which only the claim's YAML shows.`,
      certainty: "likely",
      evidence: [citeField(nearest.volume, "status.phase", `Volume ${name} is free`)],
    };
  }
  if (!cluster.fullList("PersistentVolume", null) && !nearest) return undefined;
  const field = volumeName ? "spec.volumeName" : CLASS;
  const what = volumeName
    ? `the volume ${volumeName}`
    : storageClassName
      ? `the class ${storageClassName}`
      : "no class";
  return {
    field,
    found: volumeName ?? storageClassName,
    text: `The claim names ${what}, so nothing makes a volume for it, and no free volume fits it.`,
    evidence: [citeField(claim, field, `It names ${what}`)],
  };
}

function unmatched(failure: Failure, claim: Claim | undefined, cluster: Cluster): Unmatched | undefined {
  const message = failure.messages?.().join("\n") ?? "";
  const isStatic = claim !== undefined && needsExistingVolume(claim, cluster);
  const found = isStatic ? unmatchedBy(claim, cluster) : missingClass(claim, message, cluster);
  if (found || cluster.list("PersistentVolume").length > 0 || !message.includes("no storage class is set"))
    return found;
  const text = "The claim has no storage class, so nothing makes a volume for it, and no free volume fits it.";
  return { field: CLASS, text, certainty: "likely" };
}

const CLAIM = "PersistentVolumeClaim/data";

export const CLAIM_UNMATCHED: Check = {
  id: "claim-unmatched",
  explains: ["pvc-unbound", "provisioning-failed", "pod-not-ready"],
  run(failure, cluster) {
    const claim = unboundClaimOf(failure, cluster);
    const found = unmatched(failure, claim, cluster);
    const { volume } = failure;
    const named = volume && ["PersistentVolumeClaim", volume.namespace, volume.name].filter(Boolean).join("/");
    if (found === undefined) return undefined;
    const cause = rootCause({
      ...found,
      kind: "claim-unmatched",
      resource: claim?.ref ?? named,
      certainty: found.certainty ?? "shown",
      evidence: [...failure.lines(), ...(found.evidence ?? [])],
    });
    const name = claim?.name ?? volume?.name;
    const show = inNamespaceOf(claim ?? volume, sh`kubectl get pvc ${name} -o yaml`);
    return { ...cause, nextSteps: [step("See what the claim asks for", show)] };
  },
  examples: [
    {
      broken: claimAndVolume({ resources: { requests: { storage: "3Gi" } } }),
      gives: {
        resource: "PersistentVolumeClaim/depot/data",
        field: "spec.resources.requests.storage",
        found: "3Gi",
        expected: "2Gi",
      },
      sound: claimAndVolume({ resources: { requests: { storage: "2000Mi" } } }),
    },
    {
      broken: claimAndVolume({ accessModes: ["ReadWriteMany"] }),
      gives: { field: "spec.accessModes", found: "ReadWriteMany", expected: "ReadWriteOnce" },
      sound: claimAndVolume({}, { accessModes: ["ReadWriteMany", "ReadWriteOnce"] }),
    },
    {
      broken: claimAndVolume({ selector: { matchLabels: { disk: "ssd" } } }),
      gives: { field: "spec.selector", found: "disk=ssd", expected: "disk=hdd" },
      sound: claimAndVolume({ selector: { matchLabels: { disk: "hdd" } } }),
    },
    {
      broken: claimAndVolume({}, { storageClassName: "manual" }),
      gives: { field: CLASS, found: "(none)", expected: "manual" },
      sound: claimAndVolume({}, { claimRef: { namespace: "depot", name: "other" } }, "Bound"),
    },
    {
      broken: capture([], event("ProvisioningFailed", 'storageclass.storage.k8s.io "quick" not found', CLAIM)),
      gives: { resource: "PersistentVolumeClaim/depot/data", field: CLASS, found: "quick" },
      sound: capture(
        [],
        event("ProvisioningFailed", 'failed to provision volume with StorageClass "quick": full', CLAIM),
      ),
    },
  ],
};
