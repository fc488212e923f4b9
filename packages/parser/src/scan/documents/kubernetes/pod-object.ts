// {"kind":"Pod","metadata":{"name":"cart-0"},"spec":{"containers":[...]},"status":{"phase":"Running",...}}
import { SECOND_US } from "../../../model/time.ts";
import type { WrittenTime } from "../../timestamps.ts";
import type { Block } from "../structured/block.ts";
import { integerOf, type Mapping, mappingOf, mappingsOf, textOf, timeOf } from "../value.ts";
import { bareContainerId, podColumns } from "./columns.ts";
import { conditionsOfObject, findCondition } from "./conditions.ts";
import type { Container, ContainerRun, PodStatus, Snapshots } from "./snapshots.ts";

/** An object whose status is to be read. */
export interface ApiObject {
  kind: string;
  /** With the namespace, if it has one. */
  name: string | undefined;
  metadata: Mapping;
  spec: Mapping;
  status: Mapping;
  statusBlock: Block;
}

function runOf(container: Mapping, key: "state" | "lastState", block: Block): ContainerRun | undefined {
  const [state, value] = Object.entries(mappingOf(container[key]))[0] ?? [];
  if (state === undefined) return undefined;
  const run = mappingOf(value);
  return {
    state,
    containerID: bareContainerId(textOf(run.containerID ?? (key === "state" ? container.containerID : undefined))),
    reason: textOf(run.reason),
    exitCode: integerOf(run.exitCode),
    message: textOf(run.message)?.trim(),
    since: timeOf(run.finishedAt) ?? timeOf(run.startedAt),
    lines: block.field(key),
  };
}

function containersOf({ spec, status, statusBlock }: ApiObject, isInit: boolean): Container[] {
  const key = isInit ? "initContainerStatuses" : "containerStatuses";
  const specs = new Map(mappingsOf(isInit ? spec.initContainers : spec.containers).map((one) => [one.name, one]));
  const statuses = mappingsOf(status[key]);
  const blocks = statusBlock.field(key).items(statuses.length);
  return statuses.map((container, at) => ({
    name: textOf(container.name),
    isInit,
    ready: typeof container.ready === "boolean" ? container.ready : undefined,
    restarts: integerOf(container.restartCount),
    image: textOf(specs.get(container.name)?.image ?? container.image),
    memoryLimit: textOf(mappingOf(mappingOf(specs.get(container.name)?.resources).limits).memory),
    run: runOf(container, "state", blocks[at]!),
    lastRun: runOf(container, "lastState", blocks[at]!),
  }));
}

/** The deletion timestamp is when the grace period runs out, not when it began. */
function deletedAt(metadata: Mapping): WrittenTime | undefined {
  const deadline = timeOf(metadata.deletionTimestamp);
  const graceUs = (integerOf(metadata.deletionGracePeriodSeconds) ?? 0) * SECOND_US;
  return deadline && graceUs < deadline.writtenUs ? { ...deadline, writtenUs: deadline.writtenUs - graceUs } : deadline;
}

function ownerOf(metadata: Mapping): string | undefined {
  const owners = mappingsOf(metadata.ownerReferences);
  const { kind, name } = owners.find(({ controller }) => controller) ?? owners[0] ?? {};
  return textOf(kind) && textOf(name) && `${kind}/${name}`;
}

export function readPod(pod: ApiObject, snapshots: Snapshots): void {
  const { metadata, spec, status, statusBlock } = pod;
  const containers = [...containersOf(pod, true), ...containersOf(pod, false)];
  const conditions = conditionsOfObject(status, statusBlock);
  const deleted = deletedAt(metadata);
  const columns = podColumns(deleted ? "Terminating" : textOf(status.reason ?? status.phase), containers);
  const summary: PodStatus = {
    pod: pod.name,
    podUID: textOf(metadata.uid),
    node: textOf(spec.nodeName),
    phase: textOf(status.phase),
    ...columns,
    owner: ownerOf(metadata),
    claims: mappingsOf(spec.volumes)
      .flatMap((volume) => textOf(mappingOf(volume.persistentVolumeClaim).claimName) ?? [])
      .join(","),
    reason: textOf(status.reason),
    message: textOf(status.message),
  };
  const latest = findCondition(conditions, "Ready") ?? findCondition(conditions, "PodScheduled");
  if (pod.name)
    snapshots.pod(summary, statusBlock.field("phase"), deleted ?? latest?.since ?? timeOf(status.startTime));
  for (const container of containers) snapshots.container(summary, container);
  for (const { condition, lines, since } of conditions) snapshots.podCondition(summary, condition, lines, since);
}
