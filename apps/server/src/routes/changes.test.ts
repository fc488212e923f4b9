import { expect, it } from "vitest";
import { until } from "../testing/command.ts";
import { quietLog } from "../testing/logs.ts";
import { startServer } from "../testing/test-server.ts";

const HOUR_US = 3600e6;
const START_US = Date.UTC(2025, 2, 14, 9, 30) * 1000;
const YEAR = { year: 2025, zone: "UTC" };

/** A server with one incident, whose entries lie 10 ms apart from START_US on. */
async function start(files) {
  const server = await startServer();
  const route = await server.imported(files, { corrections: JSON.stringify([YEAR]) });
  const settled = () => server.settled(route.split("/").at(-1));
  const post = async (path, json) => (await server.call("POST", `${route}/${path}`, { json })).body;
  const patch = (json, path = "") => server.call("PATCH", route + path, { json });
  const correct = (...corrections) => patch({ corrections: [YEAR, ...corrections] }).then(settled);
  return { server, route, settled, post, patch, correct };
}

it("corrects one file by its id, and every file of a name by that name", async () => {
  const { server, route, settled, correct } = await start({
    "kubelet.log": quietLog(1),
    "b/kubelet.log": quietLog(1, "b"),
  });
  const shifts = async () => (await server.get(`${route}/files`)).files.map(({ firstUs }) => firstUs - START_US);
  await correct({ file: "kubelet.log", fileId: 2, offsetUs: HOUR_US });
  await server.upload({ "kubelet.log": quietLog(1, "late") }, { route: `${route}/files` });
  await settled();
  expect(await shifts()).toEqual([0, HOUR_US, 0]);
  await correct({ file: "kubelet.log", offsetUs: HOUR_US });
  expect(await shifts()).toEqual([HOUR_US, HOUR_US, HOUR_US]);
});

it("moves range notes and shared views with their entries, and back again", async () => {
  const { server, route, post, correct } = await start({ "a.log": quietLog(20), "b.log": quietLog(20, "tock") });
  const range = { fromUs: START_US + 20_000, toUs: START_US + 100_000 };
  const times = "from=2025-03-14T09:30:00.02Z&to=2025-03-14T09:30:00.1Z";
  await post("notes", { text: "Both files", range });
  const { token } = await post("shares", { view: `${times}&q=tock` });
  const sharedView = async (link = token) => (await server.get(`/api/shares/${link}`)).share.view;
  const shared = async () =>
    (await server.get(`/api/shares/${token}/entries?${await sharedView()}`)).entries.map(({ id }) => id);
  const before = await shared();
  expect(before).toHaveLength(8);

  await correct({ offsetUs: HOUR_US });
  const moved = { fromUs: range.fromUs + HOUR_US, toUs: range.toUs + HOUR_US };
  expect([await shared(), await server.get(`${route}/notes`)]).toMatchObject([before, [moved]]);
  expect(await post("notes", { text: "From a page that is behind", range, revision: 1 })).toMatchObject(moved);
  const late = await post("shares", { view: `${times}&revision=1` });
  expect(decodeURIComponent(await sharedView(late.token))).toMatch(/^from=2025-03-14T10:30:00.02.*&revision=2$/);
  const redacted = await post("shares", { redact: true, notes: true });
  expect(await server.get(`/api/shares/${redacted.token}/notes`)).toMatchObject([moved, moved]);

  await correct({ fileId: 2, offsetUs: -HOUR_US });
  expect(await shared()).toEqual(before);
  expect((await server.get(`${route}/notes`))[0]).toMatchObject({ fromUs: range.fromUs - HOUR_US, toUs: range.toUs });

  await correct();
  expect(await sharedView()).toBe(`${times}&q=tock`);
  expect((await server.get(`${route}/notes`))[0]).toMatchObject(range);
});

it("merges two people's corrections, and refuses the second change of one setting or note", async () => {
  const { server, route, settled, post, patch } = await start({ "a.log": quietLog(1) });
  const add = (correction) => patch({ corrections: [YEAR, correction], previousCorrections: [YEAR] });
  await add({ offsetUs: 5e6 });
  await add({ node: "mill-1" });
  expect((await add({ offsetUs: 9e6 })).body).toMatchObject({
    statusCode: 409,
    message: expect.stringContaining("set the offset of all files to 5 s"),
  });
  await patch({ corrections: [{ year: 2025 }], previousCorrections: [YEAR] });
  expect((await settled()).corrections).toEqual([{ year: 2025 }, { offsetUs: 5e6 }, { node: "mill-1" }]);

  const { id } = await post("notes", { text: "Draft", entry: "1:1" });
  const edit = (text) => patch({ text, previousText: "Draft" }, `/notes/${id}`);
  expect([(await edit("Ours")).status, (await edit("Theirs")).body.code]).toEqual([200, "edit-conflict"]);
  expect(await server.get(`${route}/notes`)).toMatchObject([{ text: "Ours" }]);
});

it("keeps added files whose import crashed until a user tries again or discards them", async () => {
  const first = await startServer();
  const route = await first.imported({ "a.log": quietLog(1) });
  const id = route.split("/").at(-1);
  for (const name of ["b.log", "c.log"]) {
    const { pid } = await first.pausedImport({ [name]: quietLog(50, name) }, `${route}/files`);
    process.kill(pid, "SIGKILL");
    expect((await first.settled(id)).error).toContain("can be tried again");
  }
  await first.call("PATCH", route, { json: { error: null } });
  await first.stop();

  const server = await startServer({ dataDir: first.dataDir });
  const { failedUploads, ...incident } = await server.get(route);
  expect(incident).toMatchObject({ status: "ready", error: null, summary: { files: 1 } });
  expect(failedUploads.map(({ title }) => title)).toEqual(["b.log", "c.log"]);
  const [retried, discarded] = failedUploads.map((upload) => `${route}/failed-uploads/${upload.id}`);
  expect((await server.call("POST", `${retried}/retry`)).status).toBe(202);
  expect((await server.call("POST", `${retried}/retry`)).status).toBe(404);
  expect((await server.call("DELETE", discarded)).status).toBe(204);
  expect(await server.settled(id)).toMatchObject({ failedUploads: [], summary: { files: 2, entries: 51 } });
  await until(() => server.stored().length === 1);
});
