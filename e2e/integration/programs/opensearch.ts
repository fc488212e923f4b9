import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort, programPath } from "./program.ts";

const NOBODY = 65_534;
const START_TIMEOUT_MS = 240_000;
const BULK_RECORDS = 5000;

export interface Cluster {
  /** Of the first node, which manages the cluster. */
  url: string;
  /** Throws unless the answer is a success. */
  // biome-ignore lint/suspicious/noExplicitAny: tests read the engine's answers freely
  ask(method: string, route: string, body?: object | string): Promise<any>;
  /** Makes an index and fills it. */
  load(index: string, definition: object, records: Iterable<object>): Promise<void>;
  killSecondNode(): Promise<void>;
  stop(): Promise<void>;
}

async function kill(node: ChildProcess): Promise<void> {
  if (node.exitCode !== null || node.signalCode !== null) return;
  node.kill("SIGKILL");
  await once(node, "exit");
}

function startNode(folder: string, settings: Record<string, unknown>, javaOptions: string[]): ChildProcess {
  const program = realpathSync(programPath("opensearch"));
  const home = path.join(program, "../..");
  mkdirSync(folder);
  // OpenSearch refuses to run as root, so root runs it as nobody, who must be able to write here.
  chmodSync(folder, 0o777);
  copyFileSync(path.join(home, "config/log4j2.properties"), path.join(folder, "log4j2.properties"));
  // With a hosts file of its own, Java asks no name server.
  writeFileSync(path.join(folder, "hosts"), "127.0.0.1 localhost\n");
  const needed = [
    "-javaagent:agent/opensearch-agent.jar",
    `-Djava.io.tmpdir=${folder}`,
    `-Djdk.net.hosts.file=${folder}/hosts`,
  ];
  writeFileSync(path.join(folder, "jvm.options"), [...needed, ...javaOptions].join("\n"));
  const paths = { "path.data": path.join(folder, "data"), "path.logs": path.join(folder, "logs") };
  writeFileSync(path.join(folder, "opensearch.yml"), JSON.stringify({ ...settings, ...paths }));
  const env = {
    PATH: process.env.PATH,
    OPENSEARCH_PATH_CONF: folder,
    OPENSEARCH_TMPDIR: folder,
    OPENSEARCH_JAVA_HOME: path.join(realpathSync(programPath("java")), "../.."),
  };
  const user = process.getuid?.() === 0 && { uid: NOBODY, gid: NOBODY };
  const log = openSync(path.join(folder, "output"), "w");
  return spawn(program, { env, cwd: folder, stdio: ["ignore", log, log], ...user });
}

/** Two nodes on 127.0.0.1. Both hold data, and the first alone manages the cluster, so that it outlives the second. */
export async function startOpenSearch(javaOptions: string[]): Promise<Cluster> {
  const folder = mkdtempSync(path.join(tmpdir(), "klogline-opensearch-"));
  chmodSync(folder, 0o755);
  const [httpPort, transportPort] = [await freePort(), await freePort()];
  const shared = {
    "cluster.name": path.basename(folder),
    "network.host": "127.0.0.1",
    "discovery.seed_hosts": [`127.0.0.1:${transportPort}`],
    "cluster.initial_cluster_manager_nodes": ["first"],
    "cluster.routing.allocation.disk.threshold_enabled": false,
  };
  const nodes = [
    { "node.name": "first", "http.port": httpPort, "transport.port": transportPort },
    { "node.name": "second", "http.port": 0, "transport.port": 0, "node.roles": ["data"] },
  ].map((own) => startNode(path.join(folder, own["node.name"]), { ...shared, ...own }, javaOptions));

  const url = `http://127.0.0.1:${httpPort}`;
  const cluster: Cluster = {
    url,
    async ask(method, route, body) {
      const text = typeof body === "object" ? JSON.stringify(body) : body;
      const response = await fetch(url + route, {
        method,
        body: text,
        headers: { "content-type": "application/json" },
      });
      if (!response.ok) throw new Error(`${method} ${route}: ${await response.text()}`);
      return response.json();
    },
    async load(index, definition, records) {
      await cluster.ask("PUT", `/${index}?wait_for_active_shards=all`, definition);
      const lines: string[] = [];
      const flush = async (): Promise<void> => {
        const { errors } = await cluster.ask("POST", `/${index}/_bulk?filter_path=errors`, lines.splice(0).join(""));
        if (errors) throw new Error(`${index} refused some records`);
      };
      for (const record of records) {
        if (lines.length === BULK_RECORDS) await flush();
        lines.push(`{"index":{}}\n${JSON.stringify(record)}\n`);
      }
      await flush();
      await cluster.ask("POST", `/${index}/_refresh`);
    },
    killSecondNode: () => kill(nodes[1]!),
    async stop() {
      await Promise.all(nodes.map(kill));
      rmSync(folder, { recursive: true, force: true });
    },
  };

  const deadlineMs = Date.now() + START_TIMEOUT_MS;
  while (!(await cluster.ask("GET", "/_cluster/health?wait_for_nodes=2&timeout=1s").catch(() => false))) {
    if (Date.now() > deadlineMs || nodes.some(({ exitCode }) => exitCode !== null)) {
      const said = ["first", "second"].map((name) =>
        readFileSync(path.join(folder, name, "output"), "utf8").slice(-3000),
      );
      await cluster.stop();
      throw new Error(`OpenSearch did not start:\n${said.join("\n")}`);
    }
    await sleep(500);
  }
  return cluster;
}
