// {"insertId":"x1","textPayload":"ready","resource":{"type":"k8s_container","labels":{...}},"timestamp":"...","logName":"..."}
import type { Origin } from "../../types.ts";
import { readAuditRecord } from "../kubernetes/audit.ts";
import type { RecordKind } from "../structured/record.ts";
import { integerOf, isMapping, type Mapping, mappingOf, textOf, timeOf } from "../value.ts";
import { readExportedLine } from "./exported-line.ts";
import { JOURNALD } from "./field-names.ts";
import { Fields } from "./fields.ts";
import { type ExportedLine, levelOfName, originOf, originOfFields } from "./read-fields.ts";

/** The columns of a CSV that are read by their exact path in an entry. */
export const GOOGLE_COLUMNS = `insertId logName severity timestamp receiveTimestamp textPayload jsonPayload.message
  labels.compute.googleapis.com/resource_name sourceLocation.file sourceLocation.line resource.labels.node_name
  resource.labels.namespace_name resource.labels.pod_name resource.labels.container_name resource.labels.component_name`.split(
  /\s+/,
);

/** "core/v1/namespaces/shop/pods/cart-0/eviction" */
const RESOURCE_NAME = /^[^/]+\/v\w+\/(?:namespaces\/([^/]+)\/)?([^/]+)(?:\/([^/]+))?(?:\/(.+))?$/;
/** By gRPC status code, which is what Google records. */
const HTTP_CODES = [200, 499, 500, 400, 504, 404, 409, 403, 429, 400, 409, 400, 501, 500, 503, 500, 401];

/** An entry of Cloud Audit Logs, in the terms of Kubernetes' own audit log. */
function auditRecordOf(entry: Mapping, audit: Mapping): Mapping {
  const [, namespace, resource, name, subresource] = RESOURCE_NAME.exec(textOf(audit.resourceName) ?? "") ?? [];
  const status = mappingOf(audit.status);
  const code = integerOf(status.code) ?? 0;
  return {
    verb: textOf(audit.methodName)?.split(".").at(-1),
    requestURI: audit.resourceName,
    objectRef: { namespace, resource, name, subresource },
    user: { username: mappingOf(audit.authenticationInfo).principalEmail },
    sourceIPs: [mappingOf(audit.requestMetadata).callerIp],
    responseStatus: { code: HTTP_CODES[code], message: code === 0 ? undefined : status.message },
    timestamp: entry.timestamp,
  };
}

function originOfEntry(entry: Mapping, logId: string | undefined): Origin {
  const names = mappingOf(mappingOf(entry.resource).labels);
  const isProgram = !names.container_name && logId !== "stdout" && logId !== "stderr";
  return originOf({
    node: names.node_name ?? mappingOf(entry.labels)["compute.googleapis.com/resource_name"],
    namespace: names.namespace_name,
    pod: names.pod_name,
    container: names.container_name,
    component: names.component_name ?? (isProgram ? logId : undefined),
  });
}

function contentOf({ textPayload, jsonPayload, httpRequest }: Mapping): string | Mapping {
  if (!isMapping(jsonPayload)) return textOf(textPayload) ?? (isMapping(httpRequest) ? httpRequest : "");
  const { message, pid: _pid, ...others } = jsonPayload;
  return textOf(jsonPayload.MESSAGE) ?? (Object.keys(others).length === 0 ? textOf(message) : undefined) ?? jsonPayload;
}

function exportedLineOf(entry: Mapping): ExportedLine {
  const logId = textOf(entry.logName)
    ?.split(/\/|%2F/)
    .at(-1);
  const fields = mappingOf(entry.jsonPayload);
  const { file, line } = mappingOf(entry.sourceLocation);
  // GKE marks as an error whatever it cannot parse on stderr, which is where Kubernetes' programs write everything.
  const isGuess = logId === "stderr" && !entry.jsonPayload && !file && entry.severity === "ERROR";
  return {
    content: contentOf(entry),
    time: timeOf(entry.timestamp) ?? timeOf(entry.receiveTimestamp),
    origin: { ...originOfEntry(entry, logId), ...(fields.MESSAGE ? originOfFields(new Fields(fields), JOURNALD) : {}) },
    level: isGuess ? undefined : levelOfName(entry.severity),
    site: textOf(file)?.endsWith(".go") && textOf(line) ? `${file}:${line}` : undefined,
  };
}

export const GOOGLE_ENTRY: RecordKind = {
  name: "Google Cloud Logging",
  matches: (value) =>
    Boolean(value.textPayload ?? value.jsonPayload ?? value.protoPayload ?? (value.insertId && value.logName)),
  read(entry, block, host) {
    if (!isMapping(entry.protoPayload)) return readExportedLine(exportedLineOf(entry), block, host);
    return [readAuditRecord(auditRecordOf(entry, entry.protoPayload), block, host)];
  },
};
