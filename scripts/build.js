// Builds dist/. With "server" or "web" as its argument, builds that part alone.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { assemblyScript } from "./assemblyscript.js";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = path.join(root, "dist");

export async function buildServer() {
  // Not esbuild, which turns each module's constants into variables that the scanner's loops must then load.
  const { build } = await import("rolldown");
  const manifest = JSON.parse(readFileSync(path.join(root, "package.json"), "utf8"));
  const source = path.join(root, "apps/server/src");
  const entries = readdirSync(source, { recursive: true }).filter((name) => /(^klogline|\.worker)\.ts$/.test(name));
  for (const name of existsSync(dist) ? readdirSync(dist) : []) {
    if (name !== "web") rmSync(path.join(dist, name), { recursive: true });
  }
  await build({
    input: Object.fromEntries(entries.map((name) => [path.basename(name, ".ts"), path.join(source, name)])),
    platform: "node",
    plugins: [assemblyScript],
    // Native modules, which are the package's only dependencies.
    external: Object.keys(manifest.dependencies),
    transform: { target: "node20.19", define: { KLOGLINE_VERSION: JSON.stringify(manifest.version) } },
    optimization: { inlineConst: true },
    output: { dir: dist, format: "esm" },
  });
  cpSync(path.join(root, "apps/server/sample"), path.join(dist, "sample"), { recursive: true });
}

export async function buildWeb() {
  const { build } = await import("vite");
  await build({
    root: path.join(root, "apps/web"),
    build: { outDir: path.join(dist, "web"), emptyOutDir: true },
    logLevel: "warn",
  });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  if (process.argv[2] !== "web") await buildServer();
  if (process.argv[2] !== "server") await buildWeb();
}
