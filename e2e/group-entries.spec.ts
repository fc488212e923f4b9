import { buttonOf } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { kubeletLine, MILL } from "./support/mill.ts";
import { screenOf } from "./support/screen.ts";

test("an error cluster opens to its patterns and leads to its entries", async ({ page, importLogs }) => {
  await page.goto(await importLogs(MILL));
  await page.getByRole("tab", { name: /^Error clusters \d/ }).click();
  const clusters = page.getByRole("region", { name: "Error clusters" });
  await expect(buttonOf(clusters, "pod books/ledger-0")).toBeVisible();
  await clusters.getByRole("button", { expanded: false }).first().click();
  await expect(page.getByRole("list", { name: "Its patterns" })).toContainText("Error syncing pod");
  await expectAccessible(page);
  await buttonOf(clusters, "Show its 20 entries").click();
  await expect(screenOf(page).count).toHaveText("20 of 183 entries");
  await expect(screenOf(page).rows.first()).toContainText("CrashLoopBackOff");
});

test("patterns are sorted, walked by keyboard, excluded and included", async ({ page, importLogs }) => {
  await page.goto(`${await importLogs(MILL)}?tab=patterns`);
  const rows = page.getByRole("region", { name: "Patterns" }).getByRole("listitem");
  await expect(rows.first()).toContainText("Probe succeeded");
  await buttonOf(page, "Sort by first seen").click();
  await page.reload();
  await expect(rows.last()).toContainText("Image garbage collection");

  await rows.first().getByRole("button").first().focus();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(rows.nth(1).getByRole("button", { expanded: true })).toBeFocused();

  await buttonOf(rows.filter({ hasText: "Error syncing pod" }), "Exclude this pattern").click();
  await expect(screenOf(page).count).toHaveText("163 of 183 entries");
  await buttonOf(rows.filter({ hasText: "Kubelet version" }), "Include this pattern").click();
  await expect(page.getByRole("tab", { name: "Patterns 1" })).toBeVisible();
});

test("the last of thousands of patterns is reached by scrolling", async ({ page, importLogs }) => {
  const word = (index: number): string => index.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[Number(digit)]!);
  const lines = Array.from({ length: 2000 }, (_, index) =>
    kubeletLine("mill-1", index, "I", `step.go:${index + 1}`, `"Finished ${word(index)}ing"`),
  );
  await page.goto(`${await importLogs({ "many.log": lines.join("\n") })}?tab=patterns&sort=first`);
  await expect(page.getByRole("tab", { name: "Patterns 2,000" })).toBeVisible();
  await page.getByRole("region", { name: "Patterns" }).press("End");
  await expect(page.getByText(`Finished ${word(1999)}ing`)).toBeInViewport();
});

test("New patterns explains itself, then lists what is new in a range", async ({ page, importLogs }) => {
  await page.goto(`${await importLogs(MILL)}?tab=changes`);
  await expect(page.getByText("Select a range to see which patterns are new in it")).toBeVisible();
  await buttonOf(page, "Use the time of the finding").click();
  const changes = page.getByRole("region", { name: "New patterns" });
  await expect(changes.getByRole("listitem").first()).toContainText(/new.*Error syncing pod/);
  await expect(changes).not.toContainText("Probe succeeded");
  await expectAccessible(page);
});

test("a list that fails to load says so, and loads on Retry", async ({ page, importLogs, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route("**/clusters?*", (route) => route.abort());
  await page.goto(`${await importLogs(MILL)}?tab=clusters`);
  await expect(page.getByRole("alert")).toContainText("Could not load the error clusters");
  await page.unrouteAll();
  await buttonOf(page, "Retry").click();
  await expect(buttonOf(page, "Show 20 entries")).toBeVisible();
});
