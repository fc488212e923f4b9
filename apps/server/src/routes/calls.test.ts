import {
  failing,
  listed,
  logOf,
  REFUSED,
  service,
  withEnv,
  workload,
} from "@klogline/parser/kubernetes/checks/calls/examples";
import { expect, it } from "vitest";
import { startServer } from "../testing/test-server.ts";

const request = (status) =>
  `[2024-06-11T08:00:00.000Z] "GET /items HTTP/1.1" ${status} - 0 19 2 - "-" "curl/8.5.0" "7f3a" "till:8080" "10.8.1.4:8080"`;

const FILES = {
  ...listed(
    ...["edge", "stock"].map((name) => workload(name)),
    workload("till", withEnv({ STOCK_ADDR: "stock:8080", MAIL_URL: "http://mail" })),
    workload("mail"),
    ...[service("till"), service("mail"), service("stock", { selector: { app: "stock-v2" } })],
  ),
  ...failing("till", REFUSED),
  ...logOf("edge", [200, 503, 404, 200].map(request)),
};

const rowsOf = ({ nodes, edges }) =>
  edges.map(({ from, to, entries, failed }) => [
    ...[from, to].map((end) => nodes.find(({ id }) => id === end).name),
    entries,
    failed,
  ]);

it("counts each edge's calls under the filters, and selects its lines", async () => {
  const server = await startServer();
  const route = await server.imported(FILES);
  const calls = await server.get(`${route}/calls`);
  expect(rowsOf(calls)).toEqual([
    ["till", "stock", 4, 4],
    ["edge", "till", 4, 1],
    ["till", "mail", 0, 0],
  ]);
  const [told, flaky] = calls.edges;
  expect(told).toMatchObject({ isConfigured: true, reason: "the connection is refused" });
  expect(told.finding).toBe((await server.get(`${route}/findings`)).findings[0].id);
  expect(flaky).toMatchObject({ isConfigured: false, finding: null });
  const totalOf = async (query) => (await server.get(`${route}/entries?${query}`)).total;
  expect([
    await totalOf(`call=${flaky.id}`),
    await totalOf(`call=${flaky.id}:failed`),
    await totalOf("call=none"),
  ]).toEqual([4, 1, 0]);
  expect(rowsOf(await server.get(`${route}/calls?q=items`))).toEqual([["edge", "till", 4, 1]]);
  expect(await server.get(`${route}/calls?namespace=other`)).toMatchObject({ total: 0, nodes: [] });
});

it("answers through a share, and with pseudonyms in a redacted one", async () => {
  const server = await startServer();
  const route = await server.imported(FILES);
  const calls = await server.get(`${route}/calls`);
  const share = async (json) => `/api/shares/${(await server.call("POST", `${route}/shares`, { json })).body.token}`;
  expect(await server.get(`${await share({})}/calls`)).toEqual(calls);

  const redacted = await share({ redact: {}, view: `call=${calls.edges[0].id}:failed` });
  const copy = await server.get(`${redacted}/calls`);
  expect(JSON.stringify(copy)).not.toMatch(/depot|till|stock|10\.96\.4\.7/);
  expect(copy.edges.map(({ entries, failed }) => [entries, failed])).toEqual(rowsOf(calls).map((row) => row.slice(2)));
  const { view } = (await server.get(redacted)).share;
  expect((await server.get(`${redacted}/entries?${view}`)).total).toBe(4);
});
