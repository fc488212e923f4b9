import { accessSync, constants, existsSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { fail, root, succeeds } from "./toolchain.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** The path of a Chromium for the browser tests, which is installed if there is none. Without one, the run fails. */
export function findChromium() {
  const setting = process.env.KLOGLINE_CHROMIUM;
  if (setting) return programAt(setting) ?? onPath([setting]) ?? fail(`KLOGLINE_CHROMIUM is no program: ${setting}`);
  return (
    onPath(NAMES) ??
    fromDebian() ??
    fromPlaywright() ??
    fail("The browser tests need Chromium, and none could be installed. Put one on PATH, or in KLOGLINE_CHROMIUM.")
  );
}

function programAt(candidate) {
  try {
    accessSync(candidate, constants.X_OK);
    return statSync(candidate).isFile() ? path.resolve(candidate) : undefined;
  } catch {
    return undefined;
  }
}

function onPath(names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(programAt);
}

function fromDebian() {
  if (process.getuid?.() !== 0 || !onPath(["apt-get"])) return undefined;
  console.error("Installing Debian's Chromium for the browser tests.");
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  succeeds("apt-get", ["update", "-qq"], { env });
  succeeds("apt-get", ["install", "-y", "-qq", "--no-install-recommends", "chromium", "fonts-liberation"], { env });
  return onPath(["chromium"]);
}

function fromPlaywright() {
  const require = createRequire(path.join(root, "e2e/package.json"));
  const executable = require("@playwright/test").chromium.executablePath();
  if (!existsSync(executable))
    succeeds(process.execPath, [require.resolve("@playwright/test/cli"), "install", "chromium"]);
  return programAt(executable);
}
