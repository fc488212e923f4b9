import { defineConfig } from "@playwright/test";
import browserTests from "../playwright.config.ts";

/** A project for each outside program, so that `npm run test:integration -- --project nginx` needs only that one. */
export default defineConfig({
  ...browserTests,
  testIgnore: [],
  outputDir: "../test-results/integration",
  projects: [
    { name: "opensearch", testMatch: "opensearch.spec.ts" },
    { name: "kubernetes", testMatch: "collect.spec.ts" },
    { name: "nginx", testMatch: "nginx.spec.ts" },
    { name: "session", testMatch: "session-expiry.spec.ts" },
    { name: "firefox", testMatch: "firefox.spec.ts" },
  ],
});
