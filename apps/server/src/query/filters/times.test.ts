import { expect, test } from "vitest";
import { parseTime } from "./times.ts";

const us = (iso: string) => Date.parse(iso) * 1000;
const night = { fromUs: us("2024-12-31T23:00:00Z"), toUs: us("2025-01-01T01:00:00Z") };

test.each([
  "2025-01-01T00:30:00Z",
  "2025-01-01t00:30",
  " 2025-01-01  00:30:00 UTC ",
  "2025/1/1 0:30",
  "2025-01-01T02:30:00+02:00",
  "2025-01-01T02:30:00 02:00",
  "2024-12-31 19:00:00,000 -0530",
  "2025-01-01 00:30:00 +0000 UTC",
  "Wed, 01 Jan 2025 01:30:00 +0100",
  "January 1, 2025 12:30 am",
  "Jan  1 00:30:00",
  "E0101 00:30:00.000000",
  "00:30",
  "1735691400",
  "1735691400000",
  "1735691400000000",
  "1735691400000000us",
])("reads %j", (text) => {
  expect(parseTime("from", text, night)).toBe(us("2025-01-01T00:30:00Z"));
});

test("takes a short number for microseconds in a log whose clock was never set", () => {
  expect(parseTime("from", "1735691400", { fromUs: 0, toUs: us("1970-01-02") })).toBe(1_735_691_400);
});

test("keeps microseconds, and takes a date alone as its midnight", () => {
  expect(parseTime("to", "2025-01-01T00:00:00.123456789Z", null)).toBe(us("2025-01-01") + 123_456);
  expect(parseTime("to", "2025-01-01", null)).toBe(us("2025-01-01"));
});

test.each([
  ["yesterday", night, /not a time/],
  ["01/02/2025", night, /not a time/],
  ["2025-02-30", night, /does not exist/],
  ["25:00", night, /does not exist/],
  ["00:30", null, /needs a full date/],
  ["00:30", { ...night, toUs: us("2025-01-04") }, /more than once/],
])("refuses %j and says why", (text, range, why) => {
  expect(() => parseTime("from", text, range)).toThrow(why);
});
