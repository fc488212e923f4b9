import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { distPath } from "./dist-path.ts";
import { XZ, ZSTD, zipOf } from "./testing/archives.ts";
import { folderWith } from "./testing/folders.ts";
import { CRASH_LOOP } from "./testing/logs.ts";
import { startServer } from "./testing/test-server.ts";

const PAGE = "<!doctype html><title>page</title>";

/** The package as npm would install it, with a stand-in for the web app, which the browser tests cover. */
function installedCommand() {
  const root = distPath("..");
  const manifest = readFileSync(path.join(root, "package.json"), "utf8");
  const folder = folderWith({ "package.json": manifest, "dist/web/index.html": PAGE, "dist/web/assets/app-1.js": "" });
  cpSync(distPath(""), path.join(folder, "dist"), { recursive: true, filter: (each) => each !== distPath("web") });
  const { bin, dependencies } = JSON.parse(manifest);
  mkdirSync(path.join(folder, "node_modules"));
  for (const name of Object.keys(dependencies)) {
    symlinkSync(path.join(root, "node_modules", name), path.join(folder, "node_modules", name));
  }
  return path.join(folder, bin.klogline);
}

it("runs outside the checkout with only its declared dependencies", async () => {
  const server = await startServer({ bin: installedCommand(), env: { NODE_PATH: "" } });
  const route = await server.imported({ "bundle.zip": zipOf({ "a.log": CRASH_LOOP, "b.xz": XZ, "c.zst": ZSTD }) });
  expect((await server.get(`${route}/entries?regex=from.(xz|zstd)`)).total).toBe(2);
  expect(await server.get(`${route}/export?format=html`)).toContain("till-0");
});

it("serves the web app without the token, and nothing beside it", async () => {
  const server = await startServer({ bin: installedCommand(), env: { KLOGLINE_TOKEN: "a-long-test-token" } });
  const visit = (route) => server.call("GET", route, { token: null });
  for (const route of ["/", "/sign-in", "/incidents/any?pod=a", "/s/any"]) {
    expect(await visit(route)).toMatchObject({ text: PAGE, headers: { "cache-control": "no-cache" } });
  }
  expect((await visit("/assets/app-1.js")).headers["cache-control"]).toContain("immutable");
  for (const route of ["/../klogline.js", "/assets/..%2f..%2fklogline.js", "/klogline.js"]) {
    expect((await visit(route)).status, route).toBeGreaterThanOrEqual(400);
  }
});
