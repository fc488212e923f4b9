// {"resourceLogs":[{"resource":{"attributes":[...]},"scopeLogs":[{"logRecords":[{"timeUnixNano":"...","body":{...}}]}]}]}
import type { RawEntry } from "../../types.ts";
import type { Block } from "../structured/block.ts";
import type { RecordKind } from "../structured/record.ts";
import type { DocumentHost } from "../types.ts";
import { integerOf, listOf, type Mapping, mappingOf, mappingsOf, textOf } from "../value.ts";
import { itemsOf, readExportedLine } from "./exported-line.ts";
import { OPEN_TELEMETRY } from "./field-names.ts";
import { Fields } from "./fields.ts";
import { readFields } from "./read-fields.ts";

const DEEPEST = 32;
/** Each has four severity numbers, counted from 1. */
const SEVERITIES = ["trace", "debug", "info", "warn", "error", "fatal"];

/** Takes the type's name off a value, as in {"stringValue":"ready"}. */
function plainValue(value: unknown, depth: number): unknown {
  if (depth > DEEPEST) return "(nested too deeply to show)";
  const { kvlistValue, arrayValue, ...scalar } = mappingOf(value);
  if (kvlistValue) return plainPairs(mappingOf(kvlistValue).values, depth + 1);
  if (arrayValue) return listOf(mappingOf(arrayValue).values).map((item) => plainValue(item, depth + 1));
  return Object.values(scalar)[0];
}

function plainPairs(pairs: unknown, depth = 0): Mapping {
  return Object.fromEntries(mappingsOf(pairs).map(({ key, value }) => [textOf(key), plainValue(value, depth)]));
}

/** A severity is a number, or the number's name, such as SEVERITY_NUMBER_ERROR2. */
function severityOf(written: unknown): string | undefined {
  const name = /^SEVERITY_NUMBER_([A-Z]+)[2-4]?$/.exec(textOf(written) ?? "")?.[1]?.toLowerCase();
  return SEVERITIES.find((severity) => severity === name) ?? SEVERITIES[((integerOf(written) ?? 0) - 1) >> 2];
}

function fieldsOf(record: Mapping, resource: Mapping): Fields {
  const { timeUnixNano, observedTimeUnixNano, severityNumber } = record;
  const attributes = plainPairs(record.attributes);
  return new Fields({
    body: plainValue(record.body, 0) ?? attributes,
    timeUnixNano,
    observedTimeUnixNano,
    severityText: severityOf(severityNumber) ?? record.severityText,
    resource,
    attributes,
  });
}

function readResource(value: Mapping, block: Block, host: DocumentHost): RawEntry[] {
  const resource = plainPairs(mappingOf(value.resource).attributes);
  return itemsOf(value, block, "scopeLogs")
    .flatMap(([scope, lines]) => itemsOf(scope, lines, "logRecords"))
    .flatMap(([record, lines]) =>
      readExportedLine(readFields(fieldsOf(record, resource), OPEN_TELEMETRY), lines, host),
    );
}

/** A request of OTLP in JSON, as the Collector's file exporter writes one to a line. */
export const OTLP_LOGS: RecordKind = {
  name: "OpenTelemetry",
  matches: ({ resourceLogs }) => Array.isArray(resourceLogs),
  read: (value, block, host) =>
    itemsOf(value, block, "resourceLogs").flatMap(([resource, lines]) => readResource(resource, lines, host)),
};
