import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { type Ended, reportOf, runCommand, startCommand } from "../support/command.ts";
import {
  FLEET_RANGE,
  FLEET_START_MS,
  type FleetLine,
  fleetLines,
  fluentBitRecord,
  nodeFiles,
} from "../support/fleet.ts";
import { pushedOf, startLoki } from "../support/loki.ts";
import { startServer } from "../support/server.ts";
import { makeCertificate } from "./programs/certificate.ts";
import { type Call, type Handler, startGateway } from "./programs/gateway.ts";
import { type Cluster, startOpenSearch } from "./programs/opensearch.ts";

/** Four pages, each of which ends among lines with one time. */
const FLEET = [...fleetLines(16_000, 700)];
const QUICK_START = ["-Xms384m", "-Xmx384m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"];

let cluster: Cluster;
const gateways: { stop(): void }[] = [];

// The last test kills a node.
test.describe.configure({ mode: "serial", timeout: 180_000 });

test.beforeAll(async () => {
  test.setTimeout(360_000);
  cluster = await startOpenSearch(QUICK_START);
  await cluster.load("fleet", { settings: { number_of_shards: 4, number_of_replicas: 1 } }, FLEET.map(fluentBitRecord));
});

test.afterAll(async () => {
  for (const gateway of gateways) gateway.stop();
  await cluster?.stop();
});

async function through(handle: Handler): Promise<string> {
  const gateway = await startGateway(cluster.url, handle);
  gateways.push(gateway);
  return gateway.url;
}

function pullArguments(url: string, index: string, ...more: string[]): { args: string[]; file: string } {
  const file = test.info().outputPath(`${index.replace("*", "")}.log`);
  return { args: ["pull", "opensearch", url, "--index", index, ...FLEET_RANGE, "-o", file, ...more], file };
}

async function pull(url: string, index: string, ...more: string[]): Promise<Ended & { file: string; lines: string[] }> {
  const { args, file } = pullArguments(url, index, ...more);
  const ended = await runCommand(args);
  const text = existsSync(file) ? readFileSync(file, "utf8") : "";
  return { ...ended, file, lines: text.match(/^\[.*/gm) ?? [] };
}

function expectEachOnce(lines: string[], expected: FleetLine[]): void {
  const given = lines.map((line) => line.slice(line.indexOf("] ") + 2));
  expect(given.length).toBe(expected.length);
  expect(given.toSorted()).toEqual(expected.map(({ time, text }) => `${time} ${text}`).sort());
}

const isPage = ({ route }: Call): boolean => route === "/_search";
const isLaterPage = (call: Call): boolean => isPage(call) && call.body.includes("search_after");
const openPointsInTime = async (): Promise<unknown[]> =>
  (await cluster.ask("GET", "/_search/point_in_time/_all")).pits ?? [];

test("a pull gives the entries and findings that the same lines give as files", async () => {
  const { status, stderr, lines, file } = await pull(cluster.url, "fleet*");
  expect(status, stderr).toBe(0);
  expect(stderr).toContain("guessed to be Fluent Bit's");
  expectEachOnce(lines, FLEET);
  expect(await openPointsInTime()).toEqual([]);

  const folder = test.info().outputPath("files");
  for (const [name, text] of nodeFiles(FLEET)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  const entriesOf = async (input: string): Promise<string[]> => {
    const entries = (await runCommand(["entries", input])).stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    return entries.map(({ time, level, component, message }) => `${time} ${level} ${component} ${message}`).sort();
  };
  expect(await entriesOf(file)).toEqual(await entriesOf(folder));
  const findingsOf = async (input: string): Promise<string[]> =>
    (await reportOf(input)).findings.map(({ title, attempts }) => `${title}, ${attempts} times`);
  const findings = await findingsOf(file);
  expect(findings[0]).toContain("ledger is out of balance");
  expect(findings).toEqual(await findingsOf(folder));
});

test("a node narrows the lines of its pods and of its journal, and a name is only a value", async () => {
  const { lines } = await pull(cluster.url, "fleet", "--node", "wk-3", "--node", 'wk-* OR "wk-4"');
  expectEachOnce(
    lines,
    FLEET.filter(({ node }) => node === "wk-3"),
  );
  expect(await pull(cluster.url, "nothing")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no such index"),
  });
  expect(await pull(cluster.url, "nothing*")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("No index matches"),
  });
});

