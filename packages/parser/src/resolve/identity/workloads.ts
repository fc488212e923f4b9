import { assign, type Candidate, type Candidates, type Lookup, offer } from "./candidates.ts";
import type { Mentions } from "./mentions.ts";
import { withoutHash, workloadNameOf } from "./pod-names.ts";

export interface Workloads {
  /** By mention. */
  workloadOf: (Candidate | undefined)[];
  ofPod: Map<Candidate, Candidate>;
}

/** A ReplicaSet counts as its Deployment, and a CronJob's Job as the CronJob: those are what people deploy. */
function nameOf(workload: string, workloadKind: string | undefined): string {
  const kind = workloadKind?.toLowerCase();
  const isGenerated = kind === "replicaset" || (kind === "job" && /-\d{8,10}$/.test(workload));
  return isGenerated ? withoutHash(workload) : workload;
}

/** A stated owner comes first. `unowned` are the pods whose names may tell instead. */
export function gatherWorkloads(
  candidates: Candidates,
  mentions: Mentions,
  podOf: (Candidate | undefined)[],
  unowned: Candidate[],
): Workloads {
  const { read } = mentions;
  const byName: Lookup = new Map();
  const get = (name: string, namespace: string | null): Candidate => {
    if (namespace === null) return byName.get(name) ?? candidates.get(`workload/${name}`, "workload", name, null);
    const workload = candidates.get(`workload/${namespace}/${name}`, "workload", name, namespace);
    offer(byName, name, workload);
    return workload;
  };
  const workloadOf = new Array<Candidate | undefined>(mentions.count).fill(undefined);
  const ownerByPodId = new Map<string, Candidate>();
  const ofPod = new Map<Candidate, Candidate>();
  const stated = mentions.having("workload");
  const owned = new Set(stated.map((at) => podOf[at]));

  // Those with a namespace go first, so that a bare name can find them.
  for (const hasNamespace of [true, false]) {
    for (const at of stated) {
      const pod = podOf[at];
      const namespace = read.namespace(at) ?? pod?.namespace ?? null;
      if ((namespace !== null) !== hasNamespace) continue;
      const workload = get(nameOf(read.workload(at)!, read.workloadKind(at)), namespace);
      workload.aliases.push(read.workload(at)!);
      workloadOf[at] = workload;
      if (!pod) continue;
      assign(ownerByPodId, pod.id, workload);
      ofPod.set(pod, ownerByPodId.get(pod.id)!);
    }
    for (const pod of unowned) {
      if ((pod.namespace !== null) !== hasNamespace || owned.has(pod)) continue;
      const name = workloadNameOf(pod.name);
      if (name !== undefined) ofPod.set(pod, get(name, pod.namespace));
    }
  }
  return { workloadOf, ofPod };
}
