import type { Page } from "@playwright/test";
import { buttonOf } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { DEPOT } from "./support/depot.ts";
import { expect, test } from "./support/fixtures.ts";

const rowsOf = (page: Page) => page.getByRole("region", { name: "Changes", exact: true }).getByRole("listitem");
const detailsOf = (page: Page) => page.getByRole("region", { name: "Change details" });

test("a change opens to its diff, its audit line and the object before it", async ({ page, importLogs }) => {
  await page.goto(await importLogs(DEPOT));
  await page.getByRole("tab", { name: "Changes 4" }).click();
  await expect(rowsOf(page)).toContainText([
    /bartholomew deleted Service till refused with 403/,
    /patched ConfigMap rates content not known/,
    /14:00:30 marguerite changed till's selector app from till to till-next\s+cause.*10\.8\.0\.14, kubectl/,
    /created Service till/,
  ]);
  await buttonOf(page, /patched ConfigMap/).click();
  await expect(detailsOf(page)).toContainText("the request's content is not known");

  await buttonOf(page, /marguerite changed/).click();
  await page.reload();
  await expect(detailsOf(page).locator("del")).toHaveText("- till");
  await expect(detailsOf(page).locator("ins")).toHaveText("+ till-next");
  await expectAccessible(page);

  await buttonOf(page, "Show the object before").click();
  await expect(page.getByRole("region", { name: "Object details" })).toContainText(/app: till(?!-)/);
  await buttonOf(page, "Close the object").click();
  await buttonOf(page, "Show the audit line").click();
  await expect(page.getByRole("region", { name: "Entry details" })).toContainText('"auditID":"request-30"');
});

test("routine writes are folded away, and a link to one still opens it", async ({ page, importLogs }) => {
  await page.goto(`${await importLogs(DEPOT)}?tab=object-changes&change=1:2`);
  await expect(detailsOf(page)).toContainText("system:node:alder");
  await buttonOf(page, "Show the list").click();
  await expect(rowsOf(page)).toHaveCount(4);
  await page.getByRole("switch", { name: "Routine writes 1" }).click();
  await expect(rowsOf(page)).toHaveCount(5);
});

test("the blamed object's lane comes first, and leads to its changes and its past", async ({ page, importLogs }) => {
  await page.goto(`${await importLogs(DEPOT)}?zoomFrom=2026-03-09T14:00:10Z&zoomTo=2026-03-09T14:00:50Z`);
  const lane = page.getByRole("list", { name: "Lanes" }).getByRole("listitem").first().locator("canvas");
  const clickAt = async (second: number) => {
    await lane.click({ position: { x: ((await lane.boundingBox())!.width * (second - 10)) / 40, y: 10 } });
  };
  await clickAt(30);
  await expect(detailsOf(page)).toContainText("marguerite");
  await clickAt(20);
  const object = page.getByRole("region", { name: "Object details" });
  await expect(object).toContainText(/As it was at 2026-03-09 14:00:(19|20)/);
  await expect(object).toContainText(/app: till(?!-)/);
});

test("a redacted link shows the diff without its user's name or the hidden term", async ({
  page,
  request,
  importLogs,
}) => {
  const incident = await importLogs(DEPOT);
  const data = { view: "tab=object-changes&change=1:3", redact: { terms: ["till-next"] } };
  const share = await request.post(`/api${incident}/shares`, { data });
  await expect(share).toBeOK();
  await page.goto((await share.json()).url);
  await expect(detailsOf(page)).toContainText("spec.selector.app", { timeout: 30_000 });
  await expect(page.locator("body")).not.toContainText(/marguerite|bartholomew|till-next|10\.8\.0\.14/);
});
