import { expect, it } from "vitest";
import { showTime } from "./lines/testing/read-text.ts";
import { parseTimestamp } from "./timestamps.ts";

it.each([
  ["2024-03-05T10:11:12.123456789Z", "2024-03-05T10:11:12.123456Z"],
  ["2024-03-05 10:11:12.5 +0530 IST m=+0.1", "2024-03-05T04:41:12.5Z"],
  ["2024-03-05 10:11:12", "2024-03-05T10:11:12"],
  ["Tue, 05 Mar 2024 10:11:12 -0800", "2024-03-05T18:11:12Z"],
  ["Tue Mar  5 10:11:12 UTC 2024", "2024-03-05T10:11:12Z"],
  ["Mar 05, 2024 9:11:12 PM", "2024-03-05T21:11:12"],
  ["05.03.2024 10:11:12", "2024-03-05T10:11:12"],
  ["Feb 29 10:11:12", "02-29T10:11:12"],
  ["1709633472", "2024-03-05T10:11:12Z"],
  ["1709633472123.456", "2024-03-05T10:11:12.123456Z"],
  ["1709633472123456789", "2024-03-05T10:11:12.123456Z"],
])("reads %s", (text, expected) => {
  expect(showTime(parseTimestamp(text)!)).toBe(expected);
});

it.each(["", "5m", "0001-01-01T00:00:00Z", "9999-12-31T00:00:00Z", "2024-02-30T10:11:12Z", "2024-03-05T25:00:00Z"])(
  "finds no time in %j",
  (text) => {
    expect(parseTimestamp(text)).toBeUndefined();
  },
);

it("says whether a fraction was written", () => {
  expect(parseTimestamp("2024-03-05T10:11:12Z")?.wholeSecond).toBe(true);
  expect(parseTimestamp("2024-03-05T10:11:12.000Z")?.wholeSecond).toBe(false);
});
