import { parseQuantity } from "../../../model/quantity.ts";
import { memoryLimitOf } from "../../failures/kinds/containers.ts";
import { ifKnown } from "../../failures/phrases.ts";
import type { PlacedContainer } from "../../objects/pod-spec.ts";
import { journal } from "../../wordings/examples.ts";
import { rootCause } from "../blame.ts";
import type { Check, Failure, Files } from "../check.ts";
import { capture } from "../examples.ts";
import { FailingPod } from "../failing-pod.ts";
import { APP, podEvent, running, till } from "../sample-objects.ts";

const FIELD = "resources.limits.memory";
/** runc itself needs about this much to start a container. Below it, it dies with any of many errors. */
const RUNTIME_NEEDS_BYTES = 12 * 2 ** 20;
const RUNTIME_DIES = /cannot allocate memory|signal: killed|read init-p|init pipe|from pipe: EOF|context canceled/;

const limitOf = ({ resources }: PlacedContainer): number =>
  parseQuantity(resources.limits.get("memory")) ?? Number.POSITIVE_INFINITY;

function victimOf({ kind, values, messages }: Failure, pod: FailingPod): PlacedContainer | undefined {
  const [smallest] = pod.containers.toSorted((a, b) => limitOf(a) - limitOf(b));
  const named = pod.container(values.container);
  if (kind === "oom-kill") return values.atStart && !values.container ? smallest : named;
  const wasKilled = values.exitCode === "137" || values.exitCode === "128";
  const runtimeDied = kind === "sandbox-churn" || messages?.().some((each) => RUNTIME_DIES.test(each));
  // A sandbox has the sum of its containers' limits.
  const bounded = kind.startsWith("sandbox") ? pod.containers : [named ?? []].flat();
  const bytes = bounded.reduce((sum, each) => sum + limitOf(each), 0);
  return (wasKilled || runtimeDied) && bytes < RUNTIME_NEEDS_BYTES ? bounded[0] : undefined;
}

const limited = (memory: string): object => ({ containers: [{ ...APP, resources: { limits: { memory } } }] });
const KILLED = running({ state: { terminated: { reason: "OOMKilled", exitCode: 137 } } });

function runtimeDies(memory: string): Files {
  const message = "Failed to create pod sandbox: runc create failed: read init-p: connection reset by peer";
  const status = running({ state: { waiting: { reason: "ContainerCreating" } } });
  return capture(till(limited(memory), status), podEvent("FailedCreatePodSandBox", message));
}

export const MEMORY_LIMIT: Check = {
  id: "memory-limit",
  explains: ["oom-kill", "sandbox-create-failed", "sandbox-churn", "container-start-failed", "crashloop-backoff"],
  run(failure, cluster) {
    const pod = new FailingPod(failure, cluster);
    const container = victimOf(failure, pod);
    const set = container?.resources.limits.get("memory");
    const isKill = failure.kind === "oom-kill";
    // The kernel's figure is the limit at the time, which may have been raised since.
    const limit = (isKill && !failure.values.atStart ? memoryLimitOf(failure.values) : undefined) ?? set;
    // A container with no limit is OOMKilled when its node runs out of memory.
    if (limit === undefined && !failure.values.atStart) return undefined;
    const who = `The container${ifKnown(" ", container?.name)}`;
    const isTooLowToStart = !isKill || failure.values.atStart !== undefined;
    const cause = rootCause({
      kind: "memory-limit",
      resource: pod.ref,
      field: pod.containerPath(container, FIELD),
      found: limit,
      text: `${who} needs more memory than its limit${ifKnown(" of ", limit)}${isTooLowToStart ? ", even to start" : ""}.`,
      certainty: isKill ? "shown" : "likely",
      evidence: [...failure.lines(), ...(set ? pod.cite(FIELD, `The memory limit is ${set}`, container) : [])],
    });
    return { ...cause, nextSteps: [pod.show("See its limits")] };
  },
  examples: [
    {
      broken: capture(till(limited("48Mi"), KILLED)),
      gives: {
        resource: "Deployment/depot/till",
        field: "spec.template.spec.containers[0].resources.limits.memory",
        found: "48Mi",
      },
      sound: capture(till({}, KILLED)),
    },
    {
      broken: capture(
        [],
        journal("kernel", "memory: usage 262144kB, limit 262144kB, failcnt 31"),
        journal("kernel", "Memory cgroup out of memory: Killed process 5120 (ruby) total-vm:901200kB"),
      ),
      gives: { resource: null, field: FIELD, found: "256Mi" },
      sound: capture([], journal("kernel", "Out of memory: Killed process 5120 (ruby) total-vm:901200kB")),
    },
    { broken: runtimeDies("256m"), gives: { found: "256m", certainty: "likely" }, sound: runtimeDies("256Mi") },
  ],
};
