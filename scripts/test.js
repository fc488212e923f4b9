// npm test: lint, types, unit tests and browser tests, from a fresh checkout on.
import { findChromium } from "./chromium.js";
import { build, install, pnpm } from "./toolchain.js";

install({ native: true });
const options = { stdio: "inherit", env: { KLOGLINE_CHROMIUM: findChromium() } };
pnpm(["run", "lint"], options);
pnpm(["run", "typecheck"], options);
build();
pnpm(["exec", "vitest", "run"], options);
pnpm(["--dir", "e2e", "exec", "playwright", "test"], options);
