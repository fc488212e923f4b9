// npm run bench [FILE]. See docs/performance.md.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { findChromium } from "./chromium.js";
import { build, install, root } from "./toolchain.js";

install({ native: true });
build();
process.env.KLOGLINE_CHROMIUM = findChromium();
const esbuild = await import("esbuild");
const outfile = path.join(root, "node_modules/.klogline-bench.mjs");
const entryPoints = [path.join(root, "scripts/bench/main.ts")];
await esbuild.build({ entryPoints, outfile, bundle: true, packages: "external", platform: "node", format: "esm" });
await import(pathToFileURL(outfile).href);
