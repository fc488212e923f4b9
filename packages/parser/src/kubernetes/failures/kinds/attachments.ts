import { MINUTE_US } from "../../../model/time.ts";
import { DISK, error, event, info, VOLUME } from "../../wordings/examples.ts";
import { matching } from "../../wordings/patterns.ts";
import { POD_IS_SET_UP } from "../../wordings/pod-start.ts";
import { POD_NOT_STARTED } from "../../wordings/status.ts";
import { ATTACH_STARTED, ATTACHED, DETACHED, DETACHING, TARGET_NODE } from "../../wordings/volumes.ts";
import type { StateChange, Wording } from "../../wordings/wording.ts";
import { attachments, describeNode, describePod, sh, step } from "../commands.ts";
import type { Facts, FailureKind } from "../failure-kind.ts";
import { clearedWithin } from "../harmless.ts";
import { because, cannot, forHowLong, ifKnown, shared } from "../phrases.ts";

const FORCED_DETACH: Wording = {
  id: "detach-is-forced",
  versions: "1.17, 1.34, 1.36+",
  caption: "The wait for an unmount runs out, and the detach from the node is forced",
  captionOf: ({ outOfService }) => outOfService && "The node has the out-of-service taint, so the detach is forced",
  notInId: ["outOfService"],
  states: [DETACHING],
  cues: ["force detaching"],
  match: /(?<outOfService>out-of-service taint, )?force detaching/,
  examples: [
    info(
      `Started DetachVolume for volume "${VOLUME}" from node "larch-3". maxWaitForUnmountDuration 6m0s expired, force detaching`,
    ),
    info('"attacherDetacher.DetachVolume started: maxWaitForUnmountDuration expired, force detaching" duration="6m0s"'),
    info('"attacherDetacher.DetachVolume started: node has out-of-service taint, force detaching" node="larch-3"'),
  ],
  counterExamples: [info(`attacherDetacher.DetachVolume started for volume "${VOLUME}" on node "larch-3"`)],
};

const ATTACH_FAILING: StateChange = { subject: "volume", state: "attach-failing" };

const ATTACH_FAILURE = {
  severity: "major",
  subject: ["volume", "pod"],
  // The controller's back-off grows to two minutes.
  retryUs: 2 * MINUTE_US,
  clearedBy: [ATTACHED, ...POD_IS_SET_UP],
  confirmedBy: [POD_NOT_STARTED],
  identifiedBy: ["node"],
} satisfies Partial<FailureKind>;

function holderOf(facts: Facts): string {
  const holder = shared(facts, "holder");
  const node = `${facts.causedBy("node-deleted") ? "the replaced node" : "node"} ${holder && facts.shortNode(holder)}`;
  return holder ? node : ifKnown("pod ", shared(facts, "holderPod")) || "another node";
}

