import type { ClusterObject } from "../kubernetes/cluster/cluster-object.ts";
import { valueAt } from "../kubernetes/cluster/path.ts";
import { MINUTE_US, SECOND_US, timeBaseOf } from "../model/time.ts";
import type { ResourceIndex } from "../resolve/types.ts";
import { parseSeen } from "../scan/documents/kubectl/age.ts";
import { isInSnapshot } from "./capture-state.ts";
import type { Episode } from "./episode.ts";
import type { IncidentView, SubjectKey } from "./incident-view.ts";

/** A pod or a Job that ended this long before the capture is a record of an earlier failure. */
const LONG_AGO_US = 10 * MINUTE_US;
/** How far an Event's time may run ahead of the change of status that goes with it. */
const STATUS_LAG_US = 30 * SECOND_US;
const RESTART_AGE = /\((\w+) ago\)/;

/** The latest time that the object's snapshots mention. */
function latestUsOf(object: ClusterObject): number | undefined {
  const { containerStatuses = [] } = object.is("Pod") ? object.fields.status : {};
  const runs = containerStatuses.flatMap(({ state }) => state.terminated ?? state.running ?? []);
  const timesUs = [
    ...object.revisions.map(({ header }) => header.latestUs),
    ...runs.map(({ startedAt, finishedAt = startedAt }) => Date.parse(finishedAt ?? "") * 1000),
  ].filter((timeUs): timeUs is number => Boolean(timeUs));
  return timesUs.length > 0 ? Math.max(...timesUs) : undefined;
}

/** What the snapshots say about the subjects of failures. */
export class Snapshot {
  private readonly listedPods = new Set<ResourceIndex>();
  private readonly listedNamespaces = new Set<string | null>();
  /** Those that should be running, and are not ready. */
  private readonly unreadyPods: ClusterObject<"Pod">[] = [];
  /** It lists pods and nodes, and all of them are well. */
  readonly isAllReady: boolean;

  constructor(private readonly incident: IncidentView) {
    const { cluster, resources } = incident.input;
    for (const pod of cluster.list("Pod").filter(isInSnapshot)) {
      if (pod.health?.ok === false && !this.hasEndedLongAgo(pod)) this.unreadyPods.push(pod);
      const resource = incident.objects.resourceOf(pod);
      if (resource === undefined) continue;
      this.listedPods.add(resource);
      // A list that names no namespace is of the namespace of its pods.
      if (cluster.fullList("Pod", pod.namespace)) this.listedNamespaces.add(resources[resource]!.namespace);
    }
    const nodes = cluster.list("Node").filter(isInSnapshot);
    const hasBoth = nodes.length > 0 && this.listedPods.size > 0;
    this.isAllReady = hasBoth && this.unreadyPods.length === 0 && nodes.every(({ health }) => health?.ok !== false);
  }

  lists(subject: SubjectKey): boolean {
    return this.listedPods.has(subject);
  }

  /** Whether it is a pod that is missing from the list of its namespace. */
  lacks(subject: SubjectKey): boolean {
    const pod = this.incident.input.resources[subject];
    return pod?.kind === "pod" && this.listedNamespaces.has(pod.namespace) && !this.listedPods.has(subject);
  }

  /** Whether the subject is ready or, if the snapshot does not hold it, whether everything is. */
  showsHealthy(subject: SubjectKey): boolean {
    const object = this.incident.objects.objectOf(subject);
    if (object?.health === undefined || !isInSnapshot(object)) return this.isAllReady;
    if (!object.is("Node")) return object.health.ok;
    // A node stays Ready through many failures of its programs. Its pods show those.
    const harmed = this.unreadyPods.some((pod) => (pod.fields.spec.nodeName ?? object.name) === object.name);
    return object.health.ok && this.listedPods.size > 0 && !harmed;
  }

  /** Whether the last sign is an Event that must have changed its object's status, and the snapshot shows no such change. */
  isOlderThan({ subject, last }: Episode): boolean {
    const { states, provesHarm } = last.signal.wording;
    const changesStatus = provesHarm || states?.some(({ inferred }) => !inferred);
    if (!changesStatus || !this.incident.isEvent(last.entry) || timeBaseOf(last.timeUs) !== "wall") return false;
    if (this.incident.agesFromUs(last.entry) !== undefined) return false;
    const object = this.incident.objects.objectOf(subject);
    const latestUs = object?.is("Pod", "Node") ? latestUsOf(object) : undefined;
    return latestUs !== undefined && last.timeUs > latestUs + STATUS_LAG_US;
  }

  /** Whether it shows the object that the failure waited for. */
  hasAwaited({ kind, values, subject, lastUs }: Episode): boolean {
    const { cluster, resources } = this.incident.input;
    const awaited = kind.awaits?.(values);
    const object = awaited && cluster.get(awaited.kind, resources[subject]?.namespace ?? null, awaited.name);
    if (!object || !isInSnapshot(object)) return false;
    // If it was there well before the failure, it was deleted after the snapshot.
    return timeBaseOf(lastUs) !== "wall" || (object.createdUs ?? lastUs) >= lastUs - STATUS_LAG_US;
  }

  /** How long before the capture a pod last restarted. Undefined if no restart is shown with its time. */
  sinceRestartUs(subject: SubjectKey): number | undefined {
    const pod = this.incident.objects.objectOf(subject);
    if (!pod?.is("Pod")) return undefined;
    const row = pod.revisions.findLast(({ source }) => source === "table");
    const age = RESTART_AGE.exec(String(valueAt(row?.value, "printed.columns.RESTARTS")))?.[1];
    if (age) return parseSeen(age).writtenUs;
    const endsUs = pod.fields.status.containerStatuses
      .map(({ lastState }) => Date.parse(lastState.terminated?.finishedAt ?? "") * 1000)
      .filter((endUs) => !Number.isNaN(endUs));
    return endsUs.length > 0 ? this.incident.captureUs - Math.max(...endsUs) : undefined;
  }

  /** Failed pods and Jobs stay listed until someone deletes them. */
  hasEndedLongAgo(object: ClusterObject | undefined): boolean {
    const hasEnded = object?.is("Pod")
      ? object.fields.status.phase === "Failed"
      : object?.is("Job") && object.health?.ok === false;
    const latestUs = object && hasEnded ? latestUsOf(object) : undefined;
    const { captureUs } = this.incident;
    return latestUs !== undefined && timeBaseOf(captureUs) === "wall" && captureUs - latestUs > LONG_AGO_US;
  }
}
