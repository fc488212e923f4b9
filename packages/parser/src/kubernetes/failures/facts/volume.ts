import { event, info, object, VOLUME } from "../toolkit/examples.ts";
import { wording } from "../toolkit/wording.ts";
import type { FailureRule } from "../types.ts";

/** The node that a volume is wanted on. "Attach succeeded ... from node X" means to X. */
export const TARGET_NODE = /(?:(?:from|to|on) node "|NodeName"?:"?| nodeName=")(?<node>[\w.-]+)/;

export const ATTACH_STARTED: FailureRule = {
  id: "attach-was-started",
  caption: "The volume is wanted on the node",
  marksStart: true,
  cues: ["Started AttachVolume", "AttachVolume started"],
  match: wording(/Started AttachVolume|\.AttachVolume started/, TARGET_NODE),
  examples: [info(`attacherDetacher.AttachVolume started for volume "${VOLUME}" from node "larch-3"`)],
  counterExamples: [],
};

export const ATTACHED: FailureRule = {
  id: "volume-was-attached",
  caption: "The volume is attached to the node",
  outcome: "Recovered when the volume was attached",
  cues: ["Attach succeeded", "attach successful", "successfully attached"],
  match: wording(/Attach succeeded|Controller (?:attach successful|successfully attached)/, TARGET_NODE),
  examples: [
    info(`AttachVolume.Attach succeeded for volume "${VOLUME}" from node "larch-3"`),
    event("SuccessfulAttachVolume", `AttachVolume.Attach succeeded for volume "${VOLUME}"`),
  ],
  counterExamples: [info(`DetachVolume.Detach succeeded for volume "${VOLUME}" on node "larch-3"`)],
};

export const DETACHED: FailureRule = {
  id: "volume-was-detached",
  caption: "The volume is detached from the node",
  outcome: "Recovered when the volume was detached",
  cues: ["Detach succeeded", "Volume detached for"],
  match: /Detach succeeded|Volume detached for volume/,
  examples: [info(`DetachVolume.Detach succeeded for volume "${VOLUME}" on node "larch-3"`)],
  counterExamples: [],
};

export const MOUNTED: FailureRule = {
  id: "volume-was-mounted",
  caption: "The volume is mounted",
  outcome: "Recovered when the volume was mounted",
  cues: ["SetUp succeeded", "MountDevice succeeded"],
  match: /MountVolume\.(?:SetUp|MountDevice) succeeded/,
  examples: [info(`MountVolume.SetUp succeeded for volume "${VOLUME}" pod "till-0"`)],
  counterExamples: [info(`UnmountDevice succeeded for volume "${VOLUME}"`)],
};

export const UNMOUNTED: FailureRule = {
  id: "volume-was-unmounted",
  caption: "The volume is unmounted",
  outcome: "Recovered when the volume was unmounted",
  cues: ["TearDown succeeded", "UnmountDevice succeeded"],
  match: /(?<operation>TearDown|UnmountDevice) succeeded/,
  examples: [info(`UnmountVolume.TearDown succeeded for volume "${VOLUME}"`)],
  counterExamples: [],
};

export const CLAIM_BOUND: FailureRule = {
  id: "claim-was-bound",
  caption: "The claim has its volume",
  outcome: "Recovered when the claim got its volume",
  cues: ["Successfully provisioned", "bound to claim", '"Claim status"'],
  match: wording(/Successfully provisioned volume|volume "[^"]+" bound to claim|^"Claim status".* phase="Bound"/),
  examples: [
    event("ProvisioningSucceeded", `Successfully provisioned volume ${VOLUME}`, "PersistentVolumeClaim/data"),
    object("PersistentVolumeClaim", { phase: "Bound" }),
  ],
  counterExamples: [object("PersistentVolumeClaim", { phase: "Pending" })],
};

export const CLAIM_PENDING: FailureRule = {
  id: "snapshot-claim-pending",
  caption: "The snapshot shows the claim still pending",
  cues: ['"Claim status"'],
  match: wording(/^"Claim status".* phase="Pending"/, /storageClass="(?<storageClass>[^"]+)/),
  examples: [object("PersistentVolumeClaim", { phase: "Pending" })],
  counterExamples: [object("PersistentVolumeClaim", { phase: "Bound" })],
};
