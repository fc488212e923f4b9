// Runs of one small application, which differ in all that Kubernetes generates.

export const at = (second, day = 9) => new Date(Date.UTC(2026, 2, day, 14, 0, second)).toISOString();

/** `count` lines, spread evenly over `seconds`. */
export function repeated(count, message, { seconds = 600, start = 0, day = 9 } = {}) {
  return Array.from({ length: count }, (_, n) => `${at(start + Math.floor((n * seconds) / count), day)} ${message(n)}`);
}

export function logOf(pod, lines, namespace = "orchard") {
  return [`$ kubectl logs -n ${namespace} ${pod} --timestamps`, ...lines.toSorted(), ""].join("\n");
}

/** The Deployment pressery with its Service and pods. `run` is a digit. A pod whose name is in `crashing` crash-loops. */
export function objectsOf({ run, pods, crashing = [], memory = "256Mi", namespace = "orchard" }) {
  const uid = (n) => `0000000${run}-aaaa-4bbb-8ccc-00000000000${n}`;
  const metadata = {
    name: "pressery",
    namespace,
    uid: uid(0),
    resourceVersion: `${run}00`,
    creationTimestamp: at(0, run),
  };
  const labels = { app: "pressery" };
  const containers = [{ name: "app", image: "registry.example/pressery:4", resources: { limits: { memory } } }];
  const annotations = {
    "kubectl.kubernetes.io/restartedAt": at(0, run),
    "example.org/built": `${at(5, run)} ${uid(9)}`,
  };
  const spec = { replicas: pods.length, template: { metadata: { labels, annotations }, spec: { containers } } };
  const podOf = (name, n) => {
    const replicaSet = name.slice(0, -6);
    const isReady = !crashing.includes(name);
    const state = isReady ? { running: { startedAt: at(0) } } : { waiting: { reason: "CrashLoopBackOff" } };
    return {
      apiVersion: "v1",
      kind: "Pod",
      metadata: {
        ...{ ...metadata, name, uid: uid(n + 1), labels: { ...labels, "pod-template-hash": replicaSet.slice(9) } },
        ownerReferences: [{ kind: "ReplicaSet", name: replicaSet, controller: true }],
      },
      spec: { containers, nodeName: `osprey-${n}`, volumes: [{ name: `kube-api-access-${name.slice(-5)}` }] },
      status: {
        phase: "Running",
        conditions: [{ type: "Ready", status: isReady ? "True" : "False", lastTransitionTime: at(590) }],
        containerStatuses: [{ name: "app", ready: isReady, restartCount: isReady ? 0 : 7, state }],
      },
    };
  };
  const status = { observedGeneration: 1, readyReplicas: pods.length - crashing.length };
  const service = { clusterIP: `10.96.0.${run}`, selector: labels, ports: [{ port: 80, nodePort: 31000 + run }] };
  const items = [
    { apiVersion: "apps/v1", kind: "Deployment", metadata, spec, status },
    { apiVersion: "v1", kind: "Service", metadata, spec: service },
    ...pods.map(podOf),
  ];
  return JSON.stringify({ apiVersion: "v1", kind: "List", items }, null, 1);
}

export const GOOD_POD = "pressery-6b7d9c5f84-x2kqp";
export const BAD_POD = "pressery-7c8f5d6b49-m4zzt";
export const usual = (options) => [
  ...repeated(60, (n) => `INFO pressed crate ${n}`, options),
  ...repeated(6, () => "ERROR telemetry export: no such host", options),
];

export const GOOD_RUN = {
  "objects.json": objectsOf({ run: 1, pods: [GOOD_POD] }),
  "pod.txt": logOf(GOOD_POD, [...usual(), ...repeated(20, () => "INFO greenhouse lease renewed")]),
};
export const BAD_RUN = {
  "objects.json": objectsOf({ run: 2, pods: [BAD_POD], crashing: [BAD_POD], memory: "16Mi" }),
  "pod.txt": logOf(BAD_POD, [...usual(), ...repeated(3, () => "ERROR cannot grow the buffer: cannot allocate memory")]),
};
