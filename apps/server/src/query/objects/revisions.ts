import type { Revision } from "@klogline/parser/kubernetes/cluster/revision-store";
import type { RevisionRow } from "@klogline/parser/model/api/objects";

export function revisionId({ fileId, line }: Revision): string {
  return `${fileId}:${line}`;
}

export function revisionRow(revision: Revision): RevisionRow {
  const { fileId, line, source, timeUs, tookEffect, header, request } = revision;
  return {
    ...{ id: revisionId(revision), fileId, line, source, timeUs, tookEffect, shows: header.shows },
    replayed: header.replayed === true,
    request: request
      ? {
          verb: request.verb,
          user: request.user ?? null,
          as: request.as ?? null,
          sourceAddress: request.sourceAddress ?? null,
          userAgent: request.userAgent ?? null,
          fieldManager: request.fieldManager ?? null,
          subresource: request.subresource ?? null,
          patchType: request.patchType ?? null,
          error: request.error ?? null,
          code: request.code ?? null,
          dryRun: request.dryRun,
        }
      : null,
  };
}
