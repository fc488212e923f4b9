import { MINUTE_US, SECOND_US } from "../../../model/time.ts";
import { error, event, info, POD_UID, VOLUME } from "../../wordings/examples.ts";
import { matching, reasons } from "../../wordings/patterns.ts";
import { NEVER_STARTED, POD_IS_SET_UP } from "../../wordings/pod-start.ts";
import { POD_NOT_STARTED } from "../../wordings/status.ts";
import { ATTACHED, ATTACHING, DEVICE_MOUNTED, MOUNTED, UNMOUNTED } from "../../wordings/volumes.ts";
import type { Wording } from "../../wordings/wording.ts";
import { attachments, describePod, kubeletJournal, nameOf, onNode, sh, step } from "../commands.ts";
import type { Facts, FailureKind } from "../failure-kind.ts";
import { clearedWithin, stoppedWithin } from "../harmless.ts";
import { be, because, cannot, forHowLong, ifKnown, reasonsOf, shared } from "../phrases.ts";

const MOUNTING = {
  severity: "major",
  subject: ["pod", "volume"],
  retryUs: 2 * MINUTE_US,
  clearedBy: [MOUNTED, DEVICE_MOUNTED, ...POD_IS_SET_UP],
  confirmedBy: [POD_NOT_STARTED],
} satisfies Partial<FailureKind>;

function volumeOf(facts: Facts): string {
  if (facts.many) return "their volumes";
  return facts.pod && facts.volume ? `volume ${facts.volume.name}` : "its volume";
}

function cannotMount(facts: Facts): string {
  const what = facts.volume && !facts.pod ? "be mounted" : `mount ${volumeOf(facts)}`;
  return `${facts.who} ${cannot(facts)} ${what}${forHowLong(facts)}`;
}

const MOUNT_REASONS = reasons(
  [
    /need a \/sbin\/mount\.<type> helper|bad option; for several/,
    "the node lacks the mount helper for that file system",
  ],
  [/access denied by server/, "the server denies access"],
  [/wrong fs type|UNEXPECTED INCONSISTENCY/, "the file system is damaged or of another type"],
  [/hostPath type check failed/, "the host path is missing or of another type"],
  [/failed to sync (secret|configmap) cache/, "the kubelet cannot load its $1 from the API server"],
  [/(Connection timed out|Connection refused|No route to host)/, "$1"],
);

const mountFailed: FailureKind = {
  ...MOUNTING,
  slug: "mount-failed",
  name: "A volume cannot be mounted",
  signs: [
    {
      id: "mount-fails",
      versions: "1.17, 1.34, 1.36+",
      caption: "The volume cannot be mounted",
      states: [{ subject: "volume", state: "mount-failing", recurs: true }],
      cues: ["SetUp failed", "MountDevice failed", "WaitForAttach failed", "MapVolume.", "NewMounter"],
      match: matching(/(?:Mount|Map)Volume\.\w+ (?:initialization )?failed/, MOUNT_REASONS.pattern),
      examples: [
        event("FailedMount", `MountVolume.SetUp failed for volume "${VOLUME}" : mount failed: exit status 32`),
        error(`MountVolume.MountDevice failed for volume "${VOLUME}" : rpc error: code = Internal desc = no device`),
      ],
      counterExamples: [
        // The kubelet tries this once at each start, to learn what the kernel can do.
        error("Mount failed: exit status 32 Mounting arguments: -t tmpfs -o noswap tmpfs /var/lib/kubelet/test"),
        error(`UnmountDevice failed for volume "${VOLUME}" : device is busy`),
      ],
    },
  ],
  groupBy: ["reason"],
  wraps: ["config-object-missing", "csi-driver-not-registered"],
  causedBy: ["multi-attach", "attach-failed", "apiserver-unreachable"],
  harmless: [
    clearedWithin(MINUTE_US, "The kubelet's next tries worked."),
    stoppedWithin(10 * SECOND_US, "The kubelet retries within seconds, and logged no further failure."),
  ],
  title: (facts) => `${cannotMount(facts)}${because(reasonsOf(facts, MOUNT_REASONS.say), facts.cause)}`,
  unknowns: ["The storage driver's and the kernel's side of the error."],
  nextSteps: (facts) => [describePod(facts), onNode(facts, "read the kernel's log", "journalctl -k --no-pager -n 200")],
};

