// {"kind":"Event","apiVersion":"audit.k8s.io/v1","auditID":"...","stage":"ResponseComplete","verb":"delete",...}
import { LevelCode } from "../../../model/entry.ts";
import { formatDuration } from "../../../model/time.ts";
import type { WrittenTime } from "../../timestamps.ts";
import type { RawEntry } from "../../types.ts";
import { entryOf, NO_TIME, qualified, warningIf } from "../entry.ts";
import type { Block } from "../structured/block.ts";
import type { RecordKind } from "../structured/record.ts";
import type { DocumentHost } from "../types.ts";
import { integerOf, listOf, type Mapping, mappingOf, textOf, timeOf } from "../value.ts";
import { addAuditedWrite } from "./audited-write.ts";

/** The key under which the controllers log an object of each resource. It links the entry to that object. */
const KEYS_BY_RESOURCE = new Map([
  ["pods", "pod"],
  ["nodes", "node"],
  ["persistentvolumeclaims", "claim"],
  ["persistentvolumes", "PV"],
  ["deployments", "deployment"],
  ["replicasets", "replicaSet"],
  ["statefulsets", "statefulSet"],
  ["daemonsets", "daemonSet"],
  ["replicationcontrollers", "replicationController"],
  ["jobs", "job"],
  ["cronjobs", "cronJob"],
]);

/** A record's own `level` says how much was recorded, not how it went. */
function levelOf(stage: unknown, code = 0): LevelCode {
  if (stage === "Panic" || code >= 500) return LevelCode.error;
  // Controllers look for what is not there, and lose races, all day.
  return warningIf(code >= 400 && code !== 404 && code !== 409);
}

function latencyOf(record: Mapping, ended: WrittenTime | undefined): string | undefined {
  const received = timeOf(record.requestReceivedTimestamp);
  if (!received || !ended || record.verb === "watch" || record.stage === "RequestReceived") return undefined;
  return formatDuration(Math.max(ended.writtenUs - received.writtenUs, 0));
}

export function readAuditRecord(record: Mapping, lines: Block, host: DocumentHost): RawEntry {
  const target = mappingOf(record.objectRef);
  const response = mappingOf(record.responseStatus);
  const code = integerOf(response.code);
  const resource = [textOf(target.resource), textOf(target.subresource)].filter(Boolean).join("/");
  // The request to create an object with a generated name cannot name it yet.
  const name = textOf(target.name) ?? textOf(mappingOf(mappingOf(record.responseObject).metadata).name);
  const key = KEYS_BY_RESOURCE.get(textOf(target.resource) ?? "");
  const object = qualified(textOf(target.namespace), name);
  const ended = timeOf(record.stageTimestamp);
  const revision = addAuditedWrite(record, lines, host);
  return entryOf(host.stream("audit", {}), {
    message: [textOf(record.verb), resource || textOf(record.requestURI), object].filter(Boolean).join(" "),
    pairs: {
      user: textOf(mappingOf(record.user).username),
      as: textOf(mappingOf(record.impersonatedUser).username),
      code,
      latency: latencyOf(record, ended),
      stage: record.stage === "ResponseComplete" ? undefined : textOf(record.stage),
      verb: textOf(record.verb),
      // The client comes first, and then the proxies.
      sourceIP: textOf(listOf(record.sourceIPs)[0]),
      resource,
      namespace: textOf(target.namespace),
      ...(key && { [key]: object }),
      err: response.status === "Success" ? undefined : textOf(response.message),
    },
    level: levelOf(record.stage, code),
    // The earliest versions have only `timestamp`.
    time: ended ?? timeOf(record.requestReceivedTimestamp) ?? timeOf(record.timestamp) ?? NO_TIME,
    lines,
    extra: revision === undefined ? undefined : { field: { revision, path: "" } },
  });
}

export const AUDIT_RECORD: RecordKind = {
  name: "audit",
  matches: ({ apiVersion, auditID, stage, verb }) =>
    Boolean(verb && ((auditID && stage) || textOf(apiVersion)?.startsWith("audit.k8s.io/"))),
  read: (value, block, host) => [readAuditRecord(value, block, host)],
};
