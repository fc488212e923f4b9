import { PV, UID } from "../../../kubernetes/sample-ids.ts";
import type { Spelling } from "../spelling.ts";

const raw = String.raw;

/** The object that an Event is about, in each of its notations, and the objects in API paths. */
export const OBJECT_SPELLINGS: Spelling[] = [
  {
    cues: ['kind="Pod"'],
    pattern: ` object="(?:{namespace}/)?{pod}"(?: (?:uid|objectUID)="?{podUid})?`,
    examples: [
      `"Pulled: Image is present" kind="Pod" object="«mill»/«saw-0»" uid="«${UID}»"`,
      '"Event occurred" object="«mill»/«saw-0»" fieldPath="" kind="Pod" reason="Scheduled"',
    ],
  },
  {
    cues: ['kind="Node"'],
    pattern: ` object="(?:[a-z-]*/)?{node}"(?: (?:uid|objectUID)="?{nodeUid})?`,
    examples: [`"NodeReady: Node is ready" kind="Node" object="«oak-1»" uid="«${UID}»"`],
  },
  {
    cues: ['kind="PersistentVolumeClaim"'],
    pattern: ` object="(?:{namespace}/)?{claim}"(?: (?:uid|objectUID)="?{claimUid})?`,
    examples: ['"FailedBinding: no volumes" kind="PersistentVolumeClaim" object="«mill»/«logs»"'],
  },
  {
    cues: ['kind="PersistentVolume"'],
    pattern: ` object="(?:[a-z-]*/)?{pv}"`,
    examples: [`"VolumeFailedDelete: in use" kind="PersistentVolume" object="«${PV}»"`],
  },
  {
    cues: ["Deployment", "ReplicaSet", "StatefulSet", "DaemonSet", "ReplicationController", "Job", "CronJob"].map(
      (kind) => `kind="${kind}"`,
    ),
    pattern: raw` kind="{workloadKind}" (?:object|key)="(?:{namespace}/)?{workload}"| object="{namespace}/{workload}"(?: \w+=\S+)? kind="{workloadKind}"`,
    examples: [
      '"FailedCreate: forbidden" kind="«ReplicaSet»" object="«mill»/«saw-6d5f7c9b84»"',
      '"Event occurred" object="«mill»/«saw»" fieldPath="" kind="«StatefulSet»"',
    ],
  },
  {
    cues: ["StatefulSet "],
    pattern: "StatefulSet {namespace}/{workload}{end}|StatefulSet {workload} [a-z ]+ [Pp]od {pod}{end}",
    examples: ["Syncing StatefulSet «mill»/«saw» with 2 pods", "StatefulSet «saw» is held up by pod «saw-1» for now"],
    counterExamples: ["Starting StatefulSet controller"],
  },
  {
    cues: ['{Kind:"Pod", Namespace'],
    pattern: raw`Reference\{Kind:"Pod", Namespace:"{namespace}", Name:"{pod}"(?:, UID:"{podUid}")?`,
    examples: [`Event(v1.ObjectReference{Kind:"Pod", Namespace:"«mill»", Name:"«saw-0»", UID:"«${UID}»"}): type:`],
  },
  {
    cues: ['{Kind:"Node", Namespace'],
    pattern: raw`Reference\{Kind:"Node", Namespace:"[a-z-]*", Name:"{node}"(?:, UID:"{nodeUid}")?`,
    examples: ['Event(v1.ObjectReference{Kind:"Node", Namespace:"", Name:"«oak-1»", UID:"oak-1"}): type:'],
  },
  {
    cues: ['{Kind:"PersistentVolume'],
    pattern: raw`Reference\{Kind:"PersistentVolume(?:Claim", Namespace:"{namespace}", Name:"{claim}"(?:, UID:"{claimUid}")?|", Namespace:"", Name:"{pv}")`,
    examples: [
      `Event(v1.ObjectReference{Kind:"PersistentVolumeClaim", Namespace:"«mill»", Name:"«logs»", UID:"«${UID}»"})`,
    ],
  },
  {
    cues: ["<*>{Kind:"],
    unless: ['Kind:"Pod"', 'Kind:"Node"'],
    pattern: raw`Reference\{Kind:"{workloadKind}", Namespace:"{namespace}", Name:"{workload}"`,
    examples: ['Event(v1.ObjectReference{Kind:"«DaemonSet»", Namespace:"«mill»", Name:"«dust»", UID:""})'],
    counterExamples: ['Event(v1.ObjectReference{Kind:"Lease", Namespace:"mill", Name:"dust", UID:""})'],
  },
  {
    cues: ["spec.containers{", "spec.initContainers{"],
    pattern: raw`spec\.(?:initC|c)ontainers\{{container}\}`,
    examples: ['"Started: ok" kind="Pod" object="mill/saw-0" fieldPath="spec.containers{«blade»}"'],
  },
  {
    cues: ["/Pod, namespace: "],
    pattern: raw`/Pod, namespace: {namespace}, name: {pod}, uid: {podUid}\]`,
    examples: [`processing item [v1/Pod, namespace: «mill», name: «saw-0», uid: «${UID}»]`],
  },
  {
    cues: ["/pods/"],
    unless: ["kubelet/pods/", "log/pods/"],
    pattern: `/namespaces/{namespace}/pods/{pod}(?=["/? ])`,
    examples: ['Get "https://api.test:6443/api/v1/namespaces/«mill»/pods/«saw-0»": EOF'],
    counterExamples: ['Get "https://api.test:6443/api/v1/namespaces/mill/pods/sa'],
  },
];
