import fc from "fast-check";
import { expect, test } from "vitest";
import { scanTexts } from "../../testing/scan-texts.ts";
import { resolveClocks } from "../clocks/index.ts";
import { orderEntries } from "./index.ts";
import { sortByTime } from "./sort-by-time.ts";

function order(files) {
  const { table } = scanTexts(
    Object.fromEntries(Object.entries(files).map(([name, lines]) => [name, lines.join("\n")])),
  );
  const input = { table, corrections: [], nowUs: Date.UTC(2025, 5, 1) * 1000 };
  const { order, copies } = orderEntries({ ...input, ...resolveClocks(input) });
  const nameOf = (entry) => table.files[table.streams[table.stream[entry]].fileId - 1].name;
  return { shown: Array.from(order, (entry) => `${nameOf(entry)}:${table.line[entry]}`), copies };
}

const journal = (host, message, time = "10:00:00") => `Mar 09 ${time} ${host} kubelet[812]: ${message}`;

test("sorting equals a plain stable sort", () => {
  const property = fc.property(fc.array(fc.nat(60), { maxLength: 400, size: "max" }), (times) => {
    const expected = [...times.keys()].sort((a, b) => times[a] - times[b]);
    expect([...sortByTime(Float64Array.from(times))]).toEqual(expected);
  });
  fc.assert(property, { seed: 3 });
});

test("an entry in another envelope is shown once, from the file that says more about its origin", () => {
  const line = 'I0309 10:00:00.250123     812 kubelet.go:77] "Starting"';
  const { shown, copies } = order({ bare: [line], journal: [journal("ash-1", line)] });
  expect(shown).toEqual(["journal:1"]);
  expect(copies).toEqual(new Map([[1, new Map([[2, 1]])]]));
});

test("a copy with a coarser time and a shorter host name is still a copy", () => {
  const fine = journal("ash-1.example.internal", "Starting", "10:00:00.731004");
  expect(order({ a: [fine], b: [journal("ash-1", "Starting")] }).shown).toEqual(["a:1"]);
});

test("two nodes that say the same thing in the same second both stay", () => {
  expect(order({ a: [journal("ash-1", "Starting")], b: [journal("ash-2", "Starting")] }).shown).toEqual(["a:1", "b:1"]);
});

test("files with no origin are copies only if more than one line agrees", () => {
  const at = (message) => `2025-03-09T10:00:00Z ${message}`;
  expect(order({ a: [at("ready"), at("cart")], b: [at("ready"), at("till")] }).shown).toHaveLength(4);
  expect(order({ a: [at("ready"), at("cart")], b: [at("ready"), at("cart")] }).shown).toEqual(["a:1", "a:2"]);
});

test("repeats within a file all stay", () => {
  const line = journal("ash-1", "Retrying");
  expect(order({ a: [line, line], b: [line, line, line], c: [line] }).shown).toEqual(["a:1", "a:2", "b:3"]);
});

test("of an Event's dumps, the one with the highest count is shown", () => {
  const dump = (count) => [
    JSON.stringify({
      apiVersion: "v1",
      kind: "Event",
      metadata: { uid: "0b9e4c52-6f1d-4a37-8c20-d3e4f5a6b7c8" },
      involvedObject: { kind: "Pod", namespace: "shop", name: "cart-0" },
      reason: "BackOff",
      message: "Back-off restarting failed container",
      lastTimestamp: `2025-03-09T10:0${count}:00Z`,
      count,
    }),
  ];
  expect(order({ a: dump(2), b: dump(7), c: dump(4) }).shown).toEqual(["b:1"]);
});

test("replicas that fail alike in the same second both stay", () => {
  const log = (id) =>
    [`start ${id}`, "dialling", "refused", `stop ${id}`].map((text) => `2025-03-09T10:00:00Z ${text}`);
  expect(order({ a: log("ash"), b: log("elm") }).shown).toHaveLength(8);
});
