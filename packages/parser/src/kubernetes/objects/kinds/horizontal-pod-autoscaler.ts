import { badCondition, type Condition, conditions } from "../conditions.ts";
import { defineKind } from "../kind.ts";
import { integer, required, shape } from "../shape.ts";

/** "ScalingDisabled" only says that the workload was scaled to zero by hand. */
function cannotScale({ type, status, reason }: Condition): boolean {
  return (type === "AbleToScale" || type === "ScalingActive") && status === "False" && reason !== "ScalingDisabled";
}

const FIELDS = {
  spec: shape({
    scaleTargetRef: shape({ kind: required, name: required }),
    minReplicas: integer,
    maxReplicas: integer,
  }),
  status: shape({ conditions, currentReplicas: integer, desiredReplicas: integer }),
};

export const HORIZONTAL_POD_AUTOSCALER = defineKind(FIELDS, {
  group: "autoscaling",
  names: ["horizontalpodautoscalers", "hpa"],
  columns: {
    REFERENCE: ({ spec: { scaleTargetRef } }) => `${scaleTargetRef.kind}/${scaleTargetRef.name}`,
    MINPODS: ({ spec }) => spec.minReplicas,
    MAXPODS: ({ spec }) => spec.maxReplicas,
    REPLICAS: ({ status }) => status.currentReplicas,
  },
  health: ({ status }) => badCondition(status.conditions, cannotScale),
  references: ({ spec }) => [{ ...spec.scaleTargetRef, path: "spec.scaleTargetRef" }],
});
