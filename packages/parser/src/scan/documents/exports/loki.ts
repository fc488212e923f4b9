// {"stream":{"namespace":"shop","pod":"cart-0"},"values":[["1709633472332000000","ready"]]}
import { originOfPath } from "../../layouts/index.ts";
import type { RecordKind } from "../structured/record.ts";
import { isMapping, listOf, type Mapping, mappingOf, textOf, timeOf } from "../value.ts";
import { type ExportedLine, levelOfName, originOf, readExportedLine } from "./exported-line.ts";

/** Labels as Promtail and Alloy set them, and as OpenTelemetry does. */
export function senderOf(labels: Mapping): Pick<ExportedLine, "origin" | "level"> {
  const named = originOf({
    node: labels.node_name ?? labels.node ?? labels.k8s_node_name ?? (labels.unit && (labels.hostname ?? labels.host)),
    namespace: labels.namespace ?? labels.k8s_namespace_name,
    pod: labels.pod ?? labels.k8s_pod_name,
    container: labels.container ?? labels.k8s_container_name,
  });
  const program = textOf(labels.unit)?.replace(/\.service$/, "") ?? labels.app ?? labels.service_name ?? labels.job;
  return {
    origin: {
      ...originOfPath(textOf(labels.filename) ?? ""),
      ...named,
      ...originOf({ component: named.container ?? program }),
    },
    level: levelOfName(labels.level ?? labels.detected_level),
  };
}

/** One stream of a query's answer or of a push. */
export const LOKI_STREAM: RecordKind = {
  name: "Loki",
  matches: ({ stream, values }) => isMapping(stream) && Array.isArray(values),
  read(value, block, host) {
    const sender = senderOf(mappingOf(value.stream));
    const rows = listOf(value.values);
    const blocks = block.field("values").items(rows.length);
    return rows.flatMap((row, at) => {
      const [time, line] = listOf(row);
      if (typeof line !== "string") return [];
      return readExportedLine({ ...sender, content: line, time: timeOf(time) }, blocks[at]!, host);
    });
  },
};

/** A line of `logcli -o jsonl`, or of a download from Grafana's Explore. */
export const LOKI_LINE: RecordKind = {
  name: "Loki",
  matches: (value) =>
    typeof value.line === "string" &&
    typeof value.timestamp === "string" &&
    Object.keys(value).every((key) => /^(?:line|timestamp|labels|fields|date)$/.test(key)),
  read(value, block, host) {
    const sender = senderOf(mappingOf(value.labels ?? value.fields));
    return readExportedLine(
      { ...sender, content: textOf(value.line) ?? "", time: timeOf(value.timestamp) },
      block,
      host,
    );
  },
};
