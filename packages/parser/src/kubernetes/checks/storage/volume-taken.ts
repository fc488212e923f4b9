import type { Cluster } from "../../cluster/cluster.ts";
import { sh, step } from "../../failures/commands.ts";
import { ifKnown } from "../../failures/phrases.ts";
import { VOLUME } from "../../wordings/examples.ts";
import { citeField, rootCause } from "../blame.ts";
import type { Cause, Check, Failure } from "../check.ts";
import { capture } from "../examples.ts";
import { podEvent } from "../sample-objects.ts";
import { nearestVolume, needsExistingVolume, unboundClaimOf } from "./matching.ts";
import { claimAndVolume } from "./sample-claims.ts";

function claimRef({ volume }: Failure, cluster: Cluster): string | undefined {
  const claim = volume && cluster.get("PersistentVolume", null, volume.name)?.fields.spec.claimRef;
  const { namespace, name } = claim ?? volume ?? {};
  const bound = cluster.list("PersistentVolumeClaim").find(({ fields }) => name && fields.spec.volumeName === name);
  return bound?.ref ?? (namespace ? `PersistentVolumeClaim/${namespace}/${name}` : name && `PersistentVolume/${name}`);
}

function boundElsewhere(failure: Failure, cluster: Cluster): Cause | undefined {
  const claim = unboundClaimOf(failure, cluster);
  const nearest = claim && needsExistingVolume(claim, cluster) ? nearestVolume(claim, cluster) : undefined;
  const volume = nearest?.isTaken && nearest.mismatches.length === 0 ? nearest.volume : undefined;
  const reported = /volume "([^"]+)" already bound to a different claim/.exec(
    failure.messages?.().join("\n") ?? "",
  )?.[1];
  // An Event may be older than the snapshot.
  const name = volume?.name ?? (nearest && !nearest.isTaken ? undefined : reported);
  if (name === undefined) return undefined;
  const { claimRef: holder } = volume?.fields.spec ?? {};
  const found = holder && `${holder.namespace}/${holder.name}`;
  const other = found ? `the claim ${found}` : "another claim";
  const state =
    volume?.fields.status.phase === "Released"
      ? `is Released, and still reserved for ${other}`
      : `is bound to ${other}`;
  const cause = rootCause({
    kind: "volume-taken",
    resource: claim?.ref ?? claimRef(failure, cluster),
    found,
    text: `The volume that fits the claim, ${name}, ${state}.`,
    // `describe` does not print what a claim asks for.
    certainty: reported || claim?.knows("spec.accessModes") ? "shown" : "likely",
    evidence: [...failure.lines(), ...(volume ? [citeField(volume, "spec.claimRef", `Volume ${name} ${state}`)] : [])],
  });
  return { ...cause, nextSteps: [step("See whose the volume is", sh`kubectl describe pv ${name}`)] };
}

function attachedElsewhere(failure: Failure, cluster: Cluster): Cause {
  const { holder, holderPod } = failure.values;
  const node = holder ? `node ${holder}` : "another node";
  return rootCause({
    kind: "volume-taken",
    resource: claimRef(failure, cluster),
    found: holder ?? holderPod,
    text: `The volume can be attached to one node at a time, and ${node} ${failure.ongoing ? "has" : "had"} it${ifKnown(" for the pod ", holderPod)}.`,
    certainty: "shown",
    evidence: failure.lines(),
  });
}

const OTHERS = { claimRef: { namespace: "depot", name: "ledger" } };

export const VOLUME_TAKEN: Check = {
  id: "volume-taken",
  explains: ["pvc-unbound", "provisioning-failed", "pod-not-ready", "multi-attach"],
  run: (failure, cluster) => (failure.kind === "multi-attach" ? attachedElsewhere : boundElsewhere)(failure, cluster),
  examples: [
    {
      broken: claimAndVolume({}, OTHERS, "Bound"),
      gives: { resource: "PersistentVolumeClaim/depot/data", found: "depot/ledger" },
      sound: claimAndVolume({ accessModes: ["ReadWriteMany"] }, OTHERS, "Bound"),
    },
    {
      broken: claimAndVolume({}, { claimRef: { namespace: "depot", name: "data" } }, "Released"),
      gives: {
        text: "The volume that fits the claim, shelf-1, is Released, and still reserved for the claim depot/data.",
      },
      sound: claimAndVolume({}, { claimRef: { namespace: "depot", name: "data" } }),
    },
    {
      broken: capture(
        [],
        podEvent(
          "FailedAttachVolume",
          `Multi-Attach error for volume "${VOLUME}" Volume is already used by pod(s) till-1`,
        ),
      ),
      gives: { resource: `PersistentVolume/${VOLUME}`, found: "till-1" },
      sound: capture(
        [],
        podEvent("FailedAttachVolume", `AttachVolume.Attach failed for volume "${VOLUME}" : timed out`),
      ),
    },
  ],
};