const TIME = "2026-05-12T08:30:00.123456789Z";
const SHIPPED: [string, object, object?][] = [
  [
    "Filebeat",
    {
      "@timestamp": TIME,
      message: "up",
      log: { offset: 4 },
      kubernetes: { namespace: "shop", pod: { name: "till-0" }, node: { name: "wk-1" }, container: { name: "app" } },
    },
  ],
  [
    "Vector",
    {
      timestamp: TIME,
      message: "up",
      kubernetes: { pod_namespace: "shop", pod_name: "till-0", pod_node_name: "wk-1", container_name: "app" },
    },
  ],
  [
    "Promtail",
    { "@timestamp": TIME, message: "up", namespace: "shop", pod: "till-0", node_name: "wk-1", container: "app" },
  ],
  [
    "OpenTelemetry",
    {
      "@timestamp": TIME,
      body: "up",
      resource: {
        "k8s.namespace.name": "shop",
        "k8s.pod.name": "till-0",
        "k8s.node.name": "wk-1",
        "k8s.container.name": "app",
      },
    },
    { "@timestamp": { type: "date_nanos" } },
  ],
];

test("each shipper's fields are found from the mapping, and a setting overrides them", async () => {
  for (const [shipper, record, properties = {}] of SHIPPED) {
    const index = shipper.toLowerCase();
    await cluster.load(index, { settings: { number_of_replicas: 0 }, mappings: { properties } }, [
      { ...record, team: "blue" },
    ]);
    const { stderr, lines } = await pull(cluster.url, index, "--pod", "till-0");
    expect(stderr).toContain(`guessed to be ${shipper}'s`);
    expect(lines).toEqual([`[node=wk-1 pod=shop/till-0 container=app] ${TIME} up`]);
  }
  expect((await pull(cluster.url, "vector", "--field", "namespace=team")).lines[0]).toContain("pod=blue/till-0");
});

test("a sweep finds the incident in under 5% of the lines", async () => {
  const { stderr, file } = await pull(cluster.url, "fleet", "--sweep");
  expect(Number(/Fetched ([\d,]+) lines/.exec(stderr)?.[1]?.replace(",", "")), stderr).toBeLessThan(
    0.05 * FLEET.length,
  );
  const { findings, messages } = await reportOf(file);
  expect(findings[0]?.title).toMatch(/ledger-0.*ledger is out of balance/);
  expect(messages).toEqual([expect.stringContaining("This is a sweep")]);
});

test("a sweep finds a failure's words where the index joins them to others, or has many words that start alike", async () => {
  const lines = [
    ...Array.from({ length: 60 }, (_, at) => `served http${at} in 15${at} ms`),
    'E0512 08:30:00.000001 1 reflector.go:205] Failed to list *v1.Pod: Get "https://10.0.0.1:6443/api/v1/pods": dial tcp 10.0.0.1:6443: connect: connection refused',
    'E0512 08:30:00.000002 1 kubelet.go:2223] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady"',
    'E0512 08:30:00.000003 1 nestedpendingoperations.go:348] MountVolume.SetUp failed for volume "data" : mount failed: exit status 32',
  ];
  const records = lines.map((log, at) => ({ "@timestamp": TIME, log, kubernetes: { pod_name: `writer-${at}` } }));
  await cluster.load("words", { settings: { number_of_replicas: 0 } }, records);
  const swept = await pull(cluster.url, "words", "--sweep");
  expect(swept.lines.map((line) => line.split("Z ")[1]).sort()).toEqual(lines.slice(60));
});

test("the overview's counts are those of the lines, and the same as Loki's", async ({ request }) => {
  const loki = await startLoki(FLEET.map(pushedOf));
  const sources = [
    { name: "search", kind: "opensearch", url: cluster.url, index: "fleet" },
    { name: "loki", kind: "loki", url: loki.url, selector: '{cluster="a"}' },
  ];
  writeFileSync(test.info().outputPath("sources.json"), JSON.stringify({ sources }));
  const server = await startServer(test.info().outputPath("data"), [
    "--sources",
    test.info().outputPath("sources.json"),
  ]);
  try {
    const params = { from: FLEET_RANGE[1]!, to: FLEET_RANGE[3]!, node: "wk-3" };
    const overviewOf = async (name: string) =>
      (await request.get(`${server.url}/api/sources/${name}/overview`, { params })).json();
    const { lines, facets, kinds, histogram } = await overviewOf("search");
    const own = FLEET.filter(({ node }) => node === "wk-3");
    expect(lines).toBe(own.length);
    expect(histogram.lines[71]).toBe(
      own.filter(({ time }) => Math.floor((Date.parse(time) - FLEET_START_MS) / 60_000) === 71).length,
    );
    expect(facets.node.values).toContainEqual({ value: "wk-3", lines });
    expect(kinds.map(({ kind, lines }: { kind: string; lines: number }) => `${kind} ${lines}`)).toEqual([
      "crashloop-backoff 12",
      "process-panic 12",
    ]);
    expect(await overviewOf("loki")).toMatchObject({ lines, facets, kinds });
  } finally {
    await Promise.all([server.stop(), loki.stop()]);
  }
});

