import { describe, expect, test } from "vitest";
import { analyse } from "../../testing/analyse.ts";
import { clusterOf } from "../../testing/cluster-of.ts";
import { SAMPLES } from "../../testing/samples.ts";
import { scanTexts } from "../../testing/scan-texts.ts";
import { Cluster } from "./cluster.ts";
import { podSettingsOf } from "./pods.ts";
import { podsOf, serviceAt, workloadOf } from "./relations.ts";

const MANIFEST = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: press
spec:
  replicas: 3
  template:
    metadata:
      labels: {app: press, tier: back}
    spec:
      dnsPolicy: Default
      containers:
      - name: app
        image: registry.example/press:1
        livenessProbe:
          tcpSocket: {port: 80}
        securityContext: {runAsUser: 7}
`;
const DESCRIBED = `Name:          press
Namespace:     orchard
Labels:        <none>
Replicas:      2 desired | 2 updated | 2 total | 1 available | 1 unavailable
StrategyType:  RollingUpdate
Pod Template:
  Labels:  app=press
  Containers:
   proxy:
    Image:   registry.example/proxy:9
   app:
    Image:   registry.example/press:2
    Mounts:  <none>
`;
const LIVE = `apiVersion: v1
kind: List
items:
- apiVersion: v1
  kind: Service
  metadata: {name: press, namespace: orchard, resourceVersion: "50"}
  spec:
    clusterIP: 10.96.0.7
    selector:
      app: press
- apiVersion: v1
  kind: Pod
  metadata:
    name: press-6b7d9c5f84-x2kqp
    namespace: orchard
    labels: {app: press}
    ownerReferences: [{kind: ReplicaSet, name: press-6b7d9c5f84, controller: true}]
  spec:
    containers:
    - {name: app, envFrom: [{configMapRef: {name: recipes}}]}
  status: {phase: Pending, podIP: 10.2.0.4}
- apiVersion: v1
  kind: ConfigMap
  metadata: {name: recipes, namespace: orchard, uid: c1}
`;
const APP = "spec.template.spec.containers[1]";

describe("several sources of one object", () => {
  const press = clusterOf(MANIFEST, DESCRIBED).get("Deployment", "orchard", "press")!;

  test("what is live outranks the manifest, which fills in what a description cannot show", () => {
    expect(press.field("spec.replicas")).toMatchObject({ value: 2, source: "describe", fileId: 2, line: 4 });
    expect(press.field(`${APP}.image`)).toMatchObject({ value: "registry.example/press:2", fileId: 2, line: 12 });
    expect(press.field(`${APP}.securityContext.runAsUser`)).toMatchObject({ value: 7, source: "manifest", line: 17 });
    expect(press.manifest!.fields.spec.replicas).toBe(3);
    expect(press.health).toMatchObject({ ok: false, text: "1 of 2 ready" });
  });

  test("what the live object shows to be absent is not filled in", () => {
    expect(press.field(`${APP}.livenessProbe`)).toMatchObject({ value: undefined, known: true, source: "describe" });
    expect([...podSettingsOf(press)!.labels.keys()]).toEqual(["app"]);
  });

  test("a field that no source can show is unknown", () => {
    const alone = clusterOf(DESCRIBED).get("Deployment", "orchard", "press")!;
    expect(alone.knows("spec.template.spec.dnsPolicy")).toBe(false);
    expect(alone.knows("spec.template.spec.containers[0].livenessProbe")).toBe(false);
    expect(alone.knows("metadata.labels.team")).toBe(true);
  });

  test("a static pod's manifest is not live, though it has a UID", () => {
    const manifest = "apiVersion: v1\nkind: Pod\nmetadata:\n  name: etcd\n  uid: 7c1f\n  creationTimestamp: null\n";
    expect(clusterOf(manifest).objects).toMatchObject([{ name: "etcd", live: false }]);
  });

  test("a manifest alone is not live, and has no health", () => {
    expect(clusterOf(MANIFEST).objects).toMatchObject([{ ref: "Deployment/press", live: false, health: undefined }]);
  });
});

test("objects are found by label, owner, reference, address and DNS name", () => {
  const cluster = clusterOf(LIVE, DESCRIBED);
  const [service, pod, configMap, deployment] = cluster.objects;
  expect(podsOf(cluster, service!)).toEqual([pod]);
  expect(podsOf(cluster, deployment!)).toEqual([pod]);
  expect(workloadOf(cluster, pod!)).toBe(deployment);
  expect(cluster.referrersOf(configMap!)).toEqual([pod]);
  expect(cluster.atAddress("10.2.0.4")).toEqual([pod]);
  for (const host of ["press", "press.orchard", "press.orchard.svc.cluster.local.", "a.press", "10.96.0.7"])
    expect(serviceAt(cluster, host, "orchard")?.name, host).toBe("press");
  expect(serviceAt(cluster, "press", "cellar")).toBeUndefined();
});

describe("absence needs a full list", () => {
  const TABLE = `NAME    TYPE        CLUSTER-IP   EXTERNAL-IP   PORT(S)   AGE
