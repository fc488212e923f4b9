import type { RevisionRow } from "@klogline/parser/model/api/objects";

const SOURCES: Record<RevisionRow["source"], string> = {
  object: "Snapshot",
  describe: "kubectl describe",
  table: "kubectl get",
  audit: "Audit log",
  manifest: "Manifest",
};

/** "kubectl describe", or "patch of scale by release-bot, refused with 403". */
export function revisionWords({ source, request, tookEffect }: RevisionRow): string {
  if (!request) return SOURCES[source];
  const { verb, subresource, user, dryRun, code } = request;
  const outcome = dryRun ? ", a dry run" : tookEffect ? "" : `, refused with ${code}`;
  return `${verb}${subresource ? ` of ${subresource}` : ""}${user ? ` by ${user}` : ""}${outcome}`;
}
