import path from "node:path";
import { gzipSync } from "node:zlib";
import { buttonOf, dialogOf, drop, writeFolder } from "./support/actions.ts";
import { expectAccessible } from "./support/axe.ts";
import { expect, test } from "./support/fixtures.ts";
import { kubeletLine, MILL } from "./support/mill.ts";
import { screenOf } from "./support/screen.ts";

const RANGE = "from=2024-05-14T10:05:00Z&to=2024-05-14T10:06:00Z";

test("a typed note outlasts a click outside and a reload, and a double click saves it once", async ({
  page,
  importLogs,
}) => {
  await page.goto(`${await importLogs(MILL)}?tab=notes&${RANGE}`);
  await buttonOf(page, "Pin the range").click();
  await page.keyboard.type("Rollout");
  await page.mouse.click(20, 500);
  await page.reload();
  await expect(page.getByRole("textbox", { name: "Note" })).toHaveValue("Rollout");
  await buttonOf(page, "Pin").evaluate((button: HTMLElement) => [button.click(), button.click()]);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole("list", { name: "Notes" }).getByRole("listitem")).toHaveCount(1);
});

test("another person's edit of a note is shown before it is replaced", async ({
  page,
  request,
  importLogs,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409/);
  const incident = await importLogs(MILL);
  const { id } = await (await request.post(`/api${incident}/notes`, { data: { text: "Draft", entry: "1:62" } })).json();
  await page.goto(`${incident}?tab=notes`);
  await buttonOf(page, "Edit the note").click();
  await page.keyboard.type(" of mine");
  await request.patch(`/api${incident}/notes/${id}`, { data: { text: "Theirs" } });
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toContainText("Someone else changed this note to “Theirs”");
  await expectAccessible(page);
  await buttonOf(page, "Replace their text").click();
  await expect(page.getByRole("list", { name: "Notes" })).toContainText("Draft of mine");
});

test("a correction meets another person's, and says when it changes nothing", async ({
  page,
  request,
  importLogs,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 409/);
  const incident = await importLogs(MILL);
  await page.goto(`${incident}?filesTab=corrections`);
  await buttonOf(page, "Correct all files").click();
  await page.getByLabel("Year").fill("2020");
  await request.patch(`/api${incident}`, { data: { corrections: [{ year: 2021, offsetUs: 1e6 }] } });
  await buttonOf(page, "Apply").click();
  await expect(page.getByRole("alert")).toContainText("Someone else has set the year of all files to 2021");
  await buttonOf(page, "Replace theirs").click();
  await expect(page.getByRole("list", { name: "Corrections" })).toContainText(/offset \+1s.*year 2020/);
  await expect(dialogOf(page, "Files")).toContainText("“year 2020” for all files changes nothing. A year applies only");
});

test("an open page and a copied address follow their entries through a correction", async ({
  page,
  request,
  importLogs,
}) => {
  const incident = await importLogs(MILL);
  await page.goto(`${incident}?${RANGE}&zoomFrom=2024-05-14T10:04:00Z&zoomTo=2024-05-14T10:07:00Z`);
  await screenOf(page).rows.first().click();
  await expect(page).toHaveURL(/revision=1/);
  const copied = page.url();
  await request.patch(`/api${incident}`, { data: { corrections: [{ offsetUs: 7200e6 }] } });
  for (const open of [() => {}, () => page.goto(copied)]) {
    await open();
    await expect(page).toHaveURL(/from=2024-05-14T12:05:00Z.*zoomFrom=2024-05-14T12:04:00Z/);
    await expect(screenOf(page).count).toHaveText("14 of 183 entries");
  }
});

test("a shared page outlasts a failed poll, and notices a re-index and its revocation", async ({
  page,
  request,
  importLogs,
  expectedErrors,
}) => {
  expectedErrors.push(/status of 410|ERR_FAILED/);
  const incident = await importLogs(MILL);
  const share = await (await request.post(`/api${incident}/shares`, { data: { view: RANGE } })).json();
  await page.goto(share.url);
  await expect(screenOf(page).count).toHaveText("14 of 183 entries");
  await page.route(`/api/shares/${share.token}`, (route) => route.abort(), { times: 1 });
  await expect(page.getByText("This page may be out of date")).toBeVisible();
  await request.patch(`/api${incident}`, { data: { corrections: [{ offsetUs: 7200e6 }] } });
  await expect(screenOf(page).rows.first()).toContainText("12:05:0");
  await expect(screenOf(page).count).toHaveText("14 of 183 entries");
  await request.delete(`/api${incident}/shares/${share.id}`);
  await expect(page.getByText("This link was revoked")).toBeVisible();
});

