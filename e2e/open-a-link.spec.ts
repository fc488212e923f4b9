import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { MILL } from "./support/mill.ts";
import { screenOf } from "./support/screen.ts";

test("a damaged link keeps what applies and says what does not", async ({ page, importLogs, expectedErrors }) => {
  expectedErrors.push(/status of 40[04]/);
  await page.goto(`${await importLogs(MILL)}?v=1&node=mill-2&entry=9:9&level=loud&from=2024-0`);
  await expect(page.getByText("Part of this link does not apply: level=loud; from=2024-0")).toBeVisible();
  await expect(screenOf(page).entry).toContainText("This incident has no such entry");
  await expect(screenOf(page).count).toHaveText("103 of 183 entries");
  await expect(screenOf(page).rows.first()).toContainText("Kubelet version");
  await expectAccessible(page);
});

test("a share opens on its saved view, which its reader can leave, until it is revoked", async ({
  page,
  request,
  importLogs,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 4(04|10)/);
  const { count, selectedRow } = screenOf(page);
  const shares = `/api${await importLogs(MILL)}/shares`;
  const share = await (await request.post(shares, { data: { view: "v=1&node=mill-1&entry=1:30" } })).json();
  await page.goto(`/s/${share.token}`);
  await expect(count).toHaveText("80 of 183 entries");
  await expect(selectedRow).toContainText("10:02:20");
  await page.getByRole("button", { name: "Clear", exact: true }).click();
  await expect(count).toHaveText("183 entries");

  await request.delete(`${shares}/${share.id}`);
  await page.reload();
  await expect(page.getByText("This link was revoked")).toBeVisible();
  await page.goto(`/s/${share.token.slice(0, -4)}`);
  await expect(page.getByText("This link is not known")).toBeVisible();
});

test("an expired share says so", async ({ page, request, importLogs, expectedErrors }) => {
  expectedErrors.push(/status of 410/);
  const shares = `/api${await importLogs(MILL)}/shares`;
  const expiresAt = new Date(Date.now() + 5000).toISOString();
  const { token } = await (await request.post(shares, { data: { expiresAt } })).json();
  await expect.poll(async () => (await request.get(`/api/shares/${token}`)).ok()).toBe(false);
  await page.goto(`/s/${token}`);
  await expect(page.getByText("This link has expired")).toBeVisible();
});

test("the chosen theme outlasts a reload", async ({ page, importLogs }) => {
  await page.goto(await importLogs(MILL));
  await page.getByRole("button", { name: "Theme" }).click();
  await page.getByRole("menuitemradio", { name: "Dark" }).click();
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(18, 22, 28)");
});
