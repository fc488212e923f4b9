import type { Locator, Page } from "@playwright/test";

type Part =
  | "findings"
  | "timeline"
  | "lanes"
  | "logs"
  | "rows"
  | "selectedRow"
  | "entry"
  | "resource"
  | "search"
  | "count"
  | "timeInView";

/** The parts of the incident screen, by the names that a screen reader gives them. */
export function screenOf(page: Page): Record<Part, Locator> {
  const logs = page.getByRole("grid", { name: "Log entries" });
  return {
    findings: page.getByRole("region", { name: "Findings", exact: true }),
    timeline: page.getByRole("region", { name: "Timeline" }),
    lanes: page.getByRole("list", { name: "Lanes" }),
    logs,
    rows: logs.locator("tbody tr"),
    selectedRow: logs.getByRole("row", { selected: true }),
    entry: page.getByRole("region", { name: "Entry details" }),
    resource: page.getByRole("region", { name: "Resource details" }),
    search: page.getByRole("searchbox", { name: "Search", exact: true }),
    count: page.getByRole("status", { name: "Matching entries" }),
    timeInView: page.getByRole("status", { name: "Time in view" }),
  };
}

export function laneOf(page: Page, name: string): Locator {
  return screenOf(page).lanes.getByRole("button", { name, exact: true });
}

/** Opens a filter's type-ahead, types, and takes the first value. */
export async function filterBy(page: Page, facet: string, typed: string, key = "Enter"): Promise<void> {
  await page.getByRole("button", { name: `Filter by ${facet}` }).click();
  await page.getByRole("combobox").fill(typed);
  await page.getByRole("option", { selected: true }).filter({ hasText: typed }).waitFor();
  await page.keyboard.press(key);
}
