// {"stream":{"namespace":"shop","pod":"cart-0"},"values":[["1709633472332000000","ready"]]}
import type { RecordKind } from "../structured/record.ts";
import { isMapping, listOf, mappingOf, timeOf } from "../value.ts";
import { readExportedLine } from "./exported-line.ts";
import { LOKI_LABELS } from "./field-names.ts";
import { Fields } from "./fields.ts";
import { levelOfName, originOfFields } from "./read-fields.ts";

/** One stream of a query's answer or of a push. */
export const LOKI_STREAM: RecordKind = {
  name: "Loki",
  matches: ({ stream, values }) => isMapping(stream) && Array.isArray(values),
  read(value, block, host) {
    const labels = new Fields(mappingOf(value.stream));
    const sender = { origin: originOfFields(labels, LOKI_LABELS), level: levelOfName(labels.text(LOKI_LABELS.level)) };
    const rows = listOf(value.values);
    const blocks = block.field("values").items(rows.length);
    return rows.flatMap((row, at) => {
      const [time, line] = listOf(row);
      if (typeof line !== "string") return [];
      return readExportedLine({ ...sender, content: line, time: timeOf(time) }, blocks[at]!, host);
    });
  },
};
