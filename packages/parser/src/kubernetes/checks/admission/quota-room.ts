// Whether a namespace's quotas have room for an object, worked out as the API server does.

import { parseQuantity } from "../../../model/quantity.ts";
import type { CitedLine } from "../../../model/root-cause.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import type { ClusterObject } from "../../cluster/cluster-object.ts";
import { formatPath } from "../../cluster/path.ts";
import { podSettingsOf } from "../../cluster/pods.ts";
import { inNamespaceOf, sh, step } from "../../failures/commands.ts";
import { knownKind } from "../../objects/index.ts";
import { citeField, rootCause } from "../blame.ts";
import type { Cause } from "../check.ts";
import { amountOf } from "../placement/amounts.ts";

/** How much of each of a quota's resources an object takes. */
type Demand = [resource: string, amount: number][];

export function countOf(plural: string): Demand {
  return [
    [plural, 1],
    [`count/${plural}`, 1],
  ];
}

/** For a workload, that of one more pod. */
export function demandOf(object: ClusterObject): Demand {
  const pod = podSettingsOf(object);
  if (pod) {
    const amounts = ["cpu", "memory", "ephemeral-storage"].flatMap((name): Demand => {
      const [requests, limits] = [amountOf(pod, "requests", name), amountOf(pod, "limits", name)];
      return [
        [name, requests],
        [`requests.${name}`, requests],
        [`limits.${name}`, limits],
      ];
    });
    return [...countOf("pods"), ...amounts];
  }
  const count = countOf(knownKind(object.kind)?.names[0] ?? "");
  if (object.is("Service")) {
    const { type, ports } = object.fields.spec;
    const nodePorts = type === "NodePort" || type === "LoadBalancer" ? ports.length : 0;
    return [...count, ["services.nodeports", nodePorts], ["services.loadbalancers", Number(type === "LoadBalancer")]];
  }
  if (!object.is("PersistentVolumeClaim")) return count;
  const { resources, storageClassName } = object.fields.spec;
  const all: Demand = [...count, ["requests.storage", parseQuantity(resources.requests.get("storage")) ?? 0]];
  return [
    ...all,
    ...all.map(([name, amount]): Demand[0] => [`${storageClassName}.storageclass.storage.k8s.io/${name}`, amount]),
  ];
}

export interface QuotaLimit {
  namespace: string | null;
  quota: string;
  resource: string;
  hard?: string | undefined;
  used?: string | undefined;
}

/** Sums of decimal fractions are not exact. */
const ROUNDING = 1e-9;

export function exceededLimit(cluster: Cluster, namespace: string | null, demand: Demand): QuotaLimit | undefined {
  for (const { name, live, fields } of cluster.list("ResourceQuota", namespace)) {
    // A quota with scopes counts only some pods.
    if (!live || fields.spec.scopes.length > 0) continue;
    for (const [resource, amount] of demand) {
      const [hard, used] = [fields.status.hard.get(resource), fields.status.used.get(resource)];
      const room = (parseQuantity(hard) ?? Number.POSITIVE_INFINITY) - (parseQuantity(used) ?? 0);
      if (amount > 0 && amount > room + ROUNDING) return { namespace, quota: name, resource, hard, used };
    }
  }
  return undefined;
}

export function quotaCause(
  cluster: Cluster,
  { namespace, quota, resource, hard }: QuotaLimit,
  cause: Pick<Cause, "text" | "certainty"> & { evidence: CitedLine[] },
): Cause {
  const object = cluster.get("ResourceQuota", namespace, quota);
  const field = formatPath(["spec", "hard", resource]);
  const limit = object && hard ? [citeField(object, field, `The quota allows ${hard} of ${resource}`)] : [];
  const describe = inNamespaceOf({ namespace }, sh`kubectl describe resourcequota ${quota}`);
  return {
    ...rootCause({
      ...cause,
      kind: "quota-full",
      resource: object?.ref ?? ["ResourceQuota", namespace, quota].filter(Boolean).join("/"),
      field,
      found: hard,
      evidence: [...cause.evidence, ...limit],
    }),
    nextSteps: [step("See the quota's use", describe)],
  };
}

export function noRoomFor({ quota, resource, hard, used = "0" }: QuotaLimit, what: string): string {
  return `ResourceQuota ${quota} limits ${resource} to ${hard}, with ${used} in use, which leaves no room for ${what}.`;
}
