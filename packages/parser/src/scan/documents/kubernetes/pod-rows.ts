// "Container status" pod="shop/cart-0" containerName="app" state="waiting" reason="CrashLoopBackOff" restarts=5
import { findCondition } from "../../../kubernetes/objects/conditions.ts";
import {
  type ContainerStatus,
  isHealthyPod,
  isSidecar,
  type PodFields,
  podColumns,
} from "../../../kubernetes/objects/pod-status.ts";
import { SECOND_US } from "../../../model/time.ts";
import type { WrittenTime } from "../../timestamps.ts";
import { timeOf } from "../value.ts";
import { conditionRows, type Row, type RowContext } from "./status-rows.ts";

const STATES = ["waiting", "running", "terminated"] as const;

/** Takes the runtime's prefix off `containerd://4f1c...`. */
function bareId(id: string | undefined): string | undefined {
  return id?.replace(/^[\w-]+:\/\//, "");
}

function containerRows(pod: string | undefined, fields: PodFields, container: ContainerStatus, path: string): Row[] {
  const { name: containerName, ready, restartCount: restarts, lastState } = container;
  const spec = [...fields.spec.initContainers, ...fields.spec.containers].find(({ name }) => name === containerName);
  const memoryLimit = spec?.resources.limits.get("memory");
  const state = STATES.find((each) => container.state[each]);
  const rows: Row[] = [];
  if (state) {
    const {
      containerID = container.containerID,
      reason,
      exitCode,
      message,
      startedAt,
      finishedAt,
    } = container.state[state]!;
    // The kubelet stops a sidecar with a signal when the pod's work is done.
    const wasStopped = fields.status.phase === "Succeeded" && isSidecar(fields, container);
    const isHealthy = state === "terminated" ? exitCode === 0 || wasStopped : state === "running" && ready !== false;
    rows.push({
      title: wasStopped ? "Sidecar stopped" : "Container status",
      path: `${path}.state`,
      pairs: {
        ...{ pod, containerName, containerID: bareId(containerID), state, reason, exitCode },
        ...{ ready: ready?.toString(), restarts, image: spec?.image ?? container.image, memoryLimit },
        message: message?.trim(),
      },
      unhealthy: !isHealthy,
      since: timeOf(finishedAt) ?? timeOf(startedAt),
    });
  }
  if (lastState.terminated) {
    const { containerID, reason, exitCode, message, startedAt, finishedAt } = lastState.terminated;
    rows.push({
      title: "Container last state",
      path: `${path}.lastState`,
      pairs: {
        pod,
        containerName,
        containerID: bareId(containerID),
        reason,
        exitCode,
        memoryLimit,
        message: message?.trim(),
      },
      unhealthy: exitCode !== 0,
      since: timeOf(finishedAt) ?? timeOf(startedAt),
    });
  }
  return rows;
}

/** The deletion timestamp is when the grace period runs out, not when it began. */
function deletedAt({
  deletionTimestamp,
  deletionGracePeriodSeconds = 0,
}: PodFields["metadata"]): WrittenTime | undefined {
  const deadline = timeOf(deletionTimestamp);
  const graceUs = deletionGracePeriodSeconds * SECOND_US;
  return deadline && graceUs < deadline.writtenUs ? { ...deadline, writtenUs: deadline.writtenUs - graceUs } : deadline;
}

function statusRow(fields: PodFields, { name: pod, source }: RowContext): Row {
  const { metadata, spec, status } = fields;
  const columns = podColumns(fields);
  const owner = metadata.ownerReferences.find(({ controller }) => controller) ?? metadata.ownerReferences[0];
  const latest = findCondition(status.conditions, "Ready") ?? findCondition(status.conditions, "PodScheduled");
  // Other sources do not say when the status last changed.
  const since =
    source === "object"
      ? (deletedAt(metadata) ?? timeOf(latest?.lastTransitionTime) ?? timeOf(status.startTime))
      : undefined;
  return {
    title: "Pod status",
    path: "status.phase",
    pairs: {
      ...{ pod, podUID: metadata.uid, node: spec.nodeName, phase: source === "table" ? undefined : status.phase },
      ...columns,
      owner: owner?.kind && owner.name && `${owner.kind}/${owner.name}`,
      claims: spec.volumes.flatMap((volume) => volume.persistentVolumeClaim?.claimName ?? []).join(","),
      reason: status.reason,
      message: status.message,
    },
    unhealthy: !isHealthyPod(columns),
    since,
  };
}

export function podRows(fields: PodFields, context: RowContext): Row[] {
  const { name: pod } = context;
  const { metadata, status } = fields;
  const conditions = context.source === "table" ? [] : status.conditions;
  return [
    // A fragment shows too little for the pod's overall status.
    ...(metadata.name ? [statusRow(fields, context)] : []),
    ...(["initContainerStatuses", "containerStatuses"] as const).flatMap((key) =>
      status[key].flatMap((container, at) => containerRows(pod, fields, container, `status.${key}[${at}]`)),
    ),
    ...conditionRows("Pod condition", { pod }, conditions, (each) =>
      each.status === "True" ? undefined : status.phase !== "Succeeded",
    ),
  ];
}
