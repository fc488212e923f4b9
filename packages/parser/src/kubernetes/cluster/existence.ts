// Which objects exist at a time, going by their revisions and by the lists in the capture.
import { readCommonFields } from "../objects/kind.ts";
import type { Revision } from "./revision-store.ts";

/** A deletion waits for a grace period and for finalizers, where the response shows any. */
function removes(revision: Revision): boolean {
  const { request, header } = revision;
  if (!request) return false;
  if (header.shows !== "whole") return request.verb === "delete";
  const { deletionTimestamp, deletionGracePeriodSeconds, finalizers } = readCommonFields(revision.value).metadata;
  const isAsked = request.verb === "delete" || deletionTimestamp !== undefined;
  return isAsked && !deletionGracePeriodSeconds && finalizers.length === 0;
}

/** Whether the last thing known of an object is that it is there, or that a manifest wants it. */
export function survives(revisions: readonly Revision[]): boolean {
  const last = revisions.findLast((each) => each.tookEffect);
  return last !== undefined && !removes(last);
}

/**
 * The revisions that make up an object's state at a time. A snapshot also stands for the time before it, back to the
 * object's last audited write or its creation.
 */
export function revisionsUpTo(revisions: readonly Revision[], timeUs: number): readonly Revision[] {
  const next = revisions.findIndex(({ request, timeUs: atUs }) => request && (atUs ?? 0) > timeUs);
  const isCreatedLater = revisions.slice(Math.max(next, 0)).find((each) => each.tookEffect)?.request?.verb === "create";
  const changesLater = next >= 0 && revisions.slice(next).some((each) => each.request && each.tookEffect);
  const before = changesLater
    ? revisions.slice(0, next)
    : revisions.filter((each, at) => at < next || next < 0 || !each.request);
  if (next >= 0 && isCreatedLater && before.every(({ source }) => source === "manifest")) return [];
  // Of several snapshots, the last one that was not taken later, or else the first.
  const first = before.find(({ source, request }) => source !== "manifest" && !request);
  const reachUs = Math.max(timeUs, first?.timeUs ?? 0);
  return before.filter((each) => each.source !== first?.source || (each.timeUs ?? 0) <= reachUs);
}
