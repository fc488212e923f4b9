import { expect, it } from "vitest";
import { failureSearches } from "../sweep/failure-searches.ts";
import { logQuery } from "./logql.ts";

const SCOPE = {
  matchers: 'job="a"',
  streamLabels: new Set(["pod"]),
  fields: { names: { pod: ["pod"], node: ["k8s_node_name"] } },
};

it("compares structured metadata with each whole name, since Loki does not anchor every expression there", () => {
  expect(logQuery(SCOPE, { pod: ["web.1", "api"], node: ["wk-east", "wk-west"] })).toBe(
    '{job="a", pod=~"web\\\\.1|api"} | k8s_node_name="wk-east" or k8s_node_name="wk-west"',
  );
});

it("keeps the search for every failure within Loki's 128 KiB, and has no empty text, which Loki drops", () => {
  const searches = failureSearches().map(({ words }) => words);
  const query = logQuery(SCOPE, { words: [searches.flatMap((words) => words[0])] });
  expect(Buffer.byteLength(query)).toBeLessThan(128 << 10);
  expect(searches.flat(2)).not.toContain("");
});
