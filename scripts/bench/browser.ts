import { chromium, type Page } from "playwright-core";
import { inMs, median, percentile, printTable, timed } from "./measure.ts";
import { ROUNDS } from "./options.ts";
import { Server } from "./server.ts";

const STEPS = 90;

/** Does something on each of a number of frames, and gives the time between frames. */
export async function frameTimesMs(page: Page, step: (count: number) => Promise<void>): Promise<number[]> {
  const recording = await page.evaluateHandle(() => {
    const state = { timesMs: [] as number[], running: true };
    const record = (nowMs: number): void => {
      state.timesMs.push(nowMs);
      if (state.running) requestAnimationFrame(record);
    };
    requestAnimationFrame(record);
    return state;
  });
  for (let count = 0; count < STEPS; count++) await step(count);
  const { timesMs } = await recording.evaluate((state) => Object.assign(state, { running: false }));
  return timesMs.slice(1).map((timeMs, at) => timeMs - timesMs[at]!);
}

/** Opens the incident, until its verdict, a lane and a row of the log are on the screen. */
async function openIncident(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await Promise.all([
    page.getByRole("region", { name: "Findings", exact: true }).waitFor(),
    page.locator('[aria-label="Lanes"] canvas').first().waitFor(),
    page
      .locator('[aria-label="Log entries"] tbody tr', { hasText: /\d\d:\d\d/ })
      .first()
      .waitFor(),
  ]);
}

async function interact(page: Page): Promise<string[][]> {
  const lanes = page.locator('[aria-label="Lanes"] canvas').first();
  const logs = page.locator('[aria-label="Log entries"] tbody tr').nth(3);
  await lanes.hover();
  await page.keyboard.down("Control");
  const zooming = await frameTimesMs(page, (count) => page.mouse.wheel(0, count < STEPS / 2 ? -40 : 40));
  await page.keyboard.up("Control");
  const scrollingLanes = await frameTimesMs(page, () => page.mouse.wheel(0, 100));
  await logs.hover();
  const scrollingLogs = await frameTimesMs(page, () => page.mouse.wheel(0, 100));
  return Object.entries({ zooming, "scrolling the lanes": scrollingLanes, "scrolling the log": scrollingLogs }).map(
    ([action, frames]) => [
      `Frame while ${action}`,
      `median ${inMs(median(frames))}, p95 ${inMs(percentile(frames, 0.95))}`,
    ],
  );
}

export function measureBrowser(file: string): Promise<void> {
  return Server.use(async (server) => {
    const url = `${server.url}/incidents/${(await server.import([file])).id}`;
    const browser = await chromium.launch({ executablePath: process.env.KLOGLINE_CHROMIUM || undefined });
    const newPage = (): Promise<Page> => browser.newPage({ viewport: { width: 1440, height: 900 } });
    try {
      const openingsMs: number[] = [];
      for (let run = 0; run < ROUNDS; run++) {
        const page = await newPage();
        openingsMs.push((await timed(() => openIncident(page, url))).ms);
        await page.close();
      }
      const page = await newPage();
      let largestBytes = 0;
      page.on("response", (response) => {
        if (!response.url().includes("/api/")) return;
        largestBytes = Math.max(largestBytes, Number(response.headers()["content-length"] ?? 0));
      });
      await openIncident(page, url);
      const frames = await interact(page);
      printTable("In headless Chromium, at 1440×900", [
        ["What", "Measured"],
        ["First useful screen, with an empty cache", inMs(median(openingsMs))],
        ...frames,
        ["Largest answer of the API", `${Math.round(largestBytes / 1000)} KB`],
      ]);
    } finally {
      await browser.close();
    }
  });
}
