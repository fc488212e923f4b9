// "Scaled up replica set cart-6d5f8c7b9 from 3 to 5" is either a step of a rollout or a new number of replicas.
import type { StoredScaling } from "../cluster/revision.ts";
import type { ChangeWithoutId } from "./revisions.ts";

/** Events have whole seconds, and a rollout scales the new ReplicaSet up before it scales the old one down. */
function inOrder(scalings: readonly StoredScaling[]): StoredScaling[] {
  const distinct = new Map(scalings.map((each) => [`${each.timeUs} ${each.replicaSet} ${each.from} ${each.to}`, each]));
  return [...distinct.values()].sort((a, b) => a.timeUs - b.timeUs || Number(b.isUp) - Number(a.isUp));
}

/** Of one Deployment. */
export function changesInScalings(ref: string, all: readonly StoredScaling[]): ChangeWithoutId[] {
  const scalings = inOrder(all);
  /** By ReplicaSet: its replicas so far. One that is first seen being scaled down had some before. */
  const replicas = new Map<string, number | undefined>();
  const inUse = new Set<string>();
  for (const { replicaSet, from, isUp } of scalings.toReversed()) {
    if (isUp && !from) inUse.delete(replicaSet);
    else inUse.add(replicaSet);
  }
  return scalings.map((scaling, at) => {
    const { replicaSet, to, fileId, line, timeUs } = scaling;
    const from = scaling.from ?? replicas.get(replicaSet);
    inUse.delete(replicaSet);
    // The strategy Recreate empties the old ReplicaSet before it fills the new one.
    const neighbour = to === 0 ? scalings[at + 1] : from ? undefined : scalings[at - 1];
    const isRolloutStep = inUse.size > 0 || (neighbour !== undefined && neighbour.replicaSet !== replicaSet);
    replicas.set(replicaSet, to);
    if (to > 0) inUse.add(replicaSet);
    const path = isRolloutStep ? `replicaSets[${replicaSet}].replicas` : "spec.replicas";
    return {
      ...{ ref, fileId, line, timeUs, shownBy: scaling },
      source: "event",
      verb: "update",
      tookEffect: true,
      content: from === undefined ? "sent" : "recorded",
      // A new Deployment's first pods are no change either.
      isAutomatic: isRolloutStep || (at === 0 && !from && scaling.isUp),
      fields: () => [{ path, before: from, after: to }],
    };
  });
}
