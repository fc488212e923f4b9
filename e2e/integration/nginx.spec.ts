import { mkdir } from "node:fs/promises";
import { test as base, expect } from "@playwright/test";
import { buttonOf, chooseFiles, createLink, signIn } from "../support/actions.ts";
import { MILL } from "../support/mill.ts";
import { screenOf } from "../support/screen.ts";
import { startServer } from "../support/server.ts";
import { startNginx } from "./programs/nginx.ts";
import { freePort } from "./programs/program.ts";

const TOKEN = "a-token-for-this-test-alone";

const test = base.extend({
  ignoreHTTPSErrors: true,
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  baseURL: async ({}, use, testInfo) => {
    const port = await freePort();
    const publicUrl = `https://127.0.0.1:${port}`;
    const server = await startServer(testInfo.outputPath("data"), ["--public-url", publicUrl], {
      KLOGLINE_TOKEN: TOKEN,
    });
    try {
      await mkdir(testInfo.outputPath("nginx"));
      const nginx = await startNginx(testInfo.outputPath("nginx"), port, server.url);
      await use(publicUrl);
      await nginx.stop();
    } finally {
      await server.stop();
    }
  },
});

test("behind nginx with TLS, a user signs in, uploads, shares and signs out", async ({
  page,
  context,
  request,
  baseURL,
}) => {
  await page.goto("/");
  await signIn(page, TOKEN);
  // Past the 1 MB that nginx takes by default.
  await chooseFiles(page, { ...MILL, "mill-1.log": MILL["mill-1.log"] + "\n".repeat(2 << 20) });
  await expect(screenOf(page).count).toHaveText("183 entries");
  const [cookie] = await context.cookies();
  expect(cookie).toMatchObject({ secure: true, httpOnly: true });

  await buttonOf(page, "Share").click();
  const link = await createLink(page);
  expect(link).toContain(`${baseURL}/s/`);
  await buttonOf(page, "Close").click();
  await buttonOf(page, "Sign out").click();
  await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
  const headers = { cookie: `${cookie!.name}=${cookie!.value}` };
  expect((await request.get("/api/incidents", { headers })).status()).toBe(401);

  await page.goto(link);
  await expect(screenOf(page).count).toHaveText("183 entries");
  const download = await request.get(`${link.replace("/s/", "/api/shares/")}/download?format=text&level=error`);
  expect((await download.text()).trimEnd().split("\n")).toHaveLength(20);
});
