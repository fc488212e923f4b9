import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { kubeletLine, LEDGER_UID, MILL } from "./support/mill.ts";
import { filterBy, laneOf, screenOf } from "./support/screen.ts";

test.beforeEach(async ({ page, importLogs }) => {
  await page.goto(await importLogs(MILL));
  await expect(screenOf(page).count).toHaveText("183 entries");
});

test("filtering by a node narrows every panel, and keeps the lanes of its pods", async ({ page }) => {
  const { count, findings, logs } = screenOf(page);
  await page.getByRole("button", { name: "Filter by node" }).click();
  await expect(page.getByRole("option", { name: /mill-2/ })).toContainText("103");
  await expectAccessible(page);
  await page.getByRole("option", { name: /mill-2/ }).click();
  await expect(count).toHaveText("103 of 183 entries");
  await expect(laneOf(page, "pod shop/cart-0")).toBeVisible();
  await expect(laneOf(page, "node mill-1")).toBeHidden();
  await expect(findings).toContainText("The filters hide");
  await expect(findings).toContainText(/belong to a hidden one: .*ledger-0/);
  await expect(logs).not.toContainText("ledger-0");

  await page.goBack();
  await expect(count).toHaveText("183 entries");
});

test("a pod can be included, turned into an exclusion and removed, and the URL remembers", async ({ page }) => {
  const { count } = screenOf(page);
  await filterBy(page, "pod", "ledger");
  await expect(count).toHaveText("80 of 183 entries");
  await page.getByRole("button", { name: "pod: books/ledger-0", exact: true }).click();
  await expect(count).toHaveText("103 of 183 entries");
  await page.reload();
  await filterBy(page, "pod", "cart", "Shift+Enter");
  await expect(count).toHaveText("3 of 183 entries");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Remove not pod: books/ledger-0" }).click();
  await expect(count).toHaveText("83 of 183 entries");
});

test("the related switch adds what is logged only against a pod's volume", async ({ page, importLogs }) => {
  const { count } = screenOf(page);
  const volume =
    'volume \\"pvc-5d1c7a52-6c1b-4f0e-8a55-3f2f0c9d7e11\\" (UniqueName: \\"kubernetes.io/csi/disk.example.com^vol-41\\")';
  const lines = [
    kubeletLine(
      "mill-1",
      0,
      "I",
      "operation_generator.go:721",
      `"MountVolume.SetUp succeeded for ${volume} pod \\"ledger-0\\" (UID: \\"${LEDGER_UID}\\") " pod="books/ledger-0"`,
    ),
    kubeletLine(
      "mill-1",
      9,
      "I",
      "reconciler_common.go:300",
      `"Volume detached for ${volume} on node \\"mill-1\\" DevicePath \\"\\""`,
    ),
  ];
  await page.goto(`${await importLogs({ "kubelet.log": lines.join("\n") })}?pod=books/ledger-0`);
  await expect(count).toHaveText("2 of 2 entries");
  await page.getByRole("switch", { name: "Related" }).click();
  await expect(count).toHaveText("1 of 2 entries");
});

test("a typed range is read in the display zone, and no match points to the matches outside it", async ({ page }) => {
  const { count, search } = screenOf(page);
  await page.getByRole("button", { name: "Display zone: UTC" }).click();
  await page.getByRole("combobox").fill("tokyo");
  await page.getByRole("option", { name: "Asia/Tokyo" }).click();
  await page.getByRole("button", { name: "Filter by time" }).click();
  await page.getByLabel("From", { exact: true }).fill("19:00");
  await page.getByLabel("To", { exact: true }).fill("soon");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText('"soon" is not a time');
  await page.getByLabel("To", { exact: true }).fill("19:01");
  await page.keyboard.press("Enter");
  await expect(count).toHaveText("24 of 183 entries");

  await search.fill("CrashLoopBackOff");
  await expect(page.getByText("20 matches lie outside the time range")).toBeVisible();
  await page.getByRole("button", { name: "Search all times" }).click();
  await expect(count).toHaveText("20 of 183 entries");
});
