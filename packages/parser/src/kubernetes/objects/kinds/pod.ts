import { defineKind } from "../kind.ts";
import { podSpec, referencesOfPodSpec } from "../pod-spec.ts";
import { isHealthyPod, podColumns, podStatus } from "../pod-status.ts";

const FIELDS = { spec: podSpec, status: podStatus };

export const POD = defineKind(FIELDS, {
  group: "",
  names: ["pods", "po"],
  lane: "pod",
  columns: {
    READY: (pod) => podColumns(pod).ready,
    STATUS: (pod) => podColumns(pod).status,
    RESTARTS: (pod) => podColumns(pod).restarts,
    IP: ({ status }) => status.podIP,
    NODE: ({ spec }) => spec.nodeName,
  },
  health(pod) {
    const columns = podColumns(pod);
    if (columns.status === undefined) return undefined;
    const ok = isHealthyPod(columns);
    const text = !ok && columns.status === "Running" ? `Running, ${columns.ready} ready` : columns.status;
    return { ok, text, path: "status.phase" };
  },
  references: ({ spec }) => referencesOfPodSpec(spec, "spec"),
  addresses: ({ status }) => [status.podIP, ...status.podIPs.map(({ ip }) => ip)],
});
