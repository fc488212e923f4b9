// Builds the call checks' examples: in the namespace depot, till calls stock.
import type { Files } from "../check.ts";
import { apiObject } from "../examples.ts";

export const STOCK_IP = "10.96.4.7";
export const REFUSED = `dial tcp ${STOCK_IP}:8080: connect: connection refused`;
export const TIMED_OUT = `dial tcp ${STOCK_IP}:8080: i/o timeout`;

export function podName(workload: string): string {
  return `${workload}-6d5f8c7b9-x2k4q`;
}

interface Settings {
  container?: object;
  spec?: object;
  replicas?: number;
  crashes?: boolean;
}

/** A Deployment and its pod, labelled app=NAME. */
export function workload(name: string, { container, spec: more, replicas = 1, crashes }: Settings = {}): object[] {
  const labels = { app: name };
  const ports = [{ name: "http", containerPort: 8080 }];
  const spec = { containers: [{ name: "app", image: `registry.example/${name}:4.2`, ports, ...container }], ...more };
  const wanted = { replicas, selector: { matchLabels: labels }, template: { metadata: { labels }, spec } };
  const state = crashes ? { waiting: { reason: "CrashLoopBackOff" } } : { running: {} };
  const status = { phase: "Running", containerStatuses: [{ name: "app", ready: !crashes, state }] };
  const ownerReferences = [{ kind: "ReplicaSet", name: `${name}-6d5f8c7b9`, controller: true }];
  const counts = { observedGeneration: 1, replicas, readyReplicas: crashes ? 0 : replicas };
  return [
    apiObject("apps/v1", "Deployment", name, { spec: wanted, status: counts }),
    ...(replicas > 0 ? [apiObject("v1", "Pod", podName(name), { spec, status }, { labels, ownerReferences })] : []),
  ];
}

export function service(name: string, spec: object = {}, port: object = {}): object {
  const ports = [{ port: 8080, targetPort: 8080, protocol: "TCP", ...port }];
  const clusterIP = name === "stock" ? STOCK_IP : undefined;
  return apiObject("v1", "Service", name, { spec: { clusterIP, selector: { app: name }, ports, ...spec } });
}

export function withEnv(env: Record<string, string>): Settings {
  return { container: { env: Object.entries(env).map(([name, value]) => ({ name, value })) } };
}

/** A pod's log, with a line every five seconds. */
export function logOf(workloadName: string, lines: string[]): Files {
  const timed = lines.map((line, at) => `${new Date(Date.UTC(2024, 5, 11, 8, 0, 5 * at)).toISOString()} ${line}\n`);
  return {
    [`${workloadName}.txt`]: `$ kubectl logs -n depot ${podName(workloadName)} --timestamps\n${timed.join("")}`,
  };
}

export function failing(workloadName: string, error: string, count = 4): Files {
  return logOf(workloadName, new Array(count).fill(`ERROR request failed: ${error}`));
}

/** A full list of the objects. */
export function listed(...objects: (object | object[])[]): Files {
  const list = JSON.stringify({ apiVersion: "v1", kind: "List", items: objects.flat() }, null, 2);
  return { "objects.txt": `$ kubectl get deployments,pods,services -n depot -o json\n${list}\n` };
}

/** till and its Service, the objects, and the error in till's log. */
export function tillFails(error: string, objects: (object | object[])[], till: Settings = {}): Files {
  return { ...listed(workload("till", till), service("till"), ...objects), ...failing("till", error) };
}

/** A database and its Service. */
export function database(name: string, port: number, settings: Settings = {}): object[] {
  const container = { ports: [{ containerPort: port }] };
  return [...workload(name, { container, ...settings }), service(name, {}, { port, targetPort: port })];
}

export const STOCK = [workload("stock"), service("stock")];

/** till is set to call the address, and one more that leads nowhere and that it never uses. */
export function calling(address: string, error: string, ...more: object[][]): Files {
  return tillFails(error, [...STOCK, ...more], withEnv({ STOCK_ADDR: address, HELP_ADDR: "help-desk:80" }));
}
