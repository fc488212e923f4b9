import { hash } from "node:crypto";
import { closeSync, openSync, writeSync } from "node:fs";
import { seededRandom } from "./measure.ts";

const START_MS = Date.UTC(2026, 2, 12);
const SINCE = "2026-03-11T08:00:00Z";
const REPLICAS = 10;

/** Writes pieces until the file has the size. */
function writeUpTo(file: string, bytes: number, pieceAt: (position: number) => string, end = ""): string {
  const descriptor = openSync(file, "w");
  for (let position = 0, written = 0; written < bytes; position++) written += writeSync(descriptor, pieceAt(position));
  writeSync(descriptor, end);
  closeSync(descriptor);
  return file;
}

function uidOf(name: string): string {
  return hash("md5", name).replace(/^(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-a$4-");
}

/** A Deployment's pod with a sidecar, and the defaults that the API server fills in. One in 500 is crashing. */
function podOf(number: number): object {
  const appNumber = Math.floor(number / REPLICAS);
  const [app, revision] = [`app${appNumber}`, `6d4f${String(appNumber).replace(/[013]/g, "b").padStart(6, "c")}`];
  const name = `${app}-${revision}-x7k2${"bcdfghjklm"[number % REPLICAS]}`;
  const ready = number % 500 !== 499;
  const podIP = `10.${64 + (number >> 16)}.${(number >> 8) & 255}.${number & 255}`;
  const hostIP = `10.0.${(number % 400) >> 8}.${(number % 400) & 255}`;
  const names = ["app", "proxy"];
  const token = { mountPath: "/var/run/secrets/kubernetes.io/serviceaccount", name: "kube-api-access", readOnly: true };
  const containers = names.map((container, at) => ({
    env: Array.from({ length: 6 }, (_, setting) => ({ name: `SETTING_${setting}`, value: `${app}-value-${setting}` })),
    image: `registry.example.com/${at === 0 ? app : container}:1.4.2`,
    imagePullPolicy: "IfNotPresent",
    name: container,
    ports: [{ containerPort: 8080 + at, name: `http-${container}`, protocol: "TCP" }],
    readinessProbe: {
      failureThreshold: 3,
      httpGet: { path: "/ready", port: 8080 + at, scheme: "HTTP" },
      periodSeconds: 10,
    },
    resources: { limits: { memory: "512Mi" }, requests: { cpu: "100m", memory: "256Mi" } },
    terminationMessagePath: "/dev/termination-log",
    terminationMessagePolicy: "File",
    volumeMounts: [token],
  }));
  const sources = [
    { serviceAccountToken: { expirationSeconds: 3607, path: "token" } },
    { configMap: { items: [{ key: "ca.crt", path: "ca.crt" }], name: "kube-root-ca.crt" } },
  ];
  const owner = {
    apiVersion: "apps/v1",
    controller: true,
    kind: "ReplicaSet",
    name: `${app}-${revision}`,
    uid: uidOf(app),
  };
  return {
    apiVersion: "v1",
    kind: "Pod",
    metadata: {
      creationTimestamp: SINCE,
      generateName: `${owner.name}-`,
      labels: { app, "pod-template-hash": revision },
      name,
      namespace: `team-${appNumber % 200}`,
      ownerReferences: [owner],
      resourceVersion: String(100_000 + number),
      uid: uidOf(name),
    },
    spec: {
      containers,
      dnsPolicy: "ClusterFirst",
      nodeName: `node-${number % 400}`,
      restartPolicy: "Always",
      serviceAccountName: "default",
      tolerations: ["not-ready", "unreachable"].map((taint) => ({
        effect: "NoExecute",
        key: `node.kubernetes.io/${taint}`,
        operator: "Exists",
        tolerationSeconds: 300,
      })),
      volumes: [{ name: token.name, projected: { defaultMode: 420, sources } }],
    },
    status: {
      conditions: ["Initialized", "Ready", "ContainersReady", "PodScheduled"].map((type) => ({
        lastProbeTime: null,
        lastTransitionTime: SINCE,
        status: ready || !type.endsWith("Ready") ? "True" : "False",
        type,
      })),
      containerStatuses: containers.map((container) => ({
        containerID: `containerd://${hash("sha256", name + container.name)}`,
        image: container.image,
        imageID: `${container.image.split(":")[0]}@sha256:${hash("sha256", container.image)}`,
        name: container.name,
        ready,
        restartCount: ready ? 0 : 12,
        state: ready ? { running: { startedAt: SINCE } } : { waiting: { reason: "CrashLoopBackOff" } },
      })),
      hostIP,
      phase: "Running",
      podIP,
      podIPs: [{ ip: podIP }],
      qosClass: "Burstable",
      startTime: SINCE,
    },
  };
}

/** In kubectl's style: a list is not indented under its key, and only text that looks like something else is quoted. */
function yamlLines(value: unknown): string[] {
  if (Array.isArray(value))
    return value.flatMap((item) => yamlLines(item).map((line, at) => (at ? "  " : "- ") + line));
  return Object.entries(value as object).flatMap(([key, field]) => {
    if (typeof field === "string") return `${key}: ${/^(\d+|True|False|.*Z)$/.test(field) ? `"${field}"` : field}`;
    if (typeof field !== "object" || field === null) return `${key}: ${field}`;
    return [`${key}:`, ...yamlLines(field).map((line) => (Array.isArray(field) ? line : `  ${line}`))];
  });
}

/** `kubectl get pods -A -o yaml` */
export function writePodsYaml(file: string, bytes: number): string {
  const itemAt = (at: number): string =>
    `${at ? "" : "apiVersion: v1\nitems:\n"}${yamlLines([podOf(at)]).join("\n")}\n`;
  return writeUpTo(file, bytes, itemAt, 'kind: List\nmetadata:\n  resourceVersion: ""\n');
}

/** `kubectl get pods -A -o json` */
export function writePodsJson(file: string, bytes: number): string {
  const itemAt = (at: number): string =>
    (at ? ",\n" : '{\n    "apiVersion": "v1",\n    "items": [\n') +
    JSON.stringify(podOf(at), null, 4).replace(/^/gm, " ".repeat(8));
  return writeUpTo(file, bytes, itemAt, '\n    ],\n    "kind": "List"\n}\n');
}

/** A container's log as the runtime writes it. One record in ten has a Java stack trace of 42 lines. */
export function writeJavaLog(file: string, bytes: number): string {
  const random = seededRandom(5);
  const frames = (layer: string, count: number): string[] =>
    Array.from(
      { length: count },
      (_, at) => `\tat com.example.${layer}.Step${at}.handle(Step${at}.java:${40 + at * 7})`,
    );
  return writeUpTo(file, bytes, (position) => {
    const time = new Date(START_MS + position * 20).toISOString();
    const order = Math.floor(random() * 1e6);
    const head = (level: string): string =>
      `${time} ${level} 1 --- [nio-8080-exec-${position % 9}] c.e.orders.OrderService :`;
    const lines =
      random() < 0.1
        ? [
            `${head("ERROR")} Could not save order ${order}`,
            `java.lang.IllegalStateException: No connection for order ${order}`,
            ...frames("orders", 28),
            `Caused by: java.sql.SQLTransientConnectionException: Request timed out after ${30_000 + (order % 90)}ms`,
            ...frames("pool", 11),
            "\t... 28 more",
          ]
        : [`${head(" INFO")} Saved order ${order} in ${order % 300} ms`];
    return lines.map((line, at) => `${time.slice(0, -1)}${String(at).padStart(6, "0")}Z stdout F ${line}\n`).join("");
  });
}
