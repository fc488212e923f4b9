// Builds the checks' examples. Objects are printed over many lines, as kubectl does, so that each field has its own.
import type { Files } from "./check.ts";

export const POD_NAME = "till-6d5f8c7b9-x2k4q";

/** An object in the namespace depot. */
export function apiObject(apiVersion: string, kind: string, name: string, fields: object, metadata = {}): object {
  return { apiVersion, kind, metadata: { name, namespace: "depot", resourceVersion: "7", ...metadata }, ...fields };
}

/** The Deployment till and its pod, with one container that is called app. */
export function deploymentWithPod(container: object, containerStatus: object): object[] {
  const labels = { app: "till" };
  const spec = { containers: [{ name: "app", image: "registry.example/till:4.2", ...container }] };
  const ownerReferences = [{ kind: "ReplicaSet", name: "till-6d5f8c7b9", controller: true }];
  const status = { phase: "Running", containerStatuses: [{ name: "app", ready: false, ...containerStatus }] };
  const wanted = { replicas: 1, selector: { matchLabels: labels }, template: { metadata: { labels }, spec } };
  return [
    apiObject("apps/v1", "Deployment", "till", { spec: wanted, status: { replicas: 1 } }),
    apiObject("v1", "Pod", POD_NAME, { spec, status }, { labels, ownerReferences }),
  ];
}

/** `kubectl get -o json` of the objects, and a file of the log lines or Events. */
export function capture(objects: object[], ...lines: string[]): Files {
  const list = JSON.stringify({ apiVersion: "v1", kind: "List", items: objects }, null, 2);
  return {
    ...(objects.length > 0 && { "objects.json": `${list}\n` }),
    ...(lines.length > 0 && { "lines.log": `${lines.join("\n")}\n` }),
  };
}