test("a paste outlasts a failed upload, and its incident is titled and renamed", async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/");
  await page.route("/api/incidents", (route) =>
    route.request().method() === "POST" ? route.abort() : route.continue(),
  );
  await page.evaluate((text) => navigator.clipboard.writeText(text), MILL["mill-2.log"]);
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.getByRole("alert")).toContainText("The upload broke off");
  await page.unrouteAll();
  await buttonOf(page, "Import this text").click();
  await expect(page.getByRole("heading", { name: "105 pasted lines: Kubelet version", exact: true })).toBeVisible();
  await buttonOf(page, "Rename the incident").click();
  await page.keyboard.type("Cart is slow");
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle("Cart is slow · klogline");
});

test("a second drop joins the first, on the home page and in Add files", async ({ page }, testInfo) => {
  const late = (node: string): string => kubeletLine(node, 9, "I", "a.go:1", `Up ${node}`);
  const folder = await writeFolder(testInfo.outputPath(), {
    ...MILL,
    "c.log": late("mill-3"),
    "d.log": late("mill-4"),
  });
  const dropFile = (name: string): Promise<void> => drop(page, [path.join(folder, name)]);
  await page.goto("/");
  let secondDrop: Promise<void> | undefined;
  await page.route("/api/incidents", async (route) => {
    if (route.request().method() === "POST") secondDrop ??= dropFile("mill-2.log");
    await secondDrop;
    await route.continue();
  });
  await expect(buttonOf(page, "Choose files")).toBeVisible();
  await dropFile("mill-1.log");
  await expect(screenOf(page).count).toHaveText("183 entries");

  await dropFile("c.log");
  await expect(page.getByRole("dialog")).toContainText("Dropped: c.log");
  await dropFile("d.log");
  await expect(page.getByRole("dialog")).toContainText("Dropped: c.log, d.log");
  await buttonOf(page, "Add the dropped files").click();
  await expect(screenOf(page).count).toHaveText("185 entries");
});

test("a cut file is named on the screen, until that is dismissed", async ({ page, importLogs }) => {
  const incident = await importLogs({ "dump/mill-1.log": MILL["mill-1.log"].slice(0, -9) });
  await page.goto(incident);
  await expect(page.getByText("dump/mill-1.log, line 81: The file ends in the middle of a line")).toBeVisible();
  await buttonOf(page, "Dismiss").click();
  await page.reload();
  await expect(screenOf(page).count).toHaveText("80 entries");
  await expect(buttonOf(page, "Dismiss")).toHaveCount(0);
});

test("an unknown path is a page, and a trailing slash is ignored", async ({ page, sample, expectedErrors }) => {
  expectedErrors.push(/status of 404/);
  expect((await page.goto("/incident/nothing"))?.status()).toBe(404);
  await expect(page.getByText("There is no page at this address")).toBeVisible();
  await page.goto(`${sample}/`);
  await expect(screenOf(page).findings).toBeVisible();
});

test("a failed change is reported, and stays dismissed after a reload", async ({ page, request, importLogs }) => {
  const incident = await importLogs(MILL);
  // Archives inside archives, past the limit on depth.
  const buffer = [1, 2, 3, 4, 5, 6].reduce((inner) => gzipSync(inner), Buffer.from("up\n"));
  await request.post(`/api${incident}/files`, {
    multipart: { files: { name: "a.gz", mimeType: "application/gzip", buffer } },
  });
  await page.goto(incident);
  const notice = page.getByText("The last change failed");
  await expect(notice).toBeVisible();
  await buttonOf(page, "Dismiss").click();
  await expect(notice).toHaveCount(0);
  await page.reload();
  await expect(screenOf(page).count).toHaveText("183 entries");
  await expect(notice).toHaveCount(0);
});
