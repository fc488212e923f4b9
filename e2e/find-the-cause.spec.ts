import { buttonOf } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { kubeletLine, MILL } from "./support/mill.ts";
import { screenOf } from "./support/screen.ts";

test("a finding leads to its diff, its audit line and the field at fault", async ({ page, sample }) => {
  const { findings, timeInView, logs, entry } = screenOf(page);
  await page.goto(sample);
  await expect(findings).toContainText("At capture: 5 of 5 pods ready");
  await expect(findings.getByRole("list", { name: "Earlier" })).toContainText("waited 6m 12s for its disk");
  await expect(findings.getByRole("list", { name: "Broken now" })).toContainText(
    /lost its endpoints.*Why: .*app=maintenance-page, which no pod has.*Change: oncall changed .* at 02:12:30/,
  );
  await expect(timeInView).toContainText(/^02:1[01]:\d\d to 02:2/);
  await expect(logs.getByText("patch services shop/storefront")).toBeInViewport();

  await buttonOf(page, "Show the diff").click();
  const change = page.getByRole("region", { name: "Change details" });
  await expect(change.locator("del")).toHaveText("- storefront");
  await expect(change.locator("ins")).toHaveText("+ maintenance-page");
  await buttonOf(page, "Show the audit line").click();
  await expect(entry).toContainText('"username":"oncall"');
  await expectAccessible(page);
  await buttonOf(page, "Close the details").click();

  const field = findings.getByRole("list", { name: "Cited fields and lines" }).getByRole("listitem").first();
  await field.getByRole("button", { name: /^The Service selects/ }).click();
  await expect(page.getByRole("region", { name: "Object details" })).toContainText("app: maintenance-page");
  await expect(page).toHaveURL(/objectField=spec\.selector/);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectAccessible(page);
  await field.getByRole("button", { name: /^line \d+/ }).click();
  await expect(page.getByRole("dialog").getByText("app: maintenance-page")).toBeInViewport();
});

test("on a phone the diff comes into sight", async ({ page, sample }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(sample);
  await buttonOf(page, "Show the diff").click();
  await expect(page.getByRole("region", { name: "Change details" }).locator("ins")).toBeInViewport();
});

test("the last lines of a crashed run are a click away", async ({ page, importLogs }) => {
  const run = [...Array.from({ length: 12 }, (_, step) => `loading table ${step}`), "panic: the ledger is locked"];
  const cri = (text: string, at: number) => `2024-05-14T10:04:${10 + at}.000000000Z stderr F ${text}\n`;
  const log = "pods/books_ledger-0_0b1f6c1e-5d0a-4c57-9d55-0e5e7f1a2b3c/app/0.log";
  await page.goto(await importLogs({ ...MILL, [log]: run.map(cri).join("") }));
  const { findings, entry } = screenOf(page);
  await findings.getByText("Last 10 lines").click();
  const lines = findings.getByRole("list", { name: "Last lines" }).getByRole("button");
  await expect(lines).toHaveCount(10);
  await lines.last().click();
  await expect(entry).toContainText("the ledger is locked");
});

test("with no finding it opens where most entries are, and the logs get the room", async ({ page, importLogs }) => {
  const line = (second: number) => kubeletLine("mill-1", second, "I", "server.go:1", '"Synced"');
  const old = line(0).replace("2024-05-14", "2024-01-03").replace("I0514", "I0103");
  await page.setViewportSize({ width: 1280, height: 900 });
  await page.goto(await importLogs({ "a.log": [old, ...[0, 60, 120, 180].map(line)].join("\n") }));
  const { timeInView, timeline } = screenOf(page);
  await expect(timeInView).toContainText(/09:59:\d\d to 10:03:\d\d/);
  await expect.poll(async () => (await timeline.boundingBox())!.height).toBeLessThan(280);
  for (const width of [1280, 390]) {
    await page.setViewportSize({ width, height: 900 });
    await page.getByRole("tablist").scrollIntoViewIfNeeded();
    for (const tab of await page.getByRole("tab").all()) await expect(tab).toBeInViewport({ ratio: 0.99 });
  }
});
