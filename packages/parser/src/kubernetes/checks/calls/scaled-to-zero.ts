import type { RootCause } from "../../../model/root-cause.ts";
import { CONNECT_FAULTS } from "../../calls/faults.ts";
import type { ClusterObject } from "../../cluster/cluster-object.ts";
import { citeField, rootCause } from "../blame.ts";
import type { CallCheck } from "./call-check.ts";
import { REFUSED, service, tillFails, workload } from "./examples.ts";

export function hasNoReplicas(workload: ClusterObject): boolean {
  return workload.is("Deployment", "StatefulSet") && workload.fields.spec.replicas === 0;
}

export function scaledToZero(workload: ClusterObject, before?: number): RootCause {
  return rootCause({
    kind: "scaled-to-zero",
    resource: workload.ref,
    field: "spec.replicas",
    found: "0",
    expected: before?.toString(),
    text: `${workload.kind} ${workload.name} is scaled to zero, so it has no pod to answer.`,
    certainty: "shown",
    evidence: [citeField(workload, "spec.replicas", "It wants no replicas")],
  });
}

const withReplicas = (replicas: number, error: string) =>
  tillFails(error, [workload("stock", { replicas }), service("stock")]);

export const SCALED_TO_ZERO: CallCheck = {
  id: "scaled-to-zero",
  explains: [...CONNECT_FAULTS, "no-such-host"],
  run: ({ backends }) => (backends[0] && backends.every(hasNoReplicas) ? scaledToZero(backends[0]) : undefined),
  examples: [REFUSED, "No servers available for service: stock"].map((error) => ({
    broken: withReplicas(0, error),
    gives: { kind: "scaled-to-zero", resource: "Deployment/depot/stock", field: "spec.replicas" },
    sound: withReplicas(1, error),
  })),
};
