import { buttonOf } from "./support/actions.ts";
import { expect, test } from "./support/fixtures.ts";
import { kubeletLine, MILL } from "./support/mill.ts";
import { filterBy, screenOf } from "./support/screen.ts";

let incident: string;
test.beforeEach(async ({ importLogs }) => {
  incident = await importLogs({
    ...MILL,
    "mill-3.log": kubeletLine(
      "mill-3",
      700,
      "I",
      "kubelet.go:2421",
      '"SyncLoop ADD" source="api" pods=["shop/cart-0"]',
    ),
    "controller.log": [30, 720]
      .map((second) => kubeletLine("", second, "I", "stateful_set.go:450", '"Waiting" pod="shop/cart-0"'))
      .map((line) => line.slice(line.indexOf("I0514")))
      .join("\n"),
  });
});

test("each Include in the details narrows", async ({ page }) => {
  const { count, entry, search } = screenOf(page);
  await page.goto(`${incident}?entry=3:5`);
  await buttonOf(entry, "Include node mill-2").click();
  await expect(count).toHaveText("104 of 186 entries");
  await buttonOf(entry, "Include pod cart-0").click();
  await expect(count).toHaveText("101 of 186 entries");
  await buttonOf(entry, "Include this probeType").click();
  await expect(count).toHaveText("100 of 186 entries");
  await buttonOf(page, "Clear").click();
  await search.fill("ledger");
  await expect(count).toHaveText("80 of 186 entries");
  await buttonOf(entry, "Include this call site").click();
  await expect(count).toHaveText("60 of 186 entries");
  await buttonOf(page, "Regular expression").click();
  await expect(search).toHaveValue("ledger");
  await expect(buttonOf(page, "text: prober.go:116")).toBeVisible();
});

test("a picker offers what a click gives, and a node has a pod's lines only from while it ran there", async ({
  page,
}) => {
  const { count } = screenOf(page);
  await page.goto(incident);
  await buttonOf(page, "Filter by node").click();
  await page.getByRole("option", { name: "mill-3 2" }).click();
  await expect(count).toHaveText("2 of 186 entries");
  await buttonOf(page, "Filter by node").click();
  await page.getByRole("option", { name: "mill-1 +20 failing +80" }).click();
  await expect(count).toHaveText("82 of 186 entries");
  await page.goto(`${incident}?v=1&node=mill-3`);
  await expect(count).toHaveText("103 of 186 entries");
});

test("what the table shows can be searched", async ({ page }) => {
  const { count, search, logs } = screenOf(page);
  await page.goto(incident);
  await search.fill('podUID="books/led');
  await expect(count).toHaveText("80 of 186 entries");
  await expect(logs.locator("mark", { hasText: "books/ledger-0" }).first()).toBeVisible();
  await buttonOf(page, "Regular expression").click();
  await search.fill('(?i)^"waiting');
  await expect(count).toHaveText("2 of 186 entries");
  await expect(logs.locator("mark")).toHaveText(['"Waiting', '"Waiting']);
});

test("the empty table names its filters in words", async ({ page }) => {
  await page.goto(`${incident}?tab=clusters`);
  await buttonOf(page, "Include this error cluster").click();
  await filterBy(page, "level", "error", "Shift+Enter");
  await page.getByRole("tab", { name: "Logs" }).click();
  await expect(page.getByText(/^Filtered by/)).toHaveText(/not level "error", and cluster ".*failed container"/);
});

test("a cluster's entries open at their start and in view, whichever finding was chosen", async ({ page, sample }) => {
  const { findings, timeline, rows } = screenOf(page);
  await page.goto(`${sample}?tab=clusters&sort=first`);
  await findings.getByRole("button", { expanded: false }).last().click();
  const show = page.getByRole("button", { name: /^Show \d+ entries$/ }).first();
  const entries = await show.textContent();
  await show.click();
  await expect(rows.first()).toHaveAttribute("aria-rowindex", "2");
  await expect(timeline).toContainText(`${entries} entries in view`);
});

test("one Retry loads every panel that failed", async ({ page, expectedErrors }) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.route(/\/(entries|findings|lanes|histogram|coverage)/, (route) => route.abort());
  await page.goto(incident);
  await expect.poll(() => buttonOf(page, "Retry").count()).toBeGreaterThan(3);
  await page.unrouteAll();
  await buttonOf(page, "Retry").last().click();
  await expect(screenOf(page).rows.first()).toBeVisible();
  await expect(screenOf(page).lanes).toBeVisible();
  await expect(buttonOf(page, "Retry")).toHaveCount(0);
});
