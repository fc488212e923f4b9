// Changes as marks on the timeline.
import type { Change } from "@klogline/parser/kubernetes/changes/change";
import { changeLogOf } from "@klogline/parser/kubernetes/changes/change-log";
import type { TimeRange } from "@klogline/parser/model/api/common";
import type { ChangeMark } from "@klogline/parser/model/api/timeline";
import { changeSentence } from "@klogline/parser/model/change-sentence";
import { groupBy } from "@klogline/parser/resolve/group-by";
import type { Finding, ResourceIndex } from "@klogline/parser/resolve/types";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { resourceOf } from "../objects/rows.ts";
import { perIndex } from "../per-index.ts";
import { changesOf, describeChange } from "./all-changes.ts";

function laneOf(index: IncidentIndex, ref: string): ResourceIndex | undefined {
  const object = changeLogOf(index.cluster).objectOf(ref);
  return object && resourceOf(index, object);
}

/** The changes that took effect and are not routine, oldest first. */
const changesByResource = perIndex((index) => {
  const changes = [...changesOf(index).notable].filter(({ tookEffect, timeUs }) => tookEffect && timeUs !== null);
  return groupBy(changes.reverse(), ({ ref }) => laneOf(index, ref));
});

function within(changes: Change[], { fromUs, toUs }: TimeRange): Change[] {
  return changes.filter(({ timeUs }) => timeUs! >= fromUs && timeUs! < toUs);
}

export function resourcesChangedIn(index: IncidentIndex, range: TimeRange): ResourceIndex[] {
  return [...changesByResource(index)].flatMap(([resource, changes]) => {
    return resource !== undefined && within(changes, range).length > 0 ? resource : [];
  });
}

/** The resource whose change brought the finding about, if there is one. */
export function blamedResource(index: IncidentIndex, finding: Finding | undefined): ResourceIndex[] {
  const change = finding?.rootCause?.change;
  return change ? [laneOf(index, change.resource) ?? []].flat() : [];
}

/** One for each bucket: a change that a finding blames, or else the last. */
export function changeMarks(
  index: IncidentIndex,
  resource: ResourceIndex,
  range: TimeRange,
  buckets: number,
): ChangeMark[] {
  const bucketUs = (range.toUs - range.fromUs) / buckets;
  const changes = within(changesByResource(index).get(resource) ?? [], range);
  const isBlamed = ({ id }: Change): boolean => index.findings.some(({ rootCause }) => rootCause?.change?.id === id);
  return Array.from(
    groupBy(changes, ({ timeUs }) => Math.floor((timeUs! - range.fromUs) / bucketUs)).values(),
    (all) => {
      const change = all.find(isBlamed) ?? all.at(-1)!;
      const text = changeSentence(describeChange(index, change));
      return { id: change.id, timeUs: change.timeUs!, text, blamed: isBlamed(change), others: all.length - 1 };
    },
  );
}

/** The object that a lane stands for, if it has changed and any revision shows it. */
export function changedObject(index: IncidentIndex, resource: ResourceIndex): string | undefined {
  const ref = changesByResource(index).get(resource)?.at(-1)?.ref;
  return ref && changeLogOf(index.cluster).objectOf(ref)!.sources.length > 0 ? ref : undefined;
}
