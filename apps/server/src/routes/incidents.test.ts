import { readFileSync } from "node:fs";
import path from "node:path";
import { Incident } from "@klogline/parser/model/api/incidents";
import { READS } from "@klogline/parser/model/api/reads";
import { expect, it } from "vitest";
import { until } from "../testing/command.ts";
import { namesIn } from "../testing/folders.ts";
import { CRASH_LOOP, quietLog } from "../testing/logs.ts";
import { FORM, formOf, startServer } from "../testing/test-server.ts";

const idOf = (route) => route.split("/").at(-1);

const AUDITED_WRITE = JSON.stringify({
  kind: "Event",
  apiVersion: "audit.k8s.io/v1",
  level: "RequestResponse",
  auditID: "1",
  stage: "ResponseComplete",
  verb: "create",
  requestURI: "/api/v1/namespaces/shop/configmaps",
  user: { username: "ada" },
  objectRef: { resource: "configmaps", namespace: "shop", name: "till", apiVersion: "v1" },
  responseStatus: { code: 201 },
  responseObject: { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "till", namespace: "shop" } },
  requestReceivedTimestamp: "2025-03-14T09:30:00.000000Z",
  stageTimestamp: "2025-03-14T09:30:00.100000Z",
});

it("imports an upload, and answers every read route as its schema says", async () => {
  const server = await startServer();
  const modified = Date.UTC(2019, 5, 1);
  const route = await server.imported({ "node-a/kubelet.log": CRASH_LOOP }, { modified });
  expect(server.stored()).toEqual([`incidents/${idOf(route)}.1.sqlite`]);
  expect(Incident.parse(await server.get(route))).toMatchObject({
    title: "node-a",
    revision: 1,
    summary: { entries: 6 },
  });

  const [first] = (await server.get(`${route}/entries?level=error&pod=shop/till-0`)).entries;
  expect(first).toMatchObject({ file: "node-a/kubelet.log", time: "2019-03-14T09:30:00.000000Z" });
  const query = new URLSearchParams({
    entry: first.id,
    resource: first.links[0].id,
    facet: "pod",
    file: first.fileId,
    from: "2019-03-14T09:31:00Z",
    to: "2019-03-14T09:33:00Z",
  });
  const { object, "object-change": change, ...ofLogs } = READS;
  for (const [name, { answer }] of Object.entries(ofLogs)) answer.parse(await server.get(`${route}/${name}?${query}`));

  const audited = await server.imported({ "audit.log": AUDITED_WRITE });
  const { changes } = await server.get(`${audited}/object-changes?routine=true`);
  change.answer.parse(await server.get(`${audited}/object-change?change=${encodeURIComponent(changes[0].id)}`));
  object.answer.parse(await server.get(`${audited}/object?object=ConfigMap/shop/till`));
});

it("lists the newest first, renames, and deletes with all files", async () => {
  const server = await startServer();
  const older = await server.imported({ "a.log": quietLog(2) }, { title: "Older" });
  const sample = await server.settled((await server.call("POST", "/api/incidents/sample")).body.id);
  expect(sample.summary.findings).toBeGreaterThan(0);
  expect((await server.call("PATCH", older, { json: { title: " <b>Renamed " } })).body.title).toBe("<b>Renamed");
  expect((await server.get("/api/incidents")).map(({ title }) => title)).toEqual([sample.title, "<b>Renamed"]);

  expect((await server.call("DELETE", older, { headers: { "content-type": "application/json" } })).status).toBe(204);
  expect((await server.call("GET", `${older}/entries`)).body).toMatchObject({
    statusCode: 404,
    code: "no-such-incident",
  });
  expect(server.stored()).toEqual([`incidents/${sample.id}.1.sqlite`]);
});

it("leaves no title, note or link of a deleted incident in the catalogue's files", async () => {
  const server = await startServer();
  const route = await server.imported({ "planted.log": quietLog(1) });
  await server.call("POST", `${route}/notes`, { json: { text: "planted ".repeat(1000), entry: "1:1" } });
  const { token } = (await server.call("POST", `${route}/shares`)).body;
  const bytes = () =>
    namesIn(server.dataDir)
      .filter((name) => name.startsWith("catalogue"))
      .map((name) => readFileSync(path.join(server.dataDir, name), "latin1"))
      .join();
  const traces = () => ["planted", token].filter((text) => bytes().includes(text));
  expect(traces()).toHaveLength(2);
  await server.call("DELETE", route);
  expect(traces()).toEqual([]);
});

