// What a real Loki 3.7.2 was seen to do. The other tests are worth only as much as the stand-in's likeness to it.
import { expect, it } from "vitest";
import { lokiWith } from "../testing/pulls.ts";

const at = (seconds) => BigInt(1_778_572_800 + seconds) * 1_000_000_000n;
const line = (pod, seconds, text, metadata) => ({ stream: { job: "a", pod }, timeNs: at(seconds), text, metadata });
const LINES = [
  line("till-1", 5, "late"),
  line("till-0", 1, "one"),
  ...["two", "three", "three", "four"].map((text) => line("till-0", 2, text)),
  line("till-0", 70, "traced", { span: "f3" }),
];

async function ask(parameters, { route = "query_range", headers = { "x-scope-orgid": "depot" }, lines = LINES } = {}) {
  const { url } = await lokiWith(lines, { tenant: "depot" });
  const query = new URLSearchParams({ query: '{job="a"}', start: at(0), end: at(120), ...parameters });
  const response = await fetch(`${url}/loki/api/v1/${route}?${query}`, { headers });
  return response.ok ? (await response.json()).data.result : `${response.status} ${await response.text()}`;
}

const texts = async (parameters) => (await ask(parameters)).flatMap(({ values }) => values.map(([, text]) => text));

it("gives the newest lines unless asked to go forward, grouped by stream, and an identical line once", async () => {
  expect(await texts({ limit: 3 })).toEqual(["traced", "four", "late"]);
  expect(await texts({ direction: "forward", end: at(60) })).toEqual(["one", "two", "three", "four", "late"]);
});

it("includes the start, leaves out the end, and ends a page inside a nanosecond", async () => {
  expect(await texts({ start: at(1), end: at(2) })).toEqual(["one"]);
  expect(await texts({ direction: "forward", limit: 2 })).toEqual(["one", "two"]);
  expect(await texts({ direction: "forward", limit: 2, start: at(2) })).toEqual(["two", "three"]);
});

it("mixes structured metadata into the labels unless asked not to", async () => {
  const query = '{job="a"} |= "traced" or "nothing"';
  expect((await ask({ query }))[0].stream).toEqual({ job: "a", pod: "till-0", span: "f3" });
  const headers = { "x-scope-orgid": "depot", "x-loki-response-encoding-flags": "categorize-labels" };
  expect(await ask({ query }, { headers })).toEqual([
    {
      stream: { job: "a", pod: "till-0" },
      values: [[String(at(70)), "traced", { structuredMetadata: { span: "f3" } }]],
    },
  ]);
});

it("dates a count by the end of its window", async () => {
  const [{ values }] = await ask({ query: 'sum(count_over_time({job="a"}[60s]))', step: 60 });
  expect(values).toEqual([
    [1_778_572_860, "5"],
    [1_778_572_920, "1"],
  ]);
});

it("refuses in plain text", async () => {
  const many = Array.from({ length: 501 }, (_, pod) => line(`till-${pod}`, 1, "up"));
  const byPod = { query: 'sum by (pod) (count_over_time({job="a"}[60s]))', step: 60 };
  expect(await ask(byPod, { lines: many })).toMatch(/^400 maximum number of series \(500\)/);
  expect(await ask({ ...byPod, step: 1, start: at(-20_000) })).toMatch(/^400 .*11,000 points/);
  expect(await ask({ start: at(-40 * 86_400) })).toMatch(/^400 .*time range exceeds/);
  expect(await ask({ limit: 5001 })).toMatch(/^400 .*\(5001 > 5000\)/);
  expect(await ask({ query: '{job=~".*"}' })).toMatch(/^400 parse error/);
  expect(await ask({}, { headers: {} })).toBe("401 no org id\n");
});
