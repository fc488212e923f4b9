import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { read } from "../testing/read.ts";

const TIME = "2024-03-05T10:11:12.500000Z";
const NANOS = "1709633472500000000";
const LINE = 'E0305 10:11:12.499000       1 rows.go:9] "Basket, full" row=4';
const POD = { namespace: "orchard", pod: "picker-0" };
const PICKER = { ...POD, container: "app", node: "wk-alder" };
const ENTRY = { time: TIME, level: "error", site: "rows.go:9", body: '"Basket, full" row=4' };

const FLUENT = { pod_name: "picker-0", namespace_name: "orchard", container_name: "app", host: "wk-alder" };
const ECS = { namespace: "orchard", pod: { name: "picker-0" }, container: { name: "app" }, node: { name: "wk-alder" } };
const VECTOR = { pod_name: "picker-0", pod_namespace: "orchard", container_name: "app", pod_node_name: "wk-alder" };
const OTEL = {
  "k8s.namespace.name": "orchard",
  "k8s.pod.name": "picker-0",
  "k8s.container.name": "app",
  "k8s.node.name": "wk-alder",
};
const TAGS = ["kube_namespace:orchard", "pod_name:picker-0", "kube_container_name:app"];

const hit = (_source) => ({ _index: "logs", _id: "1", _source });
const answer = (hits, more = {}) => ({ took: 2, ...more, hits: { total: { value: 1 }, hits, ...more.hits } });
const pairs = (values) => Object.entries(values).map(([key, stringValue]) => ({ key, value: { stringValue } }));
const otlp = (...logRecords) => ({
  resourceLogs: [{ resource: { attributes: pairs(OTEL) }, scopeLogs: [{ logRecords }] }],
});
const asSaved = (text) => `\ufeffWhat we exported\n\n${text}\n\n`.replaceAll("\n", "\r\n");

describe.each([
  ["Fluent Bit", { time: TIME, log: LINE, kubernetes: FLUENT }],
  ["Filebeat", { "@timestamp": TIME, message: LINE, log: { offset: 7 }, kubernetes: ECS }],
  ["Vector", { timestamp: TIME, message: LINE, kubernetes: VECTOR }],
  ["OpenTelemetry", { "@timestamp": TIME, body: LINE, resource: OTEL }],
  ["OpenTelemetry", otlp({ timeUnixNano: "0", observedTimeUnixNano: NANOS, body: { stringValue: LINE } })],
  ["Elasticsearch", answer([hit({ "@timestamp": TIME, log: LINE, kubernetes: FLUENT })])],
  ["Elasticsearch", hit({ "@timestamp": TIME, message: LINE, kubernetes: ECS })],
  ["Elasticsearch", hit({ "@timestamp": TIME, body: { text: LINE }, resource: { attributes: OTEL } })],
  ["Splunk", { preview: false, result: { _raw: LINE, _time: "2024-03-05 10:11:12.500 UTC", ...OTEL } }],
  ["Splunk", { results: [{ _raw: LINE, _time: TIME, host: "wk-alder", ...POD, container_name: "app" }] }],
  [
    "Datadog",
    { data: [{ type: "log", attributes: { timestamp: TIME, message: LINE, host: "wk-alder", tags: TAGS } }] },
  ],
  ["Loki", [{ line: LINE, timestamp: NANOS, fields: { ...POD, container: "app", node_name: "wk-alder" } }]],
])("a record of %s as JSON", (name, value) => {
  test.each([0, 2])("gives its line, time and writer, indented by %i", (indent) => {
    const text = JSON.stringify(value, null, indent);
    for (const { entries, formats, notices } of [read(text), read(asSaved(text))]) {
      expect(entries).toMatchObject([{ ...ENTRY, origin: PICKER }]);
      expect([...formats.keys(), ...notices]).toEqual([`${name} (JSON)`]);
    }
  });
});

describe.each([
  ["Grafana", { Date: TIME, Time: 1709633472500, Line: LINE, tsNs: NANOS, ...POD }, POD],
  [
    "Kibana",
    {
      "@timestamp": "Mar 5, 2024 @ 10:11:12.500",
      "kubernetes.namespace": "orchard",
      "kubernetes.pod.name": "picker-0",
      "kubernetes.node.name": "-",
      message: LINE,
      "message.keyword": "-",
    },
    POD,
  ],
  [
    "Datadog",
    { Date: TIME, Host: '"wk-alder"', Service: '"picker"', Content: LINE },
    { node: "wk-alder", component: "picker" },
  ],
  ["Splunk", { _raw: LINE, _time: TIME, host: "wk-alder" }, { node: "wk-alder" }],
  ["Insights", { "@timestamp": "2024-03-05 10:11:12.500", log: LINE, stream: "stderr" }, {}],
  [
    "Azure",
    { "TimeGenerated [Local Time]": "3/5/2024, 10:11:12.500 AM", PodName: "picker-0", LogMessage: LINE },
    { pod: "picker-0" },
  ],
  [
    "Google",
    { insertId: "k1", "resource.labels.pod_name": "picker-0", textPayload: LINE, timestamp: TIME },
    { pod: "picker-0" },
  ],
  [
    "a spreadsheet",
    { Date: "2024-03-05", Time: "10:11:12.500", "Pod Name": "picker-0", Message: LINE },
    { pod: "picker-0" },
  ],
])("the CSV of %s", (_, row, origin) => {
  test.each([
    ["as it is", (title) => title],
    ["in capitals", (title) => title.toUpperCase()],
    ["in lower case", (title) => title.toLowerCase()],
    ["with spaces", (title) => ` ${title.replace(/([a-z])([A-Z])/g, "$1 $2")} `],
  ])("is read with its header %s", (_, respell) => {
    const text = Papa.unparse([Object.keys(row).map(respell), [], Object.values(row)], { newline: "\n" });
    for (const { entries } of [read(text), read(asSaved(text))]) {
      expect(entries).toMatchObject([ENTRY]);
      expect(entries[0].origin).toEqual(origin);
    }
  });
});

