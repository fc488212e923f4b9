// Objects and files for the examples of checks on pods.
import { event } from "../wordings/examples.ts";
import type { Files } from "./check.ts";
import { apiObject, POD_NAME } from "./examples.ts";

export const REPLICA_SET = "ReplicaSet/till-6d5f8c7b9";
export const APP = { name: "app", image: "registry.example/till:4.2" };

export function podEvent(reason: string, message: string): string {
  return event(reason, message, `Pod/${POD_NAME}`);
}

/** The Event of a ReplicaSet whose pod the API server refuses. */
export function podRefused(why: string): string {
  return event("FailedCreate", `Error creating: pods "till-6d5f8c7b9-" is forbidden: ${why}`, REPLICA_SET);
}

export function clusterObject(apiVersion: string, kind: string, name: string, fields: object, labels = {}): object {
  return apiObject(apiVersion, kind, name, fields, { namespace: undefined, labels });
}

export function node(name: string, spec = {}, labels = {}, ready = "True"): object {
  const status = { allocatable: { cpu: "4", memory: "8Gi" }, conditions: [{ type: "Ready", status: ready }] };
  return clusterObject("v1", "Node", name, { spec, status }, labels);
}

/** The Deployment till, which has none of its pods yet unless `status` says so. */
export function deployment(podSpec: object, status = {}): object {
  const labels = { app: "till" };
  const template = { metadata: { labels }, spec: { containers: [APP], ...podSpec } };
  const spec = { replicas: 1, selector: { matchLabels: labels }, template };
  return apiObject("apps/v1", "Deployment", "till", { spec, status: { observedGeneration: 1, ...status } });
}

/** The Deployment till and its pod, which is pending unless `status` says otherwise. */
export function till(podSpec: object, status: object = { phase: "Pending" }, injected = {}): object[] {
  const ownerReferences = [{ kind: "ReplicaSet", name: "till-6d5f8c7b9", controller: true }];
  const spec = { containers: [APP], ...podSpec, ...injected };
  const pod = apiObject("v1", "Pod", POD_NAME, { spec, status }, { labels: { app: "till" }, ownerReferences });
  return [deployment(podSpec, { replicas: 1 }), pod];
}

/** The status of a pod whose container app runs, or waits in `state`. */
export function running(app: object, ...others: object[]): object {
  const own = { name: "app", ready: false, restartCount: 0, state: { running: {} }, ...app };
  return { phase: "Running", containerStatuses: [own, ...others] };
}

export const CRASHING = {
  restartCount: 4,
  state: { waiting: { reason: "CrashLoopBackOff" } },
  lastState: { terminated: { reason: "Error", exitCode: 1 } },
};

/** All objects of a kind, in the namespace depot if they have one. */
export function fullList(kind: string, ...items: object[]): Files {
  const list = JSON.stringify({ apiVersion: "v1", kind: `${kind}List`, items }, null, 2);
  return { [`${kind}.json`]: `${list}\n` };
}

/** The log of a container of the pod. */
export function podLog(container: string, ...lines: string[]): Files {
  const stamped = lines.map((line) => `2024-06-11T08:15:30.000Z ${line}\n`);
  return { [`${container}.txt`]: `$ kubectl logs ${POD_NAME} -n depot -c ${container}\n${stamped.join("")}` };
}

export function manifest(kind: string, name: string, spec: object): Files {
  const object = { apiVersion: "v1", kind, metadata: { name, namespace: "depot" }, spec };
  return { [`manifests/${name}.json`]: `${JSON.stringify(object, null, 2)}\n` };
}
