// {"data":[{"type":"log","attributes":{"timestamp":"...","message":"ready","host":"wk-1","tags":["pod_name:cart-0"]}}]}
import type { RecordKind } from "../structured/record.ts";
import { listOf, mappingOf, textOf } from "../value.ts";
import { itemsOf, readRecord } from "./exported-line.ts";
import { Fields } from "./fields.ts";
import { DATADOG } from "./formats.ts";

export const DATADOG_LOG: RecordKind = {
  name: "Datadog",
  matches: ({ type, attributes }) => type === "log" && "timestamp" in mappingOf(attributes),
  read({ attributes }, block, host) {
    const { tags, attributes: parsed, ...log } = mappingOf(attributes);
    const pairs = listOf(tags).map((tag) => (textOf(tag) ?? "").split(":", 2));
    // A JSON line with no message leaves only the fields that Datadog parsed it into.
    return readRecord(new Fields({ ...Object.fromEntries(pairs), message: parsed, ...log }), DATADOG, block, host);
  },
};

/** An answer of the API for searching logs. */
export const DATADOG_ANSWER: RecordKind = {
  name: "Datadog",
  matches: ({ data }) => DATADOG_LOG.matches(mappingOf(listOf(data)[0])),
  read: (answer, block, host) =>
    itemsOf(answer, block, "data").flatMap(([log, lines]) => DATADOG_LOG.read(log, lines, host)),
};
