import { PV, UID } from "../sample-ids.ts";
import { controller, event, kubelet, VOLUME, VOLUME_OF_POD } from "./example-lines.ts";
import type { ChangeRule } from "./state-rule.ts";

export const VOLUME_RULES: ChangeRule[] = [
  {
    id: "state-volume-attaching",
    subject: "volume",
    state: "attaching",
    cues: ["Started AttachVolume", "AttachVolume started", "list of VolumesInUse", "attached according to node status"],
    match:
      /Started AttachVolume|AttachVolume started|added to the list of VolumesInUse|not (?:yet )?attached according to/,
    examples: [
      controller(`attacherDetacher.AttachVolume started for ${VOLUME} from node "oak-1"`),
      kubelet(`Error: Volume not attached according to node status for ${VOLUME_OF_POD}`),
    ],
    counterExamples: [kubelet(`operationExecutor.VerifyControllerAttachedVolume started for ${VOLUME_OF_POD}`)],
  },
  {
    id: "state-volume-attach-failing",
    subject: "volume",
    state: "attach-failing",
    cues: ["Attach failed for volume", "Failed to attach volume", "Multi-Attach error", "Error attaching "],
    match: /Attach failed for volume|Failed to attach volume|Multi-Attach error|^Error attaching /,
    examples: [
      controller(`AttachVolume.Attach failed for ${VOLUME} from node "oak-1" : timed out`),
      event(
        "FailedAttachVolume",
        "pod/saw-0",
        `Multi-Attach error for volume "${PV}" Volume is already used by pod(s) saw-1`,
      ),
    ],
    counterExamples: [kubelet('"Unable to attach or mount volumes for pod; skipping pod" pod="mill/saw-0"')],
  },
  {
    id: "state-volume-attached",
    subject: "volume",
    state: "attached",
    cues: ["Attach succeeded for volume"],
    match: /(?:Volume\.(?:WaitFor)?Attach|Controller (?:successfully )?attach) succeeded for volume/,
    examples: [
      controller(`AttachVolume.Attach succeeded for ${VOLUME} from node "oak-1"`),
      kubelet(`Controller attach succeeded for ${VOLUME_OF_POD} device path: ""`),
    ],
    counterExamples: [kubelet(`MountVolume.WaitForAttach entering for ${VOLUME_OF_POD} DevicePath ""`)],
  },
  {
    id: "state-volume-mounted",
    subject: "volume",
    state: "mounted",
    cues: ["SetUp succeeded for volume", "MapPodDevice succeeded"],
    match: /(?:SetUp|MapPodDevice) succeeded for volume/,
    examples: [kubelet(`MountVolume.SetUp succeeded for ${VOLUME_OF_POD}`)],
    counterExamples: [kubelet(`MountVolume.MountDevice succeeded for ${VOLUME_OF_POD} device mount path "/mnt"`)],
  },
  {
    id: "state-volume-mount-failing",
    subject: "volume",
    state: "mount-failing",
    recurs: true,
    cues: [" failed for volume"],
    match: /\bM(?:ount|ap)Volume\.\w+ failed for volume/,
    examples: [
      kubelet(`Error: MountVolume.MountDevice failed for ${VOLUME_OF_POD} : driver name disk.test not found`),
      event("FailedMount", "pod/saw-0", 'MountVolume.SetUp failed for volume "keys" : secret "keys" not found'),
    ],
    counterExamples: [kubelet(`Error: UnmountVolume.TearDown failed for ${VOLUME_OF_POD} : busy`)],
  },
  {
    id: "state-volume-unmount-failing",
    subject: "volume",
    state: "unmount-failing",
    recurs: true,
    cues: [" failed for volume", "Failed to remove orphaned pod"],
    match: /(?:TearDown|UnmountDevice) failed for volume|Failed to remove orphaned pod .*kubernetes\.io~/,
    examples: [
      kubelet(`Error: UnmountVolume.TearDown failed for ${VOLUME_OF_POD} : target is busy`),
      kubelet(
        `Failed to remove orphaned pod "${UID}" dir; err: remove /var/lib/kubelet/pods/${UID}/volumes/kubernetes.io~secret/keys: device or resource busy`,
      ),
    ],
    counterExamples: [kubelet(`operationExecutor.UnmountVolume started for ${VOLUME_OF_POD}`)],
  },
  {
    id: "state-volume-unmounted",
    subject: "volume",
    state: "attached",
    from: ["unknown", "mounted", "unmount-failing"],
    shows: "pod-unmounted",
    cues: ["TearDown succeeded for volume", "UnmountDevice succeeded for volume"],
    match: /(?:TearDown|UnmountDevice) succeeded for volume/,
    examples: [kubelet(`UnmountDevice succeeded for ${VOLUME} on node "oak-1"`)],
    counterExamples: [kubelet(`operationExecutor.UnmountDevice started for ${VOLUME} on node "oak-1"`)],
  },
  {
    id: "state-volume-detaching",
    subject: "volume",
    state: "detaching",
    cues: ["Started DetachVolume", "DetachVolume started", "Detach failed for volume"],
    match: /Started DetachVolume|DetachVolume started|Detach failed for volume/,
    examples: [controller(`attacherDetacher.DetachVolume started for ${VOLUME} on node "oak-1"`)],
    counterExamples: [controller(`Verified volume is safe to detach for ${VOLUME} on node "oak-1"`)],
  },
  {
    id: "state-volume-detached",
    subject: "volume",
    state: "detached",
    cues: ["Detach succeeded for volume", "it was marked as detached"],
    match: /Detach succeeded for volume|it was marked as detached/,
    examples: [controller(`DetachVolume.Detach succeeded for ${VOLUME} on node "oak-1"`)],
    counterExamples: [controller(`DetachVolume.Detach failed for ${VOLUME} on node "oak-1" : timed out`)],
  },
  {
    // The kubelet says this when it is done with a volume. The controller detaches it afterwards.
    id: "state-volume-released",
    subject: "volume",
    state: "detached",
    from: ["unknown", "attached", "mounted", "mount-failing", "unmount-failing"],
    inferred: true,
    cues: ["Volume detached for volume"],
    match: /^"?Volume detached for volume/,
    examples: [kubelet(`Volume detached for ${VOLUME} on node "oak-1" DevicePath ""`)],
    counterExamples: [kubelet(`operationExecutor.UnmountDevice started for ${VOLUME} on node "oak-1"`)],
  },
];
