// What `kubectl get pods` shows in its READY, STATUS and RESTARTS columns.
import { conditions } from "./conditions.ts";
import { type CommonFields, isTerminating } from "./kind.ts";
import type { PodSpec } from "./pod-spec.ts";
import { flag, integer, list, optional, required, shape, text } from "./shape.ts";

const run = optional({
  reason: text,
  message: text,
  exitCode: integer,
  signal: integer,
  startedAt: text,
  finishedAt: text,
  containerID: text,
});
const state = shape({ waiting: run, running: run, terminated: run });

const containerStatus = shape({
  name: required,
  ready: flag,
  started: flag,
  restartCount: integer,
  image: text,
  containerID: text,
  state,
  lastState: state,
});
export type ContainerStatus = ReturnType<typeof containerStatus>;

export const podStatus = shape({
  phase: text,
  reason: text,
  message: text,
  startTime: text,
  hostIP: text,
  podIP: text,
  podIPs: list(shape({ ip: text })),
  qosClass: text,
  conditions,
  initContainerStatuses: list(containerStatus),
  containerStatuses: list(containerStatus),
});

export interface PodFields extends Pick<CommonFields, "metadata" | "printed"> {
  spec: PodSpec;
  status: ReturnType<typeof podStatus>;
}

export interface PodColumns {
  status: string | undefined;
  /** Such as "1/2". */
  ready: string | undefined;
  restarts: number | undefined;
}

/** An init container that stays up beside the others. */
export function isSidecar({ spec, status }: PodFields, container: ContainerStatus): boolean {
  if (!status.initContainerStatuses.includes(container)) return false;
  if (spec.initContainers.some(({ name, restartPolicy }) => name === container.name && restartPolicy === "Always"))
    return true;
  // `describe` does not print the policy. Any other init container has succeeded before the main ones start.
  const { running, terminated } = container.state;
  const mainStarted = status.containerStatuses.some(({ state }) => state.running ?? state.terminated);
  return mainStarted && (running !== undefined || (status.phase === "Succeeded" && Boolean(terminated?.exitCode)));
}

function troubleOf({ state: { waiting, terminated } }: ContainerStatus): string | undefined {
  return terminated ? (terminated.reason ?? `ExitCode:${terminated.exitCode}`) : waiting?.reason;
}

/** Undefined once the pod is initialised. */
function initStatus(pod: PodFields): string | undefined {
  const { initContainerStatuses: all, containerStatuses } = pod.status;
  const mainStarted = containerStatuses.some(({ state }) => state.running ?? state.terminated);
  const stuckAt = all.findIndex((each) => {
    const { waiting, running, terminated } = each.state;
    // kubectl still shows a sidecar that is down, after the main containers have started.
    if (isSidecar(pod, each)) return !running && pod.status.phase !== "Succeeded" && pod.status.phase !== "Failed";
    return !mainStarted && (waiting ?? running ?? terminated) && terminated?.exitCode !== 0 && !each.ready;
  });
  if (stuckAt < 0) return undefined;
  const trouble = troubleOf(all[stuckAt]!);
  return trouble && trouble !== "PodInitializing" ? `Init:${trouble}` : `Init:${stuckAt}/${all.length}`;
}

function mainStatus(containers: ContainerStatus[]): string | undefined {
  const troubles = containers.map(troubleOf).filter((trouble) => trouble !== undefined);
  const failure = troubles.find((trouble) => trouble !== "Completed");
  if (failure || troubles.length === 0) return failure;
  return containers.some(({ state }) => state.running) ? "NotReady" : "Completed";
}

export function podColumns(pod: PodFields): PodColumns {
  const { status, printed } = pod;
  if (printed.columns.has("STATUS")) {
    const restarts = integer(printed.columns.get("RESTARTS")?.split(" ")[0]);
    return { status: printed.columns.get("STATUS"), ready: printed.columns.get("READY"), restarts };
  }
  const overall = isTerminating(pod) ? "Terminating" : (status.reason ?? status.phase);
  const init = initStatus(pod);
  const lasting = [...status.initContainerStatuses.filter((each) => isSidecar(pod, each)), ...status.containerStatuses];
  const counted = init ? [...status.initContainerStatuses, ...status.containerStatuses] : lasting;
  const overrides = overall === "Terminating" || overall === "Evicted";
  // A pod that has no node yet has no container statuses.
  const total = lasting.length || (status.phase === "Pending" ? pod.spec.containers.length : 0);
  return {
    status: overrides ? overall : (init ?? mainStatus(status.containerStatuses) ?? overall),
    ready: total > 0 ? `${lasting.filter(({ ready }) => ready).length}/${total}` : undefined,
    restarts: counted.reduce((sum, { restartCount = 0 }) => sum + restartCount, 0),
  };
}

/** Whether the pod has finished well, or runs with all its containers ready. */
export function isHealthyPod({ status = "", ready = "" }: PodColumns): boolean {
  const [readyCount, total = readyCount] = ready.split("/");
  return status === "Completed" || status === "Succeeded" || (status === "Running" && readyCount === total);
}
