import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createReadStream, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { type IncomingMessage, request } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import type { Incident } from "../../packages/parser/src/model/api/incidents.ts";
import type { ReadAnswer, ReadName } from "../../packages/parser/src/model/api/reads.ts";
import { processorMs, residentBytes } from "./measure.ts";
import { COMMAND } from "./options.ts";

const BOUNDARY = "klogline-bench-7c1f4e9a2b6d8035";
const CHUNK_BYTES = 1 << 20;
/** Asking more often takes time from the import. */
const POLL_MS = 50;

export type Query = Record<string, string>;

async function* multipart(files: string[]): AsyncGenerator<string | Buffer> {
  for (const file of files) {
    yield `--${BOUNDARY}\r\nContent-Disposition: form-data; name="files"; filename="${path.basename(file)}"\r\n\r\n`;
    // A stream for each of thousands of small files would make this side the slower one.
    if (statSync(file).size <= CHUNK_BYTES) yield readFileSync(file);
    else yield* createReadStream(file, { highWaterMark: CHUNK_BYTES });
    yield "\r\n";
  }
  yield `--${BOUNDARY}--\r\n`;
}

export async function withDataFolder<T>(work: (dataDir: string) => Promise<T>): Promise<T> {
  const dataDir = mkdtempSync(path.join(tmpdir(), "klogline-bench-"));
  try {
    return await work(dataDir);
  } finally {
    rmSync(dataDir, { recursive: true, force: true });
  }
}

/** The product, started as a user would start it. */
export class Server {
  peakBytes = 0;
  private readonly sampler = setInterval(() => {
    this.peakBytes = Math.max(this.peakBytes, residentBytes(this.child.pid!));
  }, 25);

  private constructor(
    private readonly child: ChildProcess,
    readonly url: string,
    readonly dataDir: string,
  ) {}

  /** On an empty data folder. */
  static use<T>(work: (server: Server) => Promise<T>, command = COMMAND): Promise<T> {
    return withDataFolder((dataDir) => Server.useOn(dataDir, work, command));
  }

  static async useOn<T>(dataDir: string, work: (server: Server) => Promise<T>, command: string): Promise<T> {
    const args = [command, "serve", "--port", "0", "--data-dir", dataDir];
    const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "pipe"] });
    child.stderr.on("data", (said: Buffer) => said.includes(dataDir) || process.stderr.write(said));
    const exited = once(child, "exit");
    const [printed] = (await once(child.stdout, "data")) as [Buffer];
    const server = new Server(child, /http:\/\/[\d.]+:\d+/.exec(String(printed))![0], dataDir);
    try {
      return await work(server);
    } finally {
      clearInterval(server.sampler);
      child.kill();
      await exited;
    }
  }

  cpuMs(): number {
    return processorMs(this.child.pid!);
  }

  /** Asks at once for what the first screen shows, and waits for all of it. */
  async firstScreen(id: string): Promise<void> {
    await Promise.all(["findings", "histogram", "lanes", "entries"].map((route) => this.text(id, route, {})));
  }

  /** Uploads files, and waits until their incident is ready. */
  async import(files: string[]): Promise<Incident> {
    const headers = { "content-type": `multipart/form-data; boundary=${BOUNDARY}` };
    const { id } = JSON.parse(await this.send("/api/incidents", { method: "POST", headers }, files)) as { id: string };
    for (;;) {
      const incident = JSON.parse(await this.send(`/api/incidents/${id}`)) as Incident;
      if (incident.status === "ready") return incident;
      if (incident.status === "failed") throw new Error(`The import failed: ${incident.error}`);
      await setTimeout(POLL_MS);
    }
  }

  async read<N extends ReadName>(id: string, name: N, query: Query): Promise<ReadAnswer<N>> {
    return JSON.parse(await this.text(id, name, query)) as ReadAnswer<N>;
  }

  text(id: string, route: string, query: Query): Promise<string> {
    return this.send(`/api/incidents/${id}/${route}?${new URLSearchParams(query)}`);
  }

  private async send(route: string, options = {}, files?: string[]): Promise<string> {
    const outgoing = request(this.url + route, options);
    const [[response]] = await Promise.all([
      once(outgoing, "response") as Promise<[IncomingMessage]>,
      files ? pipeline(multipart(files), outgoing) : outgoing.end(),
    ]);
    const body = await text(response);
    if (response.statusCode! >= 400) throw new Error(`${route} answered ${response.statusCode}: ${body}`);
    return body;
  }
}
