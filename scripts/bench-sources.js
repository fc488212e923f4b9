// npm run bench:sources. See docs/sources.md.
import path from "node:path";
import { pathToFileURL } from "node:url";
import { build, install, root } from "./toolchain.js";

install({ native: true });
build();
const rolldown = await import("rolldown");
// It shares the integration tests' helpers, which find the command and Playwright from two folders down.
const outfile = path.join(root, "e2e/node_modules/.klogline-bench.mjs");
const input = path.join(root, "scripts/bench/sources-main.ts");
await rolldown.build({ input, platform: "node", external: ["@playwright/test"], output: { file: outfile } });
await import(pathToFileURL(outfile).href);
