import { conditions } from "../conditions.ts";
import { defineKind } from "../kind.ts";
import { shape, text } from "../shape.ts";

const FIELDS = { status: shape({ phase: text, conditions }) };

export const NAMESPACE = defineKind(FIELDS, {
  group: "",
  names: ["namespaces", "ns"],
  clusterScoped: true,
  lane: "namespace",
  columns: { STATUS: ({ status }) => status.phase },
});
