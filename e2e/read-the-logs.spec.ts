import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { LEDGER_UID, MILL } from "./support/mill.ts";
import { screenOf } from "./support/screen.ts";

test("keys move through rows and failures", async ({ page, importLogs }) => {
  const { rows, selectedRow, entry } = screenOf(page);
  await page.goto(`${await importLogs(MILL)}?finding=none`);
  await expect(rows.first()).toContainText("10:00:00");
  const steps: [key: string, time: string][] = [
    ["j", "10:00:00"],
    ["ArrowDown", "10:00:01"],
    ["k", "10:00:00"],
    ["End", "10:10:00"],
    ["E", "10:09:45"],
    ["E", "10:09:30"],
    ["e", "10:09:45"],
  ];
  for (const [key, time] of steps) {
    await page.keyboard.press(key);
    await expect(selectedRow).toContainText(time);
    await expect(selectedRow).toBeInViewport();
  }
  await page.keyboard.press("e");
  await expect(page.getByText("No later failure")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(entry).toBeHidden();

  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Next, previous failure");
  await expectAccessible(page);
});

test("an entry's details filter by a field, and show its context and original text", async ({ page, importLogs }) => {
  const { entry, count, logs, selectedRow } = screenOf(page);
  await page.goto(`${await importLogs(MILL)}?entry=1:30`);
  await expect(entry).toContainText("mill-1 kubelet[812]: I0514 10:02:20");
  await entry.getByRole("button", { name: "Include this probeType" }).click();
  await expect(count).toHaveText("60 of 183 entries");
  await expect(logs).not.toContainText("Liveness");
  await entry.getByRole("button", { name: "Show context" }).click();
  await expect(logs).toContainText("Liveness");
  await expect(selectedRow).toContainText("10:02:20");
  await expectAccessible(page);
});

test("lines and repeats fold, rows wrap, and columns and names can be chosen", async ({ page, importLogs }) => {
  const { logs, rows } = screenOf(page);
  await page.goto(`${await importLogs(MILL)}?node=mill-2`);
  await expect(rows.nth(1)).toContainText("+2 lines");
  await page.getByRole("button", { name: "Fold repeats" }).click();
  await expect(rows).toHaveText([/Kubelet version/, /Slow handler/, /×100/, /garbage/]);
  await page.getByRole("button", { name: "Wrap lines" }).click();
  await expect(rows.nth(1)).toContainText("handler.go:41");

  await page.getByRole("button", { name: "Remove node: mill-2" }).click();
  await expect(logs.getByTitle(LEDGER_UID).first()).toHaveText("books/ledger-0");
  await page.getByRole("button", { name: "Columns" }).click();
  await page.getByRole("menuitemcheckbox", { name: "File and line" }).click();
  await page.getByRole("menuitemcheckbox", { name: "Names in place of ids" }).click();
  await expect(logs).toContainText(/mill-1\.log:\d+/);
  await expect(logs).toContainText(LEDGER_UID);
});

test("a table too tall for the browser scrolls to its end, by rows, and to a time", async ({ page, importLogs }) => {
  const { rows, logs } = screenOf(page);
  const lines = Array.from(
    { length: 400_000 },
    (_, index) => `${new Date(Date.UTC(2024, 4, 14) + index * 100).toISOString()} tick ${index}.`,
  );
  await page.goto(await importLogs({ "ticks.log": lines.join("\n") }));
  await expect(rows.first()).toContainText("tick 0.");
  await logs.hover();
  await page.mouse.wheel(0, 240);
  await expect(rows.first()).toContainText("tick 10.");
  await logs.evaluate((table) => table.parentElement!.parentElement!.scrollTo(0, 1e9));
  await expect(logs.getByText("tick 399999.")).toBeInViewport();

  await page.getByRole("button", { name: "Jump to a time" }).click();
  await page.getByRole("textbox", { name: "Time" }).fill("05:00");
  await page.keyboard.press("Enter");
  await expect(logs.getByText("tick 180000.")).toBeInViewport();
});
