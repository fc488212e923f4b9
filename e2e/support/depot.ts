// A Service that loses its pods to an edit of its selector, among harmless edits.
const metadata = (name: string, more = {}) => ({ name, namespace: "depot", uid: `uid-${name}`, ...more });
const service = (app: string) => ({
  apiVersion: "v1",
  kind: "Service",
  metadata: metadata("till"),
  spec: { clusterIP: "10.96.0.31", selector: { app }, ports: [{ port: 80, targetPort: 8080 }] },
});
const pod = {
  apiVersion: "v1",
  kind: "Pod",
  metadata: metadata("till-0", { labels: { app: "till" }, creationTimestamp: "2026-03-09T14:00:00Z" }),
  spec: { containers: [{ name: "app", image: "till:1", ports: [{ containerPort: 8080 }] }] },
  status: {
    phase: "Running",
    conditions: [{ type: "Ready", status: "True" }],
    containerStatuses: [{ name: "app", ready: true, state: { running: {} } }],
  },
};

const statefulSet = {
  apiVersion: "apps/v1",
  kind: "StatefulSet",
  metadata: metadata("till"),
  spec: { replicas: 1, template: { metadata: { labels: { app: "till" } }, spec: pod.spec } },
  status: { replicas: 1, readyReplicas: 1 },
};

function record(second: number, username: string, verb: string, target: string, code: number, bodies = {}): string {
  const [resource, name, subresource] = target.split("/");
  return JSON.stringify({
    kind: "Event",
    apiVersion: "audit.k8s.io/v1",
    auditID: `request-${second}`,
    stage: "ResponseComplete",
    verb,
    user: { username },
    sourceIPs: ["10.8.0.14"],
    userAgent: "kubectl/v1.34.3",
    objectRef: { resource, namespace: "depot", name, subresource },
    responseStatus: { code },
    ...bodies,
    stageTimestamp: `2026-03-09T14:00:${second}.000000Z`,
  });
}

const selects = { spec: { selector: { app: "till-next" } } };
const AUDIT = [
  record(10, "deploy-pipeline", "create", "services/till", 201, { responseObject: service("till") }),
  record(15, "system:node:alder", "patch", "pods/till-0/status", 200, { responseObject: pod }),
  record(30, "marguerite", "patch", "services/till", 200, {
    requestObject: selects,
    responseObject: service("till-next"),
  }),
  record(40, "bartholomew", "patch", "configmaps/rates", 200),
  record(50, "bartholomew", "delete", "services/till", 403),
];

export const DEPOT = {
  "audit.log": `${AUDIT.join("\n")}\n`,
  "objects.json": JSON.stringify(
    { apiVersion: "v1", kind: "List", items: [statefulSet, pod, service("till-next")] },
    null,
    2,
  ),
};
