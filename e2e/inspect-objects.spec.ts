import type { Locator, Page } from "@playwright/test";
import { buttonOf, createLink } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { MILL } from "./support/mill.ts";
import { screenOf } from "./support/screen.ts";
import { manyConfigMaps, TILLS } from "./support/tills.ts";

const tableOf = (page: Page): Locator => page.getByRole("grid", { name: "Objects" });
const namesOf = (page: Page): Locator => tableOf(page).locator('td[data-column="name"]');
const panelOf = (page: Page): Locator => page.getByRole("region", { name: "Object details" });
const kindOf = (page: Page, name: RegExp): Locator =>
  page.getByRole("navigation", { name: "Kinds" }).getByRole("button", { name });

test("objects are listed by kind, unhealthy first, and are sorted, searched and filtered", async ({
  page,
  importLogs,
}) => {
  await page.goto(await importLogs(TILLS));
  await page.getByRole("tab", { name: "Objects" }).click();
  await kindOf(page, /^Pod unhealthy 1 3$/).click();
  await expect(namesOf(page)).toHaveText(["till-2", "till-10", "gate-0"]);
  await expect(tableOf(page).getByRole("row").nth(1)).toContainText("CrashLoopBackOff");
  await expectAccessible(page);

  await buttonOf(tableOf(page), "RESTARTS").click();
  await expect(namesOf(page)).toHaveText(["gate-0", "till-10", "till-2"]);
  await page.getByLabel("Find an object").fill("alder");
  await expect(namesOf(page)).toHaveText(["gate-0", "till-10"]);
  await page.goto(`${page.url()}&namespace=edge`);
  await expect(namesOf(page)).toHaveText(["gate-0"]);
  await page.getByLabel("Find an object").fill("nothing like it");
  await buttonOf(page.getByRole("tabpanel", { name: "Objects" }), "Clear the filters").click();
  await expect(namesOf(page)).toHaveCount(6);
  await page.getByRole("switch", { name: "Deleted" }).click();
  await expect(tableOf(page).getByRole("row", { name: /ConfigMap depot old Deleted/ })).toBeVisible();
});

test("a pod opens as YAML, and leads to its line, Events, owner and previous log", async ({ page, importLogs }) => {
  await page.goto(`${await importLogs(TILLS)}?tab=objects&objectKind=Pod`);
  await tableOf(page).focus();
  await page.keyboard.press("ArrowDown");
  const panel = panelOf(page);
  await expect(panel.getByRole("heading", { name: "Pod depot/till-2" })).toBeVisible();
  await expect(panel.locator('[data-token="key"]', { hasText: "restartCount" })).toBeVisible();
  await expectAccessible(page);

  await panel.getByText("nodeName: birch").locator("..").getByRole("button").click();
  await expect(page.getByRole("dialog")).toContainText("nodeName: birch");
  await page.keyboard.press("Escape");
  await panel.getByRole("tab", { name: "Conditions 1" }).click();
  await expect(panel.getByRole("tabpanel")).toContainText("Ready: False");
  await panel.getByRole("tab", { name: "Events 1" }).click();
  await expect(panel.getByRole("tabpanel")).toContainText("Back-off restarting failed container");
  await panel.getByRole("tab", { name: /^Related/ }).click();
  await expectAccessible(page);
  await buttonOf(panel, "ConfigMap rates").click();
  await panel.getByRole("tab", { name: "Related 2" }).click();
  await expect(buttonOf(panel, "Pod till-10")).toBeVisible();
  await page.goBack();

  await buttonOf(panel, "Previous log").click();
  await expect(screenOf(page).rows).toHaveText([/starting/, /no route to the ledger/]);
  await buttonOf(panel, "Current log").click();
  await expect(screenOf(page).rows).toHaveText([/starting again/]);
  await page.keyboard.press("Escape");
  await expect(panel).toBeHidden();
});

test("a pod's own panel has its logs and its object", async ({ page, importLogs }) => {
  await page.goto(`${await importLogs(TILLS)}?inspect=pod/depot/till-2`);
  const details = page.getByRole("region", { name: "Resource details" });
  await buttonOf(details, "Previous log").click();
  await expect(screenOf(page).rows).toHaveCount(2);
  await buttonOf(details, "Pod till-2").click();
  await expect(panelOf(page)).toContainText("CrashLoopBackOff");
});

test("a link names an object, a field and a time, also through a share", async ({ page, browser, importLogs }) => {
  const view = "object=Service/depot/till&objectField=spec.selector.app&objectAt=2025-03-14T09:05:00Z";
  await page.goto(`${await importLogs(TILLS)}?${view}`);
  const marked = (within: Page): Locator => panelOf(within).locator("[aria-current]");
  await expect(marked(page)).toHaveText("app: till-v2");
  await expect(panelOf(page)).toContainText("As it was at 2025-03-14 09:05:00");
  await expectAccessible(page);

  await buttonOf(page, "Share").click();
  const visitor = await browser.newPage();
  await visitor.goto(await createLink(page));
  await expect(marked(visitor)).toHaveText("app: till-v2");
  await buttonOf(visitor, "Show the latest").click();
  await expect(marked(visitor)).toHaveText("app: till");
  await visitor.getByRole("tab", { name: "Revisions 3" }).click();
  await buttonOf(visitor, "2025-03-14 09:00:00").click();
  await expect(marked(visitor)).toHaveText("app: till-v2");
  await visitor.close();
});

test("a click on the timeline shows the open object as it was then", async ({ page, importLogs }) => {
  const zoom = "zoomFrom=2025-03-14T09:01:00Z&zoomTo=2025-03-14T09:09:00Z";
  await page.goto(`${await importLogs(TILLS)}?tab=objects&object=Service/depot/till&${zoom}`);
  await expect(panelOf(page)).toContainText("app: till");
  await page.locator(".recharts-surface").last().click({ force: true });
  await expect(panelOf(page)).toContainText("app: till-v2");
  await expect(tableOf(page)).toBeVisible();
});

test("the last of thousands of objects is reached, also after a failed request", async ({
  page,
  importLogs,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.goto(`${await importLogs(manyConfigMaps(3000))}?tab=objects`);
  await namesOf(page).first().hover();
  await page.route("**/objects?*", (route) => route.abort());
  await page.mouse.wheel(0, 100_000);
  await expect(page.getByRole("alert")).toContainText("Could not load these objects");
  await page.unrouteAll();
  await buttonOf(page, "Retry").click();
  await expect(namesOf(page).last()).toHaveText("rates-2999");
  await expect(buttonOf(tableOf(page), "NAME")).toBeInViewport();
  expect(await namesOf(page).count()).toBeLessThan(60);
});

test("without objects the tab says how to collect them, and a link to one says that it is not there", async ({
  page,
  importLogs,
  expectedErrors,
}) => {
  expectedErrors.push(/404/);
  await page.goto(`${await importLogs(MILL)}?tab=objects&object=Pod/depot/none`);
  await expect(page.getByRole("tabpanel", { name: "Objects" })).toContainText("kubectl get all");
  await expect(panelOf(page)).toContainText("This incident has no such object");
});
