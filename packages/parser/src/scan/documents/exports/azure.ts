// {"TimeGenerated":"...","KubeEventType":"Warning","ObjectKind":"Pod","Name":"cart-0","Reason":"BackOff","Message":"..."}
// {"TimeGenerated":"...","AuditId":"...","Stage":"ResponseComplete","Verb":"delete","ObjectRef":"{\"resource\":...}"}
import { parseJson } from "../json-text.ts";
import type { Mapping } from "../value.ts";
import type { Fields } from "./fields.ts";
import { withIsoDate } from "./read-fields.ts";

function eventOf(row: Fields): Mapping {
  return {
    type: row.get("KubeEventType"),
    reason: row.get("Reason"),
    message: row.get("Message"),
    count: row.get("Count"),
    involvedObject: { kind: row.get("ObjectKind"), namespace: row.get("Namespace"), name: row.get("Name") },
    source: { component: row.get("SourceComponent"), host: row.get("Computer") },
    firstTimestamp: withIsoDate(row.text(["FirstSeen"])),
    lastTimestamp: withIsoDate(row.text(["LastSeen", "TimeGenerated"])),
  };
}

function auditRecordOf(row: Fields): Mapping {
  // The CLI and the portal's CSV give a dynamic column as JSON in a string.
  const dynamic = (name: string): unknown => parseJson(row.text([name]) ?? "") ?? row.get(name);
  return {
    apiVersion: "audit.k8s.io/v1",
    auditID: row.get("AuditId"),
    stage: row.get("Stage"),
    verb: row.get("Verb"),
    requestURI: row.get("RequestUri"),
    userAgent: row.get("UserAgent"),
    user: dynamic("User"),
    sourceIPs: dynamic("SourceIps"),
    objectRef: dynamic("ObjectRef"),
    responseStatus: dynamic("ResponseStatus"),
    requestObject: dynamic("RequestObject"),
    responseObject: dynamic("ResponseObject"),
    requestReceivedTimestamp: withIsoDate(row.text(["RequestReceivedTime"])),
    stageTimestamp: withIsoDate(row.text(["StageReceivedTime", "TimeGenerated"])),
  };
}

/** A row of KubeEvents, AKSAudit or AKSAuditAdmin, as the Event or audit record that it was made from. */
export function recordOfAzureRow(row: Fields): Mapping | undefined {
  if (!row.get("TimeGenerated")) return undefined;
  if (row.get("ObjectKind") && row.get("Reason")) return eventOf(row);
  return row.get("Verb") && (row.get("AuditId") ?? row.get("ObjectRef")) ? auditRecordOf(row) : undefined;
}
