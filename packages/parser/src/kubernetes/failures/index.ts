import type { FailureKind } from "./failure-kind.ts";
import { ATTACHMENT_KINDS } from "./kinds/attachments.ts";
import { CLAIM_KINDS } from "./kinds/claims.ts";
import { CONTAINER_KINDS } from "./kinds/containers.ts";
import { CONTROL_PLANE_KINDS } from "./kinds/control-plane.ts";
import { DISRUPTION_KINDS } from "./kinds/disruptions.ts";
import { ETCD_KINDS } from "./kinds/etcd.ts";
import { KUBELET_KINDS } from "./kinds/kubelet.ts";
import { MOUNT_KINDS } from "./kinds/mounts.ts";
import { NODE_KINDS } from "./kinds/nodes.ts";
import { POD_START_KINDS } from "./kinds/pod-start.ts";
import { PRESSURE_KINDS } from "./kinds/pressure.ts";
import { PROBE_KINDS } from "./kinds/probes.ts";
import { SANDBOX_KINDS } from "./kinds/sandboxes.ts";
import { SCHEDULING_KINDS } from "./kinds/scheduling.ts";
import { UNIT_KINDS } from "./kinds/units.ts";
import { UNMOUNT_KINDS } from "./kinds/unmounts.ts";

export const FAILURE_TOPICS: [topic: string, kinds: FailureKind[]][] = [
  ["Containers", [...CONTAINER_KINDS, ...PROBE_KINDS]],
  ["Starting and stopping pods", [...SCHEDULING_KINDS, ...POD_START_KINDS, ...SANDBOX_KINDS, ...DISRUPTION_KINDS]],
  ["Volumes", [...CLAIM_KINDS, ...ATTACHMENT_KINDS, ...MOUNT_KINDS, ...UNMOUNT_KINDS]],
  ["Nodes", [...NODE_KINDS, ...KUBELET_KINDS, ...UNIT_KINDS, ...PRESSURE_KINDS]],
  ["Control plane", [...CONTROL_PLANE_KINDS, ...ETCD_KINDS]],
];

export const FAILURE_KINDS: FailureKind[] = FAILURE_TOPICS.flatMap(([, kinds]) => kinds);
