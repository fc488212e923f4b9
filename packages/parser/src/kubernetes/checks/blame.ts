// What checks share: naming what is at fault, and citing it.
import type { CitedLine, RootCause } from "../../model/root-cause.ts";
import type { Cluster } from "../cluster/cluster.ts";
import type { ClusterObject } from "../cluster/cluster-object.ts";
import { workloadOf } from "../cluster/relations.ts";
import { nameOf } from "../failures/commands.ts";
import type { Failure } from "./check.ts";

type Needed = "kind" | "text" | "certainty" | "evidence";

/** A root cause, with null for what is left out, and each line cited once. */
export function rootCause(
  cause: Pick<RootCause, Needed> & { [Key in Exclude<keyof RootCause, Needed>]?: RootCause[Key] | undefined },
): RootCause {
  const { kind, resource = null, field = null, found = null, expected = null, change = null } = cause;
  const { text, certainty } = cause;
  const evidence = cause.evidence.filter(
    ({ fileId, line, path }, at, all) =>
      all.findIndex((each) => each.fileId === fileId && each.line === line && each.path === path) === at,
  );
  return { kind, resource, field, found, expected, text, certainty, evidence, change };
}

/** A field's line or, if it is not set, the line of what would hold it. */
export function citeField(object: ClusterObject, path: string, caption: string): CitedLine {
  const { fileId, line } = object.field(path);
  return { fileId, line, caption, object: object.ref, path };
}

/** The hash in a ReplicaSet's name, and the suffix that it gives a pod. Neither has a vowel. */
const OF_DEPLOYMENT = /^(.+)-[b-df-hj-np-tv-xz2-9]{6,10}-[b-df-hj-np-tv-xz2-9]{5}$/;

/** What people edit to change the failure's pod, as "KIND/NAMESPACE/NAME". It is the pod if nothing shows an owner. */
export function workloadRef({ object, pod }: Pick<Failure, "object" | "pod">, cluster: Cluster): string | undefined {
  const workload = object && workloadOf(cluster, object);
  if (workload && !workload.is("Pod", "ReplicaSet")) return workload.ref;
  const podName = nameOf(pod);
  const deployment = OF_DEPLOYMENT.exec(podName ?? "")?.[1];
  const { kind, name } = workload?.owner ?? workload ?? { kind: "Pod", name: podName };
  const isGenerated =
    deployment && (kind === "ReplicaSet" || (kind === "Pod" && !object?.knows("metadata.ownerReferences")));
  const owner = isGenerated ? ["Deployment", deployment] : [kind, name];
  return owner[1] && [owner[0], workload?.namespace ?? pod?.namespace, owner[1]].filter(Boolean).join("/");
}
