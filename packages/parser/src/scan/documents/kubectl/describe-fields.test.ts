import { expect, test } from "vitest";
import { clusterOf } from "../../../testing/cluster-of.ts";
import { read, sample } from "../testing/read.ts";

const DESCRIBED = sample("describe-kinds-1.33.txt");
const cluster = clusterOf(DESCRIBED);
const LINES = DESCRIBED.split("\n");
const APP = "spec.template.spec.containers[0]";

/** Kind, path, value, and a text on the field's line. */
const FIELDS = [
  ["Deployment", "spec.selector.matchExpressions", [{ key: "tier", operator: "In", values: ["a", "b"] }], "Selector"],
  ["Deployment", "status.availableReplicas", 1, "Replicas"],
  ["Deployment", `${APP}.ports[1]`, { name: "admin", containerPort: 9090, protocol: "TCP" }, "Ports"],
  ["Deployment", `${APP}.resources.limits.memory`, "64Mi", "memory"],
  [
    "Deployment",
    `${APP}.livenessProbe.httpGet`,
    { scheme: "HTTPS", host: null, port: "admin", path: "/up" },
    "Liveness",
  ],
  ["Deployment", `${APP}.readinessProbe.failureThreshold`, 4, "Readiness"],
  ["Deployment", `${APP}.startupProbe`, undefined, "app:"],
  ["Deployment", `${APP}.envFrom[0].configMapRef`, { name: "recipes", optional: true }, "recipes"],
  ["Deployment", `${APP}.env[0].value`, "cellar:5432", "STORE"],
  ["Deployment", `${APP}.env[1].valueFrom.secretKeyRef`, { name: "keys", key: "gate", optional: false }, "GATE"],
  [
    "Deployment",
    `${APP}.volumeMounts[0]`,
    { name: "crates", mountPath: "/crates", readOnly: true, subPath: "x" },
    "/crates",
  ],
  ["Deployment", "spec.template.spec.volumes[0].persistentVolumeClaim.claimName", "crates", "ClaimName"],
  ["Deployment", "spec.template.spec.nodeSelector.disk", "fast", "Node-Selectors"],
  ["Deployment", "spec.template.spec.tolerations[1]", { operator: "Exists" }, "op=Exists"],
  ["Job", "status.failed", 3, "Pods Statuses"],
  [
    "Service",
    "spec.ports[1]",
    { name: "admin", port: 9090, protocol: "UDP", targetPort: "admin", nodePort: 30900 },
    "admin",
  ],
  ["Service", "spec.selector.app", "press", "Selector"],
  ["Endpoints", "subsets[0].notReadyAddresses", [{ ip: "10.2.0.5" }], "NotReady"],
  ["EndpointSlice", "endpoints[1].conditions.ready", false, "Ready"],
  ["Node", "spec.taints[0]", { key: "crop", value: "quince", effect: "NoSchedule" }, "Taints"],
  ["Node", "status.allocatable.cpu", "3900m", "cpu"],
  ["Node", "printed.requests.memory", "900Mi", "memory"],
  [
    "PersistentVolume",
    "spec.nodeAffinity.required.nodeSelectorTerms[0].matchExpressions[0].values",
    ["a", "b"],
    "Term 0",
  ],
  ["PersistentVolume", "spec.accessModes", ["ReadWriteOnce", "ReadOnlyMany"], "Access Modes"],
  ["StorageClass", "volumeBindingMode", "WaitForFirstConsumer", "VolumeBindingMode"],
  ["ResourceQuota", 'status.used["requests.cpu"]', "950m", "requests.cpu"],
  ["ConfigMap", 'data["start.sh"]', "kubectl get pods\n\n  exec press", "start.sh"],
  ["Secret", "data.gate", "(blanked)", "gate"],
  ["ServiceAccount", "imagePullSecrets[0].name", "pull", "pull"],
  ["NetworkPolicy", "spec.ingress[0].from[0].podSelector.matchLabels", { app: "sorter" }, "PodSelector"],
  ["NetworkPolicy", "spec.ingress[1].ports", [], "---"],
  ["NetworkPolicy", "spec.ingress[1].from[0].ipBlock.cidr", "10.9.0.0/16", "CIDR"],
  ["NetworkPolicy", "spec.egress", [], "Allowing egress"],
  ["Ingress", "spec.rules[0].http.paths[1].backend.service", { name: "sorter", port: { name: "web" } }, "/sort"],
  ["PodDisruptionBudget", "status.disruptionsAllowed", 0, "Allowed"],
  ["HorizontalPodAutoscaler", "spec.scaleTargetRef", { kind: "Deployment", name: "press" }, "Reference"],
  ["ValidatingWebhookConfiguration", "webhooks[0].clientConfig.service.port", 443, "Port"],
  ["ValidatingWebhookConfiguration", "webhooks[0].rules[0].operations", ["CREATE", "UPDATE"], "Operations"],
  ["Crate", "status.conditions[1].type", "Ready", "Type"],
] as const;

test.each(FIELDS)("a described %s gives %s at its line", (kind, path, value, text) => {
  const field = cluster.list(kind)[0]!.field(path);
  expect(field.value).toEqual(value);
  expect(field.known).toBe(true);
  expect(LINES[field.line - 1]).toContain(text);
});

test("conditions give the health of any described kind", () => {
  const unhealthy = cluster.objects.filter(({ health }) => health?.ok === false);
  expect(unhealthy.map(({ kind, health }) => `${kind}: ${health!.text}`)).toEqual([
    "Deployment: 1 of 2 ready",
    "HorizontalPodAutoscaler: ScalingActive is False (FailedGetResourceMetric)",
    "Crate: Ready is False (Rotten)",
  ]);
});

test("CRLF, indentation and a title change no field", () => {
  const messy = clusterOf(`What I see\n${DESCRIBED.replace(/^(?=.)/gm, "    ").replaceAll("\n", "\r\n")}`);
  expect(messy.objects.map(({ value }) => value)).toEqual(cluster.objects.map(({ value }) => value));
});

test("a log that follows a ConfigMap which was cut short is still a log", () => {
  const text = "Name:  recipes\nLabels:  <none>\n\nData\n====\na:\n----\nb\nI0305 10:11:12.332041 1 main.go:40] up\n";
  expect(read(text).bodies).toEqual(["up"]);
});

test("tables fill the same paths, and leave unknown what they do not print", () => {
  const tables = clusterOf(`$ kubectl get all -A --show-labels
NAMESPACE   NAME            TYPE       CLUSTER-IP   EXTERNAL-IP   PORT(S)        AGE   LABELS
orchard     service/press   NodePort   10.96.0.7    <none>        80:30080/TCP   4d    app=press

NAMESPACE   NAME                     READY   AGE   LABELS
orchard     statefulset.apps/cellar  1/3     4d    <none>
$ kubectl get crates -n orchard
NAME    RIPE    AGE
first   False   2m
`);
  const [service, set, crate] = tables.objects;
  expect(service!.field("spec.ports[0].nodePort")).toMatchObject({ value: 30080, line: 3 });
  expect([service!.labels.get("app"), service!.knows("spec.selector")]).toEqual(["press", false]);
  expect(set).toMatchObject({ ref: "StatefulSet/orchard/cellar", health: { ok: false, text: "1 of 3 ready" } });
  expect(crate!.columns.get("RIPE")).toBe("False");
});
