// {"time":"2024-03-05T10:11:12.5Z","log":"ready","kubernetes":{"pod_name":"cart-0","namespace_name":"shop","host":"wk-1"}}
import type { RecordKind } from "../structured/record.ts";
import { type Mapping, mappingOf, textOf, timeOf } from "../value.ts";
import { type ExportedLine, levelOfName, originOf, readExportedLine } from "./exported-line.ts";

/** Fluent Bit's and Fluentd's names, and then Vector's. */
export function exportedLineOfFluent(record: Mapping): ExportedLine {
  const { kubernetes, docker, stream: _stream, _p, ...fields } = record;
  const names = mappingOf(kubernetes);
  return {
    // With Merge_Log, the line's own fields stand in its place.
    content: textOf(record.log) ?? textOf(record.message) ?? (record.log === "" ? "" : fields),
    time: timeOf(record.time) ?? timeOf(record["@timestamp"]) ?? timeOf(record.timestamp) ?? timeOf(record.date),
    level: levelOfName(record.level),
    origin: originOf({
      node: names.host ?? names.pod_node_name,
      namespace: names.namespace_name ?? names.pod_namespace,
      pod: names.pod_name,
      podUid: names.pod_id ?? names.pod_uid,
      container: names.container_name,
      containerId: names.docker_id ?? mappingOf(docker).container_id,
    }),
  };
}

export const FLUENT_RECORD: RecordKind = {
  name: "Fluent Bit",
  matches: (value) => typeof mappingOf(value.kubernetes).pod_name === "string",
  read: (value, block, host) => readExportedLine(exportedLineOfFluent(value), block, host),
};
