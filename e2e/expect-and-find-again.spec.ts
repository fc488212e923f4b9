import { buttonOf, dialogOf } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { screenOf } from "./support/screen.ts";

/** A pod that cannot mount a Secret. Tests share a server, so each uses a Secret of its own. */
function logOf(pod: string, secret: string): Record<string, string> {
  const line = (minute: number): string =>
    `2026-03-09T14:0${minute}:00Z E0309 14:0${minute}:00.000000 1 event.go:1] "Event occurred" object="shop/${pod}" kind="Pod" ` +
    `type="Warning" reason="FailedMount" message="MountVolume.SetUp failed for volume \\"keys\\" : secret \\"${secret}\\" not found"\n`;
  return { "kubelet.log": [0, 2, 4, 6].map(line).join("") };
}

test("a finding is marked as expected for later incidents, and that is undone", async ({
  page,
  context,
  importLogs,
  expectedErrors,
}) => {
  expectedErrors.push(/net::ERR_FAILED/);
  const monday = await importLogs(logOf("till-6d8f9c7b54-k2x7m", "drill-keys"));
  const { findings } = screenOf(page);
  await page.goto(monday);
  await buttonOf(page, "Mark as expected").click();
  const dialog = dialogOf(page, "Mark as expected");
  await dialog.getByLabel("Reason").fill("Rotation <drill>");
  await dialog.getByRole("checkbox").check();
  await expectAccessible(page);
  await page.route("**/expected", (route) => (route.request().method() === "POST" ? route.abort() : route.continue()));
  await buttonOf(dialog, "Mark").click();
  await expect(dialog).toContainText("does not answer");
  await page.unrouteAll();
  await buttonOf(dialog, "Mark").dblclick();
  await expect(findings).toContainText("Every finding here is marked as expected");

  const other = await context.newPage();
  await other.goto(await importLogs(logOf("till-5c4b7d9f8b-zqwxr", "drill-keys")));
  await other.getByText("Expected (1)").click();
  await expect(other.getByRole("list", { name: "Expected" })).toContainText("Rotation <drill>");
  await expectAccessible(other);
  await buttonOf(other, "Undo in all incidents").click();
  await expect(buttonOf(other, "Mark as expected")).toBeVisible();
  await expect(buttonOf(page, "Mark as expected")).toBeVisible({ timeout: 15_000 });
});

test("a finding leads to the incident that had it before, which a search finds too", async ({
  page,
  request,
  importLogs,
}) => {
  const monday = await importLogs(logOf("till-6d8f9c7b54-k2x7m", "vault-keys"));
  await request.patch(`/api${monday}`, { data: { title: "Tills down on Monday" } });
  await request.post(`/api${monday}/notes`, { data: { text: "Fixed by resealing", entry: "1:1" } });
  await page.goto(await importLogs(logOf("till-5c4b7d9f8b-zqwxr", "vault-keys")));
  await expect(screenOf(page).findings).toContainText(/Seen before, in 1 incident.*Fixed by resealing/);
  await page.getByRole("link", { name: "Tills down on Monday" }).click();
  await expect(page).toHaveURL(new RegExp(`${monday}\\?finding=`));
  await expect(screenOf(page).findings).not.toContainText("Seen before");

  await page.goto("/");
  const rows = page.getByRole("region", { name: "Earlier incidents" }).getByRole("listitem");
  await page.getByRole("searchbox", { name: "Search incidents" }).fill("RESEALING");
  await expect(rows).toHaveText([/Tills down on Monday.*vault-keys/]);
  await expectAccessible(page);
  await page.getByRole("searchbox", { name: "Search incidents" }).fill("no such words anywhere");
  await expect(page.getByText("No incident matches.")).toBeVisible();
});
