import { defineKind } from "../kind.ts";
import { referencesOfPodSpec } from "../pod-spec.ts";
import { flag, list, required, shape, text } from "../shape.ts";
import { WORKLOAD_SPEC } from "../workloads.ts";

const FIELDS = {
  spec: shape({ schedule: text, suspend: flag, jobTemplate: shape({ spec: shape(WORKLOAD_SPEC) }) }),
  status: shape({ lastScheduleTime: text, lastSuccessfulTime: text, active: list(shape({ name: required })) }),
};

export const CRON_JOB = defineKind(FIELDS, {
  group: "batch",
  names: ["cronjobs", "cj"],
  lane: "workload",
  columns: {
    SCHEDULE: ({ spec }) => spec.schedule,
    SUSPEND: ({ spec }) => (spec.suspend ? "True" : "False"),
    ACTIVE: ({ status }) => status.active.length,
    "LAST SCHEDULE": ({ status }) => status.lastScheduleTime,
  },
  references: ({ spec }) =>
    referencesOfPodSpec(spec.jobTemplate.spec.template.spec, "spec.jobTemplate.spec.template.spec"),
});
