import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { fleet, lokiWith, Refusal } from "../sources/testing/pulls.ts";
import { runCommand, until } from "../testing/command.ts";
import { folderWith, namesIn } from "../testing/folders.ts";
import { startServer } from "../testing/test-server.ts";

const SECRET = "plover-9-secret";
const FLEET = fleet(1200);
const between = (from, to) => ({ from: `2026-05-12T${from}:00Z`, to: `2026-05-12T${to}:00Z` });
const ALL = between("08:00", "10:00");

async function serve({ lines = FLEET, dataDir = folderWith() } = {}) {
  const loki = await lokiWith(lines, { tenant: "7" });
  const source = `name: prod, kind: loki, url: "${loki.url}", selector: '{cluster="a"}', tenant: 7, token: { file: token }`;
  const folder = folderWith({ "sources.yaml": `sources:\r\n  - { ${source}, maxLines: 1000 }\r\n`, token: SECRET });
  const args = ["--sources", path.join(folder, "sources.yaml")];
  const server = await startServer({ args, dataDir, env: { KLOGLINE_TOKEN: "a-long-test-token" } });
  const start = async (json) => (await server.call("POST", "/api/pulls", { json: { source: "prod", ...json } })).body;
  const ended = ({ id }) =>
    until(async () => {
      const pull = await server.get(`/api/pulls/${id}`);
      return pull.status !== "fetching" && pull;
    });
  return { loki, server, start, ended, pull: async (json) => ended(await start(json)) };
}

const overviewRoute = (slice) => `/api/sources/prod/overview?${new URLSearchParams(slice)}`;

it("counts a slice by time, node, namespace, pod and kind, and a count on offer is what narrowing gives", async () => {
  const { server } = await serve();
  expect(await server.get("/api/sources")).toEqual([{ name: "prod", kind: "loki", maxLines: 1000 }]);
  const { lines, histogram, facets, kinds } = await server.get(overviewRoute(ALL));
  expect([lines, histogram.stepMs, histogram.lines.length]).toEqual([1200, 60_000, 120]);
  expect(facets.pod.values[0]).toEqual({ value: "ledger-0", lines: 72 });
  expect(kinds).toMatchObject([{ kind: "crashloop-backoff", lines: 12, isConfirmed: true }, { kind: "process-panic" }]);
  for (const [facet, { values }] of Object.entries(facets)) {
    expect((await server.get(overviewRoute({ ...ALL, [facet]: values[1].value }))).lines).toBe(values[1].lines);
  }
  expect((await server.get(overviewRoute({ ...ALL, kind: "crashloop-backoff" }))).lines).toBe(12);
});

it("says which counts are of a sample, and which lines only have a failure's words", async () => {
  const lines = Array.from({ length: 5100 }, (_, at) => ({
    stream: { cluster: "a", namespace: "shop", pod: `till-${at % 600}` },
    timeNs: FLEET[0].timeNs + BigInt(at),
    text: at === 7 ? "no reason to panic: all is well" : "up",
  }));
  const { facets, kinds } = await (await serve({ lines })).server.get(overviewRoute(ALL));
  expect([facets.pod.sampled, facets.namespace.sampled]).toEqual([true, false]);
  expect(kinds).toMatchObject([{ kind: "process-panic", lines: 1, isConfirmed: false }]);
});

it("makes an incident that can fetch more, shows a line once, and outlives its source", async () => {
  const { loki, server, pull } = await serve();
  const { incident } = await pull({ slice: between("09:00", "09:15") });
  expect((await server.settled(incident)).title).toBe("prod, 2026-05-12 09:00:00 to 09:15:00 UTC");
  await pull({ incident, slice: { ...ALL, pod: ["ledger-0"] } });
  await server.settled(incident);
  const route = `/api/incidents/${incident}`;
  expect((await server.get(`${route}/entries?q=settling`)).total).toBe(12);

  await Promise.all([loki.stop(), server.stop()]);
  const restarted = await startServer({ dataDir: server.dataDir });
  expect((await restarted.get(`${route}/findings`)).findings[0].title).toContain("ledger is out of balance");
  expect(await restarted.get(`${route}/pulls`)).toMatchObject([{ source: "prod" }, { slice: { pod: ["ledger-0"] } }]);
  const catalogue = namesIn(server.dataDir).filter((name) => name.startsWith("catalogue"));
  const stored = catalogue.map((name) => readFileSync(path.join(server.dataDir, name), "latin1")).join();
  expect([stored.includes("ledger-0"), stored.includes(SECRET), stored.includes(loki.url)]).toEqual([
    true,
    false,
    false,
  ]);
  expect((await restarted.call("DELETE", route)).status).toBe(204);
});

