import { MINUTE_US, SECOND_US } from "../../../model/time.ts";
import { error, info, kubelet, POD_UID, VOLUME } from "../../wordings/examples.ts";
import { matching, reasons } from "../../wordings/patterns.ts";
import { GONE } from "../../wordings/pod-end.ts";
import { DETACHED, RELEASED, UNMOUNTED } from "../../wordings/volumes.ts";
import type { StateChange } from "../../wordings/wording.ts";
import { kubeletJournal, onNode, sh } from "../commands.ts";
import type { FailureKind } from "../failure-kind.ts";
import { clearedWithin, stoppedWithin } from "../harmless.ts";
import { because, cannot, forHowLong, reasonsOf } from "../phrases.ts";

const UNMOUNT_FAILING: StateChange = { subject: "volume", state: "unmount-failing", recurs: true };

const unmountFailed: FailureKind = {
  slug: "unmount-failed",
  name: "A volume cannot be unmounted",
  severity: "minor",
  subject: ["volume", "pod"],
  retryUs: 2 * MINUTE_US,
  signs: [
    {
      id: "unmount-fails",
      versions: "1.17, 1.34, 1.36+",
      caption: "The volume cannot be unmounted",
      states: [UNMOUNT_FAILING],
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
  clearedBy: [UNMOUNTED, RELEASED, DETACHED],
  identifiedBy: ["operation"],
  wraps: ["csi-driver-not-registered"],
  harmless: [clearedWithin(MINUTE_US, "The kubelet's next tries worked.")],
  title: (facts) => `${facts.who} ${cannot(facts)} be unmounted${forHowLong(facts)}${because(facts.cause)}`,
  unknowns: ["Which process holds the mount."],
  nextSteps: (facts) => [
    onNode(facts, "find the processes that have it mounted", sh`grep -lF ${facts.volume?.name} /proc/*/mountinfo`),
    kubeletJournal(facts),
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
      versions: "1.17, 1.34, 1.36+",
      caption: "The directory of the pod cannot be removed",
      states: [{ subject: "pod", state: "orphaned", recurs: true }, UNMOUNT_FAILING],
      cues: ["orphaned pod"],
      match: matching(/Failed to remove orphaned pod|orphaned pod "[^"]+" found, but/, ORPHAN_REASONS.pattern),
      examples: [
        kubelet(
          `Failed to remove orphaned pod "${POD_UID}" dir; err: remove /var/lib/kubelet/pods/${POD_UID}/volumes/kubernetes.io~secret/tls: device or resource busy`,
        ),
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
      versions: "1.34, 1.36+",
      caption: "The directory is removed",
      outcome: "Recovered when the directory was removed",
      states: [GONE],
      cues: ["Cleaned up orphaned pod volumes"],
      match: /Cleaned up orphaned pod volumes dir/,
      examples: [info(`"Cleaned up orphaned pod volumes dir" podUID="${POD_UID}"`)],
    },
  ],
  context: [
    {
      id: "orphan-cleanup-fails",
      versions: "1.17, 1.34, 1.36+",
      caption: "The round of cleaning fails",
      cues: ["Failed cleaning"],
      match: /Failed cleaning (?:pods|up orphaned pod)/,
      examples: [error("Failed cleaning pods: [remove /var/lib/kubelet/x: device or resource busy]")],
    },
  ],
  causedBy: ["unmount-failed"],
  harmless: [stoppedWithin(30 * SECOND_US, "The kubelet's next rounds of cleaning logged no error.")],
  title(facts) {
    const reason = because(reasonsOf(facts, ORPHAN_REASONS.say), facts.cause);
    const what = facts.many ? "directories of" : "directory of";
    return `The kubelet ${cannot(facts)} remove the ${what} ${facts.pods ?? "a pod"}, which ${facts.many ? "are" : "is"} gone${facts.many ? reason : reason.replace("their", "its")}`;
  },
  unknowns: ["What still holds the volumes. A directory that is still mounted holds live data, so leave it in place."],
  nextSteps: (facts) => [
    onNode(facts, "see what is still mounted there", sh`grep -F ${facts.pod?.uid} /proc/mounts`),
    onNode(facts, "find the processes that have it mounted", sh`grep -lF ${facts.pod?.uid} /proc/*/mountinfo`),
    kubeletJournal(facts),
  ],
};

export const UNMOUNT_KINDS = [unmountFailed, orphanedPodDir];
