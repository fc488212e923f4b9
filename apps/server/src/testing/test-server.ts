import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { startCommand, until } from "./command.ts";
import { folderWith, namesIn } from "./folders.ts";

export const FORM = { "content-type": "multipart/form-data; boundary=edge" };

export function formOf(files, fields = {}) {
  const part = (name) => `--edge\r\nContent-Disposition: form-data; name="${name}"`;
  const pieces = [
    ...Object.entries(fields).map(([name, value]) => `${part(name)}\r\n\r\n${value}\r\n`),
    ...Object.entries(files).flatMap(([name, content]) => [
      `${part("files")}; filename="${name}"\r\n\r\n`,
      content,
      "\r\n",
    ]),
    "--edge--\r\n",
  ];
  return Buffer.concat(pieces.map((piece) => Buffer.from(piece)));
}

/** The real server, as a process of its own on a free port. It is killed after the test. */
export async function startServer({ args = [], dataDir = folderWith(), command = "serve", ...options } = {}) {
  const started = startCommand([command, "--port", "0", "--data-dir", dataDir, ...args], options);
  await until(() => started.stdout.includes("serving at") || started.child.exitCode !== null);
  expect(started.stdout, started.stderr).toContain("serving at");
  return new TestServer(started, dataDir, options.env?.KLOGLINE_TOKEN);
}

class TestServer {
  constructor(command, dataDir, givenToken) {
    this.command = command;
    this.dataDir = dataDir;
    this.url = /serving at (\S+)/.exec(command.stdout)[1];
    this.token = givenToken ?? /: ([0-9a-f]{48})$/m.exec(command.stdout)?.[1];
  }

  /** A request whose body is still to be written. Unlike fetch(), it can set any header. */
  begin(method, route, { headers, token = this.token } = {}) {
    const authorization = token ? { authorization: `Bearer ${token}` } : {};
    const outgoing = request(this.url, {
      method,
      path: route,
      agent: false,
      headers: { connection: "keep-alive", ...authorization, ...headers },
    });
    const answer = new Promise((resolve, reject) => {
      outgoing
        .on("error", reject)
        .on("response", (response) => text(response).then((body) => resolve(answerOf(response, body)), reject));
    });
    return { outgoing, answer };
  }

  call(method, route, { json, body = json && JSON.stringify(json), headers, token } = {}) {
    const type = json && { "content-type": "application/json" };
    const { outgoing, answer } = this.begin(method, route, { token, headers: { ...type, ...headers } });
    outgoing.end(body);
    return answer;
  }

  async get(route) {
    const answer = await this.call("GET", route);
    expect(answer.status, answer.text).toBe(200);
    return answer.body ?? answer.text;
  }

  upload(files, { fields, route = "/api/incidents" } = {}) {
    return this.call("POST", route, { body: formOf(files, fields), headers: FORM });
  }

  /** Sends the first half of an upload, and waits until it is being written. */
  async beginUpload(files, route = "/api/incidents") {
    const earlier = namesIn(this.dataDir, "uploads");
    const form = formOf(files);
    const { outgoing, answer } = this.begin("POST", route, { headers: FORM });
    answer.catch(() => {});
    outgoing.write(form.subarray(0, form.length / 2));
    await until(() => namesIn(this.dataDir, "uploads").some((name) => !earlier.includes(name)));
    return { drop: () => outgoing.destroy(), finish: () => outgoing.end(form.subarray(form.length / 2)) && answer };
  }

  /** An acknowledged upload whose import cannot get on, because its process is paused. */
  async pausedImport(files, route) {
    const earlier = this.children();
    const { id } = (await this.upload(files, { route })).body;
    const pid = this.children().find((each) => !earlier.includes(each));
    process.kill(pid, "SIGSTOP");
    const resume = () => isRunning(pid) && process.kill(pid, "SIGCONT");
    onTestFinished(resume);
    return { id, pid, resume };
  }

  settled(id) {
    return until(async () => {
      const incident = await this.get(`/api/incidents/${id}`);
      return incident.status !== "importing" && incident;
    });
  }

  /** Uploads, waits for the import and gives the incident's route. */
  async imported(files, fields) {
    const { id } = (await this.upload(files, { fields })).body;
    expect(await this.settled(id)).toMatchObject({ status: "ready", error: null });
    return `/api/incidents/${id}`;
  }

  /** What the data folder holds for incidents. */
  stored() {
    return ["incidents", "uploads", "work"].flatMap((part) =>
      namesIn(this.dataDir, part).map((name) => `${part}/${name}`),
    );
  }

  /** Not one that has only just been forked: pausing that one would block the server too. */
  children() {
    const { pid } = this.command.child;
    const listed =
      process.platform === "linux"
        ? readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8")
        : execFileSync("sh", ["-c", `pgrep -P ${pid} -f import.worker || true`], { encoding: "utf8" });
    return (listed.match(/\d+/g) ?? []).map(Number).filter(runsImportWorker);
  }

  async stop(signal = "SIGTERM") {
    this.command.child.kill(signal);
    return (await this.command.exited)[0];
  }
}

function runsImportWorker(pid) {
  try {
    return process.platform !== "linux" || readFileSync(`/proc/${pid}/cmdline`, "utf8").includes("import.worker");
  } catch {
    return false;
  }
}

function answerOf({ statusCode, headers }, body) {
  const isJson = body && headers["content-type"]?.startsWith("application/json");
  return { status: statusCode, headers, text: body, body: isJson ? JSON.parse(body) : undefined };
}

/** A process that has died but that nobody has collected, as in a container without an init, is not running. */
export function isRunning(pid) {
  try {
    return process.platform === "linux"
      ? !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"))
      : process.kill(pid, 0);
  } catch {
    return false;
  }
}
