import { gzipSync } from "node:zlib";
import { describe, expect, it, vi } from "vitest";
import { zipOf } from "./testing/archives.ts";
import { quietLog } from "./testing/logs.ts";
import { startServer } from "./testing/test-server.ts";

it("refuses an upload that is too large or has too many files, and keeps nothing of it", async () => {
  const server = await startServer({ args: ["--max-upload", "1MiB"], env: { KLOGLINE_MAX_FILES: "2" } });
  const tooLarge = { statusCode: 413, code: "past-limit", message: expect.stringMatching(/1 MiB.*--max-upload/) };

  const undeclared = await server.beginUpload({ "a.log": "a".repeat(1_500_000) });
  expect((await undeclared.finish()).body).toEqual(tooLarge);
  const headers = { "content-type": "multipart/form-data; boundary=edge", "content-length": 2 ** 33 };
  const declared = server.begin("POST", "/api/incidents", { headers });
  declared.outgoing.flushHeaders();
  expect((await declared.answer).body).toEqual(tooLarge);
  expect((await server.upload({ a: "a", b: "b", c: "c" })).body.message).toMatch(/limit of 2 .*--max-files/);

  expect(server.stored()).toEqual([]);
  expect(await server.get("/api/incidents")).toEqual([]);
});

it("fails an import past a limit, names the flag, and keeps no file", async () => {
  const args = ["--max-unpacked", "10MiB", "--max-files", "2", "--max-depth", "1", "--max-line", "1KiB"];
  const server = await startServer({ args });
  const uploads = {
    "--max-unpacked": gzipSync("a\n".repeat(8 << 20)),
    "--max-files": zipOf({ a: "a", b: "b", c: "c" }),
    "--max-depth": zipOf({ inner: zipOf({ a: "a" }) }),
    "--max-line": "a".repeat(8 << 20),
  };
  for (const [flag, content] of Object.entries(uploads)) {
    const incident = await server.settled((await server.upload({ content })).body.id);
    expect(incident).toMatchObject({ status: "failed", error: expect.stringContaining(flag) });
    expect(server.stored()).toEqual([]);
  }
});

describe("the limit on entries", () => {
  const refusal = { status: "failed", error: expect.stringMatching(/limit of 100 .*--max-entries.*pull --sweep/) };

  it("counts the entries of all files, and not the further lines of a stack trace", async () => {
    const server = await startServer({ args: ["--max-entries", "100"] });
    const uploads = [
      { "a.log.gz": gzipSync("a\n".repeat(1 << 20)) },
      { "a.log": quietLog(60), "b.log": quietLog(41, "b") },
      { "indented.log": quietLog(101).replace(/^(?=.)/gm, "    ") },
    ];
    for (const files of uploads) {
      expect(await server.settled((await server.upload(files)).body.id)).toMatchObject(refusal);
      expect(server.stored()).toEqual([]);
    }
    const route = await server.imported({
      "a.log": quietLog(100) + "\tat basket.Store.save(Store.java:41)\n".repeat(500),
    });
    expect((await server.get(route)).summary.entries).toBe(100);
  });

  it("lets a larger incident that is stored be indexed again, but not grow", async () => {
    const first = await startServer();
    const route = await first.imported({ "a.log": quietLog(200) });
    await first.stop("SIGTERM");
    const server = await startServer({ dataDir: first.dataDir, args: ["--max-entries", "100"] });
    const { id } = await server.get(route);
    await server.call("PATCH", route, { json: { corrections: [{ year: 2020 }] } });
    expect(await server.settled(id)).toMatchObject({ status: "ready", error: null, corrections: [{ year: 2020 }] });
    await server.upload({ "b.log": quietLog(1, "b") }, { route: `${route}/files` });
    expect(await server.settled(id)).toMatchObject({ error: refusal.error, summary: { entries: 200 } });
  });
});

it("takes an upload of many small files", async () => {
  const server = await startServer();
  const files = Object.fromEntries(Array.from({ length: 1200 }, (_, at) => [`logs/${at}.log`, quietLog(1, `w${at}`)]));
  expect((await server.get(await server.imported(files))).summary).toMatchObject({ files: 1200, entries: 1200 });
});

it("keeps the files of one upload apart, archives and empty ones among them", async () => {
  const server = await startServer();
  const [a, b, c, d] = ["a", "b", "c", "d"].map((word, at) => quietLog(at + 1, word));
  const files = {
    "a.log": a.trimEnd(),
    "empty.log": "",
    "b.zip": zipOf({ "b.log": b }),
    "c.gz": gzipSync(c),
    "d.log": d,
  };
  const text = await server.get(`${await server.imported(files)}/download?format=text`);
  expect(text.split("\n").sort()).toEqual((a + b + c + d).split("\n").sort());
});

describe("a catastrophic regular expression", () => {
  /** The requests of one screen, which all carry the filter. */
  async function searchFor(seconds) {
    const server = await startServer({ args: ["--max-regex-seconds", seconds] });
    const route = await server.imported({ "a.log": quietLog(2, `${"a".repeat(60)}!`) });
    const screen = ["entries", "histogram", "lanes", "clusters", "patterns"].map((name) =>
      server.call("GET", `${route}/${name}?regex=${encodeURIComponent("Counted (a+)+$")}`),
    );
    return { server, route, screen };
  }

  it("keeps no other request waiting", async () => {
    const { server, route, screen } = await searchFor("3600");
    const onEnd = vi.fn();
    Promise.race(screen).then(onEnd, onEnd);
    await server.get(route);
    expect((await server.get(`${route}/entries`)).total).toBe(2);
    expect((await server.get(`${route}/entries?regex=a%2B!`)).total).toBe(2);
    expect(onEnd).not.toHaveBeenCalled();
  });

  it("is stopped at the limit", async () => {
    const { server, route, screen } = await searchFor("1");
    for (const { body } of await Promise.all(screen)) {
      expect(body).toMatchObject({ statusCode: 422, code: "regex-too-slow" });
    }
    expect((await server.get(`${route}/entries`)).total).toBe(2);
  });
});
