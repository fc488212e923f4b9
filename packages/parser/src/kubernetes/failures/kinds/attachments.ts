import { MINUTE_US } from "../../../model/time.ts";
import { POD_GOT_GOING, POD_NOT_STARTED } from "../facts/pod.ts";
import { ATTACH_STARTED, ATTACHED, DETACHED, TARGET_NODE } from "../facts/volume.ts";
import { attachments, describeNode, describePod, sh, step } from "../toolkit/commands.ts";
import { error, event, info, VOLUME } from "../toolkit/examples.ts";
import { because, cannot, forHowLong, ifKnown, shared } from "../toolkit/phrases.ts";
import { clearedWithin } from "../toolkit/tolerances.ts";
import { wording } from "../toolkit/wording.ts";
import type { FailureKind, FailureRule, Story } from "../types.ts";

const FORCED_DETACH: FailureRule = {
  id: "detach-is-forced",
  caption: "The wait for an unmount runs out, and the detach from the node is forced",
  cues: ["force detaching"],
  match: /force detaching/,
  examples: [
    info(
      `Started DetachVolume for volume "${VOLUME}" from node "larch-3". maxWaitForUnmountDuration 6m0s expired, force detaching`,
    ),
    info('"attacherDetacher.DetachVolume started: maxWaitForUnmountDuration expired, force detaching" duration="6m0s"'),
  ],
  counterExamples: [info(`attacherDetacher.DetachVolume started for volume "${VOLUME}" on node "larch-3"`)],
};

const ATTACHING = {
  severity: "major",
  subject: ["volume", "pod"],
  // The controller's back-off grows to two minutes.
  retryUs: 2 * MINUTE_US,
  clearedBy: [ATTACHED, ...POD_GOT_GOING],
  heldBy: [POD_NOT_STARTED],
  agreeOn: ["node"],
} satisfies Partial<FailureKind>;

function holderOf(story: Story): string {
  const holder = shared(story, "holder");
  const node = `${story.ledBy("node-deleted") ? "the replaced node" : "node"} ${holder && story.shortNode(holder)}`;
  return holder ? node : ifKnown("pod ", shared(story, "holderPod")) || "another node";
}

const multiAttach: FailureKind = {
  ...ATTACHING,
  slug: "multi-attach",
  name: "A disk is still held by another node",
  signs: [
    {
      id: "volume-held-elsewhere",
      caption: "Another node still holds the volume",
      cues: ["Multi-Attach error", "already being used by", "VolumeInUse", "already attached to"],
      match: wording(
        /Multi-Attach error|is already being used by|\bVolumeInUse\b|(?:disk|volume).{0,300} already attached to (?:node|an instance|VM)/,
        /(?:being used by '(?:[\w-]+\/){0,8}|attachedTo=\["?|exclusively attached to node )(?<holder>[\w.-]+)|used by pod\(s\) (?<holderPod>[\w.-]+)/,
        /(?:(?<!attached )(?:from|to|on) node "|NodeName"?:"?)(?<node>[\w.-]+)/,
      ),
      examples: [
        event(
          "FailedAttachVolume",
          `Multi-Attach error for volume "${VOLUME}" Volume is already used by pod(s) till-1`,
        ),
        error("googleapi: Error 400: The disk resource 'till-data' is already being used by 'larch-2'"),
      ],
      counterExamples: [error("Volume has not been added to the list of VolumesInUse in the node's volume status")],
    },
  ],
  context: [ATTACH_STARTED, FORCED_DETACH],
  causedBy: ["node-deleted", "node-not-ready", "pod-stuck-terminating", "unmount-failed", "detach-failed"],
  title(story) {
    const disk = story.many ? "their disks" : "its disk";
    const held = `which ${holderOf(story)} still ${story.ongoing ? "holds" : "held"}`;
    if (story.pods === undefined && story.volume)
      return `${story.who} ${cannot(story)} be attached: ${held.slice(6)} it`;
    const who = story.pods ?? "a pod";
    if (story.ongoing) return `${who} ${story.many ? "wait" : "waits"} for ${disk}, ${held}`;
    return `${who} waited${ifKnown(story.many ? " up to " : " ", story.lasted)} for ${disk}, ${held}`;
  },
  outcome: (story) => (story.saw(FORCED_DETACH) ? "Recovered by a forced detach" : undefined),
  unknowns: ["Whether the node that held the disk was still writing to it."],
  nextSteps: (story) => [
    attachments(story),
    step("See the node that holds it", sh`kubectl describe node ${story.values.holder}`),
    describePod(story),
  ],
};

const attachFailed: FailureKind = {
  ...ATTACHING,
  slug: "attach-failed",
  name: "A volume cannot be attached",
  signs: [
    {
      id: "attach-fails",
      caption: "The volume cannot be attached to the node",
      cues: ["Failed to attach", "Attach failed for volume", "Error attaching", "NewAttacher failed"],
      match: wording(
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
  yieldsTo: ["multi-attach", "csi-driver-not-registered"],
  harmless: [clearedWithin(MINUTE_US, "The controller's next tries worked.")],
  title: (story) =>
    `${story.who}${ifKnown(" of ", story.volume && story.pods)} ${cannot(story)} be attached${forHowLong(story)}${because(story.cause)}`,
  unknowns: ["The storage provider's side of the error."],
  nextSteps: (story) => [attachments(story), describePod(story)],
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
      caption: "The volume cannot be detached from the node",
      cues: ["Detach failed for volume"],
      match: /DetachVolume\.Detach failed for volume/,
      examples: [error(`DetachVolume.Detach failed for volume "${VOLUME}" on node "larch-3" : timed out`)],
      counterExamples: [],
    },
  ],
  clearedBy: [DETACHED],
  harmless: [clearedWithin(MINUTE_US, "The controller's next tries worked.")],
  title: (story) => `${story.who} ${cannot(story)} be detached${forHowLong(story)}${because(story.cause)}`,
  unknowns: ["The storage provider's side of the error."],
  nextSteps: (story) => [attachments(story)],
};

const forceDetach: FailureKind = {
  slug: "force-detach",
  name: "A volume is detached without being unmounted",
  severity: "minor",
  subject: ["volume"],
  retryUs: MINUTE_US,
  point: true,
  signs: [FORCED_DETACH],
  clearedBy: [DETACHED],
  causedBy: ["node-deleted", "node-not-ready"],
  title: (story) =>
    `${story.who} ${story.many ? "were" : "was"} detached by force${ifKnown(" from node ", story.node && story.shortNode(story.node.name))}, with no unmount confirmed`,
  outcome: () => "The detach completed",
  unknowns: ["Whether the file system was clean: writes in flight may be lost."],
  nextSteps: (story) => [attachments(story), describeNode(story)],
};

export const ATTACHMENT_KINDS = [multiAttach, attachFailed, detachFailed, forceDetach];
