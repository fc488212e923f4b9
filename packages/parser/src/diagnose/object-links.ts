import type { Failure as CheckedFailure } from "../kubernetes/checks/check.ts";
import type { ClusterObject } from "../kubernetes/cluster/cluster-object.ts";
import type { Named } from "../kubernetes/failures/failure-kind.ts";
import type { ResourceKind } from "../model/resource.ts";
import { groupBy } from "../resolve/group-by.ts";
import type { Resolution, ResourceIndex } from "../resolve/types.ts";

/** The kinds of object that each kind of resource may be, the likeliest first. */
const OBJECT_KINDS = new Map<ResourceKind, string[]>([
  ["pod", ["Pod"]],
  ["node", ["Node"]],
  ["volume", ["PersistentVolumeClaim", "PersistentVolume"]],
  ["workload", ["Deployment", "StatefulSet", "DaemonSet", "CronJob", "Job", "ReplicaSet"]],
]);

/** Leads from the resources that logs name to the cluster's objects, and back. */
export class ObjectLinks {
  private byName: Map<string, ResourceIndex[]> | undefined;

  constructor(private readonly input: Pick<Resolution, "cluster" | "resources">) {}

  objectOf(resource: ResourceIndex): ClusterObject | undefined {
    const { cluster, resources } = this.input;
    const found = resources[resource];
    // A volume that belongs to a pod is no object.
    if (found === undefined || found.owner !== null) return undefined;
    return OBJECT_KINDS.get(found.kind)
      ?.map((kind) => cluster.get(kind, found.namespace, found.name))
      .find(Boolean);
  }

  resourceOf({ kind, namespace, name }: ClusterObject): ResourceIndex | undefined {
    const { resources } = this.input;
    this.byName ??= groupBy([...resources.keys()], (resource) => resources[resource]!.name);
    return this.byName.get(name)?.find((resource) => {
      const each = resources[resource]!;
      const mayBeThere = each.namespace === namespace || each.namespace === null || namespace === null;
      return mayBeThere && each.owner === null && OBJECT_KINDS.get(each.kind)?.includes(kind);
    });
  }

  /** The first of the resources of each kind. */
  subjectsOf(resources: ResourceIndex[]): Pick<CheckedFailure, "pod" | "node" | "volume" | "workload"> {
    const named = (kind: ResourceKind): Named | undefined => {
      const found = resources.map((resource) => this.input.resources[resource]!).find((each) => each.kind === kind);
      return found && { name: found.name, namespace: found.namespace, uid: found.uid ?? undefined };
    };
    return { pod: named("pod"), node: named("node"), volume: named("volume"), workload: named("workload") };
  }
}
