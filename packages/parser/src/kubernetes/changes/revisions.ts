// An object's changes as its own revisions show them: audited writes, and differences between snapshots.
import type { ChangeVerb } from "../../model/change.ts";
import type { ClusterObject } from "../cluster/cluster-object.ts";
import { partsOf } from "../cluster/path.ts";
import type { WriteRequest } from "../cluster/revision.ts";
import type { Revision } from "../cluster/revision-store.ts";
import { isAutomatic } from "./automatic.ts";
import type { Change } from "./change.ts";
import { type FieldChange, isEqual } from "./diff.ts";
import { fieldsSetBy } from "./patch.ts";
import { diffSettings, diffStatus, settingsOf } from "./settings.ts";

type Content = Pick<Change, "content" | "fields">;
export type ChangeWithoutId = Omit<Change, "id"> & { shownBy: object };

const NO_FIELDS = (): FieldChange[] => [];

function verbOf({ verb, subresource, code }: WriteRequest): ChangeVerb {
  if (subresource === "eviction") return "evict";
  if (subresource) return verb === "create" ? "update" : verb;
  // An apply creates the object if there is none.
  return code === 201 ? "create" : verb;
}

function wholeObject(value: unknown): FieldChange[] {
  const { metadata, ...rest } = settingsOf(value);
  const fields = partsOf(rest).map(([path, after]) => ({ path: String(path), before: undefined, after }));
  return [...fields, ...diffSettings({}, { metadata })];
}

/** `before` is the last revision that shows the whole object, if no unknown write has come since. */
function contentOf(revision: Revision, verb: ChangeVerb, before: Revision | undefined): Content {
  const { kind, shows, replayed } = revision.header;
  const { patchType, subresource, hasBody } = revision.request!;
  const content = replayed ? "replayed" : "recorded";
  if (verb === "delete" || verb === "evict" || subresource === "binding") return { content, fields: NO_FIELDS };
  const isPatch = patchType === "json" || patchType === "merge";
  // A Secret's values are blank on both sides, so only its patch shows which keys have changed.
  if (shows === "whole" && revision.tookEffect && !(isPatch && kind === "Secret")) {
    const diff = subresource === "status" ? diffStatus : diffSettings;
    // An object that is deleted and made again, as by `kubectl replace --force`, is compared with its old self.
    if (before) return { content, fields: () => diff(before.value, revision.value) };
    if (verb === "create") return { content, fields: () => wholeObject(revision.value) };
  }
  if (shows === "part")
    return { content: "sent", fields: () => fieldsSetBy({ spec: settingsOf(revision.value).spec }) };
  if (isPatch) return { content: "sent", fields: () => fieldsSetBy(revision.sent) };
  return { content: shows === "whole" || hasBody ? "object" : "unknown", fields: NO_FIELDS };
}

/** What a later revision shows to have changed. Of two descriptions, only the fields that both print are compared. */
function difference(object: ClusterObject, before: Revision, after: Revision): ChangeWithoutId | undefined {
  const isShown = (field: FieldChange): boolean =>
    (after.header.shows === "whole" && !before.header.replayed) || field.before !== undefined;
  const { fileId, line, timeUs, request, header } = after;
  if (header.resourceVersion !== undefined && header.resourceVersion === before.header.resourceVersion)
    return undefined;
  const settings = diffSettings(before.value, after.value).filter(isShown);
  const areSnapshots = !request && !before.request;
  if (settings.length === 0 && (!areSnapshots || isEqual(diffStatus(before.value, after.value), []))) return undefined;
  return {
    ...{ ref: object.ref, fileId, line, timeUs, revision: after, shownBy: after },
    source: "revisions",
    verb: "update",
    sinceUs: before.timeUs ?? undefined,
    tookEffect: true,
    content: "recorded",
    isAutomatic: settings.length === 0 || object.is("Pod", "ReplicaSet", "Endpoints", "EndpointSlice"),
    fields: () => (settings.length > 0 ? settings : diffStatus(before.value, after.value)),
  };
}

export function changesInRevisions(object: ClusterObject): ChangeWithoutId[] {
  const changes: (ChangeWithoutId | undefined)[] = [];
  let whole: Revision | undefined;
  let described: Revision | undefined;
  /** A write has come since `whole`, and its result is not known. */
  let isOutdated = false;
  for (const revision of object.revisions) {
    const { request, header, source, fileId, line, timeUs, tookEffect } = revision;
    const isWhole = header.shows === "whole" && source !== "manifest" && tookEffect;
    if (source === "describe") {
      changes.push(described && difference(object, described, revision));
      described = revision;
    }
    // A status update also shows the settings, as an unknown write before it has left them.
    const showsOthersWork = !request || (isOutdated && request.subresource === "status");
    if (isWhole && whole && showsOthersWork) changes.push(difference(object, whole, revision));
    if (request) {
      const verb = verbOf(request);
      changes.push({
        ...{ ref: object.ref, fileId, line, timeUs, revision, shownBy: revision, request, verb, tookEffect },
        ...contentOf(revision, verb, isOutdated ? undefined : whole),
        source: "audit",
        isAutomatic: isAutomatic(object, request),
      });
      const isReport = request.subresource === "status" || request.subresource === "binding";
      if (tookEffect && !isReport && verb !== "delete" && verb !== "evict") isOutdated = true;
    }
    if (isWhole) [whole, isOutdated] = [revision, false];
  }
  return changes.filter((change) => change !== undefined);
}
