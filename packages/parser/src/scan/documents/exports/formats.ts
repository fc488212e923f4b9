// {"time":"2024-03-05T10:11:12.5Z","log":"ready","kubernetes":{"pod_name":"cart-0","namespace_name":"shop"}}
// {"timestamp":1709633472332,"message":"ready","logStreamName":"kube-scheduler-3f9c...","ingestionTime":1709633473000}
// {"preview":false,"result":{"_raw":"ready","_time":"2024-03-05T10:11:12.500+0000","host":"wk-1"}}
import {
  ANY_SHIPPER,
  FILEBEAT,
  type FieldNames,
  FLUENT_BIT,
  JOURNALD,
  LOKI_LABELS,
  merged,
  OPEN_TELEMETRY,
  under,
  VECTOR,
} from "./field-names.ts";
import { type Fields, normalName } from "./fields.ts";

/** A kind of record that holds one log line. */
export interface ExportFormat {
  /** What the receipt calls it. */
  name: string;
  /** A record is of this format if it has all the fields of one of these lists. */
  marks: string[][];
  /** A field that shows the record to be something else. */
  unless?: string;
  /** For marks that a program's own JSON may have too: the record has no keys but these. */
  only?: string[];
  fields: FieldNames;
}

const KUBERNETES_METADATA = merged(FLUENT_BIT, FILEBEAT, VECTOR);

/** A shipper's record may stand alone, or as the line of a service's record. */
export const SHIPPER_FORMATS: ExportFormat[] = [
  { name: "Filebeat", marks: [["kubernetes.pod.name", "kubernetes.namespace"]], fields: merged(FILEBEAT, FLUENT_BIT) },
  { name: "Vector", marks: [["kubernetes.pod_name", "kubernetes.pod_namespace"]], fields: merged(VECTOR, FLUENT_BIT) },
  { name: "Fluent Bit", marks: [["kubernetes.pod_name"]], fields: KUBERNETES_METADATA },
  { name: "OpenTelemetry", marks: OPEN_TELEMETRY.pod.map((pod) => ["body", pod]), fields: OPEN_TELEMETRY },
  {
    name: "journald",
    marks: [
      ["message", "_SYSTEMD_UNIT"],
      ["message", "systemd_unit"],
    ],
    // journalctl's own records say more, and have a reader of their own.
    unless: "__REALTIME_TIMESTAMP",
    fields: merged(JOURNALD, { time: FLUENT_BIT.time }),
  },
];

const CLOUDWATCH_EVENT = { line: ["message"], time: ["timestamp"], source: ["logStreamName"] };
const INSIGHTS = merged({ line: ["@message"], time: ["@timestamp"], source: ["@logStream"] }, ANY_SHIPPER);
const SPLUNK = merged(
  { line: ["_raw"], time: ["_time"], container: ["container_name"], source: ["source"] },
  ANY_SHIPPER,
  { node: ["host"] },
);
export const DATADOG = {
  line: ["content", "message"],
  time: ["date", "timestamp"],
  level: ["status"],
  node: ["kube_node", "host"],
  namespace: ["kube_namespace"],
  pod: ["pod_name"],
  container: ["kube_container_name"],
  component: ["service"],
};

/** The first that matches reads the record. */
export const EXPORT_FORMATS: ExportFormat[] = [
  {
    name: "CloudWatch",
    marks: ["@message", "@ptr", "@logStream"].map((mark) => ["@timestamp", mark]),
    // HashiCorp's programs log "@timestamp", "@message" and "@level".
    unless: "@level",
    fields: INSIGHTS,
  },
  { name: "CloudWatch", marks: [["timestamp", "message", "ingestionTime"]], fields: CLOUDWATCH_EVENT },
  {
    // From a subscription, or the console's CSV.
    name: "CloudWatch",
    marks: [
      ["timestamp", "message", "id"],
      ["timestamp", "message", "logStreamName"],
    ],
    only: ["timestamp", "message", "id", "logStreamName", "extractedFields"],
    fields: CLOUDWATCH_EVENT,
  },
  {
    // ContainerLogV2 and ContainerLog.
    name: "Azure Monitor",
    marks: ["LogMessage", "LogEntry"].map((line) => ["TimeGenerated", line]),
    fields: {
      line: ["LogMessage", "LogEntry"],
      time: ["TimeGenerated"],
      level: ["LogLevel"],
      node: ["Computer"],
      namespace: ["PodNamespace"],
      pod: ["PodName"],
      container: ["ContainerName"],
    },
  },
  {
    // AKSControlPlane, AzureDiagnostics, and what a diagnostic setting sends. Their pods are Azure's, not the cluster's.
    name: "Azure Monitor",
    marks: [
      ["TimeGenerated", "Message"],
      ["TimeGenerated", "log_s"],
      ["category", "resourceId", "properties.log"],
    ],
    fields: {
      line: ["log_s", "Message", "properties.log"],
      time: ["TimeGenerated", "time"],
      level: ["Level"],
      node: ["Computer"],
      component: ["Category"],
    },
  },
  { name: "Splunk", marks: [["_raw", "_time"]], fields: SPLUNK },
  { name: "Splunk", marks: [["result._raw"]], fields: under("result", SPLUNK) },
  {
    name: "Datadog",
    marks: [
      ["date", "host", "service", "content"],
      ["date", "host", "service", "message"],
    ],
    fields: DATADOG,
  },
  {
    // `logcli -o jsonl`, or Grafana's download as JSON.
    name: "Loki",
    marks: [["line", "timestamp"]],
    only: ["line", "timestamp", "labels", "fields", "date"],
    fields: merged({ line: ["line"], time: ["timestamp"] }, under("labels", LOKI_LABELS), under("fields", LOKI_LABELS)),
  },
  {
    name: "Grafana",
    marks: [["Line", "tsNs"]],
    fields: merged({ line: ["Line"], time: ["tsNs", "Date", "Time"] }, LOKI_LABELS),
  },
  {
    name: "stern",
    marks: [["message", "nodeName", "namespace", "podName", "containerName"]],
    only: ["message", "nodeName", "namespace", "podName", "containerName", "labels", "annotations"],
    fields: {
      line: ["message"],
      node: ["nodeName"],
      namespace: ["namespace"],
      pod: ["podName"],
      container: ["containerName"],
    },
  },
  ...SHIPPER_FORMATS,
  { name: "log records", marks: [["@timestamp", "log"]], unless: "message", fields: INSIGHTS },
];

/** For a record that is known to be exported, whatever fields its user chose. */
export const ANY_FIELDS = merged(INSIGHTS, {
  line: ["line", "content", "msg"],
  time: ["TimeGenerated", "_time", "datetime", "ts"],
  pod: ["pod_name"],
  container: ["container_name"],
});

export function formatOf(fields: Fields, formats: readonly ExportFormat[]): ExportFormat | undefined {
  const has = (name: string): boolean => fields.get(name) !== undefined;
  const isAmong = (names: string[], key: string): boolean => names.some((name) => normalName(name) === normalName(key));
  return formats.find(
    ({ marks, unless, only }) =>
      marks.some((names) => names.every(has)) &&
      !(unless && has(unless)) &&
      (!only || Object.keys(fields.record).every((key) => isAmong(only, key))),
  );
}
