// npm run test:integration: the tests that need outside programs. Its arguments go to Playwright.
import { findChromium } from "./chromium.js";
import { build, install, pnpm } from "./toolchain.js";

install({ native: true });
build();
pnpm(["--dir", "e2e", "exec", "playwright", "test", "--config", "integration", ...process.argv.slice(2)], {
  stdio: "inherit",
  env: { KLOGLINE_CHROMIUM: findChromium() },
});
