// {"data":[{"type":"log","attributes":{"timestamp":"...","message":"ready","host":"wk-1","tags":["pod_name:cart-0"]}}]}
import type { RecordKind } from "../structured/record.ts";
import { listOf, type Mapping, mappingOf, textOf } from "../value.ts";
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

function whyIncomplete({ status, page, warnings }: Mapping): string | undefined {
  if (status === "timeout") return "The search timed out, so lines may be missing.";
  if (listOf(warnings).length > 0) return "Datadog warned of errors in the search, so lines may be missing.";
  return mappingOf(page).after ? "This answer is one page of a search, and another page may follow it." : undefined;
}

/** An answer of the API for searching logs. */
export const DATADOG_ANSWER: RecordKind = {
  name: "Datadog",
  matches: ({ data }) => DATADOG_LOG.matches(mappingOf(listOf(data)[0])),
  read(answer, block, host) {
    const notice = whyIncomplete(mappingOf(answer.meta));
    if (notice) host.notice(block.line, notice);
    return itemsOf(answer, block, "data").flatMap(([log, lines]) => DATADOG_LOG.read(log, lines, host));
  },
};
