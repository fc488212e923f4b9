import { utimes } from "node:fs/promises";
import path from "node:path";
import { buttonOf, chooseFiles, drop, withDataDir, writeFolder } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { MILL } from "./support/mill.ts";
import { screenOf } from "./support/screen.ts";
import { startServer } from "./support/server.ts";

const YEARLESS = "I0514 10:00:00.000001 812 server.go:487] Starting\n";

test.beforeEach(({ page }) => page.goto("/"));

test("choosing files leads to their incident", async ({ page }) => {
  await expectAccessible(page);
  await chooseFiles(page, MILL);
  await expect(screenOf(page).count).toHaveText("183 entries");
  await expect(screenOf(page).findings).toContainText("ledger-0");
});

test("one click opens the sample on its verdict, on a phone too", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 700 });
  expect(await page.getByRole("main").evaluate((main) => main.scrollWidth)).toBeLessThanOrEqual(375);
  await buttonOf(page, "Open the sample incident").click();
  await expect(page.getByRole("heading", { name: "Sample incident" })).toBeVisible();
  await expect(screenOf(page).findings).toBeVisible();
});

for (const way of ["dropped", "chosen"]) {
  test(`a ${way} folder keeps its paths, and its files' dates`, async ({ page }, testInfo) => {
    const folder = await writeFolder(testInfo.outputPath("dump"), { "nodes/mill-1/kubelet.log": YEARLESS });
    await utimes(path.join(folder, "nodes/mill-1/kubelet.log"), new Date("2019-06-01"), new Date("2019-06-01"));
    if (way === "dropped") await drop(page, [folder]);
    else {
      const chooser = page.waitForEvent("filechooser");
      await buttonOf(page, "Choose a folder").click();
      await (await chooser).setFiles(folder);
    }
    await page.getByRole("button", { name: /^Files 1/ }).click();
    const receipt = page.getByRole("region", { name: "Receipt" });
    await expect(receipt.getByRole("heading").first()).toHaveText("dump/nodes/mill-1/kubelet.log");
    await expect(receipt).toContainText("Year 2019");
  });
}

test("more files than a form can hold are sent with their names and dates", async ({ page }, testInfo) => {
  const names = Array.from({ length: 520 }, (_, at) => `zürich-${at}.log`);
  const files = Object.fromEntries(names.map((name) => [name, YEARLESS.replace("Starting", name)]));
  const folder = await writeFolder(testInfo.outputPath("many"), files);
  for (const name of names) await utimes(path.join(folder, name), new Date("2019-06-01"), new Date("2019-06-01"));
  await drop(page, [folder]);
  await expect(screenOf(page).count).toHaveText("520 entries");
  await page.getByRole("button", { name: /^Files 520/ }).click();
  await expect(page.getByRole("region", { name: "Receipt" })).toContainText(/many\/zürich-\d+\.log.*Year 2019/);
});

test("the end of a first import is not called a re-index", async ({ page, request, sample }) => {
  const ready = await (await request.get(`/api${sample}`)).json();
  const ending = {
    ...ready,
    status: "importing",
    progress: { phase: "storing", share: 1, files: 1, entries: 1, formats: [] },
  };
  const answers = [{ ...ending, summary: null }];
  await page.route(`**/api${sample}`, (route) => route.fulfill({ json: answers.shift() ?? ending }));
  await page.goto(sample);
  await expect(screenOf(page).findings).toBeVisible();
  await expect(page.getByText("Re-indexing")).toHaveCount(0);
});

test("pasting anywhere starts the import at once", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((text) => navigator.clipboard.writeText(text), MILL["mill-1.log"]);
  await page.keyboard.press("ControlOrMeta+v");
  await expect(screenOf(page).count).toHaveText("80 entries");
});

test("a command that collects logs can be copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await buttonOf(page, "Copy the command: The whole cluster").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^kubectl cluster-info dump/);
});

test("an empty and a binary file are named, and do not stop the rest", async ({ page }) => {
  await chooseFiles(page, { ...MILL, "empty.log": "", "core.bin": Buffer.alloc(4096, "\0\x01\x02") });
  await expect(screenOf(page).count).toHaveText("183 entries");
  await expect(page.getByText(/empty\.log was skipped\. It is empty/)).toContainText(/core\.bin was skipped.*binary/);
});

test("a failed import names its cause and offers a way on", async ({ page }) => {
  await chooseFiles(page, { "nothing.log": "" });
  await expect(page.getByRole("heading", { name: "Could not import nothing.log" })).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("empty");
  await expectAccessible(page);
  await buttonOf(page, "Discard and try other files").click();
  await expect(buttonOf(page, "Choose files")).toBeVisible();
  await expect(page.getByRole("link", { name: "nothing.log" })).toHaveCount(0);
});

test("a file with no entry leads to its text", async ({ page }) => {
  await chooseFiles(page, { "recipe.md": "# Bread\n\nKnead the dough well.\n" });
  await expect(page.getByText("No log entry was recognised in recipe.md")).toBeVisible();
  await buttonOf(page, "Read the text").click();
  await expect(page.getByRole("region", { name: "Original text" })).toContainText("Knead the dough well.");
});

test("an upload can be cancelled, and then tried again", async ({ page }) => {
  await page.route("/api/incidents", (route) => route.request().method() === "GET" && route.continue());
  await chooseFiles(page, MILL);
  await expect(page.getByRole("progressbar", { name: "Upload" })).toBeVisible();
  await buttonOf(page, "Cancel").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.unrouteAll();
  await chooseFiles(page, MILL);
  await expect(screenOf(page).count).toHaveText("183 entries");
});

test("an import shows its progress and formats, and Cancel removes it", async ({ page, request, importLogs }) => {
  const incident = await importLogs(MILL);
  // A real import of a file this small is over before it can be seen.
  const progress = { phase: "reading", share: 0.4, files: 2, entries: 1200, formats: ["klog", "logfmt"] };
  const ready = await (await request.get(`/api${incident}`)).json();
  const json = { ...ready, status: "importing", revision: 0, summary: null, progress };
  await page.route(`/api${incident}`, (route) =>
    route.request().method() === "GET" ? route.fulfill({ json }) : route.continue(),
  );
  await page.goto(incident);
  await expect(page.getByRole("main")).toContainText("40%");
  await expect(page.getByRole("list", { name: "Formats found" })).toContainText("logfmt");
  await expectAccessible(page);
  await buttonOf(page, "Cancel").click();
  await expect(buttonOf(page, "Choose files")).toBeVisible();
  expect((await request.get(`/api${incident}`)).status()).toBe(404);
});

test("an upload past the limit is refused before it is sent", ({ page }) =>
  withDataDir(async (dataDir) => {
    const server = await startServer(dataDir, ["--max-upload", "8KiB"]);
    const methods = new Set<string>();
    page.on("request", (request) => methods.add(request.method()));
    try {
      await page.goto(server.url);
      await chooseFiles(page, MILL);
      await expect(page.getByRole("alert")).toContainText(/takes 8 KiB in one upload.*--max-upload/);
      expect([...methods]).toEqual(["GET"]);
    } finally {
      await server.stop();
    }
  }));
