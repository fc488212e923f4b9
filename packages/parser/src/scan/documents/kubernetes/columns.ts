// What `kubectl get` would show in its READY, STATUS and RESTARTS columns.
import type { Container, ContainerRun, PodStatus } from "./snapshots.ts";

function troubleOf(run: ContainerRun | undefined): string | undefined {
  if (run?.state !== "terminated") return run?.reason;
  return run.reason ?? `ExitCode:${run.exitCode}`;
}

function initStatus(containers: Container[]): string | undefined {
  // A sidecar is an init container that stays up.
  const stuckAt = containers.findIndex(({ run, ready }) => run && run.exitCode !== 0 && !ready);
  if (stuckAt < 0) return undefined;
  const trouble = troubleOf(containers[stuckAt]!.run);
  return trouble && trouble !== "PodInitializing" ? `Init:${trouble}` : `Init:${stuckAt}/${containers.length}`;
}

function mainStatus(containers: Container[]): string | undefined {
  const troubles = containers.flatMap(({ run }) => troubleOf(run) ?? []);
  const failure = troubles.find((trouble) => trouble !== "Completed");
  if (failure || troubles.length === 0) return failure;
  return containers.some(({ run }) => run?.state === "running") ? "NotReady" : "Completed";
}

/** `overall` is the pod's own reason, such as "Evicted", or else its phase. */
export function podColumns(
  overall: string | undefined,
  containers: Container[],
): Pick<PodStatus, "status" | "ready" | "restarts"> {
  const main = containers.filter(({ isInit }) => !isInit);
  const started = main.some(({ run }) => run && run.state !== "waiting");
  const init = started ? undefined : initStatus(containers.filter(({ isInit }) => isInit));
  const overrides = overall === "Terminating" || overall === "Evicted";
  return {
    status: overrides ? overall : (init ?? mainStatus(main) ?? overall),
    ready: main.length > 0 ? `${main.filter(({ ready }) => ready).length}/${main.length}` : undefined,
    restarts: containers.reduce((sum, { restarts = 0, isInit }) => sum + (isInit && !init ? 0 : restarts), 0),
  };
}

export function nodeColumn(readyStatus: string | undefined, unschedulable: boolean): string | undefined {
  const ready = readyStatus === undefined ? [] : [readyStatus === "True" ? "Ready" : "NotReady"];
  return [...ready, ...(unschedulable ? ["SchedulingDisabled"] : [])].join(",") || undefined;
}

/** Takes the runtime's prefix off `containerd://4f1c...`. */
export function bareContainerId(id: string | undefined): string | undefined {
  return id?.replace(/^[\w-]+:\/\//, "");
}
