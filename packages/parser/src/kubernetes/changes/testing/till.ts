// The Deployment till, and the ways in which people edit it.
import { apiObject } from "../../checks/examples.ts";
import { EXAMPLE_START_MS, type ExampleRequest } from "../examples.ts";

export const TILL = "Deployment/depot/till";
export const CPU = "spec.template.spec.containers[app].resources.requests.cpu";
export const secondUs = (second: number) => (EXAMPLE_START_MS + second * 1000) * 1000;
const iso = (second: number) => new Date(secondUs(second) / 1000).toISOString().replace(".000", "");

function template({ cpu = "250m", image = "till:1" }) {
  const containers = [{ name: "app", image, resources: { requests: { cpu } } }];
  return { metadata: { labels: { app: "till" } }, spec: { containers } };
}

export function till({ cpu = "250m", image = "till:1", replicas = 2 } = {}, metadata = {}) {
  const spec = { replicas, template: template({ cpu, image }) };
  return apiObject("apps/v1", "Deployment", "till", { spec }, { resourceVersion: undefined, ...metadata });
}

export function replicaSet(number: number, second: number, settings = {}, status = {}) {
  const metadata = {
    creationTimestamp: iso(second),
    annotations: { "deployment.kubernetes.io/revision": String(number) },
    ownerReferences: [{ kind: "Deployment", name: "till", controller: true }],
  };
  return apiObject(
    "apps/v1",
    "ReplicaSet",
    `till-${number}`,
    { spec: { template: template(settings) }, status },
    metadata,
  );
}

export function scaled(second: number, message: string) {
  const involvedObject = { kind: "Deployment", namespace: "depot", name: "till" };
  return { kind: "Event", involvedObject, reason: "ScalingReplicaSet", message, lastTimestamp: iso(second) };
}

export const list = (...items: object[]) => JSON.stringify({ apiVersion: "v1", kind: "List", items }, null, 2);

export function edit(user: string, manager: string, sent: unknown, answer: unknown, verb = "patch"): ExampleRequest {
  return { user, verb, target: "deployments/till", query: `fieldManager=${manager}`, sent, answer };
}

export const created = { ...edit("gitops", "gitops", till(), till(), "create"), code: 201 };

const big = till({ cpu: "25" });
const containers = [{ name: "app", resources: { requests: { cpu: "25" } } }];
const strategic = { spec: { template: { spec: { "$setElementOrder/containers": [{ name: "app" }], containers } } } };
const lastApplied = { annotations: { "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(big) } };
const pointer = "/spec/template/spec/containers/0/resources/requests/cpu";

/** Each raises the CPU request to 25. */
export const WAYS: Record<string, ExampleRequest> = {
  "kubectl set": edit("ada", "kubectl-set", strategic, big),
  "kubectl edit": edit("ada", "kubectl-edit", strategic, big),
  "kubectl apply": edit("ada", "kubectl-client-side-apply", { ...strategic, metadata: lastApplied }, big),
  "kubectl apply --server-side": edit("ada", "kubectl", big, big),
  "kubectl patch --type json": edit("ada", "kubectl-patch", [{ op: "replace", path: pointer, value: "25" }], big),
  "kubectl replace": edit("ada", "kubectl-replace", big, big, "update"),
  "helm upgrade": edit("ada", "helm", strategic, big),
};
