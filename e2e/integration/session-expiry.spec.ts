import { expect, test } from "@playwright/test";
import { buttonOf, chooseFiles, signIn } from "../support/actions.ts";
import { MILL } from "../support/mill.ts";
import { screenOf } from "../support/screen.ts";
import { type Server, startServer } from "../support/server.ts";
import { freePort } from "./programs/program.ts";

const TOKEN = "a-token-for-this-test-alone";

test("a session ends after 30 days, and signing in again brings back the view and a typed note", async ({
  page,
}, testInfo) => {
  const port = String(await freePort());
  // Only the server's clock runs ahead, so the browser goes on sending its cookie.
  const serveOnDay = (day: number): Promise<Server> => {
    const clock = `const { now } = Date; Date.now = () => now() + ${day} * 86400e3;`;
    const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(clock)}`;
    return startServer(testInfo.outputPath("data"), ["--port", port], { KLOGLINE_TOKEN: TOKEN, NODE_OPTIONS });
  };
  let server = await serveOnDay(0);
  try {
    await page.goto(server.url);
    await signIn(page, TOKEN);
    await chooseFiles(page, MILL);
    await expect(screenOf(page).count).toHaveText("183 entries");

    await server.stop();
    server = await serveOnDay(29);
    await page.goto(`${page.url().split("?")[0]}?level=error&entry=1:62`);
    await expect(screenOf(page).selectedRow).toBeVisible();
    await page.keyboard.press("p");
    await page.getByRole("textbox", { name: "Note" }).fill("First crash");

    await server.stop();
    server = await serveOnDay(31);
    await signIn(page, TOKEN);
    await expect(page.getByRole("textbox", { name: "Note" })).toHaveValue("First crash");
    await buttonOf(page, "Pin").click();
    await expect(buttonOf(page, "Note: First crash")).toBeVisible();
    await expect(screenOf(page).count).toHaveText("20 of 183 entries");
  } finally {
    await server.stop();
  }
});
