import type { Locator, Page } from "@playwright/test";
import { buttonOf } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { screenOf } from "./support/screen.ts";

const at = (second: number): string => new Date(Date.UTC(2026, 2, 9, 14, 0, second)).toISOString();

/** 100 requests that take 10 to 1,000 ms, and 12 refused calls to two addresses. */
const LOG = [
  ...Array.from({ length: 100 }, (_, n) => ({
    time: at(n),
    level: "info",
    msg: "request served",
    route: n % 4 === 0 ? "/pay" : "/cart",
    duration: (n + 1) * 10,
  })),
  ...Array.from({ length: 12 }, (_, n) => ({
    time: at(100 + n),
    level: "error",
    msg: "call failed",
    error: `dial tcp 10.96.4.${n < 9 ? 7 : 8}:7070: connect: connection refused`,
  })),
]
  .map((record) => JSON.stringify(record))
  .join("\n");

function valuesOf(page: Page, field: string): Locator {
  return page.getByRole("list", { name: `Top values of ${field}` }).getByRole("listitem");
}

test("a field's values are counted, excluded, compared and made a column", async ({ page, importLogs }) => {
  const screen = screenOf(page);
  await page.goto(`${await importLogs({ "till.log": LOG })}?tab=fields`);
  const fields = page.getByRole("list", { name: "Fields", exact: true });
  await buttonOf(fields, /^route/).click();
  await expect(valuesOf(page, "route")).toHaveText([/^\/cart75/, /^\/pay25/]);
  await buttonOf(valuesOf(page, "route").first(), "Exclude this value").click();
  await expect(screen.count).toHaveText("37 of 112 entries");

  await buttonOf(fields, /^duration/).click();
  await expect(page.getByRole("region", { name: "Values" })).toContainText("min10p50490");
  await page.getByRole("textbox", { name: "Number" }).fill("half");
  await buttonOf(page, "Filter").click();
  await expect(page.getByRole("alert")).toContainText("Give a number");
  await page.getByRole("textbox", { name: "Number" }).fill("500");
  await buttonOf(page, "Filter").click();
  await expect(screen.count).toHaveText("12 of 112 entries");
  await expectAccessible(page);

  await buttonOf(page, "Show as a column").click();
  await page.getByRole("tab", { name: "Logs" }).click();
  await page.reload();
  await expect(screen.logs.getByRole("columnheader", { name: "duration" })).toBeVisible();
  await expect(screen.rows.first().getByRole("gridcell", { name: "530", exact: true })).toBeVisible();
});

test("an error cluster shows the addresses behind it, and a count leads to its entries", async ({
  page,
  importLogs,
}) => {
  await page.goto(`${await importLogs({ "till.log": LOG })}?tab=clusters`);
  await page.getByRole("region", { name: "Error clusters" }).getByRole("button", { expanded: false }).click();
  await expect(valuesOf(page, "error")).toHaveText([/10\.96\.4\.7:7070.*9/, /10\.96\.4\.8:7070.*3/]);
  await buttonOf(valuesOf(page, "error").last(), "Show 3 entries").click();
  await expect(screenOf(page).count).toHaveText("3 of 112 entries");
});

test("a comparison typed in the search box becomes a filter", async ({ page, importLogs }) => {
  await page.goto(await importLogs({ "till.log": LOG }));
  await screenOf(page).search.fill("duration > 900");
  await expect(screenOf(page).count).toHaveText("0 of 112 entries");
  await buttonOf(page, "Filter by this comparison").click();
  await expect(screenOf(page).count).toHaveText("10 of 112 entries");
  await expect(buttonOf(page, "Remove field: duration > 900")).toBeVisible();
});
