import type { EntriesQuery } from "@klogline/parser/model/api/entries";
import fc from "fast-check";
import { expect, test } from "vitest";
import { indexOf } from "../../testing/index-of.ts";
import { DB_UID, DISK, kubeletLine, read, SMALL_INCIDENT } from "../testing/small-incident.ts";

const small = await indexOf(SMALL_INCIDENT);
const idsOf = async (query: EntriesQuery) => (await read(small, "entries", query)).entries.map(({ id }) => id);

test.each(["shop/db-0", "DB-0", " pod/shop/db-0 ", DB_UID])("finds a pod by %j", async (pod) => {
  expect(await idsOf({ pod })).toEqual(["1:2", "1:3", "1:5", "1:6", "1:7", "1:8"]);
});

test("an unknown name matches nothing, and an empty one is no filter", async () => {
  expect(await idsOf({ node: "cedar" })).toEqual([]);
  expect(await idsOf({ node: "", q: "" })).toHaveLength(9);
});

test("related adds a pod's volume, and does not lead from a volume back up to its pod", async () => {
  expect(await idsOf({ pod: "shop/db-0", related: true })).toContain("1:4");
  expect(await idsOf({ volume: DISK, related: true })).toEqual(["1:3", "1:4"]);
});

test("takes levels as people type them, files by name, and fields by their exact value", async () => {
  expect(await idsOf({ level: "WARN" })).toEqual(["1:4"]);
  expect(await idsOf({ file: "birch.log" })).toEqual(["2:1", "2:2"]);
  expect(await idsOf({ field: `volumeName=${DISK}` })).toEqual(["1:4"]);
  expect(await idsOf({ field: "volumeName=pvc" })).toEqual([]);
  expect(await idsOf({ regex: "(?i)VOLUME IS" })).toEqual(["1:4"]);
});

test.each([
  [{ level: "loud" }, "invalid-level", /"loud" is not a level/],
  [{ regex: "(a" }, "invalid-regex", /Unterminated group/],
  [{ notField: "pod" }, "invalid-field", /KEY=VALUE/],
  [{ from: "soon" }, "invalid-time", /from=soon/],
  [{ from: "09:05", to: "09:01" }, "invalid-time", /later than/],
  [{ cursor: "25" }, "invalid-cursor", /cursor/],
])("refuses %j with the cause", async (query, code, message) => {
  await expect(idsOf(query)).rejects.toMatchObject({ statusCode: 400, code, message: expect.stringMatching(message) });
});

const NODES = ["alder", "birch", "cedar"];
const PODS = ["shop/cart-0", "shop/cart-1", "edge/proxy-0"];
const LETTERS = { info: "I", warning: "W", error: "E" };
const clock = (second: number) => `09:00:${String(second).padStart(2, "0")}`;
const second = fc.integer({ min: 0, max: 20 });

const anyRecord = fc.record({
  second,
  file: fc.constantFrom(1, 2),
  node: fc.constantFrom(...NODES),
  pod: fc.constantFrom(...PODS),
  level: fc.constantFrom("info", "warning", "error"),
  words: fc.constantFrom("Syncing", "Probe is slow", "Größe geprüft", "a.b [c]"),
});
const some = (...values: string[]) => fc.subarray(values, { maxLength: 2 });
const anyFilter = fc.record(
  {
    node: some(...NODES, "nowhere"),
    notNode: some(...NODES),
    pod: some(...PODS),
    namespace: some("shop", "edge"),
    level: some("info", "warning", "error"),
    notLevel: some("info", "error"),
    q: some("SLOW", "GEPRÜFT", "a.b [", "cart-1", "birch kubelet", 'n="1'),
    notQ: some("syncing", "proxy"),
    regex: some('n="\\d*[05]"$', "Pr.be|Sync", "^2024\\S+ alder"),
    from: second.map(clock),
    to: second.map((value) => clock(value + 20)),
  },
  { requiredKeys: [] },
);

test("filters and paging in both directions agree with a plain scan of the text", async () => {
  const records = fc.sample(anyRecord, { seed: 7, numRuns: 150 }).map((record, n) => {
    const time = clock(record.second + (n % 21));
    const message = `"${record.words}" pod="${record.pod}" n="${n}"`;
    return { ...record, time, text: kubeletLine(record.node, time, LETTERS[record.level], "sync.go:10", message) };
  });
  const files = [1, 2].map((id) => records.filter(({ file }) => file === id));
  const index = await indexOf(
    Object.fromEntries(files.map((file, at) => [`${at}.log`, file.map(({ text }) => text).join("\n")])),
  );
  const scanned = files
    .flatMap((file, at) => file.map((record, line) => ({ ...record, id: `${at + 1}:${line + 1}` })))
    .sort((a, b) => a.time.localeCompare(b.time));

  const property = fc.asyncProperty(anyFilter, fc.integer({ min: 3, max: 40 }), async (filter, limit) => {
    const expected = scanned.filter(({ node, pod, level, text, time }) => {
      const has = (part: string) => text.toLowerCase().includes(part.toLowerCase());
      const any = (values: string[] | undefined, holds: (value: string) => boolean) =>
        !values?.length || values.some(holds);
      return (
        any(filter.node, (value) => value === node) &&
        any(filter.pod, (value) => value === pod) &&
        any(filter.namespace, (value) => pod.startsWith(`${value}/`)) &&
        any(filter.level, (value) => value === level) &&
        any(filter.q, has) &&
        any(filter.regex, (source) => new RegExp(source).test(text)) &&
        !(filter.notNode?.includes(node) || filter.notLevel?.includes(level) || filter.notQ?.some(has)) &&
        time >= (filter.from ?? "") &&
        time < (filter.to ?? "z")
      );
    });
    const pageAt = (cursor?: string) => read(index, "entries", { ...filter, limit, cursor });
    let page = await pageAt();
    const forwards = [...page.entries];
    while (page.next !== null) {
      page = await pageAt(page.next);
      forwards.push(...page.entries);
    }
    const backwards = [...page.entries];
    while (page.previous !== null) {
      page = await pageAt(page.previous);
      backwards.unshift(...page.entries);
    }
    expect(page.total).toBe(expected.length);
    expect(forwards.map(({ id }) => id)).toEqual(expected.map(({ id }) => id));
    expect(backwards.map(({ id }) => id)).toEqual(expected.map(({ id }) => id));
  });
  await fc.assert(property, { seed: 11, numRuns: 200 });
});
