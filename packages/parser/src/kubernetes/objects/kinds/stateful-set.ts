import { defineKind } from "../kind.ts";
import { integer, list, required, shape, text } from "../shape.ts";
import { claimSpec } from "../volumes.ts";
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
    serviceName: text,
    volumeClaimTemplates: list(shape({ metadata: shape({ name: required }), spec: claimSpec })),
  }),
  status: shape(REPLICA_STATUS),
};

export const STATEFUL_SET = defineKind(FIELDS, {
  group: "apps",
  names: ["statefulsets", "sts"],
  lane: "workload",
  columns: { READY: ({ spec, status }) => readyOf(readyReplicas(status), spec.replicas), ...IMAGES_COLUMN },
  health: ({ spec, status }) => healthOfReplicas(status.conditions, spec.replicas, readyReplicas(status)),
  references: referencesOfTemplate,
});
