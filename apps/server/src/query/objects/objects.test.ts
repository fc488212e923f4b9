import { expect, test } from "vitest";
import { indexOf } from "../../testing/index-of.ts";
import { SMALL_CLUSTER } from "../testing/small-cluster.ts";
import { read } from "../testing/small-incident.ts";

const index = await indexOf(SMALL_CLUSTER);
const names = async (query) => (await read(index, "objects", query)).objects.map(({ name }) => name);
const refs = async (query) => (await read(index, "objects", query)).objects.map(({ ref }) => ref).sort();
const open = (object, more = {}) => read(index, "object", { object, ...more });
const textOf = ({ yaml }) => yaml.map(({ text }) => text).join("\n");

test("unhealthy objects come first, and a kind has kubectl's columns", async () => {
  const all = await read(index, "objects", {});
  expect(all.objects.map(({ health }) => health?.ok === false)).toEqual([true, true, true, false, false, false, false]);
  expect(all).toMatchObject({ total: 7, captured: 8, columns: [] });
  const pods = await read(index, "objects", { kind: "po" });
  expect(pods.kinds).toEqual(all.kinds);
  expect(pods.kinds).toContainEqual({ kind: "Pod", total: 3, unhealthy: 1 });
  expect(pods.columns).toEqual(["READY", "STATUS", "RESTARTS", "NODE"]);
  expect(pods.objects[0]?.cells).toContainEqual({ column: "STATUS", text: "CrashLoopBackOff" });
});

test("numbers sort as numbers, and pages follow each other", async () => {
  expect(await names({ kind: "Pod", sort: "name" })).toEqual(["gate-0", "till-2", "till-10"]);
  expect(await names({ kind: "Pod", sort: "restarts", descending: true })).toEqual(["till-2", "till-10", "gate-0"]);
  expect([...(await names({ limit: 4 })), ...(await names({ offset: 4 }))]).toEqual(await names({}));
});

test.each([
  [{ search: "POD alder" }, ["Pod/depot/till-10", "Pod/edge/gate-0"]],
  [{ search: "jammed" }, ["Hopper/edge/north"]],
  [{ label: "app=gate" }, ["Pod/edge/gate-0"]],
  [{ health: "healthy" }, ["Pod/depot/till-10", "Pod/edge/gate-0"]],
  [{ notNamespace: "depot" }, ["Hopper/edge/north", "Pod/edge/gate-0"]],
  [{ node: "alder", related: true }, ["Pod/depot/till-10", "Pod/edge/gate-0"]],
  [{ pod: "till-2" }, ["Pod/depot/till-2"]],
  [{ pod: "till-2", related: true }, ["ConfigMap/depot/rates", "Pod/depot/till-2", "StatefulSet/depot/till"]],
  [{ q: "Ledger.depot" }, ["ConfigMap/depot/rates"]],
  [{ regex: "^image: .*/gate:" }, ["Pod/edge/gate-0"]],
  [{ file: "audit.log", gone: true }, ["ConfigMap/depot/old", "Service/depot/till"]],
  [{ level: "fatal" }, ["Pod/depot/till-2"]],
  [{ failing: true }, ["Hopper/edge/north", "Pod/depot/till-2", "StatefulSet/depot/till"]],
  [{ to: "2025-03-14T07:00:00Z", namespace: "edge" }, []],
])("%j narrows the objects", async (query, expected) => {
  expect(await refs(query)).toEqual(expected);
});

test("hiding a level hides no object", async () => {
  expect(await refs({ notLevel: "info" })).toEqual(await refs({}));
});

test("each line of an object's YAML leads to the uploaded line that holds it", async () => {
  const { yaml } = await open("pod/depot/till-2");
  const { text, fileId, line } = yaml.find(({ path }) => path === "spec.containers[0].image");
  expect(text.trim()).toBe("image: registry.example/till:4.2");
  expect(index.linesOf(fileId, line, 1)[0]).toContain('"image": "registry.example/till:4.2"');
});

