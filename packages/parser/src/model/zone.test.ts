import { expect, test } from "vitest";
import { HOUR_US } from "./time.ts";
import { formatInZone, parseZone } from "./zone.ts";

const us = (iso) => Date.parse(iso) * 1000;

test.each([
  ["utc", "UTC", 0],
  ["Z", "UTC", 0],
  ["-00:00", "UTC", 0],
  ["+02:00", "+02:00", 2],
  [" -0530 ", "-05:30", -5.5],
  ["UTC+8", "+08:00", 8],
  ["asia/kolkata", "asia/kolkata", 5.5],
])("%s is a zone", (text, name, hours) => {
  const zone = parseZone(text);
  expect([zone.name, zone.offsetUsAt(us("2025-06-01T00:00Z"))]).toEqual([name, hours * HOUR_US]);
});

test.each(["", "Mars/Olympus", "+25:00", "+02:75", "2", "IST", "BST"])("%j is no zone", (text) => {
  expect(parseZone(text)).toBeUndefined();
});

test("a time is shown with the offset that its zone had at that moment", () => {
  const zone = parseZone("Europe/Berlin");
  expect(formatInZone(us("2025-03-30T00:59:59Z"), zone)).toBe("2025-03-30 01:59:59");
  expect(formatInZone(us("2025-03-30T01:00:00Z") + 7250, zone, 3)).toBe("2025-03-30 03:00:00.007");
});
