import { CONTAINER_ID, PV, SANDBOX_ID, UID } from "../../../kubernetes/sample-ids.ts";
import type { Spelling } from "../spelling.ts";

const raw = String.raw;

/** Key and value pairs: structured klog, logfmt, JSON, and the status of objects. */
export const FIELD_SPELLINGS: Spelling[] = [
  {
    cues: [' pod="'],
    pattern: ` [pP]od="(?:{namespace}/)?{pod}"`,
    examples: ['"Probe failed" pod="«mill»/«saw-0»"', '"Pod status" pod="«saw-0»" status="Running"'],
    counterExamples: ['"Probe failed" pod="mill/sa', '"Probe failed" pod=""'],
  },
  {
    cues: [" pod="],
    unless: [' pod="'],
    pattern: ` pod={namespace}/{pod}{end}`,
    examples: ['"Endpoint ready" pod=«mill»/«saw-0» id=4'],
  },
  {
    cues: [" podName=", " k8sPodName="],
    pattern: ` (?:k8sP|p)odName="?(?:{namespace}/)?{pod}(?=[" ])`,
    examples: ['"Killing unwanted pod" podName="«saw-0»"'],
  },
  {
    cues: [" podNamespace="],
    pattern: ` podNamespace="{namespace}"`,
    examples: ['"Topology Admit Handler" podNamespace="«mill»" podName="saw-0"'],
  },
  {
    cues: [' namespace="'],
    unless: ['namespace="moby"', "/"],
    pattern: ` namespace="{namespace}"(?= pod(?:Name)?=")|(?<= pod(?:Name)?="[^"]{1,253}") namespace="{namespace}"`,
    examples: ['"Evicting" namespace="«mill»" pod="saw-0"', '"Evicting" pod="saw-0" namespace="«mill»"'],
    counterExamples: ['"Reconciling" namespace="mill" name="saw"'],
  },
  {
    // Calico's CNI plugin.
    cues: ['" WorkloadEndpoint='],
    pattern: ` Namespace="{namespace}" Pod="{pod}"`,
    examples: ['Releasing IP address ContainerID="7" Namespace="«mill»" Pod="«saw-0»" WorkloadEndpoint="x"'],
  },
  {
    // controller-runtime, and klog from 1.28 when it is given a name and not an object.
    cues: [' pod={"name'],
    pattern: raw` [pP]od=\{"name":"{pod}","namespace":"{namespace}"`,
    examples: ['"Reconciler error" Pod={"name":"«saw-0»","namespace":"«mill»"}'],
  },
  {
    cues: [" podUID=", " podID="],
    pattern: raw` podU?ID="?{podUid}\b`,
    examples: [`"Cleaned up orphaned pod volumes dir" podUID=«${UID}»`],
  },
  {
    cues: [" containerName="],
    pattern: ` containerName="{container}"`,
    examples: ['"Probe failed" pod="mill/saw-0" containerName="«blade»"'],
  },
  {
    cues: [" containerID=", " containerStatusID="],
    pattern: raw` container(?:Status)?ID=(?:"?(?:[a-z-]+://)?|"?\{"?Type[^}]{1,30}ID"?:"?){containerId}`,
    examples: [
      `"Killing container" pod="mill/saw-0" containerID="containerd://«${CONTAINER_ID}»"`,
      `"Killing container" pod="mill/saw-0" containerID={"Type":"cri-o","ID":"«${CONTAINER_ID}»"}`,
    ],
  },
  {
    cues: [" podSandboxID="],
    pattern: ` podSandboxID="{sandboxId}"`,
    examples: [`"Created PodSandbox for pod" podSandboxID="«${SANDBOX_ID}»" pod="mill/saw-0"`],
  },
  {
    cues: [' node="', ' nodeName="'],
    // The scheduler names nodes that it only considers for a pod.
    unless: ["cored ", " score", "reempt", "ominat", " fit", "ilter"],
    pattern: ` [nN]ode(?:Name)?="/?{node}"`,
    examples: ['"Successfully bound pod to node" pod="mill/saw-0" node="«oak-1»"'],
    counterExamples: ['"Plugin scored node for pod" pod="mill/saw-0" node="oak-1"'],
  },
  {
    cues: ['"Node status" '],
    pattern: `^"Node status" node="{node}"(?: nodeUID="{nodeUid}")?(?: status="[^"]*")?(?: hostname="{hostname}")?(?: internalIP="{address}")?`,
    examples: [
      `"Node status" node="«oak-1»" nodeUID="«${UID}»" status="Ready" hostname="«oak»" internalIP="«10.3.0.7»"`,
    ],
  },
  {
    cues: [' owner="'],
    pattern: ` owner="{workloadKind}/{workload}"`,
    examples: ['"Pod status" pod="mill/saw-0" owner="«StatefulSet»/«saw»"'],
    counterExamples: ['"Pod status" pod="mill/etcd-oak-1" owner="Node/oak-1"'],
  },
  {
    cues: ["deployment", "replicaSet", "statefulSet", "daemonSet", "replicationController", "job", "cronJob"].map(
      (key) => ` ${key}="`,
    ),
    pattern: ` {workloadKind}="{namespace}/{workload}"`,
    examples: [
      '"Too few replicas" «replicaSet»="«mill»/«saw-6d5f7c9b84»" need=3',
      '"Error syncing deployment" «deployment»="«mill»/«saw»" err="conflict"',
      '"Nodes needing daemon pods" «daemonset»="«mill»/«dust»"',
    ],
    counterExamples: ['"Scrape failed" job="node-exporter"'],
  },
  {
    // An audit record.
    cues: [' verb="'],
    pattern: ` resource="[^"]{1,200}" namespace="{objectNamespace}"`,
    examples: ['"patch configmaps mill/blades" verb="patch" resource="configmaps" namespace="«mill»"'],
  },
  {
    cues: [' claim="', ' PVC="'],
    pattern: ` (?:claim|PVC|pvc)="(?:{namespace}/)?{claim}"(?: claimUID="{claimUid}")?`,
    examples: [`"Claim status" claim="«mill»/«logs»" claimUID="«${UID}»" phase="Pending"`],
  },
  {
    cues: ['"Claim status" ', '"Volume status" ', ' PV="'],
    pattern: ` (?:volume|PV|pv)="{pv}"`,
    examples: ['"Volume status" volume="«archive»" phase="Bound"'],
  },
  {
    cues: [' volumeName="', ' volume="'],
    pattern: raw` volume(?:Name)?="(?:kubernetes\.io/{plugin}/(?:{podUid}-{volume}|{handle})|(?=pvc-){pv})"`,
    examples: [
      '"Starting attach" volumeName="kubernetes.io/«csi»/«disk.test^vol-0a1b2c3d4e»"',
      `"Volume is released" volumeName="«${PV}»"`,
    ],
  },
  {
    cues: [' volumeHandle="', ' volumeID="'],
    pattern: ` volume(?:Handle|ID)="{handle}"`,
    examples: ['"ControllerPublishVolume: attaching" volumeID="«vol-0a1b2c3d4e»"'],
  },
];