it("gives many downloads their turn, and lets one finish whose incident is deleted", async () => {
  const server = await startServer();
  const route = await server.imported({ "a.log": quietLog(3) });
  const download = () => server.call("GET", `${route}/download?format=text`);
  for (const { text } of await Promise.all(Array.from({ length: 5 }, download))) expect(text).toBe(quietLog(3));
  const last = download();
  await server.get(route);
  await server.call("DELETE", route);
  const { status, text } = await last;
  expect(status === 404 || text === quietLog(3), text).toBe(true);
});

it("queues imports, refuses reads until the first ends, and cancels one that is deleted", async () => {
  const server = await startServer();
  const held = await server.pausedImport({ "a.log": quietLog(50) });
  const { id } = (await server.upload({ "b.log": quietLog(5) })).body;
  expect(await server.get(`/api/incidents/${id}`)).toMatchObject({
    status: "importing",
    progress: { phase: "queued" },
  });
  expect((await server.call("GET", `/api/incidents/${id}/entries`)).body).toMatchObject({
    statusCode: 409,
    code: "not-ready",
  });
  expect((await server.call("DELETE", `/api/incidents/${held.id}`)).status).toBe(204);
  expect((await server.settled(id)).status).toBe("ready");
  expect(server.stored()).toEqual([`incidents/${id}.1.sqlite`]);
});

it("keeps the earlier result readable while files are added, and when adding fails", async () => {
  const server = await startServer({ args: ["--max-line", "1KiB"] });
  const route = await server.imported({ "a.log": quietLog(4) });
  const held = await server.pausedImport({ "other.log": quietLog(50) });
  expect((await server.upload({ "b.log": CRASH_LOOP }, { route: `${route}/files` })).status).toBe(202);
  expect(await server.get(route)).toMatchObject({ status: "importing", summary: { entries: 4 } });
  expect((await server.get(`${route}/entries`)).total).toBe(4);
  held.resume();
  expect(await server.settled(idOf(route))).toMatchObject({ status: "ready", revision: 2 });
  expect((await server.get(`${route}/entries`)).total).toBe(10);

  await server.upload({ "c.log": "x".repeat(8 << 20) }, { route: `${route}/files` });
  expect(await server.settled(idOf(route))).toMatchObject({
    status: "ready",
    revision: 2,
    error: expect.stringContaining("--max-line"),
  });
  expect((await server.get(`${route}/entries`)).total).toBe(10);
  await until(() => server.stored().length === 2);
});

it("keeps notes, and moves them when a clock is corrected", async () => {
  const server = await startServer();
  const route = await server.imported({ "a.log": quietLog(3) }, { corrections: '[{"year":2021}]' });
  const [entry] = (await server.get(`${route}/entries`)).entries;
  const post = (json) => server.call("POST", `${route}/notes`, { json });
  const pinned = (await post({ text: "first", entry: entry.id })).body;
  const ranged = (await post({ text: "before", range: { fromUs: 1, toUs: 2 } })).body;
  expect(pinned).toMatchObject({ fromUs: entry.timeUs, message: entry.message });
  expect((await post({ text: "nowhere" })).status).toBe(400);
  expect((await post({ text: "gone", entry: "99:1" })).status).toBe(404);

  const corrections = [{ year: 2021, offsetUs: 5e6 }];
  expect((await server.call("PATCH", route, { json: { corrections } })).body).toMatchObject({
    status: "importing",
    corrections,
  });
  await server.settled(idOf(route));
  await server.call("PATCH", `${route}/notes/${pinned.id}`, { json: { text: "edited" } });
  expect(await server.get(`${route}/notes`)).toMatchObject([
    { id: ranged.id, fromUs: 1 + 5e6, toUs: 2 + 5e6 },
    { text: "edited", fromUs: entry.timeUs + 5e6 },
  ]);
  expect((await server.call("DELETE", `${route}/notes/${ranged.id}`)).status).toBe(204);
  expect(await server.get(`${route}/notes`)).toHaveLength(1);
});

