import { buttonOf } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { MILL } from "./support/mill.ts";
import { screenOf } from "./support/screen.ts";

test("a pinned entry's note follows it through a re-index", async ({ page, importLogs }) => {
  await page.goto(`${await importLogs(MILL)}?entry=1:62`);
  await expect(screenOf(page).selectedRow).toContainText("10:05:00");
  await page.keyboard.press("p");
  await page.getByRole("textbox", { name: "Note" }).fill("First crash <i>here</i>");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(buttonOf(screenOf(page).entry, "Pinned")).toBeVisible();
  await expect(buttonOf(page, "Note: First crash <i>here</i>")).toBeVisible();

  await buttonOf(page, "Files 2").click();
  await page.getByRole("tab", { name: "Corrections" }).click();
  await buttonOf(page, "Correct all files").click();
  await page.getByLabel("Offset").fill("30");
  await buttonOf(page, "Apply").click();
  await expect(page.getByRole("list", { name: "Corrections" })).toContainText("offset +30s");
  await buttonOf(page, "Close").click();

  await page.getByRole("tab", { name: "Notes 1" }).click();
  await buttonOf(page.getByRole("list", { name: "Notes" }), "2024-05-14 10:05:30").click();
  await expect(screenOf(page).selectedRow).toContainText("10:05:30");
});

test("a range is pinned from the timeline, where its dialog moves nothing", async ({ page, importLogs }) => {
  await page.goto(`${await importLogs(MILL)}?from=2024-05-14T10:05:00Z&to=2024-05-14T10:06:00Z`);
  const url = page.url();
  await buttonOf(screenOf(page).timeline, "Pin the selected range, with a note").click();
  await page.getByRole("textbox", { name: "Note" }).click();
  await page.keyboard.type("Rollout");
  await buttonOf(page, "Pin").click();
  await expect(buttonOf(page, "Note: Rollout")).toBeVisible();
  expect(page.url()).toBe(url);
});

test("a range is pinned, and its note edited, followed and deleted", async ({ page, importLogs }) => {
  await page.goto(`${await importLogs(MILL)}?tab=notes&from=2024-05-14T10:05:00Z&to=2024-05-14T10:06:00Z`);
  await expect(page.getByText("No notes yet")).toBeVisible();
  await buttonOf(page, "Pin the range").click();
  await page.keyboard.type("Rollout");
  await buttonOf(page, "Pin").click();
  await buttonOf(page, "Clear").click();

  const notes = page.getByRole("list", { name: "Notes" });
  await buttonOf(notes, "Edit the note").click();
  await page.keyboard.type(" began");
  await buttonOf(page, "Save").click();
  await expect(notes).toContainText("Rollout began");
  await expectAccessible(page);

  await buttonOf(notes, "2024-05-14 10:05:00 to 10:06:00").click();
  await expect(screenOf(page).count).toHaveText("14 of 183 entries");
  await page.getByRole("tab", { name: "Notes 1" }).click();
  await buttonOf(notes, "Delete the note").click();
  await buttonOf(page, "Delete").click();
  await expect(page.getByText("No notes yet")).toBeVisible();
});
