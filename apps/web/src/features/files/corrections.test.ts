import { MINUTE_US } from "@klogline/parser/model/time";
import { expect, test } from "vitest";
import { describeSettings, NOTHING_TYPED, readSettings, withCorrection } from "./corrections.ts";

const read = (typed: object) => readSettings({ ...NOTHING_TYPED, ...typed }, MINUTE_US, "Asia/Tokyo");

test("blank boxes set nothing", () => {
  expect(read({ node: "  " })).toEqual({ settings: {}, problems: {} });
});

test("each box is read as people type it, and an anchor in the display zone", () => {
  const { settings } = read({ year: " 2031", zone: "utc+2", offset: "-1.5", anchor: "2031-03-09 14:05", node: "n1" });
  expect(describeSettings(settings)).toBe(
    "year 2031, zone +02:00, offset -1m 30s, anchor 2031-03-09T05:05:00Z, node n1",
  );
});

test.each([
  ["year", "31"],
  ["zone", "IST"],
  ["offset", "soon"],
  ["anchor", "14:05"],
  ["anchor", "2031-02-30 14:05"],
])("the %s %j is refused with advice", (box, text) => {
  expect(read({ [box]: text })).toEqual({ settings: {}, problems: { [box]: expect.stringMatching(/^Write/) } });
});

test("a correction replaces only what it sets, and only for the same streams", () => {
  const earlier = [{ file: "a.log", year: 2030, zone: "UTC" }, { file: "a.log", year: 2028 }, { year: 2029 }];
  expect(withCorrection(earlier, { file: "a.log" }, { year: 2031 })).toEqual([
    { file: "a.log", zone: "UTC" },
    { year: 2029 },
    { file: "a.log", year: 2031 },
  ]);
});
