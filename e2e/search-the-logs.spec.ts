import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { kubeletLine, MILL } from "./support/mill.ts";
import { screenOf } from "./support/screen.ts";

test.beforeEach(async ({ page, importLogs }) => {
  await page.goto(await importLogs(MILL));
  await expect(screenOf(page).rows.first()).toBeVisible();
});

test("text is found in any case, highlighted, and can be excluded", async ({ page }) => {
  const { count, logs } = screenOf(page);
  await page.keyboard.press("/");
  await page.keyboard.type("liveness");
  await expect(count).toHaveText("100 of 183 entries");
  await expect(logs.locator("mark").first()).toHaveText("Liveness");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Exclude what matches" }).click();
  await expect(count).toHaveText("83 of 183 entries");
  await expect(screenOf(page).search).toHaveValue("");
});

test("an invalid regular expression gets a message, and the mended one its matches", async ({ page }) => {
  const { count, search } = screenOf(page);
  await search.fill("(Kubelet version|garbage");
  await expect(count).toHaveText("0 of 183 entries");
  await page.getByRole("button", { name: "Regular expression" }).click();
  await expect(page.getByRole("alert")).toContainText("Invalid regular expression: Unterminated group");
  await search.press("End");
  await page.keyboard.type(")");
  await expect(count).toHaveText("2 of 183 entries");
  await expect(screenOf(page).logs.locator("mark")).toHaveText(["Kubelet version", "garbage"]);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a catastrophic regular expression is stopped with a message, and the next search works", async ({
  page,
  importLogs,
  expectedErrors,
}) => {
  expectedErrors.push(/Failed to load resource/);
  const { search, count } = screenOf(page);
  await page.goto(await importLogs({ "long.log": kubeletLine("mill-1", 0, "I", "a.go:1", `${"a".repeat(60)}!`) }));
  await page.getByRole("button", { name: "Regular expression" }).click();
  await search.fill("(a+)+$");
  await expect(page.getByRole("alert").filter({ hasText: "Could not load the entries" })).toBeVisible({
    timeout: 60_000,
  });
  await search.fill("a+!");
  await expect(count).toHaveText("1 of 1 entry");
});

test("an expression that backtracks only on the decoded message does not freeze the page", async ({
  page,
  importLogs,
}) => {
  const line = `{"ts":"2024-05-14T10:00:00Z","level":"info","msg":"${"\\u0061".repeat(60)}!"}`;
  await page.goto(`${await importLogs({ "escaped.log": line })}?regex=${encodeURIComponent("(a+)+$|info")}`);
  await screenOf(page).rows.filter({ hasText: "aaaa!" }).click();
  await expect(screenOf(page).entry).toBeVisible();
  await expect.poll(() => page.workers()).toHaveLength(0);
});

test("the row keys work from another tab", async ({ page }) => {
  await page.getByRole("tab", { name: /^Patterns/ }).click();
  await page.keyboard.press("j");
  await expect(screenOf(page).logs).toBeVisible();
  await page.getByRole("tab", { name: "Notes" }).click();
  await page.keyboard.press("e");
  await expect(screenOf(page).selectedRow).toHaveAttribute("data-failing", "true");
});

test("text that only a line outside the entries holds is pointed out", async ({ page }) => {
  await screenOf(page).search.fill("night shift");
  await expect(page.getByText("No entry matches")).toBeVisible();
  await expect(page.getByRole("button", { name: "Open mill-1.log at line 1" })).toBeVisible();
  await page.getByRole("button", { name: "Clear the filters" }).click();
  await expect(screenOf(page).count).toHaveText("183 entries");
});

test("a failed request looks unlike no match, and can be retried", async ({ page, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route("**/entries?*", (route) => route.abort());
  await screenOf(page).search.fill("garbage");
  const failure = page.getByRole("alert").filter({ hasText: "Could not load the entries" });
  await expect(failure).toBeVisible();
  await page.unrouteAll();
  await failure.getByRole("button", { name: "Retry" }).click();
  await expect(screenOf(page).rows).toHaveText([/freed="<b>12<\/b>"/]);
});
