// Brings a checkout from nothing but Node to installed and built. Each step is skipped while its inputs are unchanged.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

const manifest = JSON.parse(readFileSync(path.join(root, "package.json"), "utf8"));
const WORKSPACES = ["apps/server", "apps/web", "packages/parser"];

export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a command, with its output on standard error so that `npm pack` still prints only its file's name. */
export function succeeds(command, args, options = {}) {
  // npx is a batch file on Windows, which only a shell can run.
  const shell = process.platform === "win32" && command === "npx";
  return spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], shell, ...options }).status === 0;
}

/** Runs the pinned pnpm, and exits if it fails. */
export function pnpm(args, options = {}) {
  // During `npm install -g` and `npm pack --dry-run`, npm hands its own mode down to scripts.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_config_(global|location|prefix|dry_run|json|force|user_agent)$/i.test(name),
  );
  const env = { ...Object.fromEntries(inherited), ...options.env };
  if (succeeds("npx", ["--yes", "--prefer-offline", manifest.packageManager, ...args], { ...options, env })) return;
  fail(`"pnpm ${args.join(" ")}" failed; its output is above.`);
}

/** With `native` off, SQLite is not compiled: a build needs only its name. */
export function install({ native }) {
  checkNode();
  const inputs = ["pnpm-lock.yaml", "pnpm-workspace.yaml", "package.json"];
  whenChanged(
    "installed",
    inputs,
    WORKSPACES.map((each) => `${each}/node_modules`),
    () => {
      console.error("Installing packages. Where SQLite has to be compiled, this takes a few minutes.");
      const scripts = native ? [] : ["--ignore-scripts"];
      pnpm(["install", "--frozen-lockfile", "--prod=false", "--config.confirmModulesPurge=false", ...scripts]);
    },
  );
  // It is missing after an install without scripts, and of no use after a change of Node's major version.
  const opensSqlite = ["-e", "new (require('better-sqlite3'))(':memory:')"];
  if (native && !succeeds(process.execPath, opensSqlite, { stdio: "ignore" })) pnpm(["rebuild", "better-sqlite3"]);
}

export function build() {
  const inputs = [...WORKSPACES, "scripts/build.js", "scripts/assemblyscript.js", "package.json", "pnpm-lock.yaml"];
  whenChanged("built", inputs, ["dist/klogline.js", "dist/web/index.html"], () => {
    console.error("Building.");
    if (!succeeds(process.execPath, ["scripts/build.js"])) fail("The build failed; its output is above.");
  });
}

function checkNode() {
  const least = manifest.engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(least, "en", { numeric: true }) >= 0) return;
  fail(`klogline needs Node ${least} or later, and this is ${process.versions.node}.`);
}

function whenChanged(step, inputs, outputs, perform) {
  const stampPath = path.join(root, "node_modules", `.klogline-${step}`);
  const fingerprint = createHash("sha256").update(inputs.flatMap(describe).join("\n")).digest("hex");
  const isDone = existsSync(stampPath) && readFileSync(stampPath, "utf8") === fingerprint;
  if (isDone && outputs.every((output) => existsSync(path.join(root, output)))) return;
  perform();
  writeFileSync(stampPath, fingerprint);
}

/** A line for each file at or under a path, which changes when the file does. */
function describe(relativePath) {
  const stats = statSync(path.join(root, relativePath));
  if (!stats.isDirectory()) return [`${relativePath} ${stats.size} ${stats.mtimeMs}`];
  const names = readdirSync(path.join(root, relativePath)).filter((name) => !/^(node_modules$|\.)/.test(name));
  return names.flatMap((name) => describe(path.join(relativePath, name)));
}
