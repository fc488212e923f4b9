// What is wanted and was never created, where no Event says so.
import type { CitedLine } from "../../../model/root-cause.ts";
import type { Cluster } from "../../cluster/cluster.ts";
import type { ClusterObject } from "../../cluster/cluster-object.ts";
import { citeField } from "../blame.ts";
import type { Cause, Failure, Files, ObjectCheck, ObjectFailure } from "../check.ts";
import { apiObject, capture } from "../examples.ts";
import { FailingPod } from "../failing-pod.ts";
import { deployment, fullList, manifest } from "../sample-objects.ts";
import { citeList, missingIn, unlistedReference } from "./missing-object.ts";
import { quota, refusedByQuota } from "./quota-full.ts";
import { demandOf, exceededLimit, noRoomFor, quotaCause } from "./quota-room.ts";

function splitSteps({ nextSteps, ...rootCause }: Cause): Pick<ObjectFailure, "rootCause" | "nextSteps"> {
  return { rootCause, nextSteps };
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
      const { kind, namespace, name } = object;
      const list =
        object.is("Service", "PersistentVolumeClaim") && object.manifest && cluster.lacks(kind, namespace, name);
      const cause = list && refusedByQuota(cluster, kind, namespace, name);
      if (!cause || failures.some((each) => each.ongoing && missingIn(each)?.name === name)) return [];
      const callsIt = ({ values }: Failure): boolean =>
        Object.values(values).some((text) => text?.split(/[.:]/)[0] === name);
      return {
        object,
        title: `${kind} ${name} is in the manifests, and was not created`,
        evidence: [citeField(object, "metadata.name", `A manifest has ${kind} ${name}`), citeList(list, name)],
        effects: failures.filter((each) => each.ongoing && !each.messages && callsIt(each)),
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

/** How many pods it has, if that is fewer than it wants. */
function shortfallOf(workload: ClusterObject<"Deployment" | "StatefulSet">): string | undefined {
  const { spec, status } = workload.fields;
  // A table's UP-TO-DATE counts the pods that were created. The API leaves out a count of zero.
  const created =
    status.replicas ?? status.updatedReplicas ?? (status.observedGeneration === undefined ? undefined : 0);
  const isShort = workload.health?.ok === false && created !== undefined && created < (spec.replicas ?? 0);
  return isShort ? `${created} of ${spec.replicas} pods` : undefined;
}

const withAccount = (name: string): Files => ({
  ...capture([deployment({ serviceAccountName: "clerk" })]),
  ...fullList("ServiceAccount", apiObject("v1", "ServiceAccount", name, {})),
});

export const PODS_NOT_CREATED: ObjectCheck = {
  slug: "pods-not-created",
  name: "A workload has fewer pods than it wants",
  severity: "major",
  find: (cluster, failures) =>
    [...cluster.list("Deployment"), ...cluster.list("StatefulSet")].flatMap((object) => {
      const shortfall = shortfallOf(object);
      if (shortfall === undefined) return [];
      const own = failures.filter(({ workload, ongoing }) => ongoing && workload?.name === object.name);
      if (own.some(({ kind }) => kind !== "rollout-stuck")) return [];
      const evidence = [citeField(object, "status", `It has ${shortfall}`)];
      const cause = whyRefused(object, cluster, evidence);
      return {
        object,
        title: `${object.kind} ${object.name} has ${shortfall}`,
        evidence,
        effects: own,
        // Its controller may be about to create them.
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
      broken: capture([deployment({}), quota("pods", "8", "8")]),
      gives: { title: "Deployment till has 0 of 1 pods", rootCause: { kind: "quota-full", found: "8" } },
      sound: capture([deployment({}, { replicas: 1, readyReplicas: 1 }), quota("pods", "8", "8")]),
    },
  ],
};
