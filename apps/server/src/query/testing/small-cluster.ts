const list = (...items: object[]): string => `${JSON.stringify({ apiVersion: "v1", kind: "List", items }, null, 2)}\n`;

function live(apiVersion: string, ref: string, fields: object, metadata = {}): object {
  const [kind, namespace, name] = ref.split("/");
  const created = { resourceVersion: "7", creationTimestamp: "2025-03-14T08:00:00Z" };
  return { apiVersion, kind, metadata: { name, namespace, ...created, ...metadata }, ...fields };
}

const template = (app: string, nodeName?: string): object => ({
  nodeName,
  containers: [{ name: "app", image: `registry.example/${app}:4.2`, envFrom: [{ configMapRef: { name: "rates" } }] }],
});

function pod(ref: string, app: string, node: string, restartCount: number, waiting?: string): object {
  const state = waiting ? { waiting: { reason: waiting } } : { running: { startedAt: "2025-03-14T08:01:00Z" } };
  const status = {
    phase: "Running",
    conditions: [{ type: "Ready", status: waiting ? "False" : "True", lastTransitionTime: "2025-03-14T09:20:00Z" }],
    containerStatuses: [{ name: "app", ready: !waiting, restartCount, state }],
  };
  const ownerReferences = [{ kind: "StatefulSet", name: app, controller: true }];
  return live("v1", `Pod/${ref}`, { spec: template(app, node), status }, { labels: { app }, ownerReferences });
}

export function auditRecord(time: string, verb: string, objectRef: object, bodies = {}): string {
  const stamp = `2025-03-14T${time}.000000Z`;
  return JSON.stringify({
    ...{ kind: "Event", apiVersion: "audit.k8s.io/v1", level: "RequestResponse", auditID: `id-${time}` },
    ...{ stage: "ResponseComplete", requestURI: "/api/v1", verb, user: { username: "release-bot" }, objectRef },
    ...{ responseStatus: { code: 200 }, ...bodies, requestReceivedTimestamp: stamp, stageTimestamp: stamp },
  });
}

const service = (app: string, resourceVersion: string): object =>
  live("v1", "Service/depot/till", { spec: { type: "ClusterIP", selector: { app } } }, { resourceVersion });
const ofService = { resource: "services", namespace: "depot", name: "till", apiVersion: "v1" };
const cri = (time: string, text: string): string => `2025-03-14T${time}.000000000Z stdout F ${text}\n`;
const LOGS = "pods/depot_till-2_5d1c7e52-93ab-4c60-8f17-2be04a9d6c31/app";

/** In depot, till-2 crash-loops, a Service's selector was edited twice, and a ConfigMap was deleted. */
export const SMALL_CLUSTER = {
  "objects.json": list(
    pod("depot/till-10", "till", "alder", 9),
    pod("depot/till-2", "till", "birch", 10, "CrashLoopBackOff"),
    pod("edge/gate-0", "gate", "alder", 0),
    live("apps/v1", "StatefulSet/depot/till", {
      spec: { replicas: 2, template: { metadata: { labels: { app: "till" } }, spec: template("till") } },
      status: { replicas: 2, readyReplicas: 1 },
    }),
    service("till", "9"),
    live("v1", "ConfigMap/depot/rates", { data: { upstream: "ledger.depot:5432" } }),
    live("example.com/v1", "Hopper/edge/north", {
      status: { conditions: [{ type: "Ready", status: "False", reason: "Jammed" }] },
    }),
  ),
  "events.txt": `$ kubectl get events -n depot
LAST SEEN   TYPE      REASON    OBJECT        MESSAGE
2m          Warning   BackOff   pod/till-2    Back-off restarting failed container app
3m          Normal    Pulled    pod/till-10   Container image already present on machine
`,
  "audit.log": `${[
    auditRecord("09:00:00", "update", ofService, { responseObject: service("till-v2", "8") }),
    auditRecord("09:10:00", "patch", ofService, {
      requestObject: { spec: { selector: { app: "till" } } },
      responseObject: service("till", "9"),
    }),
    auditRecord("09:15:00", "delete", { resource: "configmaps", namespace: "depot", name: "old", apiVersion: "v1" }),
  ].join("\n")}\n`,
  [`${LOGS}/9.log`]: cri("09:18:00", "starting") + cri("09:18:01", "FATAL no route to the ledger"),
  [`${LOGS}/10.log`]: cri("09:19:00", "starting again"),
};