test("columns with no line among them are the entry's fields", () => {
  const row = { "@timestamp": "2024-03-05 10:11:12.500", path: "/rows", status: "503" };
  for (const text of [Papa.unparse([row]), JSON.stringify([row], null, 2)]) {
    expect(read(text).entries).toMatchObject([{ time: TIME, body: '{"path":"/rows","status":"503"}' }]);
  }
});

test("a space after each separator is no part of a cell", () => {
  expect(read(`Time, Pod, Message\n${TIME}, picker-0, "up, and ready"`).entries).toMatchObject([
    { origin: { pod: "picker-0" }, body: "up, and ready" },
  ]);
});

test("a date that may have the day or the month first is not guessed", () => {
  const { entries, notices } = read("timestamp,message\n05/03/2024 10:11,up");
  expect(entries).toMatchObject([{ time: null, body: "up" }]);
  expect(notices).toEqual([{ line: 2, text: expect.stringContaining("ISO 8601") }]);
});

test("a sentence that lists such words is no header", () => {
  const { formats } = read("time, message\n2024-03-05T10:11:12Z picked, weighed");
  expect([...formats.keys()].join()).not.toContain("CSV");
});

test.each([
  [{ timed_out: true }, "timed out"],
  [{ _shards: { failed: 1 } }, "some shards"],
  [{ hits: { total: { value: 10_000, relation: "gte" } } }, "1 of the at least 10000"],
])("a search that is incomplete says so", (more, words) => {
  const { notices } = read(JSON.stringify(answer([hit({ "@timestamp": TIME, message: "up" })], more)));
  expect(notices).toEqual([{ line: 1, text: expect.stringContaining(words) }]);
});

test.each([
  [{ status: "timeout" }, "timed out"],
  [{ status: "done", warnings: [{ code: "unknown_index" }] }, "warned"],
  [{ status: "done", page: { after: "c1" } }, "one page"],
])("an answer of Datadog's that is incomplete says so", (meta, words) => {
  const data = [{ type: "log", attributes: { timestamp: TIME, message: "up" } }];
  expect(read(JSON.stringify({ data, meta })).notices).toEqual([{ line: 1, text: expect.stringContaining(words) }]);
});

test("each of OTLP's records has its own lines, its severity, and its body's fields", () => {
  const body = { kvlistValue: { values: pairs({ msg: "slow" }) } };
  const records = [{ timeUnixNano: NANOS, severityNumber: 14, body }, { body: { stringValue: "up" } }];
  const [first, second] = read(JSON.stringify(otlp(...records), null, 2)).entries;
  expect([first, second]).toMatchObject([{ level: "warning", body: '{"msg":"slow"}' }, { level: "info" }]);
  expect(second.lines[0]).toBe(first.lines[1] + 1);
});

test.each([
  ["SEVERITY_NUMBER_ERROR", undefined, "error"],
  ["SEVERITY_NUMBER_WARN3", "Notice", "warning"],
  ["SEVERITY_NUMBER_UNSPECIFIED", "ERROR", "error"],
])("OTLP's severity %s with the text %s is the level %s", (severityNumber, severityText, level) => {
  const record = { timeUnixNano: NANOS, severityNumber, severityText, body: { stringValue: "up" } };
  expect(read(JSON.stringify(otlp(record))).entries).toMatchObject([{ level }]);
});

describe("Azure's tables", () => {
  const asCsv = ({ TimeGenerated: _, ...row }) =>
    Papa.unparse([{ "TimeGenerated [UTC]": "3/5/2024, 10:11:12.500 AM", ...row }]);
  test.each([
    [
      { KubeEventType: "Warning", ObjectKind: "Pod", Namespace: "orchard", Name: "picker-0", Reason: "BackOff" },
      { level: "warning", body: '"BackOff" kind="Pod" object="orchard/picker-0"' },
    ],
    [
      {
        AuditId: "a1",
        Verb: "delete",
        User: '{"username":"kim"}',
        ObjectRef: '{"resource":"nodes","name":"wk-alder"}',
      },
      { body: expect.stringMatching(/^"delete nodes wk-alder" user="kim"/) },
    ],
  ])("give Events and audit records", (columns, entry) => {
    const row = { TimeGenerated: TIME, ...columns };
    for (const text of [JSON.stringify([row], null, 2), asCsv(row)]) {
      expect(read(text).entries).toMatchObject([{ time: TIME, ...entry }]);
    }
  });
});

test("Fluentd's file gives each line its time and writer, and joins a stack trace", () => {
  const line = (log) => `2024-03-05T10:11:12+00:00\tkube.orchard\t${JSON.stringify({ log, kubernetes: FLUENT })}\n`;
  expect(read(line("ERROR jammed\n") + line("\tat rows.Pick(Rows.java:9)\n")).entries).toMatchObject([
    { lines: [1, 2], time: "2024-03-05T10:11:12Z", level: "error", origin: PICKER },
  ]);
});

test("stern's short time is the line's", () => {
  expect(read("picker-0 app 03-05 10:11:12 up").entries).toMatchObject([
    { time: expect.stringContaining("T10:11:12"), origin: { pod: "picker-0" }, body: "up" },
  ]);
});
