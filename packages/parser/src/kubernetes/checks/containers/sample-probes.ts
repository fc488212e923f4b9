import type { Files } from "../check.ts";
import { capture } from "../examples.ts";
import { APP, podEvent, running, till } from "../sample-objects.ts";

export const refusedOn = (port: number): string => `dial tcp 10.8.0.4:${port}: connect: connection refused`;

export function serving(probes: object): object {
  return { containers: [{ ...APP, ports: [{ name: "api", containerPort: 7000 }], ...probes }] };
}

/** A container that serves on port 7000 and is not ready. */
export function unready(probes: object, error: string, injected = {}): Files {
  return capture(
    till(serving(probes), running({}), injected),
    podEvent("Unhealthy", `Readiness probe failed: ${error}`),
  );
}

/** A container that serves on port 7000, and that its liveness probe killed after a run of so many seconds. */
export function killed(probes: object, error: string, seconds: number, ready = false): Files {
  const [startedAt, finishedAt] = [seconds, 0].map((ago) =>
    new Date(Date.UTC(2024, 5, 11, 8, 15, 42 - ago)).toISOString(),
  );
  const lastState = { terminated: { reason: "Error", exitCode: 143, startedAt, finishedAt } };
  return capture(
    till(serving(probes), running({ ready, restartCount: 3, lastState })),
    podEvent("Unhealthy", `Liveness probe failed: ${error}`),
    podEvent("Killing", "Container app failed liveness probe, will be restarted"),
  );
}

/** A container that is ready again after a restart, with no Event for the kill. */
export function restarted(probes: object, error: string, exitCode: number): Files {
  const lastState = { terminated: { reason: "Error", exitCode, finishedAt: "2024-06-11T08:15:42Z" } };
  return capture(
    till(serving(probes), running({ ready: true, restartCount: 3, lastState })),
    podEvent("Unhealthy", `Liveness probe failed: ${error}`),
  );
}
