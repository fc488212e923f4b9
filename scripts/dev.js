// npm run dev. The screen reloads as you edit it, and the server restarts when its source or the parser's changes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { install, root, succeeds } from "./toolchain.js";

install({ native: true });
const { createServer } = await import("vite");

const port = process.env.KLOGLINE_PORT ?? "7481";
const serverSources = ["apps/server/src", "packages/parser/src"].map((folder) => path.join(root, folder));
let server;

async function restartServer() {
  if (server?.kill()) await once(server, "exit");
  if (!succeeds(process.execPath, ["scripts/build.js", "server"])) return;
  const args = ["dist/klogline.js", "serve", "--port", port, "--data-dir", ".dev-data"];
  server = spawn(process.execPath, args, { cwd: root, stdio: ["ignore", "ignore", "inherit"] });
}

const vite = await createServer({
  root: path.join(root, "apps/web"),
  server: { host: "127.0.0.1", proxy: { "/api/": { target: `http://127.0.0.1:${port}` } } },
});
let restarts = restartServer();
let timer;
vite.watcher.add(serverSources).on("change", (file) => {
  if (!serverSources.some((folder) => file.startsWith(folder)) || file.endsWith(".test.ts")) return;
  // Saving several files at once makes one restart.
  clearTimeout(timer);
  timer = setTimeout(() => {
    restarts = restarts.then(restartServer);
  }, 200);
});
process.on("exit", () => server?.kill());
await restarts;
await vite.listen();
vite.printUrls();
