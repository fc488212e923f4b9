import { JOURNAL_FIELDS } from "./exports/journal-fields.ts";
import { DESCRIBE } from "./kubectl/describe.ts";
import { EVENT_TABLE } from "./kubectl/event-table.ts";
import { GET_TABLE } from "./kubectl/get-table.ts";
import { CSV_DOCUMENT } from "./structured/csv.ts";
import { JSON_DOCUMENT } from "./structured/json.ts";
import { YAML_DOCUMENT } from "./structured/yaml.ts";
import type { DocumentKind } from "./types.ts";
import { UNIT_STATUS } from "./unit-status.ts";

export { readJsonLine } from "./structured/json.ts";

/** The first that opens on a line reads it. What JSON, YAML and CSV may hold is listed in structured/records.ts. */
export const DOCUMENT_KINDS: DocumentKind[] = [
  JSON_DOCUMENT,
  JOURNAL_FIELDS,
  YAML_DOCUMENT,
  UNIT_STATUS,
  DESCRIBE,
  EVENT_TABLE,
  GET_TABLE,
  CSV_DOCUMENT,
];
