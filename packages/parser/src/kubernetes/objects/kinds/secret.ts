import { defineKind } from "../kind.ts";
import { text, textMap } from "../shape.ts";

const FIELDS = { type: text, data: textMap, stringData: textMap };

/** Its values are always blank. */
export const SECRET = defineKind(FIELDS, {
  group: "",
  names: ["secrets"],
  columns: { TYPE: ({ type }) => type, DATA: ({ data, stringData }) => data.size + stringData.size },
});
