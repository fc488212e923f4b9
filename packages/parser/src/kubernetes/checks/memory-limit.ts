import { memoryLimitOf } from "../failures/kinds/containers.ts";
import { ifKnown } from "../failures/phrases.ts";
import { journal } from "../wordings/examples.ts";
import { citeField, containerOf, rootCause, workloadPath, workloadRef } from "./blame.ts";
import type { Check } from "./check.ts";
import { capture, deploymentWithPod } from "./examples.ts";

const FIELD = "resources.limits.memory";
const LIMITED = { resources: { limits: { memory: "48Mi" } } };
const KILLED = { state: { terminated: { reason: "OOMKilled", exitCode: 137 } } };

export const MEMORY_LIMIT: Check = {
  id: "memory-limit",
  explains: ["oom-kill"],
  run(failure, cluster) {
    const found = containerOf(failure, cluster);
    const set = found?.container.resources.limits.get("memory");
    // The kernel's figure is the limit at the time, which may have been raised since.
    const limit = memoryLimitOf(failure.values) ?? set;
    // A container with no limit is OOMKilled when its node runs out of memory.
    if (limit === undefined) return undefined;
    const resource = workloadRef(failure, cluster);
    const field =
      found && set && citeField(found.object, `${found.container.path}.${FIELD}`, `The memory limit is ${set}`);
    return rootCause({
      kind: "memory-limit",
      resource,
      field: workloadPath(resource, found, FIELD),
      found: limit,
      text: `The container${ifKnown(" ", found?.container.name)} needs more memory than its limit of ${limit}.`,
      certainty: "shown",
      evidence: [...failure.lines(), ...(field ? [field] : [])],
    });
  },
  examples: [
    {
      broken: capture(deploymentWithPod(LIMITED, KILLED)),
      gives: {
        resource: "Deployment/depot/till",
        field: "spec.template.spec.containers[0].resources.limits.memory",
        found: "48Mi",
      },
      sound: capture(deploymentWithPod({}, KILLED)),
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
  ],
};
