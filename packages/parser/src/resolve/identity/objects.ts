import { wasWrittenByUser } from "../../kubernetes/changes/automatic.ts";
import { isRoutine } from "../../kubernetes/changes/change.ts";
import { changeLogOf } from "../../kubernetes/changes/change-log.ts";
import type { Cluster } from "../../kubernetes/cluster/cluster.ts";
import type { ClusterObject } from "../../kubernetes/cluster/cluster-object.ts";
import { resourceNameOf } from "../../kubernetes/cluster/resources.ts";
import { type ResourceKind, refOf } from "../../model/resource.ts";
import type { EntryIndex, EntryTable } from "../../scan/table.ts";
import { type Candidate, type Candidates, MENTIONED_KINDS } from "./candidates.ts";

function differsInSnapshots(cluster: Cluster, { ref, revisions }: ClusterObject): boolean {
  const snapshots = revisions.filter(({ source }) => source === "object" || source === "describe");
  return (
    snapshots.length > 1 &&
    changeLogOf(cluster)
      .of(ref)
      .some((change) => !isRoutine(change))
  );
}

/**
 * Objects that log lines are not searched for, such as Services, become resources once a user has changed them.
 * Gives the resource of each audited write of theirs.
 */
export function gatherObjects(
  candidates: Candidates,
  cluster: Cluster,
  extras: EntryTable["extras"],
): Map<EntryIndex, Candidate> {
  const byObject = new Map<ClusterObject | undefined, Candidate>();
  for (const object of cluster.everSeen) {
    const resource = resourceNameOf(object);
    if ((MENTIONED_KINDS as readonly ResourceKind[]).includes(resource.kind)) continue;
    if (!wasWrittenByUser(object) && !differsInSnapshots(cluster, object)) continue;
    byObject.set(object, candidates.get(refOf(resource), resource.kind, resource.name, resource.namespace));
  }
  const byEntry = new Map<EntryIndex, Candidate>();
  if (byObject.size === 0) return byEntry;
  for (const [entry, { field }] of extras) {
    const candidate = field && byObject.get(cluster.sourceOf(field)?.object);
    if (candidate) byEntry.set(entry, candidate);
  }
  return byEntry;
}
