import type { Locator, Page } from "@playwright/test";
import { buttonOf, createLink, dialogOf } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { screenOf } from "./support/screen.ts";

const at = (second: number): string => new Date(Date.UTC(2026, 2, 9, 14, 0, second)).toISOString();
const every = (stepS: number, message: string, fromS = 0): string[] =>
  Array.from({ length: (600 - fromS) / stepS }, (_, n) => `${at(fromS + n * stepS)} ${message}`);

function logOf(pod: string, ...lines: string[][]): string {
  const usual = [...every(10, "INFO weighed a sack"), ...every(150, "ERROR telemetry export: no such host")];
  return [`$ kubectl logs -n granary ${pod} --timestamps`, ...[...usual, ...lines.flat()].sort()].join("\n");
}

function settings(poolSize: number): string {
  return `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: scales, namespace: granary, uid: u${poolSize}}\ndata:\n  POOL_SIZE: "${poolSize}"\n`;
}

const FAILING = "scales-7c8f5d6b49-m4zzt";
const HEALTHY = "scales-7c8f5d6b49-q7wvb";
const GOOD = { "map.yaml": settings(40), "a.txt": logOf("scales-6b7d9c5f84-x2kqp", every(30, "INFO ledger flushed")) };
const BAD = {
  "map.yaml": settings(4),
  "a.txt": logOf(FAILING, every(5, "ERROR no free connection in the pool", 300)),
  "b.txt": logOf(HEALTHY),
};

const partOf = (page: Page, name: string): Locator =>
  page.getByRole("region", { name: "Comparison" }).getByRole("list", { name });

test("another incident shows what differs, marks the background, and is shared only if its owner says so", async ({
  page,
  request,
  importLogs,
  expectedErrors,
}) => {
  const good = await importLogs(GOOD);
  await request.patch(`/api${good}`, { data: { title: "Tuesday's green run" } });
  await page.goto(await importLogs(BAD));
  const tab = page.getByRole("tab", { name: /^Comparison/ });
  await buttonOf(page, "Compare").click();
  await expect(tab).toHaveCount(0);
  await expectAccessible(page);
  await dialogOf(page, "Compare with a baseline")
    .getByRole("button", { name: /Tuesday's green run/ })
    .click();

  await page.reload();
  await expect(partOf(page, "New findings")).toContainText("no free connection");
  await expect(partOf(page, "Objects that differ")).toContainText("data.POOL_SIZE is 4, in the baseline 40");
  await expect(partOf(page, "Missing patterns")).toContainText("ledger flushed");
  await expect(partOf(page, "Background")).toContainText("no such host");
  await expectAccessible(page);

  await page.getByRole("tab", { name: /^Error clusters/ }).click();
  await expect(page.getByRole("button", { name: /background/ })).toHaveText([/no such host/]);
  await tab.click();

  await buttonOf(page, "Share").click();
  const without = await createLink(page);
  await page.getByRole("switch", { name: /Include the comparison/ }).click();
  await buttonOf(page, "Create link").click();
  const links = page.getByRole("list", { name: "Links" }).getByRole("listitem");
  const included = await links.filter({ hasText: "with a baseline" }).getByRole("textbox").inputValue();
  await page.goto(without);
  await expect(screenOf(page).logs).toBeVisible();
  await expect(tab).toHaveCount(0);
  await page.goto(included);
  await buttonOf(partOf(page, "New or more frequent patterns"), "60 here").click();
  await expect(screenOf(page).count).toContainText("60");

  expectedErrors.push(/403/);
  await request.delete(`/api${good}`);
  await page.goto(included);
  await expect(page.getByRole("alert")).toContainText("does not include that baseline");
  await buttonOf(page, "Stop comparing").click();
  await expect(tab).toHaveCount(0);
});

test("an earlier range, and then a healthy replica, is the baseline", async ({ page, importLogs }) => {
  const incident = await importLogs(BAD);
  await page.goto(incident);
  await expect(screenOf(page).findings).toContainText("no free connection");
  await buttonOf(page, "Compare").click();
  const end = dialogOf(page, "Compare with a baseline").getByLabel("To", { exact: true });
  await expect(end).toHaveValue("2026-03-09 14:05:00");
  await end.fill("13:00 or so");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("Write a time");
  await end.fill("14:04");
  await page.keyboard.press("Enter");
  await expect(partOf(page, "New or more frequent patterns").getByRole("listitem")).toHaveText([/no free connection/]);
  await expect(page).toHaveURL(/baselineTo=2026-03-09T14:04:00Z/);

  await page.goto(`${page.url()}&inspect=pod/granary/${FAILING}`);
  await buttonOf(screenOf(page).resource, "Compare with a healthy replica").click();
  await expect(page.getByRole("region", { name: "Comparison" })).toContainText(`against the baseline ${HEALTHY}`);
  await expect(partOf(page, "New or more frequent patterns")).toContainText("60 here, 0 in the baseline");
  await expect(page).not.toHaveURL(/baselineTo/);
});
