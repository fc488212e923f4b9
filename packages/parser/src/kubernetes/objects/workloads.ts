// What the kinds that run pods from a template have in common.
import { badCondition, type Condition, conditions } from "./conditions.ts";
import { type Health, joined, type Reference } from "./kind.ts";
import { podTemplate, referencesOfPodSpec } from "./pod-spec.ts";
import { labelSelector } from "./selectors.ts";
import { integer, type Shaped } from "./shape.ts";

export const WORKLOAD_SPEC = { selector: labelSelector, template: podTemplate };

export const REPLICA_STATUS = {
  conditions,
  observedGeneration: integer,
  replicas: integer,
  readyReplicas: integer,
  availableReplicas: integer,
  updatedReplicas: integer,
};

interface Workload {
  spec: Pick<Shaped<typeof WORKLOAD_SPEC>, "template">;
}

export const IMAGES_COLUMN = {
  IMAGES: ({ spec }: Workload) => joined(spec.template.spec.containers.map(({ image }) => image)),
};

export function referencesOfTemplate({ spec }: Workload): Reference[] {
  return referencesOfPodSpec(spec.template.spec, "spec.template.spec");
}

export function isBadWorkloadCondition({ type, status }: Condition): boolean {
  return (status === "True" ? /^(?:ReplicaFailure|Failed|FailureTarget)$/ : /^(?:Available|Progressing)$/).test(type);
}

/** `ready` is undefined where the source does not show it. */
export function healthOfReplicas(
  all: Condition[],
  wanted: number | undefined,
  ready: number | undefined,
): Health | undefined {
  const bad = badCondition(all, isBadWorkloadCondition);
  if (bad || wanted === undefined || ready === undefined) return bad;
  const text = wanted === 0 ? "Scaled to zero" : `${ready} of ${wanted} ready`;
  return { ok: ready >= wanted, text, path: "status" };
}

export function readyOf(ready: number | undefined, wanted: number | undefined): string | undefined {
  return ready === undefined || wanted === undefined ? undefined : `${ready}/${wanted}`;
}

/**
 * The API leaves out a count of zero, and `describe` does not print this one. A status that the API gave has
 * `observedGeneration`, once the controller has seen the object.
 */
export function readyReplicas(status: Shaped<typeof REPLICA_STATUS>): number | undefined {
  return status.readyReplicas ?? status.availableReplicas ?? (status.observedGeneration === undefined ? undefined : 0);
}
