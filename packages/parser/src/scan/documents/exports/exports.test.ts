import { dump } from "js-yaml";
import { describe, expect, test } from "vitest";
import { read, sample } from "../testing/read.ts";

const PICKER = { namespace: "orchard", pod: "picker-0", container: "app" };

describe("Google Cloud Logging", () => {
  const entries = JSON.parse(sample("google-logging.json"));

  test.each([
    ["JSON", sample("google-logging.json")],
    ["JSON lines", entries.map((entry) => JSON.stringify(entry)).join("\n")],
    ["YAML", entries.map((entry) => `---\n${dump(entry)}`).join("")],
  ])("%s gives each line its writer and its own level, and stderr is no error", (_, text) => {
    expect(read(text).entries).toMatchObject([
      { time: "2024-03-05T10:11:12.500000Z", level: "info", origin: PICKER, body: "listening on :8080" },
      { level: "error", component: "kubelet", origin: { node: "wk-alder" }, site: "kubelet.go:2855" },
    ]);
  });

  test("CSV columns are paths into the entry", () => {
    const csv =
      "insertId,labels.compute.googleapis.com/resource_name,resource.labels.pod_name,severity,textPayload,timestamp\nk1,wk-alder,picker-0,WARNING,slow,2024-03-05T10:11:12Z\n";
    expect(read(csv).entries).toMatchObject([
      { level: "warning", origin: { node: "wk-alder", pod: "picker-0" }, body: "slow" },
    ]);
  });

  test("an audit entry reads like the API server's own", () => {
    const protoPayload = {
      methodName: "io.k8s.core.v1.pods.delete",
      resourceName: "core/v1/namespaces/orchard/pods/picker-0",
      status: { code: 7 },
    };
    expect(read(JSON.stringify({ insertId: "k1", protoPayload, timestamp: "2024-03-05T10:11:12Z" })).bodies).toEqual([
      '"delete pods orchard/picker-0" code=403 verb="delete" resource="pods" namespace="orchard" pod="orchard/picker-0"',
    ]);
  });
});

describe("CloudWatch", () => {
  test("Insights CSV is read through Fluent Bit's record, and over line breaks in a cell", () => {
    expect(read(sample("cloudwatch-insights.csv")).entries).toMatchObject([
      { time: "2024-03-05T10:11:13.000400Z", level: "error", origin: { ...PICKER, node: "wk-alder" } },
      { lines: [3, 4], level: "warning", component: "kube-scheduler", site: "reflector.go:535" },
    ]);
  });

  const message = sample("audit-1.29.jsonl").split("\n")[1];
  const timestamp = "2024-03-05 10:11:47.000";
  test.each([
    ["filter-log-events", { events: [{ timestamp: 1709633507000, message, ingestionTime: 1709633508000 }] }],
    ["Insights JSON", [{ "@timestamp": timestamp, "@message": JSON.parse(message) }]],
    [
      "get-query-results",
      {
        results: [
          [
            { field: "@timestamp", value: timestamp },
            { field: "@message", value: message },
          ],
        ],
      },
    ],
  ])("%s gives the audit record that it carries", (_, value) => {
    expect(read(JSON.stringify(value, null, 2)).bodies).toEqual(read(message).bodies);
    expect(read(JSON.stringify(value)).bodies).toEqual(read(message).bodies);
  });
});

describe("Loki", () => {
  const ready = { time: "2024-03-05T10:11:12.332041Z", origin: PICKER, body: "ready" };

  test("a query's values each have their own line", () => {
    expect(read(sample("loki-query.json")).entries).toMatchObject([
      { lines: [9, 9], level: "warning" },
      { lines: [10, 10], ...ready },
    ]);
  });

  test.each([
    ["a push", { streams: [{ stream: PICKER, values: [["1709633472332041999", "ready"]] }] }],
    ["logcli", { labels: PICKER, line: "ready", timestamp: "2024-03-05T11:11:12.332041+01:00" }],
  ])("%s is read", (_, value) => {
    expect(read(JSON.stringify(value)).entries).toMatchObject([ready]);
  });
});

test("a program's own JSON line is not taken for a record", () => {
  const { formats } = read(
    '{"level":"info","ts":"2024-03-05T10:11:12Z","msg":"synced","apiVersion":"v1","line":"7","items":[1]}',
  );
  expect([...formats.keys()]).toEqual(["json"]);
});

describe("Azure Monitor", () => {
  test("the portal's CSV gives the line its pod, and its time in UTC", () => {
    expect(read(sample("azure-analytics.csv")).entries).toMatchObject([
      { time: "2024-03-05T13:11:12.500000Z", level: "error", origin: { node: "wk-alder", ...PICKER } },
    ]);
  });

  test("a control plane's record is its line, alone or in an event hub's list", () => {
    const properties = { log: "E0305 10:11:12.000100 1 a.go:7] lease lost\n" };
    const record = { category: "kube-scheduler", resourceId: "/X", time: "2024-03-05T10:11:12Z", properties };
    for (const value of [record, { records: [record] }]) {
      expect(read(JSON.stringify(value)).entries).toMatchObject([
        { time: "2024-03-05T10:11:12Z", level: "error", component: "kube-scheduler", body: "lease lost" },
      ]);
    }
  });
});

test.each([",", ";", "\t"])("the CSV of CloudWatch's console is read with %j between its cells", (mark) => {
  expect(read(`timestamp${mark}message\n1709633472000${mark}"WARN full, dropping"`).entries).toMatchObject([
    { time: "2024-03-05T10:11:12Z", level: "warning", body: "full, dropping" },
  ]);
});

test("stern's JSON names the writer", () => {
  const line = { message: "up", nodeName: "wk-alder", namespace: "orchard", podName: "picker-0", containerName: "app" };
  expect(read(JSON.stringify(line)).entries).toMatchObject([{ origin: { node: "wk-alder", ...PICKER }, body: "up" }]);
});

test("a JSON line that was spread over several is one entry", () => {
  expect(read(sample("journald-pretty.json")).entries).toMatchObject([
    { lines: [1, 8], level: "error", component: "kubelet", origin: { node: "wk-alder" }, body: "no network" },
  ]);
  const line = { level: "warn", ts: "2024-03-05T10:11:12Z", msg: "slow" };
  expect(read(JSON.stringify(line, null, 2)).entries).toMatchObject([
    { lines: [1, 5], time: line.ts, level: "warning" },
  ]);
});

test("an audit record behind a console's time is one, even with its id scrubbed", () => {
  const line = '2024-03-05T10:11:12Z {"apiVersion":"audit.k8s.io/v1","verb":"list","requestURI":"/api"}';
  expect(read(line).entries).toMatchObject([{ component: "audit", body: '"list /api" verb="list"' }]);
});

test("JSON that a program printed stays part of its entry, though it has a time and a message", () => {
  const payload = JSON.stringify({ time: "2020-01-01T00:00:00Z", message: "hello" }, null, 2);
  const { entries } = read(`2024-03-05T10:11:12Z got:\n${payload}\n2024-03-05T10:11:13Z done`);
  expect(entries.map(({ lines }) => lines[0])).toEqual([1, 6]);
});
