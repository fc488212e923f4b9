import { expect, test } from "vitest";
import { read, sample } from "../testing/read.ts";

const KUBELET = { SYSLOG_IDENTIFIER: "kubelet", _PID: "77", PRIORITY: "6" };
const PRUNER = { SYSLOG_IDENTIFIER: "pruner", _PID: "90", PRIORITY: "3" };
const recordsOf = (...fields) =>
  fields.map((own, at) => ({
    __CURSOR: `s=${"5".repeat(32)};i=${at}`,
    __REALTIME_TIMESTAMP: String(1709633472000100 + at * 100),
    _BOOT_ID: (at < 4 ? "a" : "b").repeat(32),
    _HOSTNAME: "wk-alder",
    ...own,
  }));
const RECORDS = recordsOf(
  { MESSAGE: 'E0305 10:11:12.000100      77 prober.go:7] "Probe failed" pod="orchard/picker-0" output=<', ...KUBELET },
  { ...KUBELET, MESSAGE: "\tno answer" },
  { ...KUBELET, MESSAGE: " >" },
  { MESSAGE: "shears\ndull", ...PRUNER },
  { ...PRUNER, MESSAGE: "blade\nbent" },
);

/** A value with a line end follows its length, as 64 bits in little-endian order. */
function exportField([key, value]) {
  if (!value.includes("\n")) return `${key}=${value}\n`;
  const length = Buffer.alloc(8);
  length.writeUInt32LE(Buffer.byteLength(value));
  return `${key}\n${length}${value}\n`;
}

const asExport = (records) => records.map((record) => `${Object.entries(record).map(exportField).join("")}\n`).join("");
const asJson = (records, before = "", after = "\n", indent = "") =>
  records.map((record) => before + JSON.stringify(record, null, indent) + after).join("");
const entriesOf = (text) => read(text).entries.map(({ lines: _, ...entry }) => entry);

test.each([
  ["export", asExport(RECORDS)],
  ["verbose", sample("journald-verbose.log")],
  ["json-seq", asJson(RECORDS, "\x1e")],
  ["json-sse", asJson(RECORDS, "data: ", "\n\n")],
  ["json-pretty", asJson(RECORDS, "", "\n", "\t")],
])("-o %s reads as -o json does, however it was saved", (_, text) => {
  const expected = entriesOf(asJson(RECORDS));
  expect(expected).toMatchObject([
    { component: "kubelet", body: expect.stringContaining("no answer") },
    { level: "error", body: "shears\ndull" },
    { afterBoot: true },
  ]);
  expect(entriesOf(text)).toEqual(expected);
  expect(entriesOf(`\ufeffFrom the node\n\n${text}\n`.replaceAll("\n", "\r\n"))).toEqual(expected);
});

test.each([10, 13, 27, 62, 96, 200, 256, 266, 10_000])(
  "an exported message of %i bytes loses its length only",
  (bytes) => {
    const MESSAGE = `${"x".repeat(bytes - 6)}\nA=b c`;
    expect(read(asExport(recordsOf({ MESSAGE, ...PRUNER }))).entries).toMatchObject([
      { body: MESSAGE, component: "pruner" },
    ]);
  },
);

test("the spaces that a terminal leaves at the ends of lines are no part of a field", () => {
  const text = sample("journald-verbose.log");
  expect(entriesOf(text.replaceAll("\n", "  \n"))).toEqual(entriesOf(text));
});

test("an entry points at the lines of all its records", () => {
  expect(read(sample("journald-verbose.log")).entries.map(({ lines }) => lines)).toEqual([
    [1, 21],
    [22, 29],
    [31, 38],
  ]);
});
