import type { ChangeRow } from "@klogline/parser/model/api/object-changes";
import type { ChangeContent, ChangeSource } from "@klogline/parser/model/change";

export const SOURCE_NAMES: Record<ChangeSource, string> = {
  audit: "audit log",
  revisions: "two revisions",
  "replica-sets": "two ReplicaSets",
  event: "an Event",
};

const CONTENT_NOTES: Record<ChangeContent, string | null> = {
  recorded: null,
  replayed: "The audit log holds the patch and not its result. The new values are worked out from it.",
  inferred:
    "The audit log does not show all that this request did. These fields come from ReplicaSets, Events or snapshots.",
  sent: "The values before it are not known.",
  object: "It sent the whole object. What that changed is not known, since nothing shows the object just before.",
  unknown: "Only metadata was audited, so the request's content is not known.",
};

/** What the reader must know to trust the diff. */
export function contentNote({ content, tookEffect, request, fields, verb, resource }: ChangeRow): string | null {
  if (!tookEffect) {
    const outcome = request?.dryRun ? "This was a dry run" : `The API server refused it with ${request?.code}`;
    const note = content === "unknown" ? CONTENT_NOTES.unknown : request?.error;
    return `${outcome}, so nothing changed. ${note ?? ""}`;
  }
  if (verb === "delete" || verb === "evict") return null;
  if (content !== "unknown" && resource.startsWith("Secret/")) return "A Secret's values are never kept or compared.";
  return content !== "object" && content !== "unknown" && fields === 0 ? "No setting changed." : CONTENT_NOTES[content];
}

/** A word or two beside a change's sentence. */
export function labelOf({ content, tookEffect, request, fields, verb }: ChangeRow): string | null {
  if (!tookEffect) return request?.dryRun ? "dry run" : `refused with ${request?.code}`;
  if (content === "unknown") return "content not known";
  return fields > 1 && verb !== "create" ? `${fields} fields` : null;
}

/** "10.8.0.14, kubectl-set", or what shows a change that no request is known for. */
export function originOf({ request, source }: ChangeRow): string {
  if (!request) return `seen in ${SOURCE_NAMES[source]}`;
  const program = request.fieldManager ?? request.userAgent?.split("/", 1)[0];
  return [request.sourceAddress, program].filter(Boolean).join(", ");
}
