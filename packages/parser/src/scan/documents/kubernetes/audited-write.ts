// {"verb":"patch","objectRef":{"resource":"services","name":"cart"},"requestObject":{...},"responseObject":{...}}
import type { RevisionIndex, WriteRequest } from "../../../kubernetes/cluster/revision.ts";
import { kindNamed } from "../../../kubernetes/objects/index.ts";
import type { Block } from "../structured/block.ts";
import type { DocumentHost } from "../types.ts";
import { integerOf, isMapping, listOf, type Mapping, mappingOf, textOf } from "../value.ts";
import { addRevision, type ShownObject } from "./revision.ts";

const VERBS: WriteRequest["verb"][] = ["create", "update", "patch", "delete"];
/** Heartbeats, Events and questions are most of an audit log's writes, and change nothing that people set. */
const UNKEPT_RESOURCE = /^(?:leases|events|\w+reviews)$/;
const UNKEPT_SUBRESOURCE = /^(?:token|exec|attach|portforward|proxy|log)$/;
/** Bodies that are not the object itself. */
const OTHER_KINDS = /^(?:Status|Scale|Binding|Eviction|DeleteOptions|Table|PartialObjectMetadata)$/;

function patchTypeOf(sent: unknown, query: URLSearchParams): WriteRequest["patchType"] {
  if (Array.isArray(sent)) return "json";
  if (!isMapping(sent)) return query.has("force") ? "apply" : undefined;
  return query.has("force") || (sent.apiVersion && sent.kind) ? "apply" : "merge";
}

function requestOf(record: Mapping, verb: WriteRequest["verb"]): WriteRequest {
  const query = new URLSearchParams(textOf(record.requestURI)?.split("?")[1]);
  const response = mappingOf(record.responseStatus);
  const options = mappingOf(mappingOf(record.requestObject).deleteOptions ?? record.requestObject);
  return {
    auditId: textOf(record.auditID),
    verb,
    user: textOf(mappingOf(record.user).username),
    as: textOf(mappingOf(record.impersonatedUser).username),
    sourceAddress: textOf(listOf(record.sourceIPs)[0]),
    userAgent: textOf(record.userAgent),
    fieldManager: query.get("fieldManager") ?? undefined,
    subresource: textOf(mappingOf(record.objectRef).subresource),
    code: integerOf(response.code),
    error: response.status === "Success" ? undefined : textOf(response.message),
    dryRun: query.has("dryRun") || listOf(options.dryRun).length > 0,
    hasBody: record.requestObject !== undefined,
    patchType: verb === "patch" ? patchTypeOf(record.requestObject, query) : undefined,
  };
}

function isObject(body: unknown): body is Mapping {
  return isMapping(body) && isMapping(body.metadata) && !OTHER_KINDS.test(textOf(body.kind) ?? "");
}

/** What the record shows of the object after the request. */
function resultOf(
  record: Mapping,
  request: WriteRequest,
  block: Block,
): Pick<ShownObject, "fields" | "shows" | "block"> {
  const { requestObject: sent, responseObject: answer } = record;
  if (isObject(answer)) return { fields: answer, shows: "whole", block: block.field("responseObject") };
  const wasTaken = (request.code ?? 200) < 300;
  if (wasTaken && isObject(sent) && request.verb !== "patch")
    return { fields: sent, shows: "whole", block: block.field("requestObject") };
  // A Scale leaves out a count of zero.
  const scale = [answer, request.verb === "update" && sent].map(mappingOf).find(({ kind }) => kind === "Scale");
  const replicas = integerOf(mappingOf((scale ?? mappingOf(sent)).spec).replicas) ?? (scale && 0);
  const isScaled = wasTaken && request.subresource === "scale" && replicas !== undefined;
  const { resourceVersion } = mappingOf(scale?.metadata);
  return isScaled
    ? { fields: { metadata: { resourceVersion }, spec: { replicas } }, shows: "part", block }
    : { fields: undefined, shows: "nothing", block };
}

/** Keeps a request that wrote an object, or tried to, at any audit level. Undefined for any other request. */
export function addAuditedWrite(record: Mapping, block: Block, host: DocumentHost): RevisionIndex | undefined {
  const verb = VERBS.find((each) => each === record.verb);
  if (!verb || (record.stage ?? "ResponseComplete") !== "ResponseComplete") return undefined;
  const target = mappingOf(record.objectRef);
  const resource = textOf(target.resource);
  if (!resource || UNKEPT_RESOURCE.test(resource) || UNKEPT_SUBRESOURCE.test(textOf(target.subresource) ?? ""))
    return undefined;
  const request = requestOf(record, verb);
  const result = resultOf(record, request, block);
  const name = textOf(target.name) ?? textOf(mappingOf(result.fields?.metadata).name);
  if (name === undefined) return undefined;
  const group = textOf(target.apiGroup);
  const known = kindNamed(group ? `${resource}.${group}` : resource);
  return addRevision(
    {
      kind: known ?? textOf(result.fields?.kind) ?? resource,
      ...{ group, name, request, ...result },
      namespace: textOf(target.namespace),
      source: "audit",
      lines: block,
      sent: record.requestObject,
    },
    host,
  );
}
