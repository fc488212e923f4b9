import { expect, test } from "vitest";
import { read, sample } from "../testing/read.ts";

const MESSAGE = "Back-off restarting failed container";
const BACK_OFF = `"BackOff: ${MESSAGE}"`;

test("a wide table gives the same Events with its header and without", () => {
  const text = sample("events-wide-1.27.txt");
  const expected = [
    {
      time: "26s ago",
      level: "warning",
      component: "kubelet",
      origin: { node: "wk-alder" },
      repeat: { count: 37, spanUs: 514e6 },
      body: `${BACK_OFF} kind="Pod" object="orchard/picker-0" fieldPath="spec.containers{app}" count=37`,
    },
    { level: "info", body: '"Starting: Starting kubelet." kind="Node" object="wk-alder" count=1' },
  ];
  expect(read(text).entries).toMatchObject(expected);
  expect(read(text.slice(text.indexOf("\n"))).entries).toMatchObject(expected);
});

test.each([
  ["get events", `26s   Warning   BackOff   pod/picker-0   ${MESSAGE}`, ' kind="Pod" object="picker-0"'],
  [
    "kubectl events",
    `orchard   26s (x3 over 1m)   Warning   BackOff   Pod/p   ${MESSAGE}`,
    ' kind="Pod" object="orchard/p" count=3',
  ],
  ["a kind of two words", `26s Warning BackOff statefulset/p ${MESSAGE}`, ' kind="StatefulSet" object="p"'],
  ["a kind alone", `26s   Warning   BackOff   Pod   ${MESSAGE}`, ' kind="Pod"'],
  [
    "ten columns",
    `26s  9m  3  p.15b9d2c41e6a0f33  Pod     Warning  BackOff  kubelet, wk-1  ${MESSAGE}`,
    ' kind="Pod" object="p" count=3',
  ],
  [
    "ten columns, first seen first",
    `9m  26s  3  p  Pod     Warning  BackOff  {kubelet wk-1}  ${MESSAGE}`,
    ' kind="Pod" object="p" count=3',
  ],
  ["describe", `  Warning  BackOff  26s (x3 over 1m)  kubelet, wk-1  ${MESSAGE}`, " count=3"],
  ["describe, with its gaps lost", `Warning BackOff 26s kubelet ${MESSAGE}`, ""],
])("a row is read without its header: %s", (_, row, pairs) => {
  expect(read(row).entries).toMatchObject([{ time: "26s ago", body: BACK_OFF + pairs }]);
});

test("the first word of a message is not taken for a missing source", () => {
  expect(read("  Warning  FailedScheduling  5s        skip schedule deleting pod").bodies).toEqual([
    '"FailedScheduling: skip schedule deleting pod"',
  ]);
});

test("an unknown age is no time, and an invalid one is the moment of capture", () => {
  const { entries } = read("<unknown>   Normal   Scheduled   pod/p   a\n<invalid>   Normal   Pulled   pod/p   b\n");
  expect(entries.map(({ time }) => time)).toEqual([null, "0s ago"]);
});

test("the prompt gives the namespace", () => {
  expect(read(`$ kubectl get ev -n orchard\n26s   Warning   BackOff   pod/p   ${MESSAGE}`).bodies).toEqual([
    `${BACK_OFF} kind="Pod" object="orchard/p"`,
  ]);
});

test("custom columns are read by their names", () => {
  const { entries } = read(
    "REASON    TIME                   MESSAGE\nEvicted   2024-03-05T10:11:12Z   low on memory\n",
  );
  expect(entries).toMatchObject([{ time: "2024-03-05T10:11:12Z", body: '"Evicted: low on memory"' }]);
});

test.each([
  ["not exist or may require authorization", 2],
  ["Any idea why?", 1],
  ["error: the server doesn't have a resource type", 1],
])("after a last row that fills the terminal, %j ends the Event at line %i", (next, lastLine) => {
  const row = "5s  Warning  Failed  pod/picker-0  Failed to pull image: pull access denied, repository does";
  expect(read(`${row}\n${next}\n`).entries[0].lines).toEqual([1, lastLine]);
});

test("the container that describe puts before a message, since 1.35, is the Event's field", () => {
  expect(read("Warning  Failed  20s  kubelet  spec.containers{app}: Error: no such image\n").bodies).toEqual([
    '"Failed: Error: no such image" fieldPath="spec.containers{app}"',
  ]);
});

test("a wrapped row is one entry, and prose after the table is none", () => {
  const { entries, otherLines } = read(
    "5s  Warning  Failed  pod/p  pull access\ndenied\n4s  Normal  Pulling  pod/p  again\nAny idea?\n",
  );
  expect(entries.map(({ lines }) => lines)).toEqual([
    [1, 2],
    [3, 3],
  ]);
  expect(otherLines).toBe(1);
});

test.each([
  [
    "no type",
    "1m  1m  1  picker-0  Pod  Scheduled  {scheduler }  Placed",
    '"Scheduled: Placed" kind="Pod" object="picker-0"',
  ],
  ["no source", "1m  1m  1  picker  Deployment  Normal  Scaled   Up", '"Scaled: Up" kind="Deployment" object="picker"'],
])("an old row with %s keeps its object", (_, row, body) => {
  expect(read(row).bodies).toEqual([`${body} count=1`]);
});

test("the last row keeps what a failed mount printed", () => {
  const row = "  Warning  FailedMount  2m  kubelet  MountVolume.SetUp failed : mount failed: exit status 32";
  const { bodies } = read(`${row}\nMounting command: mount\nOutput: mount.nfs: Connection timed out`);
  expect(bodies).toEqual([expect.stringContaining("Connection timed out")]);
});

test.each([
  ["0/3 nodes are available: 3", "Insufficient memory.", 2],
  ['pod refused: "no room', 'Try another pool"', 2],
  ["0/3 nodes are available: 3 Insufficient memory.", "The pod never starts.", 1],
  ["0/3 nodes are available: 3", "Any idea?", 1],
])("after the last row's %j, %j ends it at line %i", (message, next, lastLine) => {
  const { entries } = read(`  Warning  FailedScheduling  20s   default-scheduler  ${message}\n${next}\n`);
  expect(entries.map(({ lines }) => lines)).toEqual([[1, lastLine]]);
});
