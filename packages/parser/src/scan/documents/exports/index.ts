import type { RecordKind } from "../structured/record.ts";
import type { Mapping } from "../value.ts";
import { recordOfAzureRow } from "./azure.ts";
import { DATADOG_ANSWER, DATADOG_LOG } from "./datadog.ts";
import { SEARCH_ANSWER, SEARCH_HIT } from "./elasticsearch.ts";
import { readCarriedRecord, readRecord } from "./exported-line.ts";
import { Fields } from "./fields.ts";
import { ANY_FIELDS, EXPORT_FORMATS, formatOf } from "./formats.ts";
import { GOOGLE_ENTRY } from "./google.ts";
import { LOKI_STREAM } from "./loki.ts";
import { OTLP_LOGS } from "./otlp.ts";

export type RecordReader = Pick<RecordKind, "name" | "read">;

/** The exports that need more than a table of names. */
export const EXPORT_KINDS: RecordKind[] = [
  GOOGLE_ENTRY,
  LOKI_STREAM,
  OTLP_LOGS,
  SEARCH_ANSWER,
  SEARCH_HIT,
  DATADOG_ANSWER,
  DATADOG_LOG,
];

/** The reader for a record whose fields are those of a known export. */
export function knownExportReader(record: Mapping): RecordReader | undefined {
  const fields = new Fields(record);
  const carried = recordOfAzureRow(fields);
  if (carried)
    return { name: "Azure Monitor", read: (_, block, host) => readCarriedRecord(carried, block, host) ?? [] };
  const format = formatOf(fields, EXPORT_FORMATS);
  return format && { name: format.name, read: (_, block, host) => readRecord(fields, format.fields, block, host) };
}

const ENDS_AS_TIME = /\d(?:Z|\s[AP]M)?(?: [A-Z]{2,5})?\s?$/;

/** A row under a header that names a time, with whichever other columns its user chose. */
export const ANY_ROW: RecordKind = {
  name: "log records",
  matches: (row) => ENDS_AS_TIME.test(new Fields(row).text(ANY_FIELDS.time) ?? ""),
  read: (row, block, host) => readRecord(new Fields(row), ANY_FIELDS, block, host),
};
