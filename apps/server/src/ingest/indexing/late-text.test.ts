import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { distPath } from "../../dist-path.ts";
import { folderWith } from "../../testing/folders.ts";
import { indexOf } from "../../testing/index-of.ts";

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

it("stores the same text on two threads as on one", async () => {
  const { job } = jobOn(FLEET);
  await expectAsOnOneThread(await indexOf({}, job));
});
