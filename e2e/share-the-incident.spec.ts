import { buttonOf, chooseFiles, createLink, dialogOf, withDataDir } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test, watchPage } from "./support/fixtures.ts";
import { MILL } from "./support/mill.ts";
import { filterBy, screenOf } from "./support/screen.ts";
import { startServer } from "./support/server.ts";

test("a link opens the same view in a fresh browser, read-only, until it is revoked", async ({
  page,
  request,
  browser,
  importLogs,
}) => {
  const incident = await importLogs(MILL);
  await request.post(`/api${incident}/notes`, { data: { entry: "1:62", text: "For our eyes" } });
  await page.goto(`${incident}?node=mill-1&entry=1:62`);
  await buttonOf(page, "Share").click();
  const dialog = dialogOf(page, "Share");
  await expect(dialog).toContainText("the whole incident, whatever the filter");
  await dialog.getByLabel("Expires").selectOption("In a day");
  const link = await createLink(page);
  await expect(dialog.getByRole("list", { name: "Links" })).toContainText(/Live · without notes .* expires \d{4}/);
  await expectAccessible(page);

  const reader = await browser.newPage();
  const faults = watchPage(reader);
  await reader.goto(link);
  await expect(screenOf(reader).count).toHaveText("80 of 183 entries");
  await expect(screenOf(reader).selectedRow).toContainText("10:05:00");
  await reader.getByRole("tab", { name: "Notes" }).click();
  await expect(reader.getByText("This link does not include notes")).toBeVisible();
  await expect(buttonOf(reader, /^(Share|Pin)/)).toHaveCount(0);
  await buttonOf(reader, "Files 2").click();
  await expect(buttonOf(reader, "Original text")).toBeVisible();
  await expect(buttonOf(reader, /^(Add files|Correct)/)).toHaveCount(0);
  expect(faults).toEqual([]);

  await buttonOf(dialog, "Revoke").click();
  await buttonOf(dialogOf(page, "Revoke this link?"), "Revoke").click();
  await expect(dialog).toContainText("None yet.");
  await reader.reload();
  await expect(reader.getByText("This link was revoked")).toBeVisible();

  await page.getByRole("switch", { name: "Include the notes" }).click();
  await reader.goto(await createLink(page));
  await reader.getByRole("tab", { name: "Notes 1" }).click();
  await expect(reader.getByRole("list", { name: "Notes" })).toContainText("For our eyes");
  await expect(buttonOf(reader, /the note$/)).toHaveCount(0);
  await reader.close();
});

test("a link that works on this machine alone says so, and offers the export", async ({ page, importLogs }) => {
  await page.goto(await importLogs(MILL));
  await buttonOf(page, "Share").click();
  await expect(page.getByText("only on this machine")).toBeVisible();
  await buttonOf(page, "export a post-mortem").click();
  await expect(dialogOf(page, "Export")).toBeVisible();
});

test("a link still opens its view after the server restarts", ({ page, browser }) =>
  withDataDir(async (dataDir) => {
    let server = await startServer(dataDir);
    try {
      await page.goto(server.url);
      await chooseFiles(page, MILL);
      await filterBy(page, "pod", "cart-0");
      await buttonOf(page, "Share").click();
      const link = await createLink(page);
      await page.goto("about:blank");
      await server.stop();
      server = await startServer(dataDir, ["--port", new URL(link).port]);

      const reader = await browser.newPage();
      await reader.goto(link);
      await expect(screenOf(reader).count).toHaveText("100 of 183 entries");
      await reader.close();
    } finally {
      await server.stop();
    }
  }));

test("a redacted link is previewed, and opens the same view without the names", async ({
  page,
  browser,
  importLogs,
}) => {
  await page.goto(`${await importLogs(MILL)}?pod=books/ledger-0&entry=1:62`);
  await buttonOf(page, "Share").click();
  await page.getByRole("switch", { name: /^Redact/ }).click();
  await expect(page.getByText("Redaction is best effort")).toBeVisible();
  await page.getByLabel("Your own terms").fill("r");
  await expect(buttonOf(page, "Create link")).toBeDisabled();
  await page.getByLabel("Your own terms").fill("readiness");
  const preview = page.getByRole("list", { name: "What is redacted" }).getByRole("listitem");
  await expect(preview.filter({ hasText: "Node names" })).toContainText(/mill-\d →/);
  await expect(preview.filter({ hasText: "Your terms" })).toContainText("60 found");
  await expectAccessible(page);

  const reader = await browser.newPage();
  const faults = watchPage(reader);
  await reader.goto(await createLink(page));
  await expect(screenOf(reader).count).toHaveText("80 of 183 entries");
  await expect(screenOf(reader).entry).toContainText("CrashLoopBackOff");
  await expect(reader.getByText("Read-only, redacted")).toBeVisible();
  expect(await reader.content()).not.toMatch(/ledger|books|mill-\d|readiness/i);
  expect(faults).toEqual([]);
  await reader.close();
});

test("a double click makes one link, however soon the server answers", async ({ page, request, importLogs }) => {
  const incident = await importLogs(MILL);
  await page.goto(incident);
  await buttonOf(page, "Share").click();
  await buttonOf(page, "Create link").evaluate((button: HTMLElement) => [button.click(), button.click()]);
  await expect(page.locator("input[readonly]:focus")).toBeVisible();
  await buttonOf(page, "Create link").dispatchEvent("click", { detail: 2 });
  await createLink(page);
  await expect(page.getByRole("list", { name: "Links" }).getByRole("listitem")).toHaveCount(2);
  expect(await (await request.get(`/api${incident}/shares`)).json()).toHaveLength(2);
});

test("Esc gives up a redacted copy, and a search that a copy cannot keep is named", async ({ page, importLogs }) => {
  await page.goto(`${await importLogs(MILL)}?regex=[l][e][d][g]`);
  const share = async (): Promise<void> => {
    await buttonOf(page, "Share").click();
    await page.getByRole("switch", { name: /^Redact/ }).check();
    await buttonOf(page, "Create link").click();
  };
  await page.route("**/shares", (route) => route.request().method() === "POST" || route.continue());
  await share();
  await expect(buttonOf(page, "Making the redacted copy…")).toBeVisible();
  const abandoned = page.waitForEvent("requestfailed", (request) => request.url().endsWith("/shares"));
  await page.keyboard.press("Escape");
  await abandoned;

  await page.unrouteAll();
  await share();
  await expect(dialogOf(page, "Share")).toContainText("The link opens without your search for “[l][e][d][g]”");
  await expect(page.getByRole("list", { name: "Links" }).getByRole("listitem")).toHaveCount(1);
});
