import path from "node:path";
import { buttonOf, chooseFiles, dialogOf, drop, writeFolder } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { kubeletLine, MILL } from "./support/mill.ts";
import { screenOf } from "./support/screen.ts";

test("the receipt accounts for every line, and other lines lead to the text", async ({ page, importLogs }) => {
  await page.goto(await importLogs({ ...MILL, "unused.log": "" }));
  await buttonOf(page, "Files 3").click();
  const receipt = page.getByRole("region", { name: "Receipt" });
  await page.getByRole("button", { name: /^mill-1\.log/ }).press("ArrowDown");
  await expect(receipt).toContainText("103 entries, 2 continuation lines, 0 other lines");
  await page.keyboard.press("ArrowDown");
  await expect(receipt).toContainText("Skipped. It is empty.");
  await page.getByRole("searchbox", { name: "Find a file" }).fill("mill-1");
  await expect(receipt).toContainText("80 entries, 0 continuation lines, 1 other line");
  await expectAccessible(page);

  await buttonOf(receipt, "1 other line").click();
  await page.getByRole("searchbox", { name: "Search the other lines" }).fill("NIGHT");
  await page.locator("mark", { hasText: "night" }).click();
  await expect(dialogOf(page, "mill-1.log").locator("[aria-current=true]")).toContainText("Collected by the night");
  await expectAccessible(page);
  await buttonOf(page, "Show the entry of line 3").click();
  await expect(screenOf(page).selectedRow).toContainText("10:00:05");
});

test("a long file opens at any line, and scrolls from its first to its last", async ({ page, importLogs }) => {
  const lines = Array.from({ length: 360_000 }, (_, at) => `I0514 10:00:00.000001 1 a.go:1] step ${at + 1}.`);
  await page.goto(`${await importLogs({ "long.log": lines.join("\n") })}?textFile=1&textLine=255000`);
  const text = page.getByRole("region", { name: "Original text" });
  await expect(text.getByText("step 255000.")).toBeInViewport();
  await page.keyboard.press("Home");
  await expect(text.getByText("step 1.")).toBeInViewport();
  await page.keyboard.press("End");
  await expect(text.getByText("step 360000.")).toBeInViewport();
  await page.getByRole("switch", { name: "Wrap" }).click();
  await expect(text.getByText("step 255000.")).toBeInViewport();
  await page.getByRole("textbox", { name: "Go to line" }).fill("1,234");
  await page.keyboard.press("Enter");
  await expect(text.getByText("step 1234.")).toBeInViewport();
});

test("a guessed year is corrected, and the correction removed", async ({ page, importLogs }) => {
  await page.goto(await importLogs({ "bare.log": "I0514 10:00:00.000001 812 server.go:487] Starting\n" }));
  await page.getByRole("button", { name: /^Files 1 \(\d guess/ }).click();
  await buttonOf(page, "Correct the year").click();
  await page.keyboard.type("2019");
  await page.getByLabel("Zone", { exact: true }).fill("IST");
  await buttonOf(page, "Apply").click();
  await expect(page.getByRole("alert")).toContainText("Europe/Berlin");
  await expectAccessible(page);
  await page.getByLabel("Zone", { exact: true }).fill("+02:00");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("region", { name: "Receipt" })).toContainText("2019-05-14 08:00:00");

  await page.getByRole("tab", { name: "Corrections 1" }).click();
  await expect(page.getByRole("list", { name: "Corrections" })).toContainText("year 2019, zone +02:00");
  await buttonOf(page, "Remove").click();
  await buttonOf(page, "Close").click();
  await expect(page.getByRole("button", { name: /^Files 1 \(\d guess/ })).toBeVisible();
  await expect(page.getByRole("banner")).not.toContainText("2019");
});

test("the one guess among many files is found", async ({ page, importLogs }) => {
  const dated = Array.from({ length: 150 }, (_, at) => [`a-${at}.log`, kubeletLine("mill-1", at, "I", "a.go:1", "Up")]);
  const incident = await importLogs({ ...Object.fromEntries(dated), "z.log": "I0901 03:00:00.000001 1 a.go:1] Alone" });
  await page.goto(`${incident}?filesTab=receipt`);
  await page.getByRole("switch", { name: "Only guesses" }).click();
  await expect(page.getByRole("region", { name: "Receipt" })).toContainText("z.log");
  await expect(page.getByRole("button", { name: /^z\.log/ })).toBeInViewport();
});

test("one stream's clock is moved without its neighbour's", async ({ page, importLogs }) => {
  const lines = ["mill-1", "mill-2"].map((node) => kubeletLine(node, 0, "I", "server.go:487", `Started ${node}`));
  await page.goto(`${await importLogs({ "both.log": lines.join("\n") })}?filesTab=receipt`);
  await page.getByRole("button", { name: /^Correct the stream .*mill-2/ }).click();
  await page.getByLabel("Offset").fill("-5");
  await page.getByLabel("Unit").selectOption("minutes");
  await buttonOf(page, "Apply").click();
  await expect(page.getByRole("region", { name: "Receipt" })).toContainText("09:55:00 to 10:00:00");
});

test("files are added by choosing and by dropping, with a warning of active links", async ({
  page,
  request,
  importLogs,
}, testInfo) => {
  const incident = await importLogs({ "mill-1.log": MILL["mill-1.log"] });
  await page.goto(`${incident}?filesTab=receipt`);
  await buttonOf(page, "Add files").click();
  await expect(dialogOf(page, "Add files to this incident")).not.toContainText("active link");
  await chooseFiles(page, { "mill-2.log": MILL["mill-2.log"] });
  await expect(dialogOf(page, "Files")).toContainText("2 files");
  await buttonOf(page, "Close").click();

  await request.post(`/api${incident}/shares`, { data: {} });
  const folder = await writeFolder(testInfo.outputPath(), {
    "late.log": kubeletLine("mill-3", 9, "I", "a.go:1", "Up"),
  });
  await drop(page, [path.join(folder, "late.log")]);
  await expect(page.getByRole("dialog")).toContainText("This incident has 1 active link");
  await buttonOf(page, "Add the dropped files").click();
  await expect(screenOf(page).count).toHaveText("184 entries");
});
