import { badCondition, conditions, findCondition } from "../conditions.ts";
import { defineKind } from "../kind.ts";
import { flag, integer, shape, text } from "../shape.ts";
import { IMAGES_COLUMN, isBadWorkloadCondition, referencesOfTemplate, WORKLOAD_SPEC } from "../workloads.ts";

const FIELDS = {
  spec: shape({
    ...WORKLOAD_SPEC,
    completions: integer,
    parallelism: integer,
    backoffLimit: integer,
    activeDeadlineSeconds: integer,
    suspend: flag,
  }),
  status: shape({
    conditions,
    active: integer,
    succeeded: integer,
    failed: integer,
    startTime: text,
    completionTime: text,
  }),
};

export const JOB = defineKind(FIELDS, {
  group: "batch",
  names: ["jobs"],
  lane: "workload",
  columns: {
    STATUS: ({ status }) =>
      status.conditions.findLast((each) => each.status === "True")?.type ?? (status.active ? "Running" : undefined),
    COMPLETIONS: ({ spec, status }) => `${status.succeeded ?? 0}/${spec.completions ?? 1}`,
    ...IMAGES_COLUMN,
  },
  health({ status }) {
    const isComplete = findCondition(status.conditions, "Complete")?.status === "True" || status.completionTime;
    return (
      badCondition(status.conditions, isBadWorkloadCondition) ??
      (isComplete ? { ok: true, text: "Complete", path: "status" } : undefined)
    );
  },
  references: referencesOfTemplate,
});
