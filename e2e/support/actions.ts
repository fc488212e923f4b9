import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import type { Locator, Page } from "@playwright/test";

export function buttonOf(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

export function dialogOf(page: Page, name: string | RegExp): Locator {
  return page.getByRole("dialog", { name, exact: true });
}

/** Presses a button that asks for files, and gives it these, by name. */
export async function chooseFiles(page: Page, files: Record<string, string | Buffer>): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), buttonOf(page, "Choose files").click()]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) })),
  );
}

/** Drags files or folders from the disk onto the window's corner. A made-up event could carry no folder. */
export async function drop(page: Page, files: string[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await session.send("Input.dispatchDragEvent", { type, x: 200, y: 20, data });
  }
}

export async function writeFolder(folder: string, files: Record<string, string>): Promise<string> {
  for (const [name, text] of Object.entries(files)) {
    await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
    await writeFile(path.join(folder, name), text);
  }
  return folder;
}

export async function withDataDir(work: (dataDir: string) => Promise<void>): Promise<void> {
  const dataDir = await mkdtemp(path.join(tmpdir(), "klogline-e2e-"));
  await work(dataDir).finally(() => rm(dataDir, { recursive: true }));
}

/** Presses a format's button in the open Export dialog. */
export async function download(page: Page, format: string): Promise<{ name: string; text: string }> {
  const [file] = await Promise.all([page.waitForEvent("download"), buttonOf(page, format).click()]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), "utf8") };
}

/** Presses Create link in the open Share dialog, and gives the link. */
export async function createLink(page: Page): Promise<string> {
  await buttonOf(page, "Create link").click();
  return page.locator("input[readonly]:focus").inputValue();
}

/** On the sign-in page. */
export async function signIn(page: Page, token: string): Promise<void> {
  await page.getByLabel("Token").fill(token);
  await page.keyboard.press("Enter");
}
