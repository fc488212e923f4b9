import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { type APIRequestContext, type APIResponse, test as base, expect, type Page } from "@playwright/test";
import { type Server, startServer } from "./server.ts";

export { expect };

interface TestFixtures {
  /** Chromium logs each refused request as an error. A test that provokes one adds its text here. */
  expectedErrors: RegExp[];
  /** Imports files, given as name and text, and gives the incident's path once it is ready. */
  importLogs: (files: Record<string, string>) => Promise<string>;
  /** The path of a fresh copy of the sample incident. */
  sample: string;
}

/** Collects a page's console errors and its requests to other origins. */
export function watchPage(page: Page): string[] {
  const faults: string[] = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => {
    const { origin } = new URL(request.url());
    if (!request.isNavigationRequest() && origin !== new URL(request.frame().url()).origin) {
      faults.push(`request to another origin: ${request.url()}`);
    }
  });
  return faults;
}

async function whenReady(request: APIRequestContext, accepted: APIResponse): Promise<string> {
  await expect(accepted).toBeOK();
  const { id } = await accepted.json();
  const status = async (): Promise<string> => (await (await request.get(`/api/incidents/${id}`)).json()).status;
  await expect.poll(status, { intervals: [100], timeout: 60_000 }).toBe("ready");
  return `/incidents/${id}`;
}

export const test = base.extend<TestFixtures, { server: Server }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const dataDir = await mkdtemp(path.join(tmpdir(), "klogline-e2e-"));
      const server = await startServer(dataDir);
      await use(server);
      await server.stop();
      await rm(dataDir, { recursive: true });
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  expectedErrors: ({}, use) => use([]),
  page: async ({ page, expectedErrors }, use) => {
    const faults = watchPage(page);
    await use(page);
    expect(faults.filter((fault) => !expectedErrors.some((expected) => expected.test(fault)))).toEqual([]);
  },
  importLogs: ({ request }, use) =>
    use(async (files) => {
      const multipart = new FormData();
      for (const [name, text] of Object.entries(files)) multipart.append("files", new File([text], name));
      return whenReady(request, await request.post("/api/incidents", { multipart }));
    }),
  sample: async ({ request }, use) => use(await whenReady(request, await request.post("/api/incidents/sample"))),
});