test("an object has its own Events, its owner, and what it names and is named by", async () => {
  const pod = await open("Pod/depot/till-2");
  expect(pod.events).toMatchObject({
    total: 1,
    latest: [{ message: "BackOff: Back-off restarting failed container app" }],
  });
  expect(pod.owners).toMatchObject([{ ref: "StatefulSet/depot/till", health: { ok: false } }]);
  expect(pod.references).toContainEqual(expect.objectContaining({ name: "rates", missing: null }));
  expect(pod.related).toMatchObject([{ relation: "selected-by", objects: [{ ref: "Service/depot/till" }] }]);
  expect((await open("cm/depot/rates")).related).toMatchObject([{ relation: "referred-to-by", total: 3 }]);
  expect((await open("Hopper/edge/north")).conditions).toMatchObject([{ type: "Ready", reason: "Jammed", bad: true }]);
});

test("what a field names is missing only where a full list lacks it", async () => {
  const missingUnder = async (text) => {
    const listed = await indexOf({ "objects.json": SMALL_CLUSTER["objects.json"], "get.txt": text });
    const { references } = await read(listed, "object", { object: "Pod/edge/gate-0" });
    return references.find(({ name }) => name === "rates")?.missing;
  };
  const table = "NAME    DATA   AGE\nother   1      4d\n";
  expect(await missingUnder(`$ kubectl get configmaps -n edge\n${table}`)).toBe("shown");
  expect(await missingUnder(`$ kubectl get configmaps other -n edge\n${table}`)).toBeNull();
});

test("an object opens as it was at a time, or just after a revision", async () => {
  const now = await open("Service/depot/till");
  expect(textOf(now)).not.toContain("till-v2");
  const then = await open("Service/depot/till", { at: "2025-03-14T09:05:00Z" });
  expect(textOf(then)).toContain("app: till-v2");
  expect(then).toMatchObject({ related: [], shownFrom: { request: { user: "release-bot", verb: "update" } } });
  const [first, second] = now.history.revisions;
  expect(textOf(await open("Service/depot/till", { revision: first?.id }))).toBe(textOf(then));
  expect((await open("Service/depot/till", { revision: second?.id })).sent).toBe("spec:\n  selector:\n    app: till\n");
});

test("a deleted object still opens, and an unknown object, revision or time is refused", async () => {
  expect(await open("ConfigMap/depot/old")).toMatchObject({ exists: false, yaml: [], shownFrom: null });
  await expect(open("Pod/edge/till-2")).rejects.toMatchObject({ code: "no-such-object" });
  await expect(open("Pod/depot/till-2", { revision: "9:9" })).rejects.toMatchObject({ code: "no-such-revision" });
  await expect(open("Pod/depot/till-2", { at: "soon" })).rejects.toMatchObject({ code: "invalid-time" });
});

test.each([
  ["spec.containers[0].image", "spec.containers[0].image", "set"],
  ["spec.containers[app].image", "spec.containers[0].image", "set"],
  ["spec.containers[app].resources.limits.memory", "spec.containers[0]", "not-set"],
  ["spec.containers[other].image", "spec.containers", "not-set"],
])("the field %s is found at %s", async (field, path, state) => {
  expect((await open("Pod/depot/till-2", { field })).field).toMatchObject({ path, state });
});

test("a pod's panel has its object, and a log for the current run and for the one before", async () => {
  const { objects, logs } = await read(index, "resource", { resource: "pod/depot/till-2" });
  expect(objects).toMatchObject([{ ref: "Pod/depot/till-2" }]);
  expect(logs).toMatchObject([
    { container: "app", previous: false, entries: 1 },
    { container: "app", previous: true, entries: 2 },
  ]);
  const { entries } = await read(index, "entries", {
    file: logs[1].fileIds.map(String),
    component: logs[1].components,
  });
  expect(entries.at(-1)?.message).toContain("no route to the ledger");
});

test("in a paste, the output of kubectl logs is a pod's log, and that of describe is not", async () => {
  const paste = await indexOf({
    "paste.txt": `$ kubectl describe pod till-2 -n depot
Events:
  Type     Reason   Age   From     Message
  ----     ------   ----  ----     -------
  Warning  BackOff  2m    kubelet  Back-off restarting failed container app
$ kubectl logs till-2 -n depot --previous
2025-03-14T09:18:01Z FATAL no route to the ledger
`,
  });
  const { logs } = await read(paste, "resource", { resource: "pod/depot/till-2" });
  expect(logs).toMatchObject([{ container: null, previous: true, entries: 1 }]);
});