const multiAttach: FailureKind = {
  ...ATTACH_FAILURE,
  slug: "multi-attach",
  name: "A disk is still held by another node",
  signs: [
    {
      id: "volume-held-elsewhere",
      versions: "1.17, 1.34, 1.36+",
      caption: "Another node still holds the volume",
      captionOf: ({ holder }, shortNode) => holder && `Node ${shortNode(holder)} still holds the volume`,
      // Each item is NAME in an Event, and NAMESPACE/NAME in the controller's log.
      bystanders: ({ holderPods }) => holderPods?.match(/[\w.-]+(?![\w./-])/g) ?? [],
      notInId: ["holderPods"],
      states: [ATTACH_FAILING],
      cues: ["Multi-Attach error", "Waiting for detach", "already being used by", "VolumeInUse", "already attached to"],
      match: matching(
        /Multi-Attach error|Waiting for detach(?: for volume "|: volume is)|is already being used by|\bVolumeInUse\b|(?:disk|volume).{0,300} already attached to (?:node|an instance|VM)/,
        /(?:being used by '(?:[\w-]+\/){0,8}|attachedTo=\["?|exclusively attached to node )(?<holder>[\w.-]+)|used by pod\(s\) (?<holderPod>[\w.-]+)/,
        /(?:(?<!attached )(?:from|to|on) node "|NodeName"?:"?)(?<node>[\w.-]+)/,
        /(?:used by pod\(s\) (?<holderPods>[\w.-]+(?:, [\w.-]+)*)| pods="?\[(?<holderPods_2>[^\]]*))/,
      ),
      examples: [
        event(
          "FailedAttachVolume",
          `Multi-Attach error for volume "${VOLUME}" Volume is already used by pod(s) till-1`,
        ),
        event(
          "FailedAttachVolume",
          `Waiting for detach for volume "${VOLUME}" Volume is already used by pod(s) till-1`,
        ),
        info('"Waiting for detach: volume is in use by pods" pods=["depot/till-1"] attachedTo=["larch-2"]'),
        error("googleapi: Error 400: The disk resource 'till-data' is already being used by 'larch-2'"),
      ],
      counterExamples: [error("Volume has not been added to the list of VolumesInUse in the node's volume status")],
    },
  ],
  // An attach to the node that holds the disk is no help to the one that waits for it.
  ignores: ({ node }, { holder }) => holder !== undefined && node === holder,
  context: [ATTACH_STARTED, FORCED_DETACH],
  causedBy: ["node-deleted", "node-not-ready", "pod-stuck-terminating", "unmount-failed", "detach-failed"],
  title(facts) {
    const disk = facts.many ? "their disks" : "its disk";
    const held = `which ${holderOf(facts)} still ${facts.ongoing ? "holds" : "held"}`;
    if (facts.pods === undefined && facts.volume)
      return `${facts.who} ${cannot(facts)} be attached: ${held.slice(6)} it`;
    const who = facts.pods ?? "a pod";
    if (facts.ongoing) return `${who} ${facts.many ? "wait" : "waits"} for ${disk}, ${held}`;
    return `${who} waited${ifKnown(facts.many ? " up to " : " ", facts.lasted)} for ${disk}, ${held}`;
  },
  outcome: (facts, recovered) => (recovered && facts.saw(FORCED_DETACH) ? "Recovered by a forced detach" : undefined),
  unknowns: ["Whether the node that held the disk was still writing to it."],
  nextSteps: (facts) => [
    attachments(facts),
    step("See the node that holds it", sh`kubectl describe node ${facts.values.holder}`),
    describePod(facts),
  ],
};

const attachFailed: FailureKind = {
  ...ATTACH_FAILURE,
  slug: "attach-failed",
  name: "A volume cannot be attached",
  signs: [
    {
      id: "attach-fails",
      versions: "1.17, 1.34, 1.36+",
      caption: "The volume cannot be attached to the node",
      states: [ATTACH_FAILING],
      cues: ["Failed to attach", "Attach failed for volume", "Error attaching", "NewAttacher failed"],
      match: matching(
        /Failed to attach volume|AttachVolume\.(?:Attach|NewAttacher) failed|Error attaching (?:PD|EBS|volume)|Error processing.{0,100}failed to attach/,
        TARGET_NODE,
      ),
      examples: [
        event("FailedAttachVolume", `AttachVolume.Attach failed for volume "${VOLUME}" : volume not found`),
        info('Error processing "csi-5f2d7c10": failed to attach: rpc error: code = Internal desc = limit reached'),
        event("FailedMount", `AttachVolume.NewAttacher failed for volume "${VOLUME}" : no cloud provider`),
        error(`Failed to attach volume "${VOLUME}" on node "larch-3" with: rate limit exceeded`),
      ],
      counterExamples: [info(`AttachVolume.Attach succeeded for volume "${VOLUME}" from node "larch-3"`)],
    },
  ],
  context: [ATTACH_STARTED],
  wraps: ["multi-attach", "csi-driver-not-registered"],
  harmless: [clearedWithin(MINUTE_US, "The controller's next tries worked.")],
  title: (facts) =>
    `${facts.who}${ifKnown(" of ", facts.volume && facts.pods)} ${cannot(facts)} be attached${forHowLong(facts)}${because(facts.cause)}`,
  unknowns: ["The storage provider's side of the error."],
  nextSteps: (facts) => [attachments(facts), describePod(facts)],
};

const detachFailed: FailureKind = {
  slug: "detach-failed",
  name: "A volume cannot be detached",
  severity: "minor",
  subject: ["volume"],
  retryUs: 2 * MINUTE_US,
  signs: [
    {
      id: "detach-fails",
      versions: "1.17, 1.34, 1.36+",
      caption: "The volume cannot be detached from the node",
      states: [DETACHING],
      cues: ["Detach failed for volume"],
      match: /DetachVolume\.Detach failed for volume/,
      examples: [error(`DetachVolume.Detach failed for ${DISK} on node "larch-3" : timed out`)],
    },
  ],
  clearedBy: [DETACHED],
  harmless: [clearedWithin(MINUTE_US, "The controller's next tries worked.")],
  title: (facts) => `${facts.who} ${cannot(facts)} be detached${forHowLong(facts)}${because(facts.cause)}`,
  unknowns: ["The storage provider's side of the error."],
  nextSteps: (facts) => [attachments(facts)],
};

const forceDetach: FailureKind = {
  slug: "force-detach",
  name: "A volume is detached without being unmounted",
  severity: "minor",
  subject: ["volume"],
  retryUs: MINUTE_US,
  timing: "moment",
  signs: [FORCED_DETACH],
  clearedBy: [DETACHED],
  causedBy: ["node-deleted", "node-not-ready"],
  title: (facts) =>
    `${facts.who} ${facts.many ? "were" : "was"} detached by force${ifKnown(" from node ", facts.node && facts.shortNode(facts.node.name))}, with no unmount confirmed`,
  outcome: (_, recovered) => (recovered ? "The detach completed" : undefined),
  unknowns: ["Whether the file system was clean: writes in flight may be lost."],
  nextSteps: (facts) => [attachments(facts), describeNode(facts)],
};

export const ATTACHMENT_KINDS = [multiAttach, attachFailed, detachFailed, forceDetach];
