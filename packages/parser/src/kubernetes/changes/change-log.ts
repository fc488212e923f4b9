// Joins what audit logs, snapshots, ReplicaSets and Events show into one history for each object.
import { SECOND_US } from "../../model/time.ts";
import type { Cluster } from "../cluster/cluster.ts";
import { ClusterObject } from "../cluster/cluster-object.ts";
import { pushTo } from "../cluster/history.ts";
import { RecentCache } from "../cluster/recent-cache.ts";
import type { ObjectName, StoredScaling } from "../cluster/revision.ts";
import type { SourceLine } from "../cluster/revision-store.ts";
import { type Change, isComplete, mayWrite } from "./change.ts";
import { isEqual } from "./diff.ts";
import { type ChangeWithoutId, changesInRevisions } from "./revisions.ts";
import { changesInRollouts, keepsTemplate } from "./rollouts.ts";
import { changesInScalings } from "./scalings.ts";

/** How long a controller takes to act on a write: as a rule, and when it is busy. */
const USUAL_REACTION_US = SECOND_US;
const REACTION_US = 10 * SECOND_US;

interface Sources {
  object: ClusterObject;
  sets: ClusterObject[];
  scalings: StoredScaling[];
}

/** The requests that can have led to a change which was seen without its request. */
function requestsBehind(seen: Change, writes: Change[]): Change[] {
  const atUs = seen.timeUs ?? Number.POSITIVE_INFINITY;
  // A snapshot may be later than its time says, and creation times and Events are cut to whole seconds.
  const isSnapshot = seen.sinceUs !== undefined && !seen.revision?.request;
  const toUs = isSnapshot ? Number.POSITIVE_INFINITY : atUs + (atUs % SECOND_US === 0 ? SECOND_US : 0);
  const fromUs = seen.sinceUs ?? atUs - REACTION_US;
  const within = writes.filter(({ timeUs }) => timeUs !== null && timeUs > fromUs && timeUs <= toUs);
  return within.filter((write) => seen.fields().some(({ path }) => mayWrite(write, path)));
}

function repeats(seen: Change, write: Change): boolean {
  const written = write.fields();
  return seen
    .fields()
    .some((field) => written.some((own) => own.path === field.path && isEqual(own.after, field.after)));
}

/** Gives a request the fields that only other sources show of it. False if the change must stand by itself. */
function joinToRequest(seen: Change, writes: Change[]): boolean {
  const candidates = requestsBehind(seen, writes);
  const same = candidates.findLast((write) => repeats(seen, write));
  const open = candidates.filter(({ content }) => content === "unknown" || content === "object");
  const prompt = open.filter(({ timeUs }) => seen.sinceUs === undefined && timeUs! > seen.timeUs! - USUAL_REACTION_US);
  const unknown = prompt.length > 0 ? prompt : open;
  // `kubectl scale` and autoscalers use a subresource, which explains an Event better than any other write.
  const scales = unknown.filter(({ request }) => request!.subresource === "scale" && seen.source === "event");
  const [write, rival] = same ? [same] : scales.length > 0 ? scales : unknown;
  if (!write || rival) return false;
  if (isComplete(write)) return true;
  const shown = new Set(seen.fields().map(({ path }) => path));
  const fields = [...seen.fields(), ...write.fields().filter(({ path }) => !shown.has(path))];
  Object.assign(write, { content: "inferred", fields: () => fields });
  return true;
}

/** Leaves out of a difference between snapshots what ReplicaSets and Events show with a better time. */
function withoutKnownFields(seen: Change, others: Change[]): Change | undefined {
  const later = others.filter(({ timeUs, source }) => source !== "revisions" && (timeUs ?? 0) > (seen.sinceUs ?? 0));
  const known = later.filter((each) => each.tookEffect && !each.isAutomatic).flatMap((each) => each.fields());
  const fields = seen
    .fields()
    .filter(({ path, after }) => !known.some((own) => own.path === path && isEqual(own.after, after)));
  return fields.length === 0 ? undefined : { ...seen, fields: () => fields };
}

