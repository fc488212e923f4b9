import { writeFile } from "node:fs/promises";
import path from "node:path";
import { buttonOf, chooseFiles, withDataDir } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { screenOf } from "./support/screen.ts";
import { startServer } from "./support/server.ts";

const LOG = [
  "2026-03-09T14:00:01Z INFO till opened",
  '2026-03-09T14:00:02Z ERROR closing failed: ledger "north" has unbalanced rows',
  "2026-03-09T14:00:03Z INFO till closed",
].join("\n");

test("a rule made from an error cluster becomes the open incident's finding", async ({ page }) => {
  await withDataDir(async (folder) => {
    const rules = path.join(folder, "rules.yaml");
    await writeFile(rules, "");
    const server = await startServer(path.join(folder, "data"), ["--rules", rules]);
    try {
      await page.goto(server.url);
      await chooseFiles(page, { "till.log": LOG });
      await page.getByRole("tab", { name: /^Error clusters/ }).click();
      await page.getByRole("region", { name: "Error clusters" }).getByRole("button", { expanded: false }).click();
      await buttonOf(page, "Make a rule from this cluster").click();
      const starter = await page.getByRole("textbox", { name: "The rule" }).inputValue();
      await expectAccessible(page);
      await page.keyboard.press("Escape");

      await writeFile(
        rules,
        starter.replace(/title: .*/, "title: The books do not add up").replace("# runbook", "runbook"),
      );
      const { findings } = screenOf(page);
      await expect(findings).toContainText("The books do not add up", { timeout: 30_000 });
      await expect(findings.getByRole("link", { name: "Runbook" })).toHaveAttribute("href", /wiki\.example\.com/);
    } finally {
      await page.goto("about:blank");
      await server.stop();
    }
  });
});