press   ClusterIP   10.96.0.7    <none>        80/TCP    4d
`;

  test.each([
    ["shown", `$ kubectl get svc -n orchard -o wide\n${TABLE}`],
    ["shown", "$ kubectl -n orchard get services\nNo resources found in orchard namespace.\n"],
    [
      "shown",
      '{"kind":"ServiceList","apiVersion":"v1","items":[{"metadata":{"name":"a","namespace":"orchard","uid":"1"},"spec":{}}]}',
    ],
    ["shown", `$ kubectl get svc,po,cm -A -o yaml\n${LIVE}`],
    ["likely", LIVE],
    [undefined, `$ kubectl get svc -n cellar\n${TABLE}`],
    [undefined, `$ kubectl get svc -n orchard -l app=press\n${TABLE}`],
    [undefined, `$ kubectl get svc press -n orchard\n${TABLE}`],
    [undefined, `$ kubectl get svc -n orchard | head -2\n${TABLE}`],
    [undefined, `$ kubectl get svc -n orchard\n${TABLE}...\n`],
  ])("%s: %s", (certainty, text) => {
    expect(clusterOf(text).lacks("Service", "orchard", "sorter")?.certainty).toBe(certainty);
  });

  test("a manifest that the list lacks was not applied", () => {
    const manifest = "apiVersion: v1\nkind: Service\nmetadata:\n  name: sorter\n";
    const cluster = clusterOf(manifest, `$ kubectl get svc -n orchard\n${TABLE}`);
    expect(cluster.list("Service").map(({ name }) => name)).toEqual(["press"]);
    expect(cluster.everSeen).toHaveLength(2);
  });
});

describe("audited writes", () => {
  const atUs = (second) => Date.UTC(2026, 2, 5, 10, 0, second) * 1000;
  const service = (app, resourceVersion) => ({
    kind: "Service",
    metadata: { name: "press", resourceVersion },
    spec: { selector: { app } },
  });
  const record = (second, verb, more) =>
    JSON.stringify({
      kind: "Event",
      apiVersion: "audit.k8s.io/v1",
      auditID: `id-${second}`,
      stage: "ResponseComplete",
      verb,
      user: { username: "mira" },
      sourceIPs: ["10.8.0.2"],
      userAgent: "kubectl/v1.33.0",
      objectRef: { resource: "services", namespace: "orchard", name: "press" },
      responseStatus: { code: 200 },
      stageTimestamp: new Date(atUs(second) / 1000).toISOString(),
      ...more,
    });
  const AUDIT = [
    record(10, "create", { responseObject: service("old", "10") }),
    record(15, "get", { responseObject: service("old", "10") }),
    record(20, "patch", {
      requestObject: { spec: { selector: { app: "new" } } },
      responseObject: service("new", "60"),
    }),
    record(30, "patch", { requestURI: "/api/v1/x?dryRun=All", responseObject: service("tried", "60") }),
    record(40, "delete", { responseStatus: { code: 403, message: "forbidden" } }),
  ].join("\n");
  const selected = (cluster) => cluster.get("Service", "orchard", "press")?.fields.spec.selector.get("app");

  test("each write is a revision with its request, and only those that took effect count", () => {
    const cluster = clusterOf(AUDIT, AUDIT);
    const { revisions } = cluster.objects[0]!;
    expect(revisions.map(({ tookEffect }) => tookEffect)).toEqual([true, true, false, false]);
    expect(revisions[1]).toMatchObject({
      line: 3,
      timeUs: atUs(20),
      sent: { spec: { selector: { app: "new" } } },
      request: {
        verb: "patch",
        user: "mira",
        sourceAddress: "10.8.0.2",
        userAgent: "kubectl/v1.33.0",
        patchType: "merge",
      },
    });
    expect([5, 15, 25, 50].map((second) => selected(cluster.at(atUs(second))))).toEqual([
      undefined,
      "old",
      "new",
      "new",
    ]);
  });

  test("a snapshot stands before a write with a higher version, and otherwise last", () => {
    expect(selected(clusterOf(AUDIT, LIVE))).toBe("new");
    expect(selected(clusterOf(AUDIT, LIVE.replace('"50"', '"70"')))).toBe("press");
  });

  test("at Metadata level the request is kept, and the result is unknown", () => {
    const [object] = clusterOf(record(20, "patch", {})).objects;
    expect(object).toMatchObject({ ref: "Service/orchard/press", isOutdated: true });
    expect(object!.knows("spec.selector")).toBe(false);
  });

  test("a deleted object is gone at capture, and there before", () => {
    const cluster = clusterOf(`${AUDIT}\n${record(50, "delete", {})}`);
    expect([selected(cluster.at(atUs(45))), selected(cluster)]).toEqual(["new", undefined]);
  });
});

test.each([
  ["Ready", "False", false],
  ["Ready", "True", true],
  ["Degraded", "True", false],
  ["UpdateAvailable", "False", undefined],
])("a custom object whose %s is %s has the health %s", (type, status, ok) => {
  const text = `apiVersion: example.org/v1\nkind: Crate\nmetadata: {name: a}\nstatus:\n  conditions:\n  - {type: ${type}, status: "${status}"}\n`;
  expect(clusterOf(text).objects[0]!.health?.ok).toBe(ok);
});

test("a custom kind with a well-known name is kept apart", () => {
  const cluster = clusterOf(`${LIVE}---\napiVersion: serving.example/v1\nkind: Service\nmetadata: {name: press}\n`);
  expect(cluster.objects.map(({ kind }) => kind)).toContain("Service.serving.example");
  expect(cluster.list("Service")).toHaveLength(1);
});

test("a snapshot's entry leads to its object and field", () => {
  const { table, cluster } = analyse({ first: DESCRIBED, second: LIVE });
  const sources = [...table.extras.values()].map(({ field }) => cluster.sourceOf(field!)!);
  expect(sources.map(({ object, path }) => `${object.kind} ${path}`)).toEqual(["Pod status.phase"]);
});

test("a summary that was made while scanning is what the stored fields give", () => {
  const secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: key, uid: s1}\ndata: {a: aHVzaA==}\n";
  const namesake = "apiVersion: serving.knative.dev/v1\nkind: Service\nmetadata: {name: press, uid: k1}\nspec: {}\n";
  const unkept = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: forms, labels: {fieldsV1: a, app: b}}\n";
  const inputs = [...SAMPLES.map(({ text }) => [text]), [MANIFEST, DESCRIBED, LIVE], [secret, namesake, unkept]];
  const tables = inputs.map((texts) => scanTexts({ ...texts }).table.objects);
  expect(tables.flatMap(({ digests }) => digests.filter(Boolean)).length).toBeGreaterThan(30);
  for (const table of tables) {
    expect([...Cluster.of(table).summaries()]).toEqual([...Cluster.of({ ...table, digests: [] }).summaries()]);
  }
});

test("an item that stands wholly on the last line of the one before is an object too", () => {
  const pod = (name: string) => ({ apiVersion: "v1", kind: "Pod", metadata: { name }, status: { phase: "Pending" } });
  const items = `${JSON.stringify(pod("first"), null, 2)}, ${JSON.stringify(pod("second"))}`;
  const cluster = clusterOf(`{\n"apiVersion": "v1",\n"kind": "List",\n"items": [\n${items}\n]\n}\n`);
  expect(cluster.objects.map(({ name }) => name)).toEqual(["first", "second"]);
});
