// npm run bench [FILE]. See docs/performance.md.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { findChromium } from "./chromium.js";
import { build, install, root } from "./toolchain.js";

install({ native: true });
build();
process.env.KLOGLINE_CHROMIUM = findChromium();
const rolldown = await import("rolldown");
const outfile = path.join(root, "node_modules/.klogline-bench.mjs");
const input = path.join(root, "scripts/bench/main.ts");
await rolldown.build({ input, platform: "node", external: ["playwright-core"], output: { file: outfile } });
await import(pathToFileURL(outfile).href);
