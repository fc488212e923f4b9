import { existsSync } from "node:fs";
import path from "node:path";
import { defineConfig } from "@playwright/test";

/** Undefined leaves it to Playwright, which uses its own download or fails saying that there is none. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => path.join(folder, name)),
  );
  return process.env.KLOGLINE_CHROMIUM || onPath.find(existsSync);
}

export default defineConfig({
  testDir: ".",
  testIgnore: "integration/**",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    timezoneId: "UTC",
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium() },
  },
});
