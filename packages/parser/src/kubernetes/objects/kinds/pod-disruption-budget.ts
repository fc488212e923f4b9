import { conditions } from "../conditions.ts";
import { defineKind } from "../kind.ts";
import { labelSelector } from "../selectors.ts";
import { integer, integerOrText, shape } from "../shape.ts";

const FIELDS = {
  spec: shape({ selector: labelSelector, minAvailable: integerOrText, maxUnavailable: integerOrText }),
  status: shape({
    conditions,
    disruptionsAllowed: integer,
    currentHealthy: integer,
    desiredHealthy: integer,
    expectedPods: integer,
  }),
};

export const POD_DISRUPTION_BUDGET = defineKind(FIELDS, {
  group: "policy",
  names: ["poddisruptionbudgets", "pdb"],
  columns: {
    "MIN AVAILABLE": ({ spec }) => spec.minAvailable,
    "MAX UNAVAILABLE": ({ spec }) => spec.maxUnavailable,
    "ALLOWED DISRUPTIONS": ({ status }) => status.disruptionsAllowed,
  },
});
