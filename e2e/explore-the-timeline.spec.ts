import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { kubeletLine, LEDGER_UID, MILL } from "./support/mill.ts";
import { laneOf, screenOf } from "./support/screen.ts";

test("keys and the wheel zoom and pan without hiding entries, and Back undoes a zoom at once", async ({
  page,
  importLogs,
}) => {
  const { timeInView, count, lanes } = screenOf(page);
  await page.goto(`${await importLogs(MILL)}?finding=none`);
  await expect(timeInView).toContainText("Whole range");
  for (const key of "wwad") await page.keyboard.press(key);
  await expect(timeInView).toContainText("4m 37s of 10m");
  await expect(page).toHaveURL(/zoomFrom=/);
  await expect(count).toHaveText("183 entries");
  await page.goBack();
  await expect(timeInView).toContainText("Whole range");

  await lanes.locator("canvas").first().hover();
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -120);
  await page.keyboard.up("Control");
  await expect(page).toHaveURL(/zoomFrom=/);
  await page.keyboard.press("0");
  await expect(timeInView).toContainText("Whole range");
});

test("a drag selects a range, which filters, fits and clears", async ({ page, importLogs }) => {
  const { timeInView, count, lanes } = screenOf(page);
  await page.goto(`${await importLogs(MILL)}?finding=none`);
  const { x, y, width } = (await lanes.locator("canvas").first().boundingBox())!;
  await page.mouse.move(x + width * 0.25, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.5, y + 5, { steps: 4 });
  await page.mouse.up();
  await expect(count).toHaveText(/^5\d of 183 entries$/);
  await expect(timeInView).toContainText("Whole range");
  await expectAccessible(page);
  await page.keyboard.press("f");
  await expect(timeInView).toContainText(/^10:02:\d\d to 10:05/);
  await page.keyboard.press("Escape");
  await expect(count).toHaveText("183 entries");
});

test("a state tells its times and leads to its line, by pointer and by keyboard", async ({ page, importLogs }) => {
  const { lanes, selectedRow } = screenOf(page);
  await page.goto(`${await importLogs(MILL)}?finding=none`);
  const canvas = lanes.getByRole("listitem").filter({ hasText: "ledger-0" }).locator("canvas");
  const position = { x: (await canvas.boundingBox())!.width * 0.8, y: 10 };
  await canvas.hover({ position });
  await expect(page.getByRole("tooltip")).toContainText(/crash looping.*from 10:05:00 \(observed\)/s);
  await canvas.click({ position });
  await expect(selectedRow).toContainText("10:05:00");

  await laneOf(page, "node mill-1").focus();
  await page.keyboard.press("ArrowDown");
  await expect(laneOf(page, "pod books/ledger-0")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(selectedRow).toContainText("10:05:15");
});

test("lanes fold, pin and can be searched, and a pod's panel pivots to its node", async ({ page, importLogs }) => {
  const { lanes, resource } = screenOf(page);
  await page.goto(`${await importLogs(MILL)}?finding=none`);
  await laneOf(page, "pod books/ledger-0").click();
  await expect(resource).toContainText(LEDGER_UID);
  await expect(resource).toContainText("crash looping");
  await expectAccessible(page);
  await resource.getByRole("button", { name: "node mill-1" }).click();
  await expect(resource.getByRole("heading", { name: "mill-1" })).toBeVisible();

  await laneOf(page, "Lanes under node mill-1").click();
  await expect(laneOf(page, "pod books/ledger-0")).toBeHidden();
  await laneOf(page, "pod shop/cart-0").hover();
  await laneOf(page, "Pin pod shop/cart-0").click();
  await expect(lanes.getByRole("listitem").first()).toContainText("cart-0");
  await page.getByRole("searchbox", { name: "Find a lane" }).fill("mill-2");
  await expect(laneOf(page, "node mill-1")).toBeHidden();
});

test("ten thousand lanes scroll to the last, with few of them in the page", async ({ page, importLogs }) => {
  const { lanes, timeline } = screenOf(page);
  const lines = Array.from({ length: 10_000 }, (_, index) =>
    kubeletLine("mill-1", index / 10, "I", "kubelet.go:1", `"Syncing" pod="batch/job-${index}"`),
  );
  await page.goto(`${await importLogs({ "kubelet.log": lines.join("\n") })}?quiet=true`);
  await expect(timeline).toContainText("10,001 lanes");
  await lanes.evaluate((list) => list.parentElement!.scrollTo(0, 1e9));
  await expect(laneOf(page, "pod batch/job-9999")).toBeInViewport();
  expect(await lanes.getByRole("listitem").count()).toBeLessThan(40);
});

test("notes stand on the timeline, and lead to their entries", async ({ page, request, importLogs }) => {
  const incident = await importLogs(MILL);
  await request.post(`/api${incident}/notes`, { data: { text: "Paged here", entry: "1:70" } });
  await page.goto(incident);
  await screenOf(page).timeline.getByRole("button", { name: "Note: Paged here" }).click();
  await expect(screenOf(page).selectedRow).toContainText("10:07:00");
  await expectAccessible(page);
});

test("a paste with only ages gets a relative axis", async ({ page, importLogs }) => {
  const events = [
    "LAST SEEN   TYPE      REASON    OBJECT         MESSAGE",
    "12m         Normal    Pulled    pod/ledger-0   Container image already present on machine",
    "2m10s       Warning   BackOff   pod/ledger-0   Back-off restarting failed container",
  ];
  await page.goto(await importLogs({ "events.txt": events.join("\n") }));
  await expect(screenOf(page).timeline).toContainText("Ages, with no wall clock");
  await expect(screenOf(page).rows).toHaveText([/^12m ago/, /^2m 10s ago/]);
});
