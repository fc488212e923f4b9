import { MINUTE_US, SECOND_US } from "../../../model/time.ts";
import { DETACHED, UNMOUNTED } from "../facts/volume.ts";
import { kubeletJournal, onNode, sh } from "../toolkit/commands.ts";
import { error, info, POD_UID, VOLUME } from "../toolkit/examples.ts";
import { because, cannot, forHowLong, reasonsOf } from "../toolkit/phrases.ts";
import { clearedWithin, stoppedWithin } from "../toolkit/tolerances.ts";
import { reasons, wording } from "../toolkit/wording.ts";
import type { FailureKind } from "../types.ts";

const unmountFailed: FailureKind = {
  slug: "unmount-failed",
  name: "A volume cannot be unmounted",
  severity: "minor",
  subject: ["volume", "pod"],
  retryUs: 2 * MINUTE_US,
  signs: [
    {
      id: "unmount-fails",
      caption: "The volume cannot be unmounted",
      cues: ["TearDown failed", "UnmountDevice failed", "NewUnmounter failed", "error cleaning subPath mounts"],
      match: /(?<operation>TearDown|UnmountDevice) failed|NewUnmounter failed|error cleaning subPath mounts/,
      examples: [
        error(`UnmountVolume.TearDown failed for volume "${VOLUME}" : target is busy`),
        error(`UnmountVolume.NewUnmounter failed for volume "${VOLUME}" : failed to load volume data file`),
        error(`error cleaning subPath mounts for volume "${VOLUME}" : stale NFS file handle`),
      ],
      counterExamples: [info(`UnmountVolume.TearDown succeeded for volume "${VOLUME}"`)],
    },
  ],
  clearedBy: [UNMOUNTED, DETACHED],
  agreeOn: ["operation"],
  yieldsTo: ["csi-driver-not-registered"],
  harmless: [clearedWithin(MINUTE_US, "The kubelet's next tries worked.")],
  title: (story) => `${story.who} ${cannot(story)} be unmounted${forHowLong(story)}${because(story.cause)}`,
  unknowns: ["Which process holds the mount."],
  nextSteps: (story) => [
    onNode(story, "find the processes that have it mounted", sh`grep -lF ${story.volume?.name} /proc/*/mountinfo`),
    kubeletJournal(story),
  ],
};

const ORPHAN_REASONS = reasons(
  [/device or resource busy/, "their volumes are busy, probably still mounted"],
  [/still present on disk|not cleaned up/, "their volumes are still on disk"],
  [/(directory not empty|not a directory|transport endpoint is not connected)/, "$1"],
);

const orphanedPodDir: FailureKind = {
  slug: "orphaned-pod-dir",
  name: "A dead pod's directory cannot be removed",
  severity: "minor",
  subject: ["pod", "node"],
  retryUs: 5 * SECOND_US,
  signs: [
    {
      id: "orphan-not-removed",
      caption: "The directory of the pod cannot be removed",
      cues: ["orphaned pod"],
      match: wording(/Failed to remove orphaned pod|orphaned pod "[^"]+" found, but/, ORPHAN_REASONS.pattern),
      examples: [
        info(`Failed to remove orphaned pod "${POD_UID}" dir; err: remove /var/lib/kubelet/x: device or resource busy`),
        error(
          `"There were many similar errors." err="orphaned pod \\"${POD_UID}\\" found, but volume paths are still present on disk" numErrs=2`,
        ),
      ],
      counterExamples: [info(`"Cleaned up orphaned pod volumes dir" podUID="${POD_UID}"`)],
    },
  ],
  clearedBy: [
    {
      id: "orphan-was-removed",
      caption: "The directory is removed",
      outcome: "Recovered when the directory was removed",
      cues: ["Cleaned up orphaned pod volumes"],
      match: /Cleaned up orphaned pod volumes dir/,
      examples: [info(`"Cleaned up orphaned pod volumes dir" podUID="${POD_UID}"`)],
      counterExamples: [],
    },
  ],
  context: [
    {
      id: "orphan-cleanup-fails",
      caption: "The round of cleaning fails",
      cues: ["Failed cleaning"],
      match: /Failed cleaning (?:pods|up orphaned pod)/,
      examples: [error("Failed cleaning pods: [remove /var/lib/kubelet/x: device or resource busy]")],
      counterExamples: [],
    },
  ],
  causedBy: ["unmount-failed"],
  harmless: [stoppedWithin(30 * SECOND_US, "The kubelet's next rounds of cleaning logged no error.")],
  title(story) {
    const reason = because(reasonsOf(story, ORPHAN_REASONS.say), story.cause);
    const what = story.many ? "directories of" : "directory of";
    return `The kubelet ${cannot(story)} remove the ${what} ${story.pods ?? "a pod"}, which ${story.many ? "are" : "is"} gone${story.many ? reason : reason.replace("their", "its")}`;
  },
  unknowns: ["What still holds the volumes. A directory that is still mounted holds live data, so leave it in place."],
  nextSteps: (story) => [
    onNode(story, "see what is still mounted there", sh`grep -F ${story.pod?.uid} /proc/mounts`),
    onNode(story, "find the processes that have it mounted", sh`grep -lF ${story.pod?.uid} /proc/*/mountinfo`),
    kubeletJournal(story),
  ],
};

export const UNMOUNT_KINDS = [unmountFailed, orphanedPodDir];
