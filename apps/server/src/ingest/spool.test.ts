import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { PassThrough, Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { afterAll, expect, test } from "vitest";
import { DataFolder } from "../store/data-folder.ts";
import { Spool } from "./spool.ts";

const root = mkdtempSync(path.join(tmpdir(), "klogline-test-"));
const folder = new DataFolder(root);
afterAll(() => {
  folder.release();
  rmSync(root, { recursive: true, force: true });
});

test("each file's extent holds its bytes, whether it is empty or larger than every buffer", async () => {
  const files = [["één\n"], [], Array.from({ length: 300 }, (_, at) => `${at} `.repeat(10_000)), ["last"]];
  const spool = new Spool(folder);
  for (const [at, chunks] of files.entries()) spool.add(`${at}.log`, null, Readable.from(chunks));
  const upload = await spool.finish();
  const bytes = readFileSync(folder.uploadPath(upload.id, 0));
  const texts = upload.files.map(({ extent }) => bytes.toString("utf8", extent.start, extent.start + extent.length));
  expect(texts).toEqual(files.map((chunks) => chunks.join("")));
});

test("small files wait while the disk is behind", async () => {
  const spool = new Spool(folder);
  const files = Array.from({ length: 2000 }, () => new PassThrough().end(Buffer.alloc(10_000)));
  for (const file of files) spool.add("small.log", null, file);
  // The spool's file cannot even have been opened before the event loop turns.
  for (let turn = 0; turn < 20_000; turn++) await new Promise((resolve) => process.nextTick(resolve));
  expect(files.filter((file) => file.readableEnded).length).toBeLessThan(100);
  expect((await spool.finish()).files.at(-1)?.extent).toEqual({ start: 19_990_000, length: 10_000 });
});

test.each(["while it is read", "while it waits"])("a file that is cut off %s fails the upload", async (when) => {
  const spool = new Spool(folder);
  const [first, second] = [new PassThrough(), new PassThrough()];
  spool.add("first.log", null, first);
  spool.add("second.log", null, second);
  await setImmediate();
  (when === "while it is read" ? first : second).destroy();
  await setImmediate();
  first.end();
  await expect(spool.finish()).rejects.toThrow("did not arrive whole");
  await spool.discard();
});

test("discarding removes the upload, and releases a sender that waits for room", async () => {
  const spool = new Spool(folder);
  while (spool.hasRoom) spool.add("never-ends.log", null, new PassThrough());
  await setImmediate();
  await Promise.all([spool.room(), spool.discard()]);
  expect(existsSync(folder.uploadPath(spool.upload.id))).toBe(false);
});
