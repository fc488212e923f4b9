import { appendFileSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it, vi } from "vitest";
import { distPath } from "../../dist-path.ts";
import { folderWith } from "../../testing/folders.ts";
import { indexOf } from "../../testing/index-of.ts";
import { HeadStart } from "./head-start.ts";
import { ScanThread } from "./scan-thread.ts";

const journal = readFileSync(distPath("sample/worker-3/journal.log"), "utf8");
const copies = Array.from({ length: 400 }, (_, at) => journal.replaceAll("worker-3", `rack${at % 50}`));
copies[150] += '{"apiVersion":"v1","kind":"Secret","metadata":{"name":"db"},"data":{"key":"c3dvcmRmaXNoLTkx"}}\n';
const FLEET = `\ufeff${copies.join("")}`;

function jobOn(content: string) {
  const file = { name: "fleet.log", path: path.join(folderWith({ upload: content }), "upload") };
  return { file, job: { sources: [{ ...file, modifiedUs: null }], ownsSources: true, threads: 2 } };
}

async function expectAsOnOneThread(index) {
  const plain = await indexOf({ "fleet.log": FLEET });
  const text = [...index.textOf(1)].join("");
  expect(text === [...plain.textOf(1)].join("")).toBe(true);
  expect(text.includes("c3dvcmRmaXNoLTkx")).toBe(false);
  for (const part of ["summary", "files", "resources", "findings"]) expect(index[part]).toEqual(plain[part]);
  const search = { kind: "substring", text: "rack37" };
  const found = await index.search(search);
  expect(found).toContain(1);
  expect(Buffer.compare(found, await plain.search(search))).toBe(0);
}

it("stores the same text when a worker does it late, and reads no file twice that is not its own", async () => {
  const store = vi.spyOn(ScanThread.prototype, "store");
  const { job } = jobOn(FLEET);
  await expectAsOnOneThread(await indexOf({}, job));
  await indexOf({}, { ...job, ownsSources: false });
  // Of five ranges, the one with the Secret is stored at once.
  expect(store.mock.calls.map(([{ ranges }]) => ranges.length)).toEqual([4, 0]);
  store.mockRestore();
});

/** A file of which two ranges were scanned before the rest arrived. */
async function arrived() {
  const { file, job } = jobOn(FLEET.slice(0, 12e6));
  const scan = vi.spyOn(ScanThread.prototype, "scan");
  const headStart = new HeadStart();
  const following = headStart.follow({ ...file, maxLineBytes: 2 ** 28 });
  await vi.waitUntil(() => scan.mock.settledResults.filter(({ type }) => type === "fulfilled").length === 2, 50_000);
  headStart.stop();
  await following;
  scan.mockRestore();
  appendFileSync(file.path, FLEET.slice(12e6));
  const take = vi.spyOn(headStart, "take");
  return { job, headStart, taken: () => take.mock.results.filter(({ value }) => value !== undefined).length };
}

it("takes over the ranges that were scanned while the file arrived", async () => {
  const { job, headStart, taken } = await arrived();
  await expectAsOnOneThread(await indexOf({}, { ...job, headStart }));
  expect(taken()).toBe(2);
});

it("takes over no range of another file", async () => {
  const { headStart, taken } = await arrived();
  await indexOf({}, { ...jobOn(FLEET).job, headStart });
  expect(taken()).toBe(0);
});

it("gives up a head start on a file that is gone, or is no plain log", async () => {
  const scan = vi.spyOn(ScanThread.prototype, "scan");
  const { file } = jobOn(`==> a.log <==\n${FLEET}`);
  await new HeadStart().follow({ ...file, maxLineBytes: 2 ** 28 });
  await new HeadStart().follow({ ...file, path: `${file.path}-gone`, maxLineBytes: 2 ** 28 });
  expect(scan).not.toHaveBeenCalled();
  scan.mockRestore();
});
