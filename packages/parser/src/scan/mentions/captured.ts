import type { Capture } from "../table.ts";
import { capturesOf, FIELD_SYNTAX, FIELDS, type Field } from "./mention.ts";

const CAPTURE_OF_FIELD: Partial<Record<Field, string>> = {
  namespace: "namespace",
  pod: "pod",
  node: "node",
  pv: "volume",
  claim: "claim",
};

const WHOLE_NAMES = FIELDS.map((field) => new RegExp(`^(?:${FIELD_SYNTAX[field]})$`));

/** The mention in a wording's captures. A value that cannot be such a name is left out. */
export function mentionOf(groups: Record<string, string | undefined>): Capture[] {
  return capturesOf(
    FIELDS.map((field, position) => {
      const value = groups[CAPTURE_OF_FIELD[field] ?? ""];
      return value !== undefined && WHOLE_NAMES[position]!.test(value) ? value : undefined;
    }),
  );
}
