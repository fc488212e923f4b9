import { expect, it } from "vitest";
import { furtherSlice, sliceOf } from "./slices.ts";

const at = (time) => `2026-05-12T${time}:00Z`;
const NOW_MS = Date.parse(at("10:20"));
const pull = (from, to, narrowing = { node: ["wk-3"] }) => ({ slice: { from: at(from), to: at(to), ...narrowing } });
const PULLS = [pull("09:00", "10:00"), pull("08:45", "09:00"), pull("02:00", "10:15", { pod: ["till-0"] })];

it("goes on where the pulls with the first one's narrowing end, and not past the present", () => {
  expect(furtherSlice(PULLS, "earlier", 15, "", NOW_MS)).toEqual(pull("08:30", "08:45").slice);
  expect(furtherSlice(PULLS, "later", 60, "", NOW_MS)).toEqual(pull("10:00", "10:20").slice);
});

it("fetches a pod on whichever node, on both sides of the range", () => {
  const { slice } = pull("08:30", "10:15", { namespace: ["depot"], pod: ["till-0"] });
  expect(furtherSlice(PULLS, "pod", 15, " depot/till-0 ", NOW_MS)).toEqual(slice);
});

it("takes the last hour where a URL has no range that can be read", () => {
  expect(sliceOf(new URLSearchParams("from=soon&pod=a&pod=b"), NOW_MS)).toEqual(
    pull("09:20", "10:20", { pod: ["a", "b"] }).slice,
  );
});
