import { defineKind } from "../kind.ts";
import { flag, integer, shape, text } from "../shape.ts";
import {
  healthOfReplicas,
  IMAGES_COLUMN,
  REPLICA_STATUS,
  readyOf,
  readyReplicas,
  referencesOfTemplate,
  WORKLOAD_SPEC,
} from "../workloads.ts";

const FIELDS = {
  spec: shape({
    ...WORKLOAD_SPEC,
    replicas: integer,
    paused: flag,
    progressDeadlineSeconds: integer,
    strategy: shape({ type: text }),
  }),
  status: shape({ ...REPLICA_STATUS, unavailableReplicas: integer }),
};

export const DEPLOYMENT = defineKind(FIELDS, {
  group: "apps",
  names: ["deployments", "deploy"],
  lane: "workload",
  columns: {
    READY: ({ spec, status }) => readyOf(readyReplicas(status), spec.replicas),
    "UP-TO-DATE": ({ status }) => status.updatedReplicas,
    AVAILABLE: ({ status }) => status.availableReplicas,
    ...IMAGES_COLUMN,
  },
  health: ({ spec, status }) => healthOfReplicas(status.conditions, spec.replicas, readyReplicas(status)),
  references: referencesOfTemplate,
});
