// {"logStreamName":"kube-scheduler-3f9c...","timestamp":1709633472332,"message":"I0305 ...","ingestionTime":1709633473000}
import { originOfPath } from "../../layouts/index.ts";
import type { Origin } from "../../types.ts";
import { parseJson } from "../json-text.ts";
import type { RecordKind } from "../structured/record.ts";
import { isMapping, type Mapping, mappingOf, textOf, timeOf } from "../value.ts";
import { type ExportedLine, originOf, originOfJournal, readExportedLine } from "./exported-line.ts";
import { exportedLineOfFluent, FLUENT_RECORD } from "./fluent.ts";

/** EKS names a control plane's streams after the program and a hash. */
const CONTROL_PLANE = /^([a-z-]+)-[0-9a-f]{32}$/;
/** Container Insights names a stream after the file that was tailed, and the node or the shipper's own pod. */
const TAILED_FILE = /^(?:(ip-.+)-application\.|.*\.)?var\.log\.containers\.(.+)$/;
const WRAPPED = /^\{.*"(?:kubernetes|systemd_unit|_SYSTEMD_UNIT)"/;

export function originOfStream(name = ""): Origin {
  const [, node, file] = TAILED_FILE.exec(name.slice(0, 512)) ?? [];
  return file
    ? { ...originOfPath(file), ...originOf({ node }) }
    : originOf({ component: CONTROL_PLANE.exec(name)?.[1] });
}

function exportedLineOf(message: unknown, timestamp: unknown, streamName: unknown): ExportedLine {
  const content = isMapping(message) ? message : (textOf(message) ?? "");
  const origin = originOfStream(textOf(streamName));
  const time = timeOf(timestamp);
  const record: Mapping =
    typeof content !== "string" ? content : mappingOf(WRAPPED.test(content) && parseJson(content));
  if (FLUENT_RECORD.matches(record)) {
    const inner = exportedLineOfFluent(record);
    return { ...inner, time: inner.time ?? time, origin: { ...origin, ...inner.origin } };
  }
  const line = (record.systemd_unit ?? record._SYSTEMD_UNIT) ? textOf(record.message ?? record.MESSAGE) : undefined;
  return line ? { content: line, time, origin: originOfJournal(record) } : { content, time, origin };
}

const readEvent: RecordKind["read"] = (value, block, host) =>
  readExportedLine(exportedLineOf(value.message, value.timestamp, value.logStreamName), block, host);

/** A row of a Logs Insights query. */
export const INSIGHTS_ROW: RecordKind = {
  name: "CloudWatch",
  matches: (value) => "@message" in value && "@timestamp" in value && !("@level" in value),
  read: (value, block, host) =>
    readExportedLine(exportedLineOf(value["@message"], value["@timestamp"], value["@logStream"]), block, host),
};

/** A row of the search results that the console saves as CSV. */
export const CONSOLE_ROW: RecordKind = {
  name: "CloudWatch",
  matches: (value) =>
    typeof value.message === "string" &&
    typeof value.timestamp === "string" &&
    Object.keys(value).every((key) => /^(?:timestamp|message|logStreamName)$/.test(key)),
  read: readEvent,
};

/** From `aws logs filter-log-events`, `get-log-events` or a subscription. */
export const CLOUDWATCH_EVENT: RecordKind = {
  name: "CloudWatch",
  matches: ({ message, timestamp, ingestionTime, id }) =>
    typeof message === "string" &&
    typeof timestamp === "number" &&
    Boolean(ingestionTime ?? /^\d{50,}$/.test(textOf(id) ?? "")),
  read: readEvent,
};
