import { auditLog } from "@klogline/parser/kubernetes/changes/examples";
import { CPU, created, edit, list, secondUs, TILL, till, WAYS } from "@klogline/parser/kubernetes/changes/testing/till";
import { apiObject } from "@klogline/parser/kubernetes/checks/examples";
import { expect, test } from "vitest";
import { indexOf } from "../../testing/index-of.ts";
import { read } from "../testing/small-incident.ts";

const conf = (port: number) => [...Array(20).keys()].map((at) => (at === 9 ? `port ${port}` : `line ${at}`)).join("\n");
const secret = (password: string) => apiObject("v1", "Secret", "login", { data: { password } });
const config = (port: number) => apiObject("v1", "ConfigMap", "rates", { data: { "app.conf": conf(port) } });
const service = (app: string, resourceVersion: string) =>
  list(
    apiObject(
      "v1",
      "Service",
      "gate",
      { spec: { selector: { app } } },
      { resourceVersion, creationTimestamp: "2026-03-09T14:00:15Z" },
    ),
  );

const index = await indexOf({
  "audit.log": auditLog("Request", [
    created,
    WAYS["kubectl set"],
    { ...edit("operator", "", { status: { replicas: 2 } }, till()), target: "deployments/till/status" },
    { user: "bo", verb: "create", target: "configmaps/rates", code: 201, sent: config(80) },
    { user: "bo", verb: "update", target: "configmaps/rates", sent: config(81) },
    { user: "cy", verb: "create", target: "secrets/login", code: 201, sent: secret("aHVudGVyMg==") },
    { user: "cy", verb: "patch", target: "secrets/login", sent: { stringData: { password: "swordfish9" } } },
    {
      user: "cy",
      verb: "patch",
      target: "secrets/login",
      sent: [{ op: "replace", path: "/data/password", value: "b3BlbnNlc2FtZQ==" }],
    },
  ]),
  "snapshot-1.json": service("gate", "1"),
  "snapshot-2.json": service("gate-2", "2"),
});
const ids = async (query) => (await read(index, "object-changes", query)).changes.map(({ id }) => id);
const AUDIT = { file: "audit.log" };

test("changes come newest first, with the routine ones folded", async () => {
  const answer = await read(index, "object-changes", { object: TILL, locate: "1:1" });
  expect(answer).toMatchObject({ total: 2, routine: 1, captured: 9, position: 1 });
  expect(answer.changes[0]).toMatchObject({ user: "ada", field: CPU, from: "250m", to: "25", entry: "1:2" });
  expect(answer.changes[0].request).toMatchObject({ sourceAddress: "10.8.0.14", fieldManager: "kubectl-set" });
  expect(await ids({ object: TILL, routine: true })).toEqual(["1:3", "1:2", "1:1"]);
});

test.each([
  [{ q: "Kubectl-Set" }, ["1:2"]],
  [{ regex: "requests\\.cpu$" }, ["1:2"]],
  [{ ...AUDIT, from: String(secondUs(40)), to: String(secondUs(60)) }, ["1:5", "1:4"]],
  [{ resource: "workload/depot/till", level: "error" }, ["1:2", "1:1"]],
  [{ notNamespace: "depot" }, []],
])("%j narrows the changes", async (query, expected) => {
  expect(await ids(query)).toEqual(expected);
});

test("a changed file is shown line by line, without its unchanged stretches", async () => {
  const { diff } = await read(index, "object-change", { change: "1:5" });
  expect(diff[0].path).toBe('data["app.conf"]');
  expect(diff[0].lines.map(({ sign }) => sign).join("")).toBe("…   -+   …");
  expect(diff[0].lines[5].text).toBe("port 81");
  await expect(read(index, "object-change", { change: "1:99" })).rejects.toMatchObject({ statusCode: 404 });
});

test("a Secret's changes are listed, and its values never show", async () => {
  const changes = await ids({ object: "Secret/depot/login" });
  expect(changes).toEqual(["1:8", "1:7", "1:6"]);
  const details = await Promise.all(changes.map((change) => read(index, "object-change", { change })));
  expect(JSON.stringify(details)).not.toMatch(/aHVudGVy|swordfish|b3BlbnNl/);
});

test("an object that changed has a lane with marks, also where only snapshots show it", async () => {
  const { lanes } = await read(index, "lanes", {});
  const marks = Object.fromEntries(lanes.map(({ object, changes }) => [object, changes.map(({ text }) => text)]));
  expect(marks[TILL]).toEqual(["gitops created Deployment till", "ada raised till's CPU request from 250m to 25"]);
  expect(marks["ConfigMap/depot/rates"]).toHaveLength(2);
  expect(marks["Service/depot/gate"]).toEqual(["Someone changed gate's selector app from gate to gate-2"]);
});
