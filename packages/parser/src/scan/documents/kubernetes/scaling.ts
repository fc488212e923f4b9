// Scaled up replica set cart-6d5f8c7b9 from 3 to 5
import type { Scaling } from "../../../kubernetes/cluster/revision.ts";

/** Older versions say "to 5 from 3", or only "to 5". */
const SCALED = /Scaled (up|down) replica set (\S+)(?: from (\d+))? to (\d+)(?: from (\d+))?/;

export function readScaling(
  message: string,
  { kind, namespace, name }: { kind?: string | undefined; namespace?: string | undefined; name?: string | undefined },
): Scaling | undefined {
  const [, direction, replicaSet, before, to, from = before] = SCALED.exec(message) ?? [];
  if (replicaSet === undefined) return undefined;
  return {
    kind: kind ?? "Deployment",
    namespace: namespace ?? null,
    name: name ?? replicaSet.replace(/-\w+$/, ""),
    replicaSet,
    isUp: direction === "up",
    from: from === undefined ? undefined : Number(from),
    to: Number(to),
  };
}
