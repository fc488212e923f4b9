import { expect, test } from "vitest";
import { indexOf } from "../testing/index-of.ts";
import { read } from "./testing/small-incident.ts";

test("a flapping node's lane has no more states than its buckets can show, and keeps its trouble", async () => {
  const lines = Array.from({ length: 200 }, (_, n) => {
    const time = new Date(Date.UTC(2024, 4, 17, 9, Math.floor(n / 2), (n % 2) * 59)).toISOString().slice(11, 19);
    const event = n % 2 === 0 ? "NodeReady" : "NodeNotReady";
    return `I0517 ${time}.000000 1 kubelet_node_status.go:669] "Recording event message for node" node="alder" event="${event}"`;
  });
  const index = await indexOf({ "kubelet.log": lines.join("\n") });
  expect((await read(index, "resource", { resource: "node/alder" })).states).toHaveLength(200);
  const states = (await read(index, "lanes", { buckets: 10 })).lanes[0]!.states;
  expect(states.length).toBeLessThanOrEqual(20);
  expect(states.filter(({ state }) => state === "not-ready")).toHaveLength(10);
});
