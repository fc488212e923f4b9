import { fieldSummary } from "@klogline/parser/kubernetes/changes/blame";
import { type Change, isRoutine } from "@klogline/parser/kubernetes/changes/change";
import { changeLogOf } from "@klogline/parser/kubernetes/changes/change-log";
import type { ChangeRow } from "@klogline/parser/model/api/object-changes";
import type { DescribedChange } from "@klogline/parser/model/change-sentence";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { revisionRow } from "../objects/revisions.ts";
import { perIndex } from "../per-index.ts";
import { changeView } from "../root-cause.ts";

interface AllChanges {
  /** Newest first, and those without a time last. */
  all: Change[];
  /** Those that are not routine, in the same order. */
  notable: ReadonlySet<Change>;
}

export const changesOf = perIndex((index): AllChanges => {
  const log = changeLogOf(index.cluster);
  const all = log.refs.flatMap((ref) => log.of(ref)).sort((a, b) => (b.timeUs ?? 0) - (a.timeUs ?? 0));
  // In order of time, the revisions that are compared lie in blocks that are already open.
  return { all, notable: new Set(all.filter((change) => !isRoutine(change))) };
});

function findingsBlaming(index: IncidentIndex, { id }: Change): IncidentIndex["findings"] {
  return index.findings.filter(({ rootCause }) => rootCause?.change?.id === id);
}

/** What the sentence about a change is made from. */
export function describeChange(index: IncidentIndex, change: Change): DescribedChange {
  const { request, verb, ref } = change;
  const blamed = findingsBlaming(index, change)[0]?.rootCause?.change;
  return blamed ?? { user: request?.user ?? null, verb, resource: ref, ...fieldSummary(change.fields()[0]) };
}

export function changeRow(index: IncidentIndex, change: Change): ChangeRow {
  const { id, verb, timeUs, fileId, line, source, content, tookEffect, request, revision } = change;
  return {
    ...changeView(index, { ...describeChange(index, change), id, timeUs, fileId, line }),
    ...{ verb, source, content, tookEffect },
    fields: change.fields().length,
    sinceUs: change.sinceUs ?? null,
    routine: !changesOf(index).notable.has(change),
    request: request && revision ? revisionRow(revision).request : null,
    findings: findingsBlaming(index, change).map((finding) => finding.id),
  };
}
