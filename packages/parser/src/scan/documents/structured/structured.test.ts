import { loadAll } from "js-yaml";
import { describe, expect, test } from "vitest";
import { read, sample } from "../testing/read.ts";

const EVENTS = sample("events-list-1.27.yaml");
const OBJECTS = sample("objects-1.30.yaml");
const [list] = loadAll(EVENTS) as [{ items: object[] }];
const pretty = (value) => JSON.stringify(value, null, 4);

describe("Events", () => {
  test("both APIs are read, each Event at its own lines and at the time it was last seen", () => {
    expect(read(EVENTS).entries).toMatchObject([
      {
        lines: [3, 23],
        time: "2024-03-05T10:11:12Z",
        level: "warning",
        component: "kubelet",
        origin: { node: "wk-alder" },
        repeat: { count: 37, spanUs: 540e6 },
        identity: "6a90d7f2-31c8-4b0e-a6d1-e4f07c2b9851",
        body: '"BackOff: Back-off restarting failed container" kind="Pod" object="orchard/picker-0" uid="0b1f6c1e-7d0a-4c55-9d3e-52a1c7e0f9b4" fieldPath="spec.containers{app}" count=37',
      },
      { lines: [24, 38], time: "2024-03-05T10:05:00.250000Z", component: "default-scheduler", repeat: { count: 4 } },
    ]);
  });

  test.each([
    ["a JSON list", pretty(list)],
    ["a minified list", JSON.stringify(list)],
    ["an array", pretty(list.items)],
    ["a minified array", JSON.stringify(list.items)],
    ["JSON lines", list.items.map((item) => JSON.stringify(item)).join("\n")],
    ["watch output", list.items.map((object) => pretty({ type: "ADDED", object })).join("\n")],
    ["YAML with an indented list", EVENTS.replace(/^(?=[- ])/gm, "  ")],
    ["a bare YAML list", EVENTS.slice(EVENTS.indexOf("- "), EVENTS.indexOf("kind: List"))],
    ["a quoted paste with CRLF", `Seen today:\n${EVENTS.replace(/^/gm, "> ")}`.replaceAll("\n", "\r\n")],
  ])("%s gives the same entries", (_, text) => {
    expect(read(text)).toMatchObject({ bodies: read(EVENTS).bodies, notices: [] });
  });
});

describe("objects", () => {
  test("a status gives entries at its own lines and times", () => {
    expect(read(OBJECTS).entries).toMatchObject([
      {
        lines: [31, 34],
        body: '"Pod condition" pod="orchard/picker-0" type="Ready" status="False" reason="ContainersNotReady"',
      },
      {
        lines: [37, 42],
        time: "2024-03-05T10:10:46Z",
        body: expect.stringContaining('exitCode=137 memoryLimit="64Mi"'),
      },
      { lines: [46, 48], time: "0s ago", body: expect.stringContaining('state="waiting" reason="CrashLoopBackOff"') },
      {
        lines: [49, 49],
        time: "2024-03-05T10:10:47Z",
        body: '"Pod status" pod="orchard/picker-0" podUID="0b1f6c1e-7d0a-4c55-9d3e-52a1c7e0f9b4" node="wk-alder" phase="Running" status="CrashLoopBackOff" ready="0/1" restarts=5 owner="StatefulSet/picker" claims="crates-picker"',
      },
      {
        body: expect.stringContaining(
          '"Workload condition" kind="Deployment" object="orchard/press" type="Progressing"',
        ),
      },
    ]);
  });

  test("the items of a typed list are told by their shape", () => {
    const items = (loadAll(OBJECTS) as object[]).map((item) => ({ ...item, kind: undefined, apiVersion: undefined }));
    expect(read(pretty({ apiVersion: "v1", items })).bodies).toEqual(read(OBJECTS).bodies);
  });

  test("outputs that were joined with no separator stay apart", () => {
    expect(read(OBJECTS.replaceAll("---\n", "")).bodies).toEqual(read(OBJECTS).bodies);
  });

  test("a deleted pod is terminating since its grace period began", () => {
    const deleted = 'metadata:\n  deletionGracePeriodSeconds: 30\n  deletionTimestamp: "2024-03-05T11:00:30Z"\n';
    expect(read(OBJECTS.replace("metadata:\n", deleted)).entries[3]).toMatchObject({
      time: "2024-03-05T11:00:00Z",
      body: expect.stringContaining('status="Terminating"'),
    });
  });

  test("a manifest is other lines", () => {
    expect(read(OBJECTS.slice(0, OBJECTS.indexOf("status:")))).toMatchObject({ entries: [], otherLines: 25 });
  });
});

describe("damage", () => {
  const [first, second] = read(EVENTS).bodies;
  const notices = [{ text: expect.stringContaining("cut short or broken") }];

  test.each([
    ["JSON", pretty(list), "Insufficient"],
    ["minified JSON", JSON.stringify(list), "Insufficient"],
    ["YAML", EVENTS, "Insufficient"],
  ])("%s that is cut gives what came before, and a notice", (_, text, cut) => {
    expect(read(text.slice(0, text.indexOf(cut)))).toMatchObject({ bodies: [first], notices });
  });

  test("a line that is cut in the middle of JSON costs only itself", () => {
    const { bodies, notices } = read(pretty(list).replace('-e4f07c2b9851"', ""));
    expect(bodies).toEqual([first, second]);
    expect(notices).toHaveLength(1);
  });

  test("a broken YAML item does not cost the next", () => {
    expect(read(EVENTS.replace("count: 37", 'count: "37')).bodies.at(-1)).toBe(second);
  });

  test("a log that follows cut JSON is still a log", () => {
    const text = `${pretty(list).split("\n").slice(0, 12).join("\n")}\n2024-03-05T10:11:12Z INFO up\n`;
    expect(read(text).entries.at(-1)).toMatchObject({ time: "2024-03-05T10:11:12Z", body: "up" });
  });
});
