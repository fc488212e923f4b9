import type { Filters } from "@klogline/parser/model/api/filters";
import fc from "fast-check";
import { expect, test } from "vitest";
import { indexOf } from "../../testing/index-of.ts";
import { kubeletLine, read } from "../testing/small-incident.ts";

const clock = (at: number) => new Date(Date.UTC(2024, 4, 17, 9, 0, at)).toISOString();

/** As `sort | uniq -c` would count them. */
function counted(values: unknown[]) {
  const counts = new Map<string, number>();
  for (const value of values) if (value !== undefined) counts.set(`${value}`, (counts.get(`${value}`) ?? 0) + 1);
  return counts;
}

async function topOf(index: typeof json, key: string, filters: Filters = {}) {
  const { values } = await read(index, "values", { ...filters, key, limit: 500 });
  return new Map(values.map(({ value, entries }) => [value, entries]));
}

const records = fc
  .sample(
    fc.record({
      msg: fc.constantFrom("Served", "Retried with status=500"),
      tries: fc.constantFrom(1, 200),
      status: fc.constantFrom(200, 200, 404, 503, "200"),
      peer: fc.constantFrom("10.4.0.7:80", "10.4.0.12:80", 'say "hi" 2', "Zoë", "", undefined),
      duration: fc.integer({ min: 0, max: 400 }).map((tenths) => tenths * 2.5),
      disk: fc.constantFrom("disk1", "disk2"),
    }),
    { seed: 1, numRuns: 3000 },
  )
  .map(({ disk, ...record }): Record<string, unknown> => ({ ...record, [disk]: "full" }));
const json = await indexOf({
  "api.log": records.map((record, at) => JSON.stringify({ ts: clock(at), level: "info", ...record })).join("\n"),
});

test.each(["status", "tries", "peer", "duration", "disk1", "absent"])(
  "counts %s as a plain count does",
  async (key) => {
    expect(await topOf(json, key)).toEqual(counted(records.map((record) => record[key])));
  },
);

test("a value's count is what its filter gives, and its sparkline adds up to it", async () => {
  const filters = { q: "retried", to: clock(2000) };
  const { values, entries, missing } = await read(json, "values", { ...filters, key: "peer" });
  expect(values).toHaveLength(5);
  expect(entries + missing).toBe((await read(json, "entries", filters)).total);
  for (const { value, entries, sparkline } of values) {
    expect((await read(json, "entries", { ...filters, field: `peer=${value}` })).total).toBe(entries);
    expect(sparkline.reduce((sum, count) => sum + count)).toBe(entries);
  }
});

test("a numeric field has percentiles and can be compared", async () => {
  const sorted = records.map(({ duration }) => Number(duration)).sort((a, b) => a - b);
  const { percentiles } = await read(json, "values", { key: "duration" });
  expect(percentiles).toMatchObject({ min: "0", p50: `${sorted[1499]}`, p99: `${sorted[2969]}`, max: "1000" });
  expect((await read(json, "values", { key: "peer" })).percentiles).toBeNull();
  const { total } = await read(json, "entries", { andCompare: ["duration > 500", "duration<=750"] });
  expect(total).toBe(sorted.filter((duration) => duration > 500 && duration <= 750).length);
  await expect(read(json, "entries", { compare: "duration>long" })).rejects.toMatchObject({
    code: "invalid-comparison",
  });
});

test("counts the columns of an access log as a plain count does", async () => {
  const anyRequest = fc.record({
    client: fc.constantFrom("10.4.0.7", "10.4.1.200"),
    path: fc.constantFrom("/cart", "/item/200", "/item/31"),
    status: fc.constantFrom(200, 502),
    bytes: fc.constantFrom(200, 17),
  });
  const requests = fc.sample(anyRequest, { seed: 2, numRuns: 1000 });
  const lines = requests.map(
    ({ client, path, status, bytes }) =>
      `${client} - - [17/May/2024:09:00:00 +0000] "GET ${path} HTTP/1.1" ${status} ${bytes} "-" "curl/8.5.0"`,
  );
  const index = await indexOf({ "access.log": lines.join("\n") });
  for (const key of ["client", "path", "status", "bytes"] as const) {
    expect(await topOf(index, key)).toEqual(counted(requests.map((request) => request[key])));
  }
});

const kubelet = await indexOf({
  "kubelet.log": [
    ...["10.4.0.7:5432", "10.4.0.7:5432", "10.4.0.9:6379"].map((address) => [
      "E",
      `Could not reach the store: dial tcp ${address}: connect: connection refused`,
    ]),
    ["E", String.raw`"Skipping" err="no secret for shop: secret \"tls-1\" not found" took="1.5s"`],
    ["E", `Mount failed: secret "pull-2" not found`],
    ["I", '"Synced" took="250ms"'],
    ["I", '"Synced" took="1m2s"'],
  ]
    .map(([level, message], at) => kubeletLine("alder", `09:00:0${at}`, level!, "sync.go:10", message!))
    .join("\n"),
});
const { entries } = await read(kubelet, "entries", {});

test("a pattern's variable part shows its values, and filters by one", async () => {
  const [part] = (await read(kubelet, "fields", { pattern: entries[0]!.patternId })).fields;
  expect(part!.label).toMatch(/dial tcp <\*>: connect/);
  expect([...(await topOf(kubelet, part!.key))]).toEqual([
    ["10.4.0.7:5432", 2],
    ["10.4.0.9:6379", 1],
  ]);
  expect((await read(kubelet, "entries", { field: `${part!.key}=10.4.0.9:6379` })).total).toBe(1);
});

test("a cluster's variable part shows its values across patterns", async () => {
  const { fields } = await read(kubelet, "fields", { cluster: entries[3]!.clusterId! });
  expect(fields).toMatchObject([{ label: "secret <*> not found" }, { key: "err", share: 0.5 }, { key: "took" }]);
  expect([...(await topOf(kubelet, fields[0]!.key)).keys()]).toEqual(["tls-1", "pull-2"]);
});

test("durations are compared across their units, and can be a column", async () => {
  const { percentiles } = await read(kubelet, "values", { key: "took" });
  expect(percentiles).toMatchObject({ min: "250ms", p50: "1.5s", max: "1m2s" });
  const page = await read(kubelet, "entries", { compare: "took>=1500", fieldColumn: ["took", "absent"] });
  expect(page.entries.map(({ values }) => values)).toEqual([
    ["1.5s", null],
    ["1m2s", null],
  ]);
});
