import path from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../../testing/folders.ts";
import { openDatabase } from "./catalogue.ts";

it("flushes each commit to the drive, on macOS too", () => {
  const database = openDatabase(path.join(folderWith(), "catalogue.sqlite"));
  const settings = ["fullfsync", "synchronous"].map((name) => database.pragma(name, { simple: true }));
  database.close();
  expect(settings).toEqual([1, 2]);
});
