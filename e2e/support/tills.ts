function pod(namespace: string, name: string, node: string, restarts: number, state: string): string {
  const app = name.replace(/-\d+$/, "");
  const isReady = state.startsWith("running");
  return `apiVersion: v1
kind: Pod
metadata:
  name: ${name}
  namespace: ${namespace}
  labels: {app: ${app}}
  ownerReferences: [{kind: StatefulSet, name: ${app}, controller: true}]
spec:
  nodeName: ${node}
  containers: [{name: app, envFrom: [{configMapRef: {name: rates}}]}]
status:
  phase: Running
  conditions: [{type: Ready, status: "${isReady ? "True" : "False"}", lastTransitionTime: "2025-03-14T09:20:00Z"}]
  containerStatuses: [{name: app, ready: ${isReady}, restartCount: ${restarts}, state: {${state}}}]
`;
}

function service(app: string, resourceVersion: string): object {
  const metadata = { name: "till", namespace: "depot", resourceVersion };
  return { apiVersion: "v1", kind: "Service", metadata, spec: { selector: { app } } };
}

function audited(clock: string, verb: string, resource: string, name: string, responseObject?: object): string {
  const record = { kind: "Event", apiVersion: "audit.k8s.io/v1", auditID: clock, stage: "ResponseComplete", verb };
  const request = { user: { username: "release-bot" }, objectRef: { resource, namespace: "depot", name } };
  const time = `2025-03-14T${clock}.000000Z`;
  const times = { requestReceivedTimestamp: time, stageTimestamp: time };
  return `${JSON.stringify({ ...record, ...request, responseStatus: { code: 200 }, responseObject, ...times })}\n`;
}

const LOGS = "pods/depot_till-2_5d1c7e52-93ab-4c60-8f17-2be04a9d6c31/app";

/** The pod till-2 crash-loops. Its Service selected other pods from 09:00 to 09:10, and a ConfigMap was deleted. */
export const TILLS = {
  "objects.yaml": [
    pod("depot", "till-10", "alder", 9, "running: {}"),
    pod("depot", "till-2", "birch", 10, "waiting: {reason: CrashLoopBackOff}"),
    pod("edge", "gate-0", "alder", 0, "running: {}"),
    "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: rates, namespace: depot, resourceVersion: '3'}\n",
    "apiVersion: apps/v1\nkind: StatefulSet\nmetadata: {name: till, namespace: depot, resourceVersion: '4'}\n",
  ].join("---\n"),
  "service.json": JSON.stringify(service("till", "9"), null, 2),
  "events.txt": `$ kubectl get events -n depot
LAST SEEN   TYPE      REASON    OBJECT       MESSAGE
2m          Warning   BackOff   pod/till-2   Back-off restarting failed container app
`,
  "audit.log":
    audited("09:00:00", "update", "services", "till", service("till-v2", "8")) +
    audited("09:10:00", "update", "services", "till", service("till", "9")) +
    audited("09:15:00", "delete", "configmaps", "old"),
  [`${LOGS}/9.log`]: "2025-03-14T09:18:00Z stdout F starting\n2025-03-14T09:18:01Z stderr F no route to the ledger\n",
  [`${LOGS}/10.log`]: "2025-03-14T09:19:00Z stdout F starting again\n",
};

export function manyConfigMaps(count: number): Record<string, string> {
  const rows = Array.from({ length: count }, (_, at) => `${`rates-${at}`.padEnd(14)}2      4d\n`);
  return { "get.txt": `$ kubectl get configmaps -n depot\nNAME          DATA   AGE\n${rows.join("")}` };
}
