import { once } from "node:events";
import { symlinkSync } from "node:fs";
import { connect, createServer } from "node:net";
import path from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { zipOf } from "../testing/archives.ts";
import { runCommand, startCommand, until } from "../testing/command.ts";
import { folderWith, namesIn } from "../testing/folders.ts";
import { CRASH_LOOP, quietLog } from "../testing/logs.ts";
import { startServer } from "../testing/test-server.ts";

const logs = () => folderWith({ "a/kubelet.log": CRASH_LOOP, "b/kubelet.log": quietLog(3), "empty.log": "" });

it("prints its version and its help", async () => {
  expect(await runCommand(["--version"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
  expect((await runCommand(["--help"])).stdout).toMatch(/open.*serve.*report.*entries.*upload/s);
  expect((await runCommand(["serve", "--help"])).stdout).toMatch(/--max-upload.*4 GiB.*KLOGLINE_MAX_UPLOAD/s);
  expect(await runCommand([])).toMatchObject({ status: 2, stderr: expect.stringContaining("Usage") });
});

describe("report", () => {
  it("names files from the folder that holds them all, and leaves nothing behind", async () => {
    const TMPDIR = folderWith();
    const { status, stdout } = await runCommand(["report", "--json", "a/kubelet.log", "b"], {
      cwd: logs(),
      env: { TMPDIR },
    });
    expect(status).toBe(0);
    expect(JSON.parse(stdout).files).toMatchObject([
      { name: "a/kubelet.log", entries: 6 },
      { name: "b/kubelet.log", entries: 3 },
    ]);
    expect(namesIn(TMPDIR)).toEqual([]);
  });

  it("reads standard input, also as an archive, and writes Markdown or HTML", async () => {
    expect((await runCommand(["report", "-"], { input: zipOf({ "k.log": CRASH_LOOP }) })).stdout).toMatch(
      /^# .*till-0/s,
    );
    expect((await runCommand(["report", "--html", "-"], { input: CRASH_LOOP })).stdout).toMatch(/^<!doctype html>/i);
  });

  it("fails on findings only when asked to", async () => {
    const cwd = logs();
    expect((await runCommand(["report", "a"], { cwd })).status).toBe(0);
    expect((await runCommand(["report", "--fail-on-findings", "a"], { cwd })).status).toBe(1);
    expect((await runCommand(["report", "--fail-on-findings", "b"], { cwd })).status).toBe(0);
  });

  it("applies corrections to every file or to one", async () => {
    const flags = ["--year", "2021", "--zone", "a/kubelet.log=+02:00", "--offset", "b/kubelet.log=-1m30s"];
    const { files } = JSON.parse((await runCommand(["report", "--json", ...flags, "a", "b"], { cwd: logs() })).stdout);
    expect(files.map((file) => file.first.slice(0, 19))).toEqual(["2021-03-14T07:30:00", "2021-03-14T09:28:30"]);
  });

  it.each([
    [["missing.log"], "No such file or folder"],
    [["empty.log"], "empty"],
    [["--zone", "Mars/Base", "a"], "Expected a zone"],
    [["--offset", "90", "a"], "with its units"],
    [["--anchor", "2025-02-30 10:00", "a"], "Expected a time"],
    [["--year", "kublet.log=2021", "a"], 'No file is called "kublet.log"'],
    [["--max-line", "lots", "a"], "Expected a size"],
    [["--max-files", "1", "a", "b"], "--max-files"],
    [["--json", "--html", "a"], "cannot be used with"],
  ])("refuses %j with status 2 and the cause", async (args, cause) => {
    const result = await runCommand(["report", ...args], { cwd: logs() });
    expect(result).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(cause) });
  });

  it("takes a limit from the environment", async () => {
    const { stderr } = await runCommand(["report", "-"], {
      input: quietLog(100),
      env: { KLOGLINE_MAX_UNPACKED: "1KiB" },
    });
    expect(stderr).toContain("limit of 1 KiB");
  });

  it("leaves nothing behind on Ctrl-C", async () => {
    const TMPDIR = folderWith();
    const command = startCommand(["report", "-"], { env: { TMPDIR } });
    command.child.stdin.write(quietLog(10));
    await until(() => namesIn(TMPDIR).length > 0);
    command.child.kill("SIGINT");
    expect((await command.ended).status).toBe(130);
    expect(namesIn(TMPDIR)).toEqual([]);
  });
});

describe("entries", () => {
  it("prints a line of JSON for each entry", async () => {
    const { stdout } = await runCommand(["entries", "--year", "2025", "a/kubelet.log"], { cwd: logs() });
    const entries = stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(entries).toHaveLength(6);
    expect(entries[0]).toMatchObject({ file: "kubelet.log", line: 1, level: "error", resources: ["pod/shop/till-0"] });
  });

  it("ends quietly when its reader leaves", async () => {
    const TMPDIR = folderWith();
    const command = startCommand(["entries", folderWith({ "long.log": quietLog(20_000) })], { env: { TMPDIR } });
    await once(command.child.stdout, "data");
    command.child.stdout.destroy();
    expect(await command.ended).toMatchObject({ status: 0, stderr: "" });
    expect(namesIn(TMPDIR)).toEqual([]);
  });
});

describe("upload", () => {
  it("sends files with their folders and corrections, and prints the link", async () => {
    const env = { KLOGLINE_TOKEN: "a-long-test-token" };
    const server = await startServer({ env });
    const cwd = folderWith({ 'node/it\'s "ødd".log': CRASH_LOOP });
    const args = ["upload", "node", "--server", server.url, "--title", "Till", "--year", "2021", "--fail-on-findings"];
    const { status, stdout } = await runCommand(args, { cwd, env });
    const [incident] = await server.get("/api/incidents");
    expect([status, stdout]).toEqual([1, `${server.url}/incidents/${incident.id}\n`]);
    expect(incident).toMatchObject({ title: "Till", status: "ready", corrections: [{ year: 2021 }] });
    expect((await server.get(`/api/incidents/${incident.id}/files`)).files[0].name).toBe('node/it\'s "ødd".log');
    expect(await runCommand(args, { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("KLOGLINE_TOKEN"),
    });
  });

  it("lists a link that it left out in the incident's receipt", async () => {
    const server = await startServer();
    const cwd = logs();
    symlinkSync("kubelet.log", path.join(cwd, "a/current.log"));
    const { stdout } = await runCommand(["upload", "a", "--server", server.url], { cwd });
    expect((await server.get(`/api${new URL(stdout).pathname}/files`)).files).toMatchObject([
      { name: "a/current.log", skipped: expect.stringContaining("link") },
      { name: "a/kubelet.log", entries: 6 },
    ]);
  });

  it("says why the server refused, failed or did not answer", async () => {
    const server = await startServer({ args: ["--max-files", "1"] });
    const upload = (...paths) => runCommand(["upload", ...paths, "--server", server.url], { cwd: logs() });
    expect(await upload("a", "b")).toMatchObject({ status: 2, stderr: expect.stringContaining("--max-files") });
    expect(await upload("empty.log")).toMatchObject({ status: 2, stderr: expect.stringContaining("empty") });
    // Nothing listens on the near end of a connection, and no other program can take its port.
    const held = connect(new URL(server.url).port, "127.0.0.1");
    await once(held, "connect");
    const deafUrl = `http://127.0.0.1:${held.localPort}`;
    const refused = await runCommand(["upload", "a", "--server", deafUrl], { cwd: logs() });
    held.destroy();
    expect(refused).toMatchObject({ status: 3, stderr: expect.stringContaining("ECONNREFUSED") });
  });
});

describe("open", () => {
  it("is the default command: it imports standard input, prints the link and keeps serving", async () => {
    const command = startCommand(["-", "--no-browser", "--port", "0", "--data-dir", folderWith()]);
    command.child.stdin.end(CRASH_LOOP);
    await until(() => command.stderr.includes("Ctrl-C"));
    const link = /^http\S+\/incidents\/\w+$/m.exec(command.stdout)[0];
    const incident = await (await fetch(link.replace("/incidents", "/api/incidents"))).json();
    expect(incident).toMatchObject({ status: "ready", summary: { entries: 6 } });
    command.child.kill("SIGINT");
    expect((await command.ended).status).toBe(0);
  });

  it("hands the logs to a server that holds the data folder", async () => {
    const server = await startServer({ args: ["--public-url", "https://logs.example.com"] });
    const { status, stdout } = await runCommand(["a", "--no-browser", "--data-dir", server.dataDir], { cwd: logs() });
    const [incident] = await server.get("/api/incidents");
    expect([status, stdout]).toEqual([0, `${server.url}/incidents/${incident.id}\n`]);
  });
});

it("says that a port is taken, and how to choose another", async () => {
  const other = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => other.close());
  await once(other, "listening");
  const result = await runCommand(["serve", "--port", String(other.address().port), "--data-dir", folderWith()]);
  expect(result).toMatchObject({ status: 3, stderr: expect.stringMatching(/is taken.*--port/) });
});
