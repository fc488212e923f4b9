import type { Lane, Span } from "@klogline/parser/model/api/timeline";
import { expect, test } from "vitest";
import { hitAt, layOut, stopsOf } from "./lane-layout.ts";

const scale = { fromUs: 0, toUs: 100e6, widthPx: 1000, buckets: 100 };
const edge = (second: number) => ({ timeUs: second * 1e6, entry: `1:${second}`, inferred: false });
const span = (state: Span["state"], node: string, from: number, to?: number) => ({
  state,
  node,
  from: edge(from),
  to: to === undefined ? null : edge(to),
});

const layout = layOut(
  {
    states: [
      span("attached", "mill-1", 10, 60),
      span("attach-failing", "mill-2", 30, 70),
      span("attached", "mill-2", 70),
    ],
    marks: [{ bucket: 40, entries: 3, failing: 2, entry: "1:40" }],
    milestones: [],
    resource: { kind: "volume" },
    changes: [],
  } as unknown as Lane,
  scale,
  90e6,
);

test("a volume that is attached to one node while failing on another has a track for each", () => {
  expect(layout.bars.map(({ track }) => track)).toEqual([0, 1, 1]);
});

test("what lies before the first state and after the end of the logs is unknown", () => {
  expect(layout.unknown).toEqual([
    { fromUs: 0, toUs: 10e6 },
    { fromUs: 90e6, toUs: 100e6 },
  ]);
});

test("the pointer finds the state on its track, or the mark below", () => {
  expect([8, 24, 38].map((yPx) => hitAt(layout, scale, 404, yPx)?.entry)).toEqual(["1:10", "1:30", "1:40"]);
  expect(hitAt(layout, scale, 404, 24)?.describe("UTC").slice(0, 2)).toEqual(["attach failing for 40s", "on mill-2"]);
});

test("the arrow keys reach every change of state and every mark, in order", () => {
  expect(stopsOf(layout, scale).map(({ entry }) => entry)).toEqual(["1:10", "1:30", "1:40", "1:70"]);
});

test("a state is unknown once its sources fall silent, but what is gone stays gone", () => {
  const unknownAfter = (state: Span["state"]) => {
    const lane = {
      states: [span(state, "mill-1", 0)],
      silentFromUs: 20e6,
      marks: [],
      milestones: [],
      changes: [],
      resource: { kind: "volume" },
    };
    return layOut(lane as unknown as Lane, scale, 100e6).unknown;
  };
  expect(unknownAfter("attached")).toEqual([{ fromUs: 20e6, toUs: 100e6 }]);
  expect(unknownAfter("detached")).toEqual([]);
});

test("a change is found by the pointer and the arrow keys, on a lane that has no states to be unknown", () => {
  const changes = [{ id: "1:7", timeUs: 20e6, text: "ada deleted Service till", blamed: false, others: 2 }];
  const lane = { resource: { kind: "service" }, states: [], marks: [], milestones: [], changes };
  const changed = layOut(lane as unknown as Lane, scale, 100e6);
  expect(changed.unknown).toEqual([]);
  expect(hitAt(changed, scale, 202, 8)?.describe("UTC")).toEqual([changes[0]!.text, "00:00:20", "and 2 more changes"]);
  expect(stopsOf(changed, scale)).toMatchObject([{ change: "1:7" }]);
});

test("steady errors are background, but for those in a failing state or a finding's lane", () => {
  const backgroundOf = (count: number, inFinding: boolean) => {
    const marks = Array.from({ length: count }, (_, bucket) => ({ bucket, entries: 1, failing: 1, entry: "1:1" }));
    const states = [span("attach-failing", "mill-1", 0, 2)];
    const lane = { states, marks, milestones: [], resource: { kind: "volume" }, changes: [] } as unknown as Lane;
    return layOut(lane, scale, 90e6, inFinding).marks.filter(({ background }) => background).length;
  };
  expect([backgroundOf(20, false), backgroundOf(20, true), backgroundOf(4, false)]).toEqual([18, 0, 0]);
});
