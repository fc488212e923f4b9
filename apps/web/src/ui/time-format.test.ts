import { CAPTURE_ORIGIN_US, UNTIMED_US, UPTIME_ORIGIN_US } from "@klogline/parser/model/time";
import { expect, test } from "vitest";
import { formatRange, formatTime } from "./time-format.ts";

const at = (iso: string) => Date.parse(iso) * 1000;

test("a time is shown in the display zone, with its summer time", () => {
  expect(formatTime(at("2031-01-09T23:30:00Z"), "Europe/Berlin", { date: true })).toBe("2031-01-10 00:30:00");
  expect(formatTime(at("2031-07-09T12:00:00Z"), "Europe/Berlin")).toBe("14:00:00");
  expect(formatTime(at("2031-01-09T12:00:00Z"), "America/St_Johns")).toBe("08:30:00");
});

test("a fraction is cut and never rounded into the next second", () => {
  expect(formatTime(at("2031-01-09T12:00:00Z") + 999_999, "UTC", { decimals: 3 })).toBe("12:00:00.999");
});

test("times without a wall clock never look like one", () => {
  expect(formatTime(CAPTURE_ORIGIN_US - 310e6, "Asia/Tokyo", { date: true })).toBe("5m 10s ago");
  expect(formatTime(UPTIME_ORIGIN_US + 312.5e6, "UTC", { decimals: 3 })).toBe("boot+312.500s");
  expect(formatTime(UNTIMED_US, "UTC")).toBe("no time");
});

test("a range has dates where it crosses midnight in the display zone", () => {
  const range = { fromUs: at("2031-01-09T14:50:00Z"), toUs: at("2031-01-09T15:10:00Z") };
  expect(formatRange(range, "UTC")).toBe("14:50:00 to 15:10:00");
  expect(formatRange(range, "Asia/Tokyo")).toBe("2031-01-09 23:50:00 to 2031-01-10 00:10:00");
});
