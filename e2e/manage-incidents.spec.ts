import { buttonOf } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { MILL } from "./support/mill.ts";

test("an earlier incident shows its verdict, and is renamed and deleted", async ({ page, request, importLogs }) => {
  const incident = await importLogs({ "night.log": MILL["mill-1.log"] });
  await page.goto("/");
  const row = page.getByRole("listitem").filter({ has: page.locator(`a[href="${incident}"]`) });
  await expect(row).toContainText("ledger-0");

  await buttonOf(row, "Rename night.log").click();
  await page.keyboard.type("<b>Ledger</b> down");
  await page.keyboard.press("Enter");
  await expect(row.getByRole("link")).toHaveText("<b>Ledger</b> down");
  await page.reload();

  await buttonOf(row, "Delete <b>Ledger</b> down").click();
  await buttonOf(page, "Cancel").click();
  await buttonOf(row, "Delete <b>Ledger</b> down").click();
  await expectAccessible(page);
  await buttonOf(page, "Delete").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(row).toHaveCount(0);
  expect((await request.get(`/api${incident}`)).status()).toBe(404);
});
