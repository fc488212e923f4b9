import type { Filters } from "@klogline/parser/model/api/filters";
import { FACETS, prefixed } from "@klogline/parser/model/filter-names";
import fc from "fast-check";
import { expect, test } from "vitest";
import { indexOf } from "../../testing/index-of.ts";
import { crashLoop, DB_UID, DISK, kubeletLine, podAdded, read, SMALL_INCIDENT } from "../testing/small-incident.ts";

const NEW_UID = "a41b07c9-6e15-4d72-b3f8-90c5d2e7f164";
const controller = (time: string, message: string) => `I0517 ${time}.000000       1 stateful_set.go:450] ${message}`;

/** shop/db-0 is made again on birch at 09:20, and takes its disk along. */
const index = await indexOf({
  "alder.log": SMALL_INCIDENT["alder.log"],
  "birch.log": [
    podAdded("birch", "09:01:00", "edge/web-10"),
    crashLoop("birch", "09:20:00", "shop/db-0", NEW_UID),
    kubeletLine("birch", "09:20:10", "W", "csi_client.go:530", `"Volume is slow" volumeName="${DISK}"`),
    kubeletLine("birch", "09:20:20", "I", "kubelet_volumes.go:163", `"Cleaned up" dir="/pods/${NEW_UID}/volumes"`),
  ].join("\n"),
  "controller.log": [
    controller("09:05:00", '"Waiting for the pod" pod="shop/db-0"'),
    controller("09:25:00", '"Waiting for the pod" pod="shop/db-0"'),
    controller("09:26:00", "Syncing the set"),
  ].join("\n"),
});
const idsOf = async (filters: Filters) => (await read(index, "entries", filters)).entries.map(({ id }) => id);

test("a node's related entries are those from while the pod was on it", async () => {
  const onNode = (node: string, atTheTime: boolean) => idsOf({ node, related: true, atTheTime, file: "3" });
  expect(await onNode("alder", true)).toEqual(["3:1"]);
  expect(await onNode("birch", true)).toEqual(["3:2"]);
  expect(await onNode("birch", false)).toEqual(["3:1", "3:2"]);
});

test("every value of an `and` filter must match", async () => {
  expect(await idsOf({ resource: "node/birch", andResource: "pod/shop/db-0" })).toEqual(["2:2", "2:4"]);
  expect(await idsOf({ andField: ["pod=shop/db-0", `podUID=${DB_UID}`] })).toEqual(["1:5", "1:6", "1:7", "1:8"]);
  expect(await idsOf({ q: "db-0", andQ: "stateful_set.go:450" })).toEqual(["3:1", "3:2"]);
});

test.each([
  [{ regex: "^Syncing" }, ["3:3"]],
  [{ regex: "(?i)^syncing|^nothing" }, ["3:3"]],
  [{ regex: 'to "StartContainer".*a41b' }, ["2:2"]],
  [{ regex: "pods/shop/db-\\d" }, ["2:4"]],
  [{ q: 'dir="/pods/SHOP/d' }, ["2:4"]],
  [{ q: "b-0/volumes" }, ["2:4"]],
])("%j matches the message as shown, and only when asked to", async (search, ids) => {
  expect(await idsOf({ ...search, asShown: true })).toEqual(ids);
  expect(await idsOf(search)).toEqual([]);
});

const { entries: all } = await read(index, "entries", {});

test("any piece of a message, with names in place of ids, finds its entry", async () => {
  const property = fc.asyncProperty(fc.constantFrom(...all), fc.nat(), fc.nat(30), async (entry, start, length) => {
    const shown = entry.names.reduce((text, { text: id, name }) => text.replaceAll(id, name), entry.message);
    const q = shown.slice(start % shown.length, (start % shown.length) + length + 1);
    expect(await idsOf({ q, asShown: true })).toContain(entry.id);
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });
});

const VALUES = {
  node: ["alder", "birch"],
  pod: ["shop/db-0", "edge/web-10"],
  volume: [DISK],
  namespace: ["shop", "edge"],
  level: ["info", "error"],
  field: ["pod=shop/db-0", `podUID=${DB_UID}`],
  q: ["slow", "db-0"],
};
const NAMES = Object.keys(VALUES) as (keyof typeof VALUES)[];
const anyValue = fc.constantFrom(...NAMES.flatMap((name) => VALUES[name].map((value) => ({ name, value }))));
const adding = (filters: Filters, list: keyof Filters, value: string): Filters => ({
  ...filters,
  [list]: [filters[list] ?? [], value].flat(),
});
const anyFilters = fc
  .tuple(
    fc.record({ related: fc.boolean(), atTheTime: fc.boolean(), asShown: fc.boolean() }),
    fc.array(fc.tuple(anyValue, fc.constantFrom(undefined, undefined, "and", "not")), { maxLength: 3 }),
  )
  .map(([flags, chosen]) =>
    chosen.reduce<Filters>(
      (filters, [{ name, value }, prefix]) => adding(filters, prefix ? prefixed(prefix, name) : name, value),
      flags,
    ),
  );

test("every count on offer is the count that choosing it gives", async () => {
  const property = fc.asyncProperty(anyFilters, fc.constantFrom(...FACETS), async (filters, facet) => {
    const countOf = async (narrowed: Filters) => (await idsOf(narrowed)).length;
    for (const { value, entries, failing, added } of (await read(index, "facets", { ...filters, facet })).values) {
      expect(await countOf({ ...filters, [facet]: value })).toBe(entries);
      expect(await countOf({ ...filters, [facet]: value, failing: true })).toBe(failing);
      const together = await countOf(adding(filters, facet, value));
      expect(together).toBe(added ? (await countOf(filters)) + added.entries : entries);
    }
    for (const { id, entries } of (await read(index, "patterns", filters)).patterns) {
      expect(await countOf({ ...filters, pattern: id })).toBe(entries);
    }
    for (const { id, entries } of (await read(index, "clusters", filters)).clusters) {
      expect(await countOf({ ...filters, cluster: id })).toBe(entries);
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 200 });
});

test("including a value and excluding it split the entries in two", async () => {
  const property = fc.asyncProperty(anyFilters, anyValue, async (filters, { name, value }) => {
    const included = await idsOf(adding(filters, prefixed("and", name), value));
    const excluded = await idsOf(adding(filters, prefixed("not", name), value));
    expect([...included, ...excluded].sort()).toEqual((await idsOf(filters)).sort());
  });
  await fc.assert(property, { seed: 4, numRuns: 200 });
});
