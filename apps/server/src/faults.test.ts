import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import Database from "better-sqlite3";
import { describe, expect, it } from "vitest";
import { problemOf } from "./faults.ts";
import { tarOf } from "./testing/archives.ts";
import { runCommand, until } from "./testing/command.ts";
import { folderWith, namesIn } from "./testing/folders.ts";
import { quietLog } from "./testing/logs.ts";
import { isRunning, startServer } from "./testing/test-server.ts";

const LOG = quietLog(40_000);

async function restart(server, signal) {
  await server.stop(signal);
  return startServer({ dataDir: server.dataDir });
}

async function expectWhole(server, id, text) {
  expect(await server.settled(id)).toMatchObject({ status: "ready", error: null });
  expect((await server.get(`/api/incidents/${id}/download?format=text`)) === text).toBe(true);
}

function change(databasePath, sql) {
  new Database(databasePath).exec(sql).close();
}

describe("after kill -9", () => {
  const progress = async (server, id) => (await server.get(`/api/incidents/${id}`)).progress;
  const MOMENTS = {
    "right after the 202": () => true,
    "while it reads": async (server, id) => (await progress(server, id))?.phase !== "queued",
    "while it resolves": async (server, id) => ((await progress(server, id))?.share ?? 1) > 0.7,
    "as the file is swapped in": (server, id, revision) =>
      server.stored().includes(`incidents/${id}.${revision}.sqlite`),
  };

  it.each(Object.entries(MOMENTS))("%s, an upload and an added file are there once and whole", async (_, isTime) => {
    let server = await startServer();
    const { id } = (await server.upload({ "a.log": LOG })).body;
    await until(() => isTime(server, id, 1));
    server = await restart(server, "SIGKILL");
    await expectWhole(server, id, LOG);

    await server.upload({ "b.log": quietLog(100, "tock") }, { route: `/api/incidents/${id}/files` });
    await until(() => isTime(server, id, 2));
    server = await restart(server, "SIGKILL");
    expect(await server.settled(id)).toMatchObject({ revision: 2, summary: { files: 2, entries: 40_100 } });
    await until(() => server.stored().join() === `incidents/${id}.2.sqlite`);
  });

  it("an upload that was not acknowledged is gone", async () => {
    const first = await startServer();
    await first.beginUpload({ "a.log": LOG });
    const server = await restart(first, "SIGKILL");
    expect([await server.get("/api/incidents"), server.stored()]).toEqual([[], []]);
  });

  it("the import's process ends too", async () => {
    const server = await startServer();
    const { pid, resume } = await server.pausedImport({ "a.log": LOG });
    await server.stop("SIGKILL");
    resume();
    await until(() => !isRunning(pid));
  });
});

it("stops cleanly on SIGTERM, and takes up the import at the next start", async () => {
  const first = await startServer();
  const { id, pid } = await first.pausedImport({ "a.log": LOG });
  expect(await first.stop("SIGTERM")).toBe(0);
  expect(isRunning(pid)).toBe(false);
  expect(namesIn(first.dataDir, "work")).toEqual([]);
  await expectWhole(await startServer({ dataDir: first.dataDir }), id, LOG);
});

it("imports an upload even if the process that waited for it was killed", async () => {
  const server = await startServer();
  const upload = await server.beginUpload({ "a.log": LOG });
  const pid = await until(() => server.children()[0]);
  process.kill(pid, "SIGKILL");
  await until(() => !isRunning(pid));
  await server.get("/api/incidents");
  expect(await server.settled((await upload.finish()).body.id)).toMatchObject({ status: "ready", error: null });
});

it("keeps nothing of an upload that is dropped", async () => {
  const server = await startServer();
  const upload = await server.beginUpload({ "a.log": LOG });
  await until(() => server.children().length === 1);
  upload.drop();
  await until(() => server.stored().length === 0 && server.children().length === 0);
  expect(await server.get("/api/incidents")).toEqual([]);
  await server.imported({ "b.log": quietLog(1) });
});

it("reports a crashed import, harms no other, and keeps its upload for the next start", async () => {
  const server = await startServer();
  const { id, pid } = await server.pausedImport({ "a.log": LOG });
  const other = (await server.upload({ "b.log": quietLog(2) })).body.id;
  process.kill(pid, "SIGKILL");
  expect(await server.settled(id)).toMatchObject({
    status: "failed",
    error: expect.stringMatching(/SIGKILL.*is kept/),
  });
  await expectWhole(server, other, quietLog(2));
  await expectWhole(await restart(server), id, LOG);
});

