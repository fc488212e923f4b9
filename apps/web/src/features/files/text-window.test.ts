import { expect, test } from "vitest";
import { MOST_ROWS, windowAround } from "./text-window.ts";

test("a file that fits is listed whole", () => {
  expect(windowAround(MOST_ROWS, MOST_ROWS)).toEqual({ first: 1, last: MOST_ROWS });
});

test("going to the last line of each window in turn reaches the end of a long file, with no gap", () => {
  const total = 3_456_789;
  for (let window = windowAround(1, total); window.last < total; ) {
    const next = windowAround(window.last, total);
    expect(next.first).toBeLessThan(window.last);
    expect(next.last).toBeGreaterThan(window.last);
    expect(next.last - next.first).toBeLessThan(MOST_ROWS);
    expect(windowAround(next.first, total).first).toBeLessThan(next.first);
    window = next;
  }
});
