import { CAPTURE_ORIGIN_US, timeBaseOf, UNTIMED_US, UPTIME_ORIGIN_US } from "@klogline/parser/model/time";
import { expect, test } from "vitest";
import { frameOf } from "../../view-state/frames.ts";
import { confine, extentOf, lengthOf, spread, xOf, zoomed } from "./time-scale.ts";

const window = { fromUs: 10e6, toUs: 20e6 };

test("zooming keeps the time under the pointer in place", () => {
  expect(xOf({ ...zoomed(window, 0.5, 12e6), widthPx: 100 }, 12e6)).toBeCloseTo(20);
});

test("zooming stops at a millisecond", () => {
  expect(lengthOf(zoomed(window, 1e-9, 12e6))).toBeCloseTo(1000);
});

test("a window stops at the bounds without changing its length, unless it is longer", () => {
  expect(confine(window, { fromUs: 0, toUs: 15e6 })).toEqual({ fromUs: 5e6, toUs: 15e6 });
  expect(confine(window, { fromUs: 12e6, toUs: 15e6 })).toEqual({ fromUs: 12e6, toUs: 15e6 });
});

test("a range is cut to the window, and a moment still has a width", () => {
  const scale = { ...window, widthPx: 100 };
  expect(extentOf(scale, { fromUs: 0, toUs: 15e6 })).toEqual({ left: 0, width: 50 });
  expect(extentOf(scale, { fromUs: 15e6, toUs: 15e6 })).toEqual({ left: 50, width: 1 });
  expect(extentOf(scale, { fromUs: 0, toUs: 5e6 })).toBeNull();
});

test("a frame stays on one clock", () => {
  expect(frameOf([100e6, 200e6, CAPTURE_ORIGIN_US, UNTIMED_US])).toEqual({ fromUs: 88e6, toUs: 212e6 });
  expect(timeBaseOf(frameOf([UPTIME_ORIGIN_US + 5])!.fromUs)).toBe("uptime");
  expect(frameOf([UNTIMED_US])).toBeNull();
});

test("markers at one time stand side by side, inside the plot", () => {
  expect(spread([0, 0, 100, 199, 200], 20, 200)).toEqual([10, 30, 100, 170, 190]);
});