const driverMissing: FailureKind = {
  ...MOUNTING,
  slug: "csi-driver-not-registered",
  name: "A CSI driver is not registered on a node",
  signs: [
    {
      id: "csi-driver-unknown",
      versions: "1.17, 1.34, 1.36+",
      caption: "The kubelet does not know the driver",
      cues: ["list of registered CSI drivers", "does not contain driver"],
      match:
        /driver name (?<driver>\S+) not found in the list of registered CSI|CSINode \S+ does not contain driver (?<driver_2>[\w.-]+)/,
      examples: [
        event(
          "FailedMount",
          "MountVolume.MountDevice failed: driver name disk.example.com not found in the list of registered CSI drivers",
        ),
      ],
    },
  ],
  clearedBy: [...MOUNTING.clearedBy, UNMOUNTED],
  groupBy: ["driver"],
  harmless: [clearedWithin(MINUTE_US, "The driver's pod registers it a moment after the kubelet starts.")],
  title: (facts) =>
    `${cannotMount(facts)}: CSI driver ${facts.values.driver} ${facts.ongoing ? "is" : "was"} not registered${ifKnown(" on ", facts.many ? undefined : nameOf(facts.node))}`,
  unknowns: ["Whether the driver's node pod is missing, failing, or uses another kubelet directory."],
  nextSteps: (facts) => [
    step("See the drivers that the node has", sh`kubectl get csinode ${nameOf(facts.node)} -o yaml`),
    step("Find the driver's pods", "kubectl get pods -A -o wide | grep -i csi"),
  ],
};

const mountTimeout: FailureKind = {
  ...MOUNTING,
  slug: "mount-timeout",
  name: "A pod gives up waiting for its volumes",
  subject: ["pod"],
  retryUs: 140 * SECOND_US,
  symptom: true,
  signs: [
    {
      id: "mount-wait-times-out",
      versions: "1.17, 1.34, 1.36+",
      caption: "The kubelet gives up waiting for the volumes of the pod",
      states: [NEVER_STARTED],
      cues: ["unmounted volumes=", "timeout expired waiting for volumes"],
      match: matching(
        [/unmounted volumes=|timeout expired waiting for volumes/, /timeout expired|timed out|deadline exceeded/],
        /unmounted volumes=\[(?<unmounted>[^\]]{1,200})\]/,
      ),
      examples: [
        event(
          "FailedMount",
          "Unable to attach or mount volumes: unmounted volumes=[data], unattached volumes=[data tls]: timed out waiting for the condition",
        ),
        error(
          `Unable to mount volumes for pod "till-0_depot(${POD_UID})": timeout expired waiting for volumes to attach/mount`,
        ),
      ],
      counterExamples: [error("unmounted volumes=[data], unattached volumes=[]: context canceled")],
    },
  ],
  // Another of the pod's volumes being mounted, or refreshed, says nothing of those that it waits for.
  clearedBy: POD_IS_SET_UP,
  causedBy: [
    "multi-attach",
    "attach-failed",
    "mount-failed",
    "csi-driver-not-registered",
    "config-object-missing",
    "fsgroup-chown-slow",
    "attach-not-confirmed",
  ],
  title(facts) {
    const volumes = shared(facts, "unmounted")?.replaceAll(" ", ", ");
    const what = volumes ? `${volumes.includes(",") ? "volumes" : "volume"} ${volumes}` : "volumes";
    return `${facts.who} timed out waiting for ${what} to be mounted`;
  },
  unknowns: [
    "A timeout gives no reason. An earlier error about the volume does, in the kubelet's or the controller's log.",
  ],
  nextSteps: (facts) => [describePod(facts), attachments(facts), kubeletJournal(facts)],
};

