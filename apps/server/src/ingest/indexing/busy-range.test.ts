import { expect, test } from "vitest";
import { busyRangeOf } from "./busy-range.ts";

const MINUTE = 60_000_000;
const DAY = 24 * 60;

function busyMinutes(minutes, from = minutes[0]) {
  const whole = { fromUs: from * MINUTE, toUs: minutes.at(-1) * MINUTE + 1 };
  const range = busyRangeOf(whole, minutes.length, (at) => minutes[at] * MINUTE);
  return range && [range.fromUs / MINUTE, (range.toUs - 1) / MINUTE];
}

test("a few old entries, or a state that began long ago, lie outside the busy range", () => {
  const late = [0, 1, 2, 30, 31].map((minute) => 218 * DAY + minute);
  expect(busyMinutes([0, 90 * DAY, ...late])).toEqual([late[0], late.at(-1)]);
  expect(busyMinutes(late, 0)).toEqual([late[0], late.at(-1)]);
});

test("logs that are short, steady or evenly split have none", () => {
  expect(busyMinutes([20, 21, 22], 0)).toBeUndefined();
  expect(busyMinutes(Array.from({ length: 30 }, (_, day) => day * DAY))).toBeUndefined();
  expect(busyMinutes([0, 1, 2, 7 * DAY, 7 * DAY + 1, 7 * DAY + 2])).toBeUndefined();
});
