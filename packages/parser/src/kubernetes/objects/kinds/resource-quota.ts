import { defineKind } from "../kind.ts";
import { type Labels, list, required, shape, textMap } from "../shape.ts";

function usage({ hard, used }: { hard: Labels; used: Labels }, ofLimits: boolean): string {
  return [...hard]
    .filter(([name]) => name.startsWith("limits.") === ofLimits)
    .map(([name, most]) => `${name}: ${used.get(name) ?? 0}/${most}`)
    .join(", ");
}

const FIELDS = {
  spec: shape({ hard: textMap, scopes: list(required) }),
  status: shape({ hard: textMap, used: textMap }),
};

export const RESOURCE_QUOTA = defineKind(FIELDS, {
  group: "",
  names: ["resourcequotas", "quota"],
  columns: { REQUEST: ({ status }) => usage(status, false), LIMIT: ({ status }) => usage(status, true) },
});
