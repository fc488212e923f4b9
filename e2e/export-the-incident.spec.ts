import { writeFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import { buttonOf, download } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { MILL } from "./support/mill.ts";

test("the post-mortem has the verdict and notes, and its HTML opens with no server", async ({
  page,
  request,
  browser,
  importLogs,
}, testInfo) => {
  const incident = await importLogs(MILL);
  await request.post(`/api${incident}/notes`, { data: { entry: "1:62", text: "Paged <b>on-call</b>" } });
  await page.goto(incident);
  await buttonOf(page, "Export").click();
  const markdown = await download(page, "Markdown");
  expect(markdown.name).toMatch(/post-mortem\.md$/);
  expect(markdown.text).toMatch(/ledger-0.*Paged/s);
  await expectAccessible(page);

  const html = await download(page, "HTML");
  await writeFile(testInfo.outputPath(html.name), html.text);
  const reader = await browser.newPage({ offline: true });
  const requested: string[] = [];
  reader.on("request", (asked) => requested.push(asked.url()));
  await reader.goto(pathToFileURL(testInfo.outputPath(html.name)).href);
  await expect(reader.locator("body")).toContainText("Paged <b>on-call</b>");
  await expect(reader.locator("svg").first()).toBeVisible();
  expect(requested).toEqual([reader.url()]);
  await reader.close();
});

test("the filtered entries download as text, JSON Lines and CSV", async ({ page, importLogs }) => {
  await page.goto(`${await importLogs(MILL)}?level=error`);
  await buttonOf(page, "Export").click();
  await expect(page.getByRole("dialog")).toContainText("The 20 entries under the present filters");
  const linesOf = async (format: string): Promise<string[]> => (await download(page, format)).text.trim().split("\n");
  expect(await linesOf("Text")).toEqual(MILL["mill-1.log"].trim().split("\n").slice(-20));
  expect((await linesOf("JSON Lines")).map((line) => JSON.parse(line).level)).toEqual(Array(20).fill("error"));
  expect(await linesOf("CSV")).toHaveLength(21);
});

test("a refused export is shown, and nothing is downloaded", async ({ page, request, importLogs, expectedErrors }) => {
  expectedErrors.push(/status of 404/);
  const incident = await importLogs(MILL);
  const downloads: string[] = [];
  page.on("download", (file) => downloads.push(file.url()));
  await page.goto(incident);
  await buttonOf(page, "Export").click();
  await request.delete(`/api${incident}`);
  await buttonOf(page, "CSV").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("There is no such incident");
  expect(downloads).toEqual([]);
});

test("a redacted export leaves out names and own terms, but for a category that is kept", async ({
  page,
  importLogs,
}) => {
  await page.goto(`${await importLogs(MILL)}?pod=books/ledger-0`);
  await buttonOf(page, "Export").click();
  await page.getByRole("switch", { name: /^Redact/ }).click();
  await page.getByRole("checkbox", { name: "Node names" }).uncheck();
  await page.getByLabel("Your own terms").fill("readiness");
  const { text } = await download(page, "Text");
  expect(text.trim().split("\n")).toHaveLength(80);
  expect(text).toContain("mill-1");
  expect(text).not.toMatch(/ledger|books|readiness/i);
  expect((await download(page, "Markdown")).text).not.toMatch(/ledger|books/);
});
