import path from "node:path";
import { buttonOf, createLink, writeFolder } from "../support/actions.ts";
import { expect, test } from "../support/fixtures.ts";
import { MILL } from "../support/mill.ts";
import { filterBy, screenOf } from "../support/screen.ts";

test("in Firefox, a user uploads, filters, goes back and shares", async ({ page }, testInfo) => {
  const { count, findings, search } = screenOf(page);
  const folder = await writeFolder(testInfo.outputPath("logs"), MILL);
  await page.goto("/");
  await page
    .locator("input[type=file]:not([webkitdirectory])")
    .setInputFiles(Object.keys(MILL).map((name) => path.join(folder, name)));
  await expect(count).toHaveText("183 entries");
  await expect(findings).toContainText("ledger-0");

  await filterBy(page, "node", "mill-1");
  await expect(count).toHaveText("80 of 183 entries");
  await search.fill("back-off");
  await search.press("Enter");
  await expect(count).toHaveText("20 of 183 entries");
  await page.goBack({ waitUntil: "commit" });
  await expect(count).toHaveText("80 of 183 entries");

  await buttonOf(page, "Share").click();
  await page.goto(await createLink(page));
  await expect(page.getByText("Read-only")).toBeVisible();
  await expect(count).toHaveText("80 of 183 entries");
});
