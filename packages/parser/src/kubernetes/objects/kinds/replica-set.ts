import { defineKind } from "../kind.ts";
import { integer, shape } from "../shape.ts";
import {
  healthOfReplicas,
  IMAGES_COLUMN,
  REPLICA_STATUS,
  readyReplicas,
  referencesOfTemplate,
  WORKLOAD_SPEC,
} from "../workloads.ts";

const FIELDS = { spec: shape({ ...WORKLOAD_SPEC, replicas: integer }), status: shape(REPLICA_STATUS) };

export const REPLICA_SET = defineKind(FIELDS, {
  group: "apps",
  names: ["replicasets", "rs"],
  lane: "workload",
  columns: {
    DESIRED: ({ spec }) => spec.replicas,
    CURRENT: ({ status }) => status.replicas,
    READY: ({ status }) => readyReplicas(status),
    ...IMAGES_COLUMN,
  },
  health: ({ spec, status }) => healthOfReplicas(status.conditions, spec.replicas, readyReplicas(status)),
  references: referencesOfTemplate,
});
