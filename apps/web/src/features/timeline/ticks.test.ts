import { CAPTURE_ORIGIN_US } from "@klogline/parser/model/time";
import { expect, test } from "vitest";
import { ticksOf } from "./ticks.ts";

function labels(from: string, to: string, zone: string) {
  const scale = { fromUs: Date.parse(from) * 1000, toUs: Date.parse(to) * 1000, widthPx: 400 };
  return ticksOf(scale, zone).map(({ label }) => label);
}

test("ticks fall on round times of the display zone, and midnight shows the date", () => {
  expect(labels("2031-03-09T17:00Z", "2031-03-09T20:00Z", "Asia/Kolkata")).toEqual(["23:00", "2031-03-10", "01:00"]);
});

test("days start at midnight on both sides of a change to summer time", () => {
  expect(labels("2031-03-28T12:00Z", "2031-04-01T12:00Z", "Europe/Berlin")).toEqual([
    "2031-03-29",
    "2031-03-30",
    "2031-03-31",
    "2031-04-01",
  ]);
});

test("a short window has milliseconds", () => {
  expect(labels("2031-03-09T17:00:00.010Z", "2031-03-09T17:00:00.310Z", "UTC")[0]).toBe("17:00:00.100");
});

test("ages end at the moment of capture", () => {
  const scale = { fromUs: CAPTURE_ORIGIN_US - 130e6, toUs: CAPTURE_ORIGIN_US + 70e6, widthPx: 400 };
  expect(ticksOf(scale, "UTC").map(({ label }) => label)).toEqual(["2m ago", "1m ago", "at capture"]);
});
