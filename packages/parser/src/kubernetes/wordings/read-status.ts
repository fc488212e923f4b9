import { survives } from "../cluster/existence.ts";
import { stepsOf } from "../cluster/path.ts";
import type { Revision } from "../cluster/revision-store.ts";
import type { Condition } from "../objects/conditions.ts";
import { readCommonFields } from "../objects/kind.ts";
import * as KINDS from "../objects/kinds/index.ts";
import { nodeStatusColumn } from "../objects/kinds/node.ts";
import { isSidecar, type PodFields, podColumns } from "../objects/pod-status.ts";
import { phaseColumn } from "../objects/volumes.ts";

export interface PodStatus {
  /** As `kubectl get pods` shows it, such as "Running" or "Init:CrashLoopBackOff". */
  status: string;
  /** Whether all of its containers are ready. Undefined if it shows none. */
  ready: boolean | undefined;
  restarts: string | undefined;
  node: string | undefined;
}

export interface ContainerRun {
  /** A pasted fragment may have none. */
  name: string | undefined;
  image: string | undefined;
  memoryLimit: string | undefined;
  ready: boolean | undefined;
  restarts: string | undefined;
  reason: string | undefined;
  exitCode: string | undefined;
}

/** The part of an object's status that one entry stands for. */
export interface Status {
  pod?: PodStatus;
  container?: ContainerRun;
  /** A container's run before its present one. */
  lastRun?: ContainerRun;
  /** A node's STATUS column, or its Ready condition as that column would show it. */
  node?: string;
  claim?: { phase: string | undefined; storageClass: string | undefined };
  condition?: Condition & { of: string };
  /** A pod just after an audited request. */
  written?: PodStatus;
  /** Its reason and message, worded as an Event's are, so that one wording matches both. */
  message?: string | undefined;
}

function asEvent(...parts: (string | undefined)[]): string | undefined {
  const text = [...new Set(parts)].filter(Boolean).join(": ").trim();
  return text ? `"${text}"` : undefined;
}

function podStatusOf(pod: PodFields): PodStatus {
  const { status = "", ready, restarts } = podColumns(pod);
  const [count, total] = ready?.split("/") ?? [];
  return {
    status,
    ready: total ? count === total : undefined,
    restarts: restarts?.toString(),
    node: pod.spec.nodeName,
  };
}

function containerStatus(pod: PodFields, path: string): Status {
  const [, list, at, run] = stepsOf(path) as [string, "containerStatuses", number, "state" | "lastState"];
  const status = pod.status[list][at]!;
  // The kubelet stops a sidecar with a signal when the pod's work is done.
  if (pod.status.phase === "Succeeded" && isSidecar(pod, status)) return {};
  const { name, ready, restartCount } = status;
  const { waiting, running, terminated } = status[run];
  const { reason, exitCode, message } = waiting ?? running ?? terminated ?? {};
  const spec = [...pod.spec.initContainers, ...pod.spec.containers].find((each) => each.name === name);
  const container = {
    name: name || undefined,
    ready,
    reason,
    restarts: restartCount?.toString(),
    exitCode: exitCode?.toString(),
    image: spec?.image ?? status.image,
    memoryLimit: spec?.resources.limits.get("memory"),
  };
  return { [run === "state" ? "container" : "lastRun"]: container, message: asEvent(reason, message) };
}

/** Where the audit log has no body, the request alone says what became of the pod. */
function writtenPod(revision: Revision): PodStatus | undefined {
  const { verb, subresource, user } = revision.request!;
  const only = (status: string): PodStatus => ({ status, ready: undefined, restarts: undefined, node: undefined });
  if (revision.header.shows === "whole") {
    if (!survives([revision])) return only("Deleted");
    return verb === "create" ? only("Pending") : podStatusOf(KINDS.Pod.read(revision.value));
  }
  // The kubelet deletes a pod once it has stopped. Anyone else's deletion starts the grace period.
  if (verb === "delete") return only(user?.startsWith("system:node:") ? "Deleted" : "Terminating");
  return verb === "create" ? only(subresource === "eviction" ? "Terminating" : "Pending") : undefined;
}

/** Reads the result of an audited request. */
export function readWrittenStatus(revision: Revision): Status {
  const written = revision.header.kind === "Pod" && revision.tookEffect ? writtenPod(revision) : undefined;
  return written ? { written } : {};
}

/** Reads the field at `path` in the fields of a snapshot. */
export function readStatus(kind: string, value: unknown, path: string): Status {
  if (path.startsWith("status.conditions")) {
    const condition = readCommonFields(value).status.conditions[stepsOf(path)[2] as number]!;
    const status = { condition: { ...condition, of: kind }, message: asEvent(condition.reason, condition.message) };
    const node = kind === "Node" ? nodeStatusColumn([condition], false) : undefined;
    return node ? { ...status, node } : status;
  }
  if (kind === "Pod") {
    const fields = KINDS.Pod.read(value);
    if (path !== "status.phase") return containerStatus(fields, path);
    const pod = podStatusOf(fields);
    return { pod, message: asEvent(fields.status.reason, pod.status, fields.status.message) };
  }
  if (kind === "Node") {
    const { printed, status } = KINDS.Node.read(value);
    return { node: printed.columns.get("STATUS") ?? nodeStatusColumn(status.conditions, false) ?? "" };
  }
  if (kind !== "PersistentVolumeClaim") return {};
  const claim = KINDS.PersistentVolumeClaim.read(value);
  return { claim: { phase: phaseColumn(claim), storageClass: claim.spec.storageClassName } };
}
