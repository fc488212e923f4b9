import { expect, test } from "vitest";
import { indexOf } from "../testing/index-of.ts";
import { DB_UID, podAdded, read, SMALL_INCIDENT } from "./testing/small-incident.ts";

const index = await indexOf(SMALL_INCIDENT);

test.each(["5", "1:5", "alder.log:5", "2024-05-17T09:04:00Z", "09:04", "1715936640000000us"])(
  "starts a page at %s",
  async (at) => {
    const page = await read(index, "entries", { at, limit: 1 });
    expect([page.rank, page.entries[0]?.id]).toEqual([5, "1:5"]);
  },
);

test("an entry that does not match gives the next that does, and a rank past the end an empty page", async () => {
  expect((await read(index, "entries", { at: "1:3", node: "birch" })).entries[0]?.id).toBe("2:1");
  expect(await read(index, "entries", { at: "99" })).toMatchObject({ rank: 9, entries: [], next: null });
});

test("a file that the incident does not have is named as the cause", async () => {
  await expect(read(index, "entries", { at: "cedar.log:5" })).rejects.toThrow("no file called cedar.log");
});

test("a cursor keeps its place when a file with earlier entries is added", async () => {
  const { next } = await read(index, "entries", { limit: 5 });
  const larger = await indexOf({ ...SMALL_INCIDENT, "cedar.log": podAdded("cedar", "08:00:00", "edge/web-3") });
  const page = await read(larger, "entries", { cursor: next! });
  expect([page.rank, page.entries[0]?.id]).toEqual([6, "1:5"]);
});

test("folds a run of like entries into its first, which any of them leads to", async () => {
  const page = await read(index, "entries", { fold: true, at: "1:7" });
  expect(page).toMatchObject({ total: 9, rows: 6, rank: 5, entries: [{ id: "1:5", repeats: 4 }] });
});

test("says how many matches a time filter leaves out, and how many of them have no date", async () => {
  const mixed = await indexOf({ ...SMALL_INCIDENT, "dmesg.txt": "[   12.500000] eth0: link is up\n" });
  expect(await read(mixed, "entries", { from: "09:08" })).toMatchObject({ total: 4, outsideRange: 6, undated: 1 });
});

test("an entry's details have its fields, original line, findings and the name behind its UID", async () => {
  const entry = await read(index, "entry", { entry: "1:5" });
  expect(entry.fields).toContainEqual({ key: "pod", value: "shop/db-0" });
  expect(entry.original).toEqual([{ line: 5, text: SMALL_INCIDENT["alder.log"].split("\n")[4], truncated: false }]);
  expect(entry.names).toEqual([{ text: DB_UID, name: "shop/db-0", resource: "pod/shop/db-0" }]);
  expect(entry.findings).toEqual([index.findings[0]?.id]);
});

test.each(["1:1", "1:99", "9:1", "1:5:1"])("there is no entry %s", async (entry) => {
  await expect(read(index, "entry", { entry })).rejects.toMatchObject({ statusCode: 404 });
});

test("a long message is cut in a page and whole in the details", async () => {
  const long = await indexOf({ "app.log": `2024-05-17T09:00:00Z INFO ${"word ".repeat(2000)}end\n` });
  expect((await read(long, "entries", {})).entries[0]).toMatchObject({ truncated: true });
  expect((await read(long, "entry", { entry: "1:1" })).message).toMatch(/end$/);
});

test("steps to the next and the previous failure", async () => {
  const step = async (entry?: string, backwards = false) =>
    (await read(index, "next-failure", { level: "error", entry, backwards })).entry;
  expect([await step(), await step("1:5"), await step("1:8")]).toEqual(["1:5", "1:6", null]);
  expect([await step(undefined, true), await step("1:6", true), await step("1:5", true)]).toEqual(["1:8", "1:5", null]);
});
