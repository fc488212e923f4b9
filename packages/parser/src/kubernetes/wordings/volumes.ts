import { DISK, DISK_OF_POD, event, info, kubelet } from "./examples.ts";
import { matching } from "./patterns.ts";
import type { StateChange, Wording } from "./wording.ts";

export const ATTACHING: StateChange = { subject: "volume", state: "attaching" };
export const DETACHING: StateChange = { subject: "volume", state: "detaching" };

/** The node that a volume is wanted on. "Attach succeeded ... from node X" means to X. */
export const TARGET_NODE = /(?:(?:from|to|on) node "|NodeName"?:"?| nodeName=")(?<node>[\w.-]+)/;

export const ATTACH_STARTED: Wording = {
  id: "attach-was-started",
  versions: "1.17, 1.34, 1.36+",
  caption: "The volume is wanted on the node",
  marksStart: true,
  states: [ATTACHING],
  cues: ["Started AttachVolume", "AttachVolume started"],
  match: matching(/Started AttachVolume|\.AttachVolume started/, TARGET_NODE),
  examples: [info(`attacherDetacher.AttachVolume started for ${DISK} from node "larch-3"`)],
  counterExamples: [kubelet(`operationExecutor.VerifyControllerAttachedVolume started for ${DISK_OF_POD}`)],
};

export const ATTACHED: Wording = {
  id: "volume-was-attached",
  versions: "1.17, 1.34, 1.36+",
  caption: "The volume is attached to the node",
  outcome: "Recovered when the volume was attached",
  states: [{ subject: "volume", state: "attached" }],
  cues: ["Attach succeeded", "attach successful", "successfully attached"],
  match: matching(/Attach succeeded|Controller (?:attach successful|successfully attached)/, TARGET_NODE),
  examples: [
    info(`AttachVolume.Attach succeeded for ${DISK} from node "larch-3"`),
    event("SuccessfulAttachVolume", `AttachVolume.Attach succeeded for ${DISK}`),
    kubelet(`Controller attach succeeded for ${DISK_OF_POD} device path: ""`),
  ],
  counterExamples: [kubelet(`MountVolume.WaitForAttach entering for ${DISK_OF_POD} DevicePath ""`)],
};

export const DETACH_STARTED: Wording = {
  id: "detach-was-started",
  versions: "1.17, 1.34, 1.36+",
  caption: "The volume is being detached from the node",
  states: [DETACHING],
  cues: ["Started DetachVolume", "DetachVolume started"],
  match: /(?:Started DetachVolume|DetachVolume started)(?!.*force detaching)/,
  examples: [info(`attacherDetacher.DetachVolume started for ${DISK} on node "larch-3"`)],
  counterExamples: [info(`Verified volume is safe to detach for ${DISK} on node "larch-3"`)],
};

export const DETACHED: Wording = {
  id: "volume-was-detached",
  versions: "1.17, 1.34, 1.36+",
  caption: "The volume is detached from the node",
  outcome: "Recovered when the volume was detached",
  states: [{ subject: "volume", state: "detached" }],
  cues: ["Detach succeeded", "it was marked as detached"],
  match: /Detach succeeded|it was marked as detached/,
  examples: [info(`DetachVolume.Detach succeeded for ${DISK} on node "larch-3"`)],
};

/** The kubelet says "detached" when it is done with a volume. The controller detaches it afterwards. */
export const RELEASED: Wording = {
  id: "volume-was-released",
  versions: "1.17, 1.34, 1.36+",
  caption: "The kubelet is done with the volume",
  outcome: "Recovered when the kubelet was done with the volume",
  states: [
    {
      subject: "volume",
      state: "detached",
      from: ["unknown", "attached", "mounted", "mount-failing", "unmount-failing"],
      inferred: true,
    },
  ],
  cues: ["Volume detached for volume"],
  match: /^"?Volume detached for volume/,
  examples: [kubelet(`Volume detached for ${DISK} on node "larch-3" DevicePath ""`)],
};

export const MOUNTED: Wording = {
  id: "volume-was-mounted",
  versions: "1.17, 1.34, 1.36+",
  caption: "The volume is mounted",
  outcome: "Recovered when the volume was mounted",
  states: [{ subject: "volume", state: "mounted" }],
  cues: ["SetUp succeeded", "MapPodDevice succeeded"],
  match: /(?:SetUp|MapPodDevice) succeeded for volume/,
  examples: [kubelet(`MountVolume.SetUp succeeded for ${DISK_OF_POD}`)],
};

/** On the node, before it is mounted into any pod. */
export const DEVICE_MOUNTED: Wording = {
  id: "device-was-mounted",
  versions: "1.17, 1.34, 1.36+",
  caption: "The volume is mounted",
  outcome: "Recovered when the volume was mounted",
  cues: ["MountDevice succeeded"],
  match: /MountVolume\.MountDevice succeeded/,
  examples: [kubelet(`MountVolume.MountDevice succeeded for ${DISK_OF_POD} device mount path "/mnt"`)],
};

export const UNMOUNTED: Wording = {
  id: "volume-was-unmounted",
  versions: "1.17, 1.34, 1.36+",
  caption: "The volume is unmounted",
  outcome: "Recovered when the volume was unmounted",
  states: [
    // Often the only sign that a Job's pod has finished.
    {
      subject: "pod",
      state: "unknown",
      from: ["running", "not-ready", "crash-looping"],
      inferred: true,
      sparesStaticPods: true,
    },
    { subject: "volume", state: "attached", from: ["unknown", "mounted", "unmount-failing"], shows: "pod-unmounted" },
  ],
  cues: ["TearDown succeeded", "UnmountDevice succeeded"],
  match: /(?<operation>TearDown|UnmountDevice) succeeded/,
  examples: [
    kubelet(`UnmountVolume.TearDown succeeded for ${DISK_OF_POD}`),
    kubelet(`UnmountDevice succeeded for ${DISK} on node "larch-3"`),
  ],
  counterExamples: [kubelet(`operationExecutor.UnmountDevice started for ${DISK} on node "larch-3"`)],
};
