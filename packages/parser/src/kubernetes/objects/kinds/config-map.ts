import { defineKind } from "../kind.ts";
import { textMap } from "../shape.ts";

const FIELDS = { data: textMap, binaryData: textMap };

export const CONFIG_MAP = defineKind(FIELDS, {
  group: "",
  names: ["configmaps", "cm"],
  columns: { DATA: ({ data, binaryData }) => data.size + binaryData.size },
});
