import { FACETS } from "@klogline/parser/model/filter-names";
import { expect, test } from "vitest";
import { indexOf } from "../testing/index-of.ts";
import { WARM_UP_STEPS } from "./answer.ts";
import { DISK, read, SMALL_INCIDENT } from "./testing/small-incident.ts";

const index = await indexOf(SMALL_INCIDENT);

test("the histogram spans the incident, or the range asked for, and counts each entry once", async () => {
  const whole = await read(index, "histogram", { buckets: 2 });
  expect(whole).toEqual({ ...index.summary.range, errors: [0, 4], warnings: [1, 0], others: [4, 0] });
  expect((await read(index, "histogram", { buckets: 3, from: "09:08", to: "09:09" })).errors).toEqual([1, 1, 1]);
});

test.each(FACETS)("a count of the %s facet is what choosing that value gives", async (facet) => {
  for (const related of [false, true]) {
    const { values } = await read(index, "facets", { facet, related, to: "09:09", [facet]: "info" });
    expect(values).not.toEqual([]);
    for (const { value, entries, failing } of values) {
      const chosen = { related, to: "09:09", [facet]: value };
      expect((await read(index, "entries", chosen)).total).toBe(entries);
      expect((await read(index, "entries", { ...chosen, failing: true })).total).toBe(failing);
    }
  }
});

test("facets list the most entries first, and are searched by alias", async () => {
  const top = await read(index, "facets", { facet: "pod", limit: 1 });
  expect(top).toMatchObject({ total: 3, values: [{ value: "shop/db-0", entries: 6, failing: 4 }] });
  expect((await read(index, "facets", { facet: "pod", search: "5D1C7E" })).total).toBe(1);
});

test("patterns add up to the entries, and sort by count or by first seen", async () => {
  const { patterns } = await read(index, "patterns", {});
  expect(patterns.map(({ entries }) => entries)).toEqual([4, 3, 1, 1]);
  expect(patterns[0]?.sparkline.reduce((sum, count) => sum + count)).toBe(4);
  expect((await read(index, "patterns", { sort: "first" })).patterns[0]?.firstEntry).toBe("1:2");
  expect((await read(index, "entries", { pattern: patterns[1]?.id })).total).toBe(3);
});

test("an error cluster names its resources, and follows the filters", async () => {
  const [cluster] = (await read(index, "clusters", {})).clusters;
  expect(cluster).toMatchObject({ entries: 4, level: "error", patterns: 1, firstEntry: "1:5" });
  expect(cluster?.resources.map(({ id }) => id)).toContain("pod/shop/db-0");
  expect((await read(index, "entries", { notCluster: cluster?.id })).total).toBe(5);
  expect((await read(index, "clusters", { node: "birch" })).total).toBe(0);
});

test("what changed lists patterns not seen before and far more frequent ones, and nothing without a range", async () => {
  const changes = async (from: string, to: string) => (await read(index, "changes", { from, to })).changes;
  expect(await changes("09:08", "09:11")).toMatchObject([{ firstEntry: "1:5", entriesOutside: 0, factor: null }]);
  expect(await changes("09:08", "09:09")).toMatchObject([{ entriesOutside: 1, entriesBefore: 0, factor: null }]);
  expect(await changes("09:08:10", "09:10:01")).toMatchObject([{ entriesBefore: 1, factor: expect.closeTo(13.4, 0) }]);
  expect(await changes("08:00", "09:00:10")).toMatchObject([{ firstEntry: "1:3", factor: null }]);
  expect(await changes("09:02:30", "09:04")).toEqual([]);
  expect((await read(index, "changes", {})).total).toBe(0);
});

test("findings follow resource and time filters", async () => {
  const counts = [{}, { pod: "db-0" }, { pod: "web-2" }, { to: "09:01" }].map(
    async (filters) => (await read(index, "findings", filters)).findings.length,
  );
  expect(await Promise.all(counts)).toEqual([1, 1, 0, 0]);
});

test("a resource gives its relations, in both directions", async () => {
  const pod = await read(index, "resource", { resource: "pod/shop/db-0" });
  expect(pod).toMatchObject({ entries: 6, failing: 4, findings: [index.findings[0]?.id] });
  expect(pod.relations.map(({ kind, outgoing, resource }) => `${kind} ${outgoing} ${resource.name}`)).toEqual(
    expect.arrayContaining(["on-node true alder", `used-by false ${DISK}`]),
  );
  await expect(read(index, "resource", { resource: "pod/none" })).rejects.toMatchObject({ statusCode: 404 });
});

test("coverage shows where a source falls silent", async () => {
  const { sources } = await read(index, "coverage", {});
  expect(sources.map(({ label, spans }) => [label, spans.length])).toEqual([
    ["alder.log", 4],
    ["birch.log", 2],
  ]);
});

test("a file's text gives each line's role, and its other lines can be searched", async () => {
  const text =
    "Night shift notes\n\nE0517 09:00:00.000000 1 main.go:9] crashed\n\tat main.run\nI0517 09:00:01.000000 1 main.go:4] up\n";
  const notes = await indexOf({ "notes.txt": text });
  const { lines } = await read(notes, "text", { file: 1, line: 2, limit: 3 });
  expect(lines.map(({ line, role }) => `${line} ${role}`)).toEqual(["2 other", "3 entry", "4 continuation"]);
  expect((await read(notes, "entry", { entry: "1:4" })).id).toBe("1:3");
  expect(await read(notes, "other-lines", {})).toMatchObject({ total: 1, lines: [{ line: 1, file: "notes.txt" }] });
  expect((await read(notes, "other-lines", { q: "crashed" })).total).toBe(0);
  expect((await read(index, "files", { search: "BIRCH" })).files.map(({ id }) => id)).toEqual([2]);
});

test("an incident with no entries gives empty answers", async () => {
  const empty = await indexOf(
    {},
    {
      sources: [
        { name: "core.bin", modifiedUs: null, skipped: "It is binary" },
        { name: "a.md", modifiedUs: null, bytes: Buffer.from("# Notes\n") },
      ],
    },
  );
  for (const step of WARM_UP_STEPS) await step(empty);
  expect((await read(empty, "entries", { fold: true })).total).toBe(0);
  expect((await read(empty, "histogram", { buckets: 1 })).others).toEqual([0]);
  expect((await read(empty, "lanes", {})).lanes).toEqual([]);
  expect((await read(empty, "coverage", {})).sources).toEqual([]);
  expect((await read(empty, "text", { file: 2 })).lines).toEqual([]);
});
