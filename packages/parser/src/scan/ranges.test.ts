import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { readText } from "./lines/testing/read-text.ts";
import { findCut } from "./ranges.ts";
import { readLines } from "./reader.ts";
import type { RawEntry } from "./types.ts";

const sample = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const LOGS = [
  "envelopes/samples/journald-short.log",
  "envelopes/samples/docker-split.log",
  "formats/samples/klog-1.30-blocks.log",
  "formats/samples/klog-1.18-classic.log",
  "formats/samples/stack-traces.log",
].map((path) => sample(path).repeat(80));
// A busy container, whose records and traces all come within a millisecond.
LOGS.push(
  [
    "2026-03-12 09:00:00.000 ERROR 1 --- [main] basket.Store : Not saved",
    "java.io.IOException: shut",
    "\tat basket.Store.save(Store.java:41)",
  ]
    .map((line) => `2026-03-12T09:00:00.000000001Z stdout F ${line}\n`)
    .join("")
    .repeat(200),
);

function readRange(text: string, linesBefore: number): unknown[] {
  const entries: RawEntry[] = [];
  const reader = readLines({ fileName: "input", linesBefore, atEnd: linesBefore > 0 }, text, (entry) =>
    entries.push(entry),
  );
  reader.end();
  return entries.map((entry) => placed(entry, linesBefore));
}

function placed({ line, lastLine, extra, ...rest }: RawEntry, linesBefore: number): unknown {
  return { ...rest, line: line + linesBefore, lastLine: lastLine + linesBefore, afterBoot: extra?.afterBoot };
}

it("cuts where two readers give the entries of one", () => {
  const property = fc.property(fc.constantFrom(...LOGS), fc.nat(2000), (text, from) => {
    const windowAt = text.indexOf("\n", from) + 1;
    const offset = findCut(Buffer.from(text.slice(windowAt)));
    expect(offset).toBeGreaterThan(0);
    const head = text.slice(0, windowAt + offset);
    const ranges = [...readRange(head, 0), ...readRange(text.slice(head.length), head.split("\n").length - 1)];
    expect(ranges).toEqual(readText(text).entries.map((entry) => placed(entry, 0)));
  });
  fc.assert(property, { seed: 3, numRuns: 40 });
});

it("gives the offset in bytes", () => {
  const line = "déc. 05 10:11:12 quince-2 kubelet[7]: I1205 10:11:12.000000 7 a.go:1] up\n";
  expect(findCut(Buffer.from(line.repeat(200))) % Buffer.byteLength(line)).toBe(0);
});

it("finds no cut inside one entry", () => {
  expect(findCut(Buffer.from("\tat basket.Store.save(Store.java:41)\n".repeat(500)))).toBe(-1);
  const usage = (second: number) => `Mar 05 10:11:1${second} quince-2 proxy[7]: ${" ".repeat(12)}Gate=true\n`;
  expect(findCut(Buffer.from(usage(1).repeat(80) + usage(2).repeat(80)))).toBe(-1);
});