const attachNotConfirmed: FailureKind = {
  ...MOUNTING,
  slug: "attach-not-confirmed",
  name: "The kubelet waits for the controller to attach a volume",
  severity: "minor",
  retryUs: MINUTE_US,
  signs: [
    {
      id: "attach-awaited",
      versions: "1.17, 1.34, 1.36+",
      caption: "The node's status does not list the volume",
      states: [ATTACHING],
      cues: ["list of VolumesInUse", "attached according to node status"],
      match: /added to the list of VolumesInUse|not (?:yet )?attached according to node status/,
      examples: [
        error(
          `Volume has not been added to the list of VolumesInUse in the node's volume status for volume "${VOLUME}"`,
        ),
      ],
    },
  ],
  clearedBy: [ATTACHED, ...MOUNTING.clearedBy],
  causedBy: ["multi-attach", "attach-failed"],
  harmless: [
    {
      reason: "The kubelet logs this while it waits for an attach, which takes some seconds.",
      when: "it lasts less than 2m",
      holds: (history) => history.signsUs < 2 * MINUTE_US,
    },
    {
      reason: "This is the kubelet's side of a failed attach, which has its own finding.",
      when: "the controller's failure is known",
      holds: (_, links) => links?.hasCause === true,
    },
  ],
  title: (facts) =>
    `${facts.who} ${be(facts)} waiting${forHowLong(facts)} for the controller to attach ${volumeOf(facts)}`,
  unknowns: ["Why the attach is late: the controller-manager's log says."],
  nextSteps: (facts) => [attachments(facts)],
};

const CHOWN_GOES_ON: Wording = {
  id: "fsgroup-chown-goes-on",
  versions: "1.34, 1.36+",
  caption: "The kubelet is still changing the owner of every file",
  provesHarm: true,
  cues: ["Setting volume ownership"],
  match: /Setting volume ownership for \S+ (?:is taking longer|processed \d)/,
  examples: ["mount is taking longer than expected, consider using OnRootMismatch", "mount, processed 9000 files."].map(
    (end) =>
      event(
        "VolumePermissionChangeInProgress",
        `Setting volume ownership for ${POD_UID}/volumes/kubernetes.io~csi/${VOLUME}/${end}`,
      ),
  ),
};

const slowChown: FailureKind = {
  ...MOUNTING,
  slug: "fsgroup-chown-slow",
  name: "Changing a volume's ownership delays its pod",
  retryUs: MINUTE_US,
  timing: "state",
  signs: [
    {
      id: "fsgroup-chown",
      versions: "1.17, 1.34, 1.36+",
      caption: "The kubelet starts to change the owner of every file",
      cues: ["Setting volume ownership"],
      match:
        /Setting volume ownership for (?!\S*~(?:secret|configmap|projected|downward-api|empty-dir)|\S+ (?:is taking longer|processed \d))/,
      examples: [
        info(
          `Setting volume ownership for /var/lib/kubelet/pods/${POD_UID}/volumes/kubernetes.io~csi/${VOLUME}/mount and fsGroup set.`,
        ),
      ],
      counterExamples: [
        info(
          `Setting volume ownership for /var/lib/kubelet/pods/${POD_UID}/volumes/kubernetes.io~secret/tls and fsGroup set.`,
        ),
      ],
    },
    CHOWN_GOES_ON,
  ],
  harmless: [
    {
      reason: "It is ordinary, and no failure followed from it.",
      when: "it leads to no other failure, and is not reported to last 2m",
      holds: ({ harmProven, lastedUs }, links) =>
        links?.hasEffect === false && !(harmProven && lastedUs >= 2 * MINUTE_US),
    },
  ],
  title: (facts) =>
    `${facts.who} ${be(facts)} ${facts.harmProven ? "" : "probably "}held up by an fsGroup ownership change of ${volumeOf(facts)}`,
  unknowns: ["How many files the volume has. With fsGroupChangePolicy: OnRootMismatch the change is made only once."],
  nextSteps: (facts) => [describePod(facts)],
};

export const MOUNT_KINDS = [mountFailed, driverMissing, mountTimeout, attachNotConfirmed, slowChown];
