import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { kubeletLine, MILL } from "./support/mill.ts";
import { overlappingTexts } from "./support/overlaps.ts";
import { filterBy, screenOf } from "./support/screen.ts";

test("an incident opens on its first finding and its lanes, with no entry hidden", async ({ page, sample }) => {
  const { findings, timeline, lanes, logs, count } = screenOf(page);
  await page.goto(sample);
  await expect(findings.getByRole("button", { expanded: true })).toBeInViewport();
  await expect(lanes.getByRole("listitem").first()).toContainText("storefront");
  await findings.getByRole("button", { name: /waited 6m 12s/ }).click();
  await expect(timeline.getByRole("button", { name: /^Evidence 1:/ })).toBeInViewport();
  await expect(lanes.getByRole("listitem").first()).toBeInViewport();
  await expect(count).toHaveText(/^[\d,]+ entries$/);
  const entries = Number((await count.innerText()).replace(/\D/g, ""));
  await expect(logs).toHaveAttribute("aria-rowcount", String(entries + 1));
  await expectAccessible(page);
});

test("evidence leads to its line, even one that the filters hide", async ({ page, importLogs }) => {
  const { findings, timeline, selectedRow, entry, count } = screenOf(page);
  await page.goto(await importLogs(MILL));
  await findings.getByRole("list", { name: "Evidence" }).getByRole("button").first().click();
  await expect(selectedRow).toContainText("Error syncing pod");
  await expect(entry).toContainText("CrashLoopBackOff");
  await expect(timeline.getByRole("button", { name: /^Evidence 1:/ })).toHaveAttribute("aria-current", "true");

  await screenOf(page).logs.hover();
  await page.mouse.wheel(0, -2000);
  await expect(selectedRow).toBeHidden();
  await timeline.getByRole("button", { name: /^Evidence 1:/ }).click();
  await expect(selectedRow).toBeInViewport();

  await filterBy(page, "level", "info");
  await expect(count).toContainText("162 of");
  await page.getByRole("button", { name: "Show it in context" }).click();
  await expect(selectedRow).toContainText("Error syncing pod");
});

test("choosing a finding frames its time, and its commands can be copied", async ({ page, context, importLogs }) => {
  const { findings, timeInView } = screenOf(page);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(`${await importLogs(MILL)}?finding=none`);
  await expect(timeInView).toContainText("Whole range");
  await findings.getByRole("button", { expanded: false }).first().click();
  await expect(timeInView).toContainText(/^10:0[34]:\d\d to 10:10/);
  await findings.getByText("What to run next").click();
  await findings.getByRole("button", { name: "Copy the command" }).first().click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^kubectl .*ledger-0/);
});

test("logs without a known failure are never called healthy", async ({ page, importLogs }) => {
  await page.goto(await importLogs({ "quiet.log": kubeletLine("mill-1", 0, "I", "server.go:1", '"Started"') }));
  await expect(screenOf(page).findings).toContainText("No known failure matched");
  await expect(page.getByText(/healthy/i)).toHaveCount(0);
});

test("on a phone the verdict comes first, and nothing scrolls sideways", async ({ page, sample }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(sample);
  const { findings, entry } = screenOf(page);
  await expect(findings.getByRole("button", { expanded: true })).toBeInViewport({ ratio: 1 });
  await findings.getByRole("button", { name: /waited 6m 12s/ }).click();
  await findings.getByRole("list", { name: "Evidence" }).getByRole("button").first().click();
  await expect(entry).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("on a phone no name is drawn over another", async ({ page, sample }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(`${sample}?tab=clusters`);
  await expect(page.getByText(/^\+\d+ more$/).first()).toBeVisible();
  await expect(screenOf(page).lanes).toBeVisible();
  expect(await overlappingTexts(page.locator("body"))).toEqual([]);
});
