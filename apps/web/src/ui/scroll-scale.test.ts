import { expect, test } from "vitest";
import { pagesOf, positionAt, revealing, scrollScale, scrollTopPxAt } from "./scroll-scale.ts";

test("a short table scrolls pixel for pixel", () => {
  const scale = scrollScale(1000, 20);
  expect(scale.scaled).toBe(false);
  expect(positionAt(scale, 240)).toBeCloseTo(10);
});

test("the scrollbar of fifty million rows stays within a browser's limit and reaches the last", () => {
  const scale = scrollScale(50_000_000, 20.5);
  expect(scale.travelPx).toBeLessThan(17_000_000);
  expect(positionAt(scale, scale.travelPx) + 20.5).toBe(50_000_000);
  expect(positionAt(scale, scrollTopPxAt(scale, 31_415_926))).toBeCloseTo(31_415_926);
});

test("rows that fit do not scroll", () => {
  expect(positionAt(scrollScale(5, 20), 100)).toBe(0);
});

test("a row is revealed by the least move", () => {
  expect([105, 99, 120].map((rank) => revealing(100, rank, 20))).toEqual([100, 99, 101]);
});

test("pages cover the rows asked for, and none past the ends", () => {
  expect(pagesOf(-40, 130, 1000)).toEqual([0, 100]);
  expect(pagesOf(160, 340, 200)).toEqual([100]);
  expect(pagesOf(-40, 40, 0)).toEqual([]);
});