it("exports and downloads as attachments, whatever the title", async () => {
  const server = await startServer();
  const route = await server.imported({ "a.log": quietLog(20_000) }, { title: 'Café "down";\r\nX-Evil: 1' });
  const download = await server.call("GET", `${route}/download?format=text`);
  expect(download.text).toBe(quietLog(20_000));
  expect(download.headers["content-disposition"]).toBe('attachment; filename="Cafe-down-X-Evil-1-entries.log"');
  const report = await server.call("GET", `${route}/export?format=json`);
  expect(report.body.files[0].entries).toBe(20_000);
  expect(report.headers["content-disposition"]).toMatch(/^attachment;.*\.json"$/);

  // Downloads that are dropped give their threads back.
  for (let count = 0; count < 4; count++) {
    const { outgoing, answer } = server.begin("GET", `${route}/download?format=jsonl`);
    outgoing.on("response", () => outgoing.destroy()).end();
    await answer.catch(() => {});
  }
  await until(async () => (await server.call("GET", `${route}/download?format=csv&q=absent`)).status === 200);
});

it("gives a file the name that a browser escaped", async () => {
  const server = await startServer();
  const route = await server.imported({ "the %22old%22 node, 100%.log": quietLog(1) });
  expect((await server.get(`${route}/files`)).files[0].name).toBe('the "old" node, 100%.log');
});

it("answers a large limit with a full page and a cursor, and repeated times with the widest range", async () => {
  const server = await startServer();
  const route = await server.imported({ "a.log": quietLog(10_500) });
  const page = await server.get(`${route}/entries?limit=1000000`);
  const rest = await server.get(`${route}/entries?limit=1000000&cursor=${page.next}`);
  expect([page.entries.length, rest.entries.length, rest.next]).toEqual([10_000, 500, null]);
  const [a, b, c, d] = [0, 1000, 2000, 3000].map((rank) => page.entries[rank].time);
  expect((await server.get(`${route}/entries?from=${b}&from=${a}&to=${d}&to=${c}`)).total).toBe(3000);
});

it("answers bad requests with a problem that names the cause", async () => {
  const server = await startServer();
  const route = await server.imported({ "a.log": quietLog(1) });
  const cases = [
    [server.call("GET", `${route}/entries?limit=many`), 400, "invalid-request", "limit"],
    [server.call("GET", `${route}/entries?regex=(`), 400, "invalid-regex", "regular expression"],
    [server.call("GET", `${route}/download?format=csv&regex=(`), 400, "invalid-regex", "regular expression"],
    [server.call("GET", `${route}/export?format=html&zone=Mars`), 400, "invalid-zone", "Mars"],
    [server.call("PATCH", route, { json: { corrections: [{ zone: "Mars" }] } }), 400, "invalid-zone", "Mars"],
    [
      server.call("PATCH", route, { body: "{", headers: { "content-type": "application/json" } }),
      400,
      "invalid-request",
      "JSON",
    ],
    [server.call("POST", "/api/incidents", { json: { files: [] } }), 415, "invalid-upload", "multipart"],
    [
      server.call("POST", "/api/incidents", { body: formOf({ a: quietLog(9) }).subarray(0, 300), headers: FORM }),
      400,
      "invalid-upload",
      "end",
    ],
    [server.upload({ "a.log": "a" }, { fields: { skipped: "b.log" } }), 400, "invalid-upload", "skipped"],
    [server.call("POST", `${route}/shares`, { body: "{}", headers: FORM }), 415, "invalid-request", "application/json"],
    [server.upload({}), 400, "invalid-upload", "no file"],
    [server.upload({ "a.log": "a" }, { fields: { corrections: "[{" } }), 400, "invalid-upload", "corrections"],
    [server.call("GET", "/api/nothing"), 404, "no-such-route", "openapi"],
    [server.call("GET", "/api/incidents/%zz"), 400, "invalid-request", "url"],
  ];
  for (const [answer, statusCode, code, cause] of cases) {
    expect((await answer).body).toEqual({ statusCode, code, message: expect.stringContaining(cause) });
  }
  expect(server.stored()).toHaveLength(1);
});
