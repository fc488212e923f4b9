import { expect, test } from "vitest";
import { read, sample } from "../testing/read.ts";

test("each request is one readable entry, with its level from the response and no latency for a watch", () => {
  expect(read(sample("audit-1.29.jsonl")).entries).toMatchObject([
    {
      level: "warning",
      time: "2024-03-05T10:11:12.112000Z",
      body: `"create pods/eviction orchard/picker-0" user="drainer" code=429 latency="12ms" pod="orchard/picker-0" err="Cannot evict pod as it would violate the pod's disruption budget."`,
    },
    { level: "error", body: '"patch nodes wk-alder" user="drainer" code=504 latency="34s" node="wk-alder"' },
    { level: "info", body: '"watch pods" user="drainer" code=200 stage="ResponseStarted" namespace="orchard"' },
  ]);
});
