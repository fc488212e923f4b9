import { buttonOf, chooseFiles, createLink, signIn, withDataDir } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { MILL } from "./support/mill.ts";
import { screenOf } from "./support/screen.ts";
import { startServer } from "./support/server.ts";

const TOKEN = "a-token-for-this-test-alone";

test("a server with a token asks for it, returns to the view, and lets a link in without", ({ page, expectedErrors }) =>
  withDataDir(async (dataDir) => {
    expectedErrors.push(/status of 401/);
    const server = await startServer(dataDir, [], { KLOGLINE_TOKEN: TOKEN });
    try {
      await page.goto(server.url);
      await signIn(page, "another");
      await expect(page.getByRole("alert")).toHaveText("That is not this server's token.");
      await expectAccessible(page);
      await signIn(page, TOKEN);
      await chooseFiles(page, MILL);
      await buttonOf(page, "Share").click();
      const [incident, link] = [page.url(), await createLink(page)];
      await buttonOf(page, "Close").click();
      await buttonOf(page, "Sign out").click();
      await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();

      await page.goto(link);
      await expect(screenOf(page).count).toHaveText("183 entries");
      await page.goto(`${incident}?level=error`);
      await signIn(page, TOKEN);
      await expect(screenOf(page).count).toHaveText("20 of 183 entries");
    } finally {
      await page.goto("about:blank");
      await server.stop();
    }
  }));

test("a server without a token offers no sign-out", async ({ page }) => {
  await page.goto("/", { waitUntil: "networkidle" });
  await expect(buttonOf(page, "Choose files")).toBeVisible();
  await expect(buttonOf(page, "Sign out")).toHaveCount(0);
});
