import { buttonOf } from "./support/actions.ts";
import { expect, test } from "./support/fixtures.ts";
import { MILL } from "./support/mill.ts";
import { screenOf } from "./support/screen.ts";

test("the table's place outlasts a change of tab, Back and a reload", async ({ page, importLogs }) => {
  const { rows, logs, search, count } = screenOf(page);
  await page.goto(`${await importLogs(MILL)}?entry=1:2`);
  await logs.hover();
  await page.mouse.wheel(0, 24 * 70);
  const expectPlace = () => expect(rows.first()).toHaveAttribute("aria-rowindex", "72");
  await expectPlace();
  await expect(rows.first()).toContainText("Probe");
  await page.getByRole("tab", { name: /^Patterns/ }).click();
  await page.getByRole("tab", { name: "Logs" }).click();
  await expectPlace();
  await search.fill("garbage");
  await expect(count).toHaveText("1 of 183 entries");
  await page.goBack();
  await expectPlace();
  await page.reload();
  await expectPlace();
});

test("a pan away from the selected entry outlasts Back and a reload", async ({ page, importLogs }) => {
  const { timeInView, entry, selectedRow } = screenOf(page);
  await page.goto(`${await importLogs(MILL)}?entry=1:2&zoomFrom=2024-05-14T10:07:00Z&zoomTo=2024-05-14T10:08:00Z`);
  await expect(entry).toContainText("Probe succeeded");
  await expect(timeInView).toContainText("10:07:00");
  await expect(selectedRow).toBeVisible();
  await page.keyboard.press("j");
  await expect(timeInView).not.toContainText("10:07:00");
  await page.goBack();
  await expect(entry).toContainText("10:00:00.000000");
  await expect(timeInView).toContainText("10:07:00");
});

test("folding repeats marks the row that holds the selected entry, and says so", async ({ page, importLogs }) => {
  const { selectedRow } = screenOf(page);
  await page.goto(`${await importLogs(MILL)}?file=1&entry=1:10`);
  await buttonOf(page, "Fold repeats").click();
  await expect(page.getByText("The selected entry is one of 60 repeats")).toBeVisible();
  await expect(selectedRow).toContainText("×60");
  await buttonOf(page, "Unfold").click();
  await expect(selectedRow).toContainText("10:00:40");
});

test("the focus follows into the details and back, and the arrows scroll them", async ({ page, importLogs }) => {
  const { findings, resource } = screenOf(page);
  await page.setViewportSize({ width: 1280, height: 520 });
  await page.goto(await importLogs(MILL));
  const pod = buttonOf(findings, "pod books/ledger-0");
  await pod.press("Enter");
  const node = buttonOf(resource, "node mill-1");
  await expect(node).toBeAttached();
  await page.keyboard.press("ArrowDown");
  await expect.poll(() => page.evaluate("document.activeElement.scrollTop")).toBeGreaterThan(0);
  await node.press("Enter");
  await expect(resource.getByRole("heading", { name: "mill-1" })).toBeVisible();
  await expect(resource.locator(":focus")).toHaveCount(1);
  await page.keyboard.press("Escape");
  await expect(pod).toBeFocused();
});

test("a card has its date in an incident of several days", async ({ page, importLogs }) => {
  await page.goto(await importLogs({ ...MILL, "later.log": "2024-05-16T08:00:00Z INFO still here" }));
  await expect(screenOf(page).findings.getByRole("button", { expanded: true })).toContainText("2024-05-14 10:05:00");
});
