import { defineConfig } from "vitest/config";
import { assemblyScript } from "./scripts/assemblyscript.js";

export default defineConfig({
  plugins: [assemblyScript],
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: "parser", include: ["packages/parser/src/**/*.test.ts"], isolate: false } },
      { extends: true, test: { name: "web", include: ["apps/web/src/**/*.test.ts"], isolate: false } },
      {
        extends: true,
        test: {
          name: "server",
          include: ["apps/server/src/**/*.test.ts"],
          globalSetup: "apps/server/src/testing/build-first.ts",
        },
      },
    ],
  },
});
