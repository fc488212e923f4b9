// What is wanted and was never created, where no Event says so.
import type { CitedLine } from "../../../model/root-cause.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import type { ClusterObject } from "../../cluster/cluster-object.ts";
import { podsOf } from "../../cluster/relations.ts";
import { readyReplicas } from "../../objects/workloads.ts";
import { citeField } from "../blame.ts";
import type { Cause, Files, ObjectCheck, ObjectFailure } from "../check.ts";
import { apiObject, capture } from "../examples.ts";
import { FailingPod } from "../failing-pod.ts";
import { deployment, fullList, manifest, till } from "../sample-objects.ts";
import { citeList, missingIn, unlistedReference } from "./missing-object.ts";
import { quota, refusedByQuota } from "./quota-full.ts";
import { demandOf, exceededLimit, noRoomFor, quotaCause } from "./quota-room.ts";

function splitSteps({ nextSteps, ...rootCause }: Cause): Pick<ObjectFailure, "rootCause" | "nextSteps"> {
  return { rootCause, nextSteps };
}

/** A manifest that states no namespace went where the other objects in its file did. */
function namespaceBeside({ revisions }: ClusterObject, cluster: Cluster): string | null {
  const isBeside = (other: ClusterObject): boolean =>
    other.revisions.some(({ fileId }) => fileId === revisions[0]?.fileId);
  return cluster.objects.find((other) => other.namespace !== null && other.live && isBeside(other))?.namespace ?? null;
}

function services(hard: string): Files {
  return {
    ...capture([quota("services", "1", hard)]),
    ...fullList("Service", apiObject("v1", "Service", "shelf", { spec: {} })),
    ...manifest("Service", "till", { ports: [{ port: 80 }] }),
  };
}

/** A manifest alone proves no harm, as it may never have been applied. With a quota that refuses it, it does. */
export const OBJECT_NOT_CREATED: ObjectCheck = {
  slug: "object-not-created",
  name: "A quota keeps a Service or a claim from being created",
  severity: "major",
  find: (cluster, failures) =>
    cluster.everSeen.flatMap((object) => {
      const { kind, name } = object;
      if (!object.is("Service", "PersistentVolumeClaim") || object.live || !cluster.list("ResourceQuota")[0]) return [];
      const namespace = object.namespace ?? namespaceBeside(object, cluster);
      const list = object.manifest && cluster.lacks(kind, namespace, name);
      const cause = list && refusedByQuota(cluster, kind, namespace, name);
      if (!cause || failures.some((each) => each.ongoing && missingIn(each)?.name === name)) return [];
      return {
        object,
        title: `${kind} ${name} is in the manifests, and was not created`,
        evidence: [citeField(object, "metadata.name", `A manifest has ${kind} ${name}`), citeList(list, name)],
        ...splitSteps({ ...cause, evidence: [...cause.evidence, citeList(list, name)] }),
      };
    }),
  examples: [
    {
      broken: services("1"),
      gives: {
        title: "Service till is in the manifests, and was not created",
        rootCause: { kind: "quota-full", resource: "ResourceQuota/depot/team", field: "spec.hard.services" },
      },
      sound: services("2"),
    },
  ],
};

function whyRefused(workload: ClusterObject, cluster: Cluster, evidence: CitedLine[]): Cause | undefined {
  const pod = new FailingPod({ object: workload, ongoing: true }, cluster);
  const limit = exceededLimit(cluster, workload.namespace, demandOf(workload));
  return (
    unlistedReference(pod, cluster, ["ServiceAccount"], evidence) ??
    (limit && quotaCause(cluster, limit, { text: noRoomFor(limit, "its pod"), certainty: "likely", evidence }))
  );
}

/** How many of its pods exist. Undefined where that is not shown. */
function createdBy({ fields: { status } }: ClusterObject<"Deployment" | "StatefulSet">): number | undefined {
  // A table shows only those that are up to date and those that are ready. The API leaves out a count of zero.
  const hasNone = status.observedGeneration !== undefined || (status.updatedReplicas === 0 && !status.readyReplicas);
  return status.replicas ?? (hasNone ? 0 : undefined);
}

const withAccount = (name: string): Files => ({
  ...capture([deployment({ serviceAccountName: "clerk" })]),
  ...fullList("ServiceAccount", apiObject("v1", "ServiceAccount", name, {})),
});

export const REPLICAS_MISSING: ObjectCheck = {
  slug: "replicas-missing",
  name: "A workload has fewer pods than it wants",
  severity: "major",
  find: (cluster, failures) =>
    [...cluster.list("Deployment"), ...cluster.list("StatefulSet")].flatMap((object) => {
      if (object.health?.ok !== false) return [];
      const { replicas = 0 } = object.fields.spec;
      const created = createdBy(object);
      const lacksPods = created !== undefined && created < replicas;
      const pods = podsOf(cluster, object);
      const ready = readyReplicas(object.fields.status);
      const isUnexplained = pods.length === 0 && ready !== undefined && ready < replicas;
      // A pod that is not ready has a finding of its own, and a StatefulSet waits for it before it makes the next.
      if (!(lacksPods || isUnexplained) || pods.some(({ health }) => health?.ok === false)) return [];
      const shortfall = lacksPods ? `${created} of ${replicas} pods` : `${ready} of ${replicas} pods ready`;
      const own = failures.filter(({ workload, ongoing }) => ongoing && workload?.name === object.name);
      if (own.some(({ kind }) => kind !== "rollout-stuck")) return [];
      const evidence = [citeField(object, "status", `It has ${shortfall}`)];
      const cause = lacksPods ? whyRefused(object, cluster, evidence) : undefined;
      return {
        object,
        title: `${object.kind} ${object.name} has ${shortfall}`,
        evidence,
        effects: own,
        // It may only be starting.
        ...(cause ? splitSteps(cause) : { severity: "minor" as const }),
      };
    }),
  examples: [
    {
      broken: withAccount("default"),
      gives: { title: "Deployment till has 0 of 1 pods", rootCause: { kind: "missing-object", found: "clerk" } },
      sound: capture([deployment({}, { replicas: 1, readyReplicas: 1 })]),
    },
    {
      broken: capture([deployment({}, { replicas: 1 })]),
      gives: { title: "Deployment till has 0 of 1 pods ready", severity: "minor" },
      sound: capture(till({})),
    },
    {
      broken: capture([deployment({}), quota("pods", "8", "8")]),
      gives: { title: "Deployment till has 0 of 1 pods", rootCause: { kind: "quota-full", found: "8" } },
      sound: capture([deployment({}, { replicas: 1, readyReplicas: 1 }), quota("pods", "8", "8")]),
    },
  ],
};
