import path from "node:path";
import { launch, type Page } from "puppeteer-core";
import { writeFolder } from "../support/actions.ts";
import { test as base, expect } from "../support/fixtures.ts";
import { MILL } from "../support/mill.ts";
import { programPath } from "./programs/program.ts";

// Playwright supports only its own patched Firefox. Puppeteer drives the one that users have.
const test = base.extend<{ firefox: Page }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  firefox: async ({}, use) => {
    const browser = await launch({
      browser: "firefox",
      executablePath: programPath("firefox-esr"),
      defaultViewport: { width: 1440, height: 900 },
    });
    await use(await browser.newPage());
    await browser.close();
  },
});

const COUNT = '[aria-label="Matching entries"]';

test("in Firefox, a user uploads, filters, goes back and shares", async ({ firefox: page, server }, testInfo) => {
  const textOf = (selector: string) =>
    expect.poll(() => page.$$eval(selector, (found) => found.map(({ textContent }) => textContent).join()));
  const press = (name: string): Promise<void> => page.locator(`::-p-aria([name="${name}"][role="button"])`).click();
  const errors: unknown[] = [];
  page.on("pageerror", (error) => errors.push(error));

  const folder = await writeFolder(testInfo.outputPath("logs"), MILL);
  await page.goto(server.url);
  const chooser = await page.waitForSelector("input[type=file]:not([webkitdirectory])");
  await chooser!.uploadFile(...Object.keys(MILL).map((name) => path.join(folder, name)));
  await textOf(COUNT).toBe("183 entries");
  await textOf('[aria-label="Findings"]').toContain("ledger-0");

  await press("Filter by node");
  await page.locator("[role=combobox]").fill("mill-1");
  await textOf("[role=option][aria-selected=true]").toContain("mill-1");
  await page.keyboard.press("Enter");
  await textOf(COUNT).toBe("80 of 183 entries");
  await page.locator('input[aria-label="Search"]').fill("back-off");
  await page.keyboard.press("Enter");
  await textOf(COUNT).toBe("20 of 183 entries");
  await page.evaluate(() => history.back());
  await textOf(COUNT).toBe("80 of 183 entries");

  await press("Share");
  await press("Create link");
  const link = await page.waitForSelector("input[readonly]:focus");
  await page.goto(await link!.evaluate(({ value }) => value));
  await textOf("header").toContain("Read-only");
  await textOf(COUNT).toBe("80 of 183 entries");
  expect(errors).toEqual([]);
});
