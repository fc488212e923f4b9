import { changeLogOf } from "@klogline/parser/kubernetes/changes/change-log";
import type { ObjectChangeDetail, ObjectChangeQuery } from "@klogline/parser/model/api/object-changes";
import { printYaml } from "@klogline/parser/scan/documents/structured/yaml-print";
import { ProblemError } from "../../problem.ts";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { revisionId } from "../objects/revisions.ts";
import { changeRow, changesOf } from "./all-changes.ts";
import { fieldDiff } from "./field-diff.ts";

const MOST_FIELDS = 200;
const SENT_CHARS = 100_000;

export function objectChangeDetail(index: IncidentIndex, query: ObjectChangeQuery): ObjectChangeDetail {
  const change = changesOf(index).all.find(({ id }) => id === query.change);
  if (!change) throw new ProblemError(404, "no-such-change", `This incident has no change ${query.change}.`);
  const { revision, request, ref } = change;
  const sent = request && revision?.sent;
  return {
    ...changeRow(index, change),
    diff: change.fields().slice(0, MOST_FIELDS).map(fieldDiff),
    sent: sent === undefined ? null : printYaml(sent).slice(0, SENT_CHARS),
    hasObject: changeLogOf(index.cluster).objectOf(ref)!.revisions.length > 0,
    revision: revision?.tookEffect && revision.header.shows !== "nothing" ? revisionId(revision) : null,
  };
}