export class ChangeLog {
  private readonly sources = new Map<string, Sources>();
  private readonly histories = new Map<string, Change[]>();
  /** For a revision or an Event that is not the first on its line, as in minified JSON: how many come before it. */
  private readonly ordinals = new Map<object, number>();

  constructor(readonly cluster: Cluster) {
    const onLine = new Map<string, SourceLine[]>();
    for (const object of cluster.everSeen) {
      this.sources.set(object.ref, { object, sets: [], scalings: [] });
      for (const revision of object.revisions) pushTo(onLine, `${revision.fileId}:${revision.line}`, revision);
    }
    for (const set of cluster.everSeen.filter(keepsTemplate)) {
      if (set.owner) this.sourcesOf({ ...set.owner, namespace: set.namespace }).sets.push(set);
    }
    for (const scaling of cluster.scalings) {
      this.sourcesOf(cluster.get(scaling.kind, scaling.namespace, scaling.name) ?? scaling).scalings.push(scaling);
      pushTo(onLine, `${scaling.fileId}:${scaling.line}`, scaling);
    }
    for (const all of onLine.values()) for (const [at, each] of all.entries()) if (at > 0) this.ordinals.set(each, at);
  }

  /** Every object that may have a history, as "KIND/NAMESPACE/NAME". */
  get refs(): string[] {
    return [...this.sources.keys()];
  }

  /** With all its revisions, whether or not it still exists. One that only its ReplicaSets or Events name has none. */
  objectOf(ref: string): ClusterObject | undefined {
    return this.sources.get(ref)?.object;
  }

  /** A workload's ReplicaSets or ControllerRevisions. */
  setsOf(ref: string): readonly ClusterObject[] {
    return this.sources.get(ref)?.sets ?? [];
  }

  /** Oldest first. */
  of(ref: string): readonly Change[] {
    const sources = this.sources.get(ref);
    if (sources && !this.histories.has(ref)) this.histories.set(ref, this.historyOf(ref, sources));
    return this.histories.get(ref) ?? [];
  }

  private historyOf(ref: string, { object, sets, scalings }: Sources): Change[] {
    const all = [
      ...changesInRollouts(ref, sets),
      ...changesInScalings(ref, scalings),
      ...changesInRevisions(object),
    ].map((change) => this.withId(change));
    const writes = all.filter(({ request, tookEffect, isAutomatic }) => request && tookEffect && !isAutomatic);
    const changes = all.flatMap((change) => {
      if (change.request || change.isAutomatic) return change;
      const rest = change.source === "revisions" ? withoutKnownFields(change, all) : change;
      return rest && !joinToRequest(rest, writes) ? rest : [];
    });
    return changes.sort((a, b) => (a.timeUs ?? Number.MAX_VALUE) - (b.timeUs ?? Number.MAX_VALUE));
  }

  /** Links carry this id, so how it is made must never change. */
  private withId({ shownBy, ...change }: ChangeWithoutId): Change {
    const place = [change.fileId, change.line, this.ordinals.get(shownBy) ?? []].flat().join(":");
    return { ...change, id: change.source === "audit" ? place : `${place}-${change.source}` };
  }

  private sourcesOf(name: ObjectName): Sources {
    const object = new ClusterObject(name, [], new RecentCache(1));
    if (!this.sources.has(object.ref)) this.sources.set(object.ref, { object, sets: [], scalings: [] });
    return this.sources.get(object.ref)!;
  }
}

const LOGS = new WeakMap<Cluster, ChangeLog>();

/** Built when it is first asked for, and dropped with its cluster. */
export function changeLogOf(cluster: Cluster): ChangeLog {
  if (!LOGS.has(cluster)) LOGS.set(cluster, new ChangeLog(cluster));
  return LOGS.get(cluster)!;
}
