// Builds dist/. With "server" or "web" as its argument, builds that part alone.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = path.join(root, "dist");

export async function buildServer() {
  const { build } = await import("esbuild");
  const manifest = JSON.parse(readFileSync(path.join(root, "package.json"), "utf8"));
  const source = path.join(root, "apps/server/src");
  const entries = readdirSync(source, { recursive: true }).filter((name) => /(^klogline|\.worker)\.ts$/.test(name));
  for (const name of existsSync(dist) ? readdirSync(dist) : []) {
    if (name !== "web") rmSync(path.join(dist, name), { recursive: true });
  }
  await build({
    entryPoints: entries.map((name) => ({ in: path.join(source, name), out: path.basename(name, ".ts") })),
    outdir: dist,
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    // Native modules, which are the package's only dependencies.
    external: Object.keys(manifest.dependencies),
    define: { KLOGLINE_VERSION: JSON.stringify(manifest.version) },
    // Bundled CommonJS packages call require() for Node's own modules.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
    logLevel: "warning",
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
