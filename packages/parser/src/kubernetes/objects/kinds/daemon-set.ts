import { conditions } from "../conditions.ts";
import { defineKind } from "../kind.ts";
import { integer, shape } from "../shape.ts";
import { healthOfReplicas, IMAGES_COLUMN, referencesOfTemplate, WORKLOAD_SPEC } from "../workloads.ts";

const FIELDS = {
  spec: shape(WORKLOAD_SPEC),
  status: shape({
    conditions,
    desiredNumberScheduled: integer,
    currentNumberScheduled: integer,
    updatedNumberScheduled: integer,
    numberReady: integer,
    numberAvailable: integer,
  }),
};

export const DAEMON_SET = defineKind(FIELDS, {
  group: "apps",
  names: ["daemonsets", "ds"],
  lane: "workload",
  columns: {
    DESIRED: ({ status }) => status.desiredNumberScheduled,
    CURRENT: ({ status }) => status.currentNumberScheduled,
    READY: ({ status }) => status.numberReady,
    "UP-TO-DATE": ({ status }) => status.updatedNumberScheduled,
    AVAILABLE: ({ status }) => status.numberAvailable,
    ...IMAGES_COLUMN,
  },
  health: ({ status }) =>
    healthOfReplicas(status.conditions, status.desiredNumberScheduled, status.numberReady ?? status.numberAvailable),
  references: referencesOfTemplate,
});