it("stops an import that nears the container's memory limit, and harms no other incident", async () => {
  const first = await startServer();
  const route = await first.imported({ "a.log": quietLog(2) });
  await first.stop("SIGTERM");
  const env = { NODE_OPTIONS: "--import=data:text/javascript,process.constrainedMemory=()=>2e7" };
  const server = await startServer({ dataDir: first.dataDir, env });
  const { id } = (await server.upload({ "b.log": LOG })).body;
  expect(await server.settled(id)).toMatchObject({
    status: "failed",
    error: expect.stringMatching(/ran out of memory.*pull --sweep.*is kept/),
  });
  expect((await server.get(`${route}/entries`)).total).toBe(2);
  await expectWhole(await restart(server), id, LOG);
});

it("takes a failed allocation for a lack of memory, and not for a bug", () => {
  expect(() => new ArrayBuffer(2 ** 52)).toThrow(
    expect.toSatisfy((error) => problemOf(error).code === "out-of-memory"),
  );
});

it("says that the disk is full, in an upload and in an import, and harms no other incident", async () => {
  const server = await startServer({ maxFileKib: 1024 });
  const route = await server.imported({ "a.log": quietLog(2) });
  expect((await server.upload({ "b.log": LOG })).body).toMatchObject({ statusCode: 507, code: "disk-full" });
  expect(server.stored()).toHaveLength(1);
  const { id } = (await server.upload({ "b.log.gz": gzipSync(LOG) })).body;
  expect(await server.settled(id)).toMatchObject({ status: "failed", error: expect.stringContaining("disk is full") });
  expect((await server.get(`${route}/entries`)).total).toBe(2);
  await expectWhole(await restart(server), id, LOG);
});

it("reads what it can of a truncated archive, and says so", async () => {
  const server = await startServer();
  const whole = gzipSync(await tarOf({ "a.log": quietLog(2, "tock"), "b.log": LOG }));
  const route = await server.imported({ "logs.tgz": whole.subarray(0, whole.length / 2) });
  const { summary } = await server.get(route);
  expect(summary.entries).toBeGreaterThan(15_000);
  expect(summary.messages.join()).toContain("cut short");
});

describe("a data folder", () => {
  const serve = (dataDir) => runCommand(["serve", "--port", "0", "--data-dir", dataDir]);

  it("is refused to a second server, which disturbs nothing", async () => {
    const server = await startServer();
    const { id, resume } = await server.pausedImport({ "a.log": quietLog(50) });
    expect(await serve(server.dataDir)).toMatchObject({
      status: 3,
      stderr: expect.stringContaining(`at ${server.url}, is using`),
    });
    resume();
    await expectWhole(server, id, quietLog(50));
  });

  it("is refused, and left as it is, if a newer version wrote it", async () => {
    const server = await startServer();
    await server.imported({ "a.log": quietLog(1) });
    await server.stop();
    const catalogue = path.join(server.dataDir, "catalogue.sqlite");
    change(catalogue, "PRAGMA user_version = 9999");
    const before = [server.stored(), readFileSync(catalogue)];
    expect(await serve(server.dataDir)).toMatchObject({ status: 3, stderr: expect.stringContaining("newer version") });
    expect([server.stored(), readFileSync(catalogue)]).toEqual(before);
  });

  it("is not made of a folder whose files would be swept away", async () => {
    const home = folderWith({ "work/thesis.txt": "years of it" });
    expect(await serve(home)).toMatchObject({
      status: 3,
      stderr: expect.stringContaining("cannot be the data folder"),
    });
    expect(namesIn(home, "work")).toEqual(["thesis.txt"]);
  });

  it("has an outdated index rebuilt, and a damaged incident fails alone", async () => {
    const first = await startServer();
    const ids = [];
    for (const name of ["old.log", "damaged.log"])
      ids.push((await first.imported({ [name]: quietLog(3) })).split("/").at(-1));
    await first.stop();
    const [outdated, damaged] = ids.map((id) => path.join(first.dataDir, "incidents", `${id}.1.sqlite`));
    change(outdated, "UPDATE index_version SET version = 0");
    writeFileSync(damaged, "not a database at all, but long enough to be taken for one".repeat(20));

    const server = await startServer({ dataDir: first.dataDir });
    await expectWhole(server, ids[0], quietLog(3));
    expect((await server.settled(ids[0])).revision).toBe(2);
    expect(await server.settled(ids[1])).toMatchObject({ status: "failed", error: expect.stringContaining("damaged") });
  });
});
