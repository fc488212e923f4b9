import { CAPTURE_ORIGIN_US, UPTIME_ORIGIN_US } from "@klogline/parser/model/time";
import { expect, test } from "vitest";
import { parseTime } from "./time-input.ts";

const at = (iso: string) => Date.parse(iso) * 1000;
const night = { fromUs: at("2031-03-09T23:00:00Z"), toUs: at("2031-03-10T01:00:00Z") };

test.each([
  ["23:30", "UTC", "2031-03-09T23:30:00Z"],
  ["0:30", "UTC", "2031-03-10T00:30:00Z"],
  ["22:59", "UTC", "2031-03-09T22:59:00Z"],
  [" 08:30:15,25 ", "Asia/Tokyo", "2031-03-09T23:30:15.250Z"],
  ["2031/3/9  23:30", "UTC", "2031-03-09T23:30:00Z"],
  ["2031-03-10", "Europe/Berlin", "2031-03-09T23:00:00Z"],
  ["2031-03-09T23:30:00Z", "Asia/Tokyo", "2031-03-09T23:30:00Z"],
  ["2031-03-09 18:30 -0500", "UTC", "2031-03-09T23:30:00Z"],
])("%s in %s is %s", (typed, zone, iso) => {
  expect(parseTime(typed, zone, night)).toBe(at(iso));
});

test.each(["", "soon", "25:00", "2031-02-30 10:00", "03/09/2031", "5m ago", "9999-01-01"])("%j is refused", (typed) => {
  expect(parseTime(typed, "UTC", night)).toBeNull();
});

test("ages and uptimes are read on their own axes", () => {
  const ages = { fromUs: CAPTURE_ORIGIN_US - 1e9, toUs: CAPTURE_ORIGIN_US };
  expect(parseTime("5m 30s ago", "UTC", ages)).toBe(CAPTURE_ORIGIN_US - 330e6);
  expect(parseTime("boot+1.5s", "UTC", { fromUs: UPTIME_ORIGIN_US, toUs: UPTIME_ORIGIN_US + 1e9 })).toBe(
    UPTIME_ORIGIN_US + 1.5e6,
  );
});