it("lets only the owner reach a source, and only by its name", async () => {
  const { loki, server, pull } = await serve();
  const { incident, id } = await pull({ slice: ALL, sweep: true });
  await server.settled(incident);
  const { url } = (await server.call("POST", `/api/incidents/${incident}/shares`, { json: {} })).body;
  const share = new URL(url).pathname.replace("/s/", "/api/shares/");
  let calls = 0;
  loki.intercept = () => calls++;
  const statusOf = async (method, route, json) => (await server.call(method, route, { json, token: null })).status;
  expect([await statusOf("GET", share), await statusOf("GET", `${share}/pulls`)]).toEqual([200, 404]);
  for (const route of ["/api/sources", overviewRoute(ALL), `/api/pulls/${id}`, `/api/incidents/${incident}/pulls`]) {
    expect(await statusOf("GET", route), route).toBe(401);
  }
  expect(await statusOf("POST", "/api/pulls", { source: "prod", slice: ALL })).toBe(401);
  const byAddress = await server.call("POST", "/api/pulls", { json: { source: loki.url, url: loki.url, slice: ALL } });
  expect([byAddress.body.code, calls]).toEqual(["no-such-source", 0]);
});

it("leaves nothing of a pull that is refused, finds nothing, fails or is cancelled", async () => {
  const { loki, server, pull, start, ended } = await serve();
  expect((await pull({ slice: ALL })).error).toContain("past the limit of 1,000");
  expect((await pull({ slice: between("08:00", "09:00"), sweep: true })).error).toContain("found no known failure");

  loki.intercept = ({ headers }) => Promise.reject(new Refusal(`bad ${headers.authorization}`, 401));
  const refused = await server.call("GET", overviewRoute(ALL));
  expect([refused.status, refused.body.message]).toEqual([400, expect.stringContaining("bad Bearer [hidden]")]);

  let stalled = null;
  loki.intercept = (request, parameters) =>
    parameters.get("direction") === "forward" && new Promise(() => (stalled = request));
  const running = await start({ slice: between("09:00", "09:15") });
  await until(() => stalled);
  await server.call("DELETE", `/api/pulls/${running.id}`);
  expect((await ended(running)).error).toBe("The pull was cancelled.");
  await until(() => stalled.socket.destroyed);
  expect([await server.get("/api/incidents"), server.stored(), server.command.stderr.includes(SECRET)]).toEqual([
    [],
    [],
    false,
  ]);
});

const LOKI = "name: a, kind: loki, url: 'http://127.0.0.1:9', selector: '{a=\"b\"}'";

it.each([
  [`sources: [{ ${LOKI}, user: me, password: ${SECRET} }]`, "sources[0].password: expected { env: VARIABLE }"],
  [`sources: [{ ${LOKI}, token: { env: NOT_SET } }]`, "source a: The variable NOT_SET holds no credential"],
  [`sources: [{ ${LOKI} }, { ${LOKI} }]`, "Another source has this name"],
  [`sources: [{ ${LOKI}, tennant: x }]`, "tennant"],
  [`sources:\n  - password: "${SECRET}\n`, "sources.yaml, line"],
])("does not start with %s", async (text, cause) => {
  const cwd = folderWith({ "sources.yaml": text });
  const { status, stderr } = await runCommand(
    ["serve", "--port", "0", "--data-dir", "data", "--sources", "sources.yaml"],
    { cwd },
  );
  expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(cause) });
  expect(stderr).not.toContain(SECRET);
});
