import { mkdirSync, writeFileSync } from "node:fs";
import { buttonOf, createLink } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { test as base, expect, watchPage } from "./support/fixtures.ts";
import { fleetLines } from "./support/fleet.ts";
import { Refusal } from "./support/logql.ts";
import { type Loki, pushedOf, startLoki } from "./support/loki.ts";
import { screenOf } from "./support/screen.ts";
import { startServer } from "./support/server.ts";

const SOURCE = "/sources/prod?from=2026-05-12T08:00:00Z&to=2026-05-12T10:00:00Z";
const VERDICT = /ledger-0.*ledger is out of balance/;

const test = base.extend<{ loki: Loki }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  loki: async ({}, use) => {
    const loki = await startLoki(Array.from(fleetLines(6000), pushedOf));
    await use(loki);
    await loki.stop();
  },
  baseURL: async ({ loki }, use, testInfo) => {
    const source = { name: "prod", kind: "loki", url: loki.url, selector: '{cluster="a"}', maxLines: 5000 };
    mkdirSync(testInfo.outputDir, { recursive: true });
    writeFileSync(testInfo.outputPath("sources.json"), JSON.stringify({ sources: [source] }));
    const server = await startServer(testInfo.outputPath("data"), ["--sources", testInfo.outputPath("sources.json")]);
    await use(server.url);
    await server.stop();
  },
});

test("from a source to a shared incident, with more fetched on the way", async ({ page, browser, loki }) => {
  await page.goto("/");
  await expect(page.getByText("klogline collect --open")).toBeVisible();
  await page.getByRole("link", { name: "prod Loki" }).click();
  await page.getByLabel("From (UTC)").fill("2026-05-12 08:00");
  await page.getByLabel("To (UTC)").fill("2026-05-12 10:00");
  await buttonOf(page, "Apply").click();
  await expect(page.getByText("6,000 lines")).toBeVisible();
  await expect(page.getByRole("button", { name: "A container keeps crashing 12" })).toBeVisible();
  await expect(buttonOf(page, "Open as an incident")).toBeDisabled();
  await expectAccessible(page);

  await page.getByRole("button", { name: /^wk-3 / }).click();
  await page.getByLabel("From (UTC)").fill("09:15");
  await page.getByLabel("From (UTC)").press("Enter");
  await buttonOf(page, "Open as an incident").dblclick();
  await expect(page.getByText(VERDICT).first()).toBeVisible();
  expect(await (await page.request.get("/api/incidents")).json()).toHaveLength(1);

  const runs = async (): Promise<number> => {
    const answer = await page.request.get(`/api${new URL(page.url()).pathname}/entries?q=settling`);
    return (await answer.json()).total;
  };
  expect(await runs()).toBe(7);
  await buttonOf(page, "Fetch more").click();
  await expect(page.getByText("Fetches 2026-05-12 09:00:00 to 09:15:00 UTC")).toBeVisible();
  await expectAccessible(page);
  await buttonOf(page, "Fetch").click();
  await expect.poll(runs).toBe(12);

  await buttonOf(page, "Fetch more").click();
  await expect(page.getByText("Fetches 2026-05-12 08:45:00 to 09:00:00 UTC")).toBeVisible();
  await page.getByLabel("All of one pod").check();
  await page.getByLabel("Pod", { exact: true }).fill("shop/web-4");
  await buttonOf(page, "Fetch").click();
  await expect(page.getByRole("button", { name: "Files 3" })).toBeVisible();

  await buttonOf(page, "Share").click();
  const link = await createLink(page);
  await buttonOf(page, "Close").click();
  await loki.stop();
  const visitor = await (await browser.newContext()).newPage();
  const faults = watchPage(visitor);
  await visitor.goto(link);
  await expect(visitor.getByText(VERDICT).first()).toBeVisible();
  await expect(screenOf(visitor).count).toHaveText(await screenOf(page).count.innerText());
  await expect(buttonOf(visitor, "Fetch more")).toHaveCount(0);
  expect(faults).toEqual([]);
});

test("a sweep can be cancelled after a reload, tried again after a failure, and says that it is a sample", async ({
  page,
  loki,
}) => {
  await page.goto(SOURCE);
  await expect(page.getByText("6,000 lines")).toBeVisible();
  const isSweep = (parameters: URLSearchParams): boolean => /sum by \(.*container/.test(parameters.get("query") ?? "");
  loki.intercept = (_, parameters) => isSweep(parameters) && new Promise(() => {});
  await buttonOf(page, "Sweep for failures").click();
  await expect(page.getByText("Searching for known failures")).toBeVisible();
  await page.reload();
  await expect(page.getByText("6,000 lines")).toBeVisible();
  await buttonOf(page, "Cancel").click();

  loki.intercept = (_, parameters) => isSweep(parameters) && Promise.reject(new Refusal("too many bytes read"));
  await buttonOf(page, "Sweep for failures").click();
  await expect(page.getByRole("alert")).toContainText("too many bytes read");

  loki.intercept = () => {};
  await buttonOf(page, "Sweep for failures").click();
  await expect(page.getByText(VERDICT).first()).toBeVisible();
  await expect(page.getByText(/This is a sweep: it holds \d+ of 6,000 lines/)).toBeVisible();
  await page.goBack();
  await expect(buttonOf(page, "Sweep for failures")).toBeEnabled();
});

test("a drag on the histogram and a kind narrow the lines, and Back undoes each", async ({ page }) => {
  await page.goto(SOURCE);
  await page.getByRole("button", { name: "A container keeps crashing 12" }).click();
  await expect(page.getByText("12 lines", { exact: true })).toBeVisible();
  const box = (await page.getByRole("img", { name: /Lines over time/ }).boundingBox())!;
  await page.mouse.move(box.x + box.width * 0.1, box.y + 60, { steps: 3 });
  await expect(page.getByText(/: 0 lines/)).toBeVisible();
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.3, box.y + 60, { steps: 5 });
  await page.mouse.up();
  await expect(page.getByText("No lines match")).toBeVisible();
  await page.goBack();
  await buttonOf(page, "Remove the filter: A container keeps crashing").click();
  await expect(page.getByText("6,000 lines")).toBeVisible();
});
