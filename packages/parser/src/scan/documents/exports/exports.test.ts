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
      '"delete pods orchard/picker-0" code=403 pod="orchard/picker-0"',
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
