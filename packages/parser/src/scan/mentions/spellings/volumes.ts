import { PV, UID } from "../../../kubernetes/sample-ids.ts";
import type { Spelling } from "../spelling.ts";

const raw = String.raw;

/** A volume that no node attaches has its pod's UID in its unique name. */
const UNIQUE_NAME = raw`kubernetes\.io/{plugin}/(?:{podUid}-{volume}|{handle})`;
/** Where the kubelet has no name for the pod, it gives the UID twice. */
const POD_OR_NODE = raw`(?: pod "(?:[0-9a-f-]{32,36}|{pod})" \(UID: "{podUid}"| (?:on|from|to) node "{node}")?`;
const UNIQUE = ['UniqueName: "', 'volume "kubernetes.io/'];

export const VOLUME_SPELLINGS: Spelling[] = [
  {
    cues: ['(UniqueName: "'],
    unless: ["UnmountVolume"],
    pattern: raw`olume "(?:nil|{volume})" \(UniqueName: "(?:kubernetes\.io/{plugin}/(?:{podUid}-[^"]*|{handle})|[^"]*)"\)${POD_OR_NODE}`,
    examples: [
      `MountVolume.SetUp succeeded for volume "«keys»" (UniqueName: "kubernetes.io/«secret»/«${UID}»-keys") pod "«saw-0»" (UID: "«${UID}»")`,
      `AttachVolume.Attach succeeded for volume "«${PV}»" (UniqueName: "kubernetes.io/«csi»/«disk.test^vol-0a1b2c3d4e»") from node "«oak-1»"`,
    ],
  },
  {
    // Here the quoted name is the one in the pod's spec, such as "data", which many volumes share.
    cues: ["UnmountVolume"],
    unless: ['volume "kubernetes.io/'],
    pattern: raw`\(UniqueName: "${UNIQUE_NAME}"\)${POD_OR_NODE}`,
    examples: [
      `operationExecutor.UnmountVolume started for volume "data" (UniqueName: "kubernetes.io/«csi»/«disk.test^vol-0a1b2c3d4e»") pod "${UID}" (UID: "«${UID}»")`,
    ],
  },
  {
    cues: ['volume "kubernetes.io/'],
    pattern: raw`olume "${UNIQUE_NAME}"(?: \((?:spec\.Name: "{volume}"|\w+\.?\w*: "[^"]*")\))?(?: is no longer attached)?${POD_OR_NODE}`,
    examples: [
      `UnmountVolume.TearDown succeeded for volume "kubernetes.io/«secret»/«${UID}»-«keys»" (OuterVolumeSpecName: "keys") pod "${UID}" (UID: "«${UID}»").`,
      'Started AttachVolume for volume "kubernetes.io/«gce-pd»/«disk-7»" to node "«oak-1»"',
    ],
  },
  {
    cues: ['InnerVolumeSpecName "'],
    // Saves time: for these plugins it repeats the unique name.
    unless: ["/secret/", "/configmap/", "/projected/", "/host-path/", "/empty-dir/"],
    pattern: `InnerVolumeSpecName "{volume}"`,
    examples: [`UnmountVolume.TearDown succeeded. InnerVolumeSpecName "«${PV}»". PluginName "kubernetes.io/csi"`],
  },
  {
    cues: ["VolumeToAttach:{", "AttachedVolume:{", '"VolumeName":"kubernetes.io/'],
    pattern: raw`VolumeName"?:"?kubernetes\.io/{plugin}/{handle}[" ](?:.{0,4000}?\bNodeName"?:"?{node}[" ])?`,
    examples: [
      '"attacherDetacher.AttachVolume started" volume={VolumeToAttach:{VolumeName:kubernetes.io/«csi»/«disk.test^vol-0a1b2c3d4e» VolumeSpec:0xc0004 NodeName:«oak-1» ScheduledPods:[]}}',
    ],
  },
  {
    // The pod that waits for the volume.
    cues: ['"ScheduledPods":[{'],
    pattern: raw`"ScheduledPods":\[\{[^{]{0,60}\{"name":"{pod}",(?:"generateName":"[^"]*",)?"namespace":"{namespace}","uid":"{podUid}"`,
    examples: [
      `"Multi-Attach error" volume={"ScheduledPods":[{"metadata":{"name":"«saw-0»","generateName":"saw-","namespace":"«mill»","uid":"«${UID}»"}}]}`,
    ],
  },
  {
    cues: [
      "Attach failed for volume",
      "Attach succeeded for volume",
      "Attach error for volume",
      "for detach for volume",
      'tach volume "',
    ],
    unless: UNIQUE,
    pattern: `(?:(?:Attach (?:failed|succeeded|error)|Waiting for detach) for|tach) volume "{pv}"(?: (?:on|to|from) node "{node}")?`,
    examples: [
      'Failed to attach volume "«archive»" on node "«oak-1»" with: timeout',
      '"FailedAttachVolume: Multi-Attach error for volume "«archive»" Volume is already exclusively attached"',
      '"FailedAttachVolume: Waiting for detach for volume "«archive»" Volume is already exclusively attached"',
    ],
  },
  {
    cues: ["MountVolume.", "MapVolume."],
    unless: UNIQUE,
    pattern: raw`Volume\.\w+ (?:failed|succeeded) for volume "{volume}"`,
    examples: ['"FailedMount: MountVolume.SetUp failed for volume "«keys»" : secret "keys" not found"'],
  },
  {
    cues: ['PD "'],
    pattern: `PD "{handle}" (?:is already attached )?(?:to|from) node "{node}"`,
    examples: ['Error attaching PD "«disk-7»" to node "«oak-1»": quota'],
  },
  {
    cues: ["volumes/kubernetes.io~", "volumes\\kubernetes.io~"],
    unless: UNIQUE,
    pattern: raw`pods[/\\]+{podUid}[/\\]+volumes[/\\]+kubernetes\.io~{plugin}[/\\]+{volume}(?=[/\\:"', ]|$)`,
    apart: true,
    examples: [`remove /var/lib/kubelet/pods/«${UID}»/volumes/kubernetes.io~«secret»/«keys»: device or resource busy`],
  },
  {
    // A systemd mount unit. Its escapes cut the UID into five tokens, and are undone before matching.
    cues: ["<*>\\<*>\\<*>\\<*>\\<*>"],
    pattern: raw`kubelet-pods-{podUid}-volume(?:s-kubernetes\.io~{plugin}(?<=~(?:empty-dir|downward-api|local-volume|csi|nfs|secret|configmap|projected))-{volume}(?<!-mount)(?:-mount)?\.mount)?`,
    examples: [
      `var-lib-kubelet-pods-«${UID.replaceAll("-", "\\x2d")}»-volumes-kubernetes.io\\x7e«empty\\x2ddir»-«dust».mount: Succeeded.`,
    ],
  },
  {
    cues: ["provisioned volume ", "provisioned for claim", "bound to volume", "bound to claim"],
    pattern: `provisioned volume {pv}{end}|olume "{pv}" (?:provisioned for|bound to) claim "{namespace}/{claim}"|laim "{namespace}/{claim}" bound to volume "{pv}"`,
    examples: [
      `"ProvisioningSucceeded: Successfully provisioned volume «${PV}»" kind="PersistentVolumeClaim"`,
      'volume "«archive»" bound to claim "«mill»/«logs»"',
    ],
  },
  {
    cues: ['provision "', 'for claim "', 'syncing claim "'],
    pattern: `(?:provision|claim) "{namespace}/{claim}"(?: class "[^"]*": volume "{pv}" provisioned)?`,
    examples: [`provision "«mill»/«logs»" class "fast": volume "«${PV}»" provisioned`],
  },
  {
    cues: ['persistentvolumeclaim "', 'persistentvolumeclaims "', "processing PVC "],
    pattern: `persistentvolumeclaims? "{claim}"|processing PVC {namespace}/{claim}:`,
    examples: ['0/3 nodes are available: persistentvolumeclaim "«logs»" not found.'],
  },
  {
    cues: ["create Claim "],
    pattern: `reate Claim {claim} Pod {pod} in `,
    examples: ["create Claim «logs-saw-0» Pod «saw-0» in StatefulSet saw success"],
  },
  {
    cues: ["successfully created PV "],
    pattern: `created PV {pv} for PVC {claim} and csi volume name {handle}`,
    examples: [`successfully created PV «${PV}» for PVC «logs» and csi volume name «vol-0a1b2c3d4e»`],
  },
  {
    cues: ['"volume_id":"', 'volume_id:"'],
    pattern: `volume_id"?:"{handle}"`,
    examples: ['GRPC request: {"node_id":"i-07","volume_id":"«vol-0a1b2c3d4e»"}'],
  },
  {
    // Provisioners and CSI drivers word it in many ways, but a provisioned volume's name is unmistakable.
    cues: [
      "volume <*>",
      'volume "<*>',
      "volume: <*>",
      "volume=",
      "volumeID",
      "PV <*>",
      'PV "<*>',
      'delete "<*>',
      "GRPC re",
      "CreateVolume",
      "DeleteVolume",
    ],
    unless: [...UNIQUE, "kubernetes.io~", "MountVolume.", "tach "],
    pattern: raw`\b(?=pvc-[0-9a-f]{8}-[0-9a-f-]{27}(?![\w.-]))(?<![\w-]){pv}`,
    apart: true,
    examples: [`Deleting volume «${PV}» at /srv/disks`, `GRPC request: {"name":"«${PV}»"}`],
    counterExamples: [`Deleting volume ${PV.slice(0, -4)}`],
  },
];
