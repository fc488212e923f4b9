// Name:    cart-0
// Node:    wk-1/10.0.4.7
// Status:  Running
import { qualified } from "../entry.ts";
import { bareContainerId, podColumns } from "../kubernetes/columns.ts";
import type { Subject } from "../kubernetes/event.ts";
import type { Container, ContainerRun, PodStatus, Snapshots } from "../kubernetes/snapshots.ts";
import { integerOf, timeOf } from "../value.ts";
import { conditionsOf } from "./describe-conditions.ts";
import type { Field } from "./fields.ts";

function runOf(state: Field | undefined, containerID: string | undefined): ContainerRun | undefined {
  if (!state?.value) return undefined;
  return {
    state: state.value.toLowerCase(),
    containerID,
    reason: state.get("Reason"),
    exitCode: integerOf(state.get("Exit Code")),
    message: state.field("Message")?.values().join("\n"),
    since: timeOf(state.get("Finished")) ?? timeOf(state.get("Started")),
    lines: state,
  };
}

function containerOf(container: Field, isInit: boolean): Container {
  const id = bareContainerId(container.get("Container ID"));
  const run = runOf(container.field("State"), id);
  const ready = container.get("Ready");
  // While a container waits to restart, its id is still that of the last run.
  const lastId = run?.state === "waiting" ? id : undefined;
  return {
    name: container.key || undefined,
    isInit,
    ready: ready === undefined ? undefined : ready === "True",
    restarts: integerOf(container.get("Restart Count")),
    image: container.get("Image"),
    memoryLimit: container.field("Limits")?.get("memory"),
    run,
    lastRun: runOf(container.field("Last State") ?? container.field("Last Termination State"), lastId),
  };
}

function containersOf(pod: Field): Container[] {
  // A paste of one container's lines alone.
  if (pod.field("State") || pod.field("Last State")) return [containerOf(pod, false)];
  const under = (key: string): Field[] => pod.field(key)?.children.filter((child) => child.key !== "") ?? [];
  return [
    ...under("Init Containers").map((container) => containerOf(container, true)),
    ...under("Containers").map((container) => containerOf(container, false)),
  ];
}

export function nodeOfPod(pod: Field): string | undefined {
  return pod.get("Node")?.split("/")[0] || undefined;
}

export function describePod(pod: Field, { namespace, name }: Subject, snapshots: Snapshots): void {
  const containers = containersOf(pod);
  const statusField = pod.field("Status");
  // "Terminating (lasts 3m)" stands in the place of the phase.
  const overall = statusField?.value?.split(" ")[0];
  const terminating = overall === "Terminating";
  const status: PodStatus = {
    pod: qualified(namespace, name),
    node: nodeOfPod(pod),
    phase: terminating ? undefined : overall,
    ...podColumns(terminating ? overall : (pod.get("Reason") ?? overall), containers),
    owner: pod.get("Controlled By") ?? pod.get("Controllers") ?? pod.get("Created By"),
    claims: pod
      .field("Volumes")
      ?.children.flatMap((volume) => volume.get("ClaimName") ?? [])
      .join(","),
    reason: pod.get("Reason"),
    message: pod.field("Message")?.values().join("\n"),
  };
  const lines = statusField ?? pod.field("Name");
  if (lines) snapshots.pod(status, lines);
  for (const container of containers) snapshots.container(status, container);
  for (const { condition, lines } of conditionsOf(pod)) snapshots.podCondition(status, condition, lines);
}
