import type { Cluster } from "../../cluster/cluster.ts";
import { knownKind } from "../../objects/index.ts";
import { citeField } from "../blame.ts";
import type { Cause, Check, Failure, Files } from "../check.ts";
import { apiObject, capture } from "../examples.ts";
import { manifest, podEvent, podRefused } from "../sample-objects.ts";
import { missingIn } from "./missing-object.ts";
import { countOf, demandOf, exceededLimit, noRoomFor, quotaCause } from "./quota-room.ts";

/** The first of "requests.cpu=1,requests.memory=2Gi". The API server lists only those that are exceeded. */
function firstOf(amounts: string | undefined): (string | undefined)[] {
  return amounts?.split(/[=,]/, 2) ?? [];
}

function namespaceOf({ workload, pod, volume }: Failure): string | null {
  return (workload ?? pod ?? volume)?.namespace ?? null;
}

export const QUOTA_REFUSES: Check = {
  id: "quota-refuses",
  explains: ["quota-exceeded"],
  run(failure, cluster) {
    const { quota, requested, used, limited, unspecified } = failure.values;
    const [resource, hard] = firstOf(unspecified?.split(",")[0] ?? limited);
    if (quota === undefined || resource === undefined) return undefined;
    const limit = { namespace: namespaceOf(failure), quota, resource, hard, used: firstOf(used)[1] };
    const text = unspecified
      ? `ResourceQuota ${quota} limits ${resource}, so it refuses a container that does not set it.`
      : noRoomFor(limit, `${firstOf(requested)[1]} more`);
    return quotaCause(cluster, limit, { text, certainty: "shown", evidence: failure.lines() });
  },
  examples: [
    {
      broken: capture(
        [],
        podRefused("exceeded quota: team, requested: limits.cpu=2, used: limits.cpu=7, limited: limits.cpu=8"),
      ),
      gives: { resource: "ResourceQuota/depot/team", field: 'spec.hard["limits.cpu"]', found: "8" },
      sound: capture([], podRefused("maximum cpu usage per Container is 1, but limit is 2")),
    },
    {
      broken: capture([], podRefused("failed quota: team: must specify requests.memory for: app")),
      gives: { field: 'spec.hard["requests.memory"]', found: null },
      sound: capture([], podRefused("minimum memory usage per Container is 64Mi")),
    },
  ],
};

/** `kubectl apply` prints a refusal, and no Event records it. */
export function refusedByQuota(
  cluster: Cluster,
  kind: string,
  namespace: string | null,
  name: string,
): Cause | undefined {
  const seen = cluster.everSeen.find(
    (each) => each.kind === kind && each.name === name && (each.namespace ?? namespace) === namespace,
  );
  // It was there once, so it was deleted rather than refused.
  if (seen?.live) return undefined;
  const wanted = seen?.manifest;
  const limit = exceededLimit(cluster, namespace, wanted ? demandOf(wanted) : countOf(knownKind(kind)?.names[0] ?? ""));
  if (limit === undefined) return undefined;
  const path = limit.resource.endsWith("requests.storage") ? "spec.resources.requests.storage" : "metadata.name";
  const size = path === "metadata.name" ? "" : `the ${wanted?.field(path).value} of `;
  return quotaCause(cluster, limit, {
    text: noRoomFor(limit, `${size}${kind} ${name}`),
    certainty: wanted ? "shown" : "likely",
    evidence: wanted ? [citeField(wanted, path, `A manifest asks for ${size}${kind} ${name}`)] : [],
  });
}

export function quota(resource: string, used: string, hard: string): object {
  const status = { hard: { [resource]: hard }, used: { [resource]: used } };
  return apiObject("v1", "ResourceQuota", "team", { spec: { hard: status.hard }, status });
}

function claimOf(storage: string): Files {
  return {
    ...capture(
      [quota("requests.storage", "1Gi", "5Gi")],
      podEvent("FailedScheduling", 'persistentvolumeclaim "data" not found'),
    ),
    ...manifest("PersistentVolumeClaim", "data", { resources: { requests: { storage } } }),
  };
}

export const QUOTA_KEPT_OUT: Check = {
  id: "quota-kept-out",
  explains: ["pvc-unbound", "config-object-missing"],
  run(failure, cluster) {
    const { kind, name, key } = missingIn(failure) ?? {};
    const cause = kind && name && !key ? refusedByQuota(cluster, kind, namespaceOf(failure), name) : undefined;
    return cause && { ...cause, evidence: [...failure.lines(), ...cause.evidence] };
  },
  examples: [
    {
      broken: claimOf("5Gi"),
      gives: { kind: "quota-full", field: 'spec.hard["requests.storage"]', found: "5Gi" },
      sound: claimOf("4Gi"),
    },
  ],
};