test("a login and a private CA reach the engine, and 429 and a timeout are tried again", async () => {
  const certificate = makeCertificate(test.info().outputPath());
  const troubles = ["busy", "slow"];
  const handle: Handler = async (call, forward) => {
    if (call.headers.authorization !== "ApiKey k3y") return { status: 401, body: "{}" };
    const trouble = isPage(call) ? troubles.pop() : undefined;
    if (trouble === "busy") return { status: 429, body: "{}" };
    const answer = await forward(call);
    return trouble
      ? { ...answer, body: JSON.stringify({ ...JSON.parse(answer.body), timed_out: true, hits: { hits: [] } }) }
      : answer;
  };
  const gateway = await startGateway(cluster.url, handle, certificate);
  gateways.push(gateway);
  const { args } = pullArguments(gateway.url, "fleet", "--pod", "ledger-0");
  const trusting = [...args, "--ca-file", certificate.certFile];
  expect((await runCommand(args)).stderr).toContain("Give its CA's certificate");
  expect(await runCommand(trusting)).toMatchObject({ status: 2, stderr: expect.stringContaining("Check the login") });
  expect((await runCommand(trusting, { KLOGLINE_SOURCE_API_KEY: "k3y" })).stderr).toContain("Fetched 72 lines.");
  expect(troubles).toEqual([]);

  const loki = await startLoki(FLEET.slice(0, 5).map(pushedOf), { tls: certificate });
  gateways.push(loki);
  const fromLoki = ["pull", "loki", loki.url, "--selector", '{cluster="a"}', ...trusting.slice(5)].filter(
    (each) => !/^(--pod|ledger-0)$/.test(each),
  );
  expect((await runCommand(fromLoki)).stderr).toContain("Fetched 5 lines.");
});

test("Elasticsearch's routes for a point in time are used where the engine says that it is Elasticsearch", async () => {
  const url = await through(async (call, forward) => {
    if (call.route.includes("point_in_time")) return { status: 400, body: "{}" };
    if (!call.route.includes("_pit"))
      return { ...(await forward(call)), headers: { "x-elastic-product": "Elasticsearch" } };
    const body = call.body && JSON.stringify({ pit_id: [JSON.parse(call.body).id] });
    const answer = await forward({ ...call, route: call.route.replace("_pit", "_search/point_in_time"), body });
    return { ...answer, body: answer.body.replace('"pit_id"', '"id"') };
  });
  const { stderr, status, lines } = await pull(url, "fleet");
  expect(status, stderr).toBe(0);
  expectEachOnce(lines, FLEET);
  expect(await openPointsInTime()).toEqual([]);
});

test("Ctrl-C frees the point in time, and leaves no file", async () => {
  let isStalled = false;
  const url = await through((call, forward) => {
    isStalled ||= isLaterPage(call);
    return isLaterPage(call) ? new Promise(() => {}) : forward(call);
  });
  const { args, file } = pullArguments(url, "fleet");
  const { child, ended } = startCommand(args);
  await expect.poll(() => isStalled, { timeout: 60_000 }).toBe(true);
  expect(await openPointsInTime()).toHaveLength(1);
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ status: 130, stderr: "" });
  expect([await openPointsInTime(), existsSync(file)]).toEqual([[], false]);
});

test("a node killed during a pull loses no line where there are replicas, and is reported where there are none", async () => {
  const settings = { number_of_shards: 2, number_of_replicas: 0, "routing.allocation.total_shards_per_node": 1 };
  await cluster.load("unreplicated", { settings }, FLEET.slice(0, 6000).map(fluentBitRecord));
  // Both pulls wait for their second page until the node is dead.
  const waiting: (() => void)[] = [];
  const url = await through(async (call, forward) => {
    if (isLaterPage(call) && waiting.length < 2) {
      await new Promise<void>((resolve) => {
        if (waiting.push(resolve) === 2) void cluster.killSecondNode().then(() => waiting.map((goOn) => goOn()));
      });
    }
    return forward(call);
  });
  const [replicated, unreplicated] = await Promise.all([pull(url, "fleet"), pull(url, "unreplicated")]);
  expect(replicated.status, replicated.stderr).toBe(0);
  expectEachOnce(replicated.lines, FLEET);
  expect(unreplicated.status, unreplicated.stderr).toBe(3);
  expect((await reportOf(unreplicated.file)).messages).toEqual([expect.stringContaining("This pull is incomplete")]);
});
