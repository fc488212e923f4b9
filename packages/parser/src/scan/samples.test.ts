import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { TimeForm } from "../model/time.ts";
import { SAMPLES } from "../testing/samples.ts";
import { parseFields } from "./decode.ts";
import { messageOf, type Reading, readText, show } from "./lines/testing/read-text.ts";

/** Every line is counted once, entries come in order, and a body lies where its entry says. */
function expectSound(text: string, reading: Reading): void {
  const lines = text.split("\n");
  if (lines.at(-1) === "") lines.pop();
  const covered = new Set<number>();
  let previousLine = 1;
  for (const entry of reading.entries) {
    const { line, lastLine, body, bodyStart, extra } = entry;
    expect(previousLine <= line && line <= lastLine && lastLine <= lines.length).toBe(true);
    previousLine = line;
    for (let each = line; each <= lastLine; each++) if (extra?.lines?.includes(each) ?? true) covered.add(each);
    if (bodyStart >= 0) expect(lines[line - 1]?.replace(/\r$/, "").slice(bodyStart)).toBe(body);
    expect(entry.timeForm === TimeForm.none || Number.isSafeInteger(entry.writtenUs)).toBe(true);
    messageOf(entry);
    parseFields(entry.syntax, body);
  }
  const entryLines = new Set(reading.entries.map((entry) => entry.line)).size;
  expect(reading).toMatchObject({
    lines: lines.length,
    entryLines,
    continuationLines: covered.size - entryLines,
    otherLines: lines.length - covered.size,
  });
}

describe.each(SAMPLES)("$path", ({ path, text }) => {
  const whole = readText(text, path);

  it("has entries, and accounts for every line", () => {
    expect(whole.entries).not.toEqual([]);
    expectSound(text, whole);
  });

  it("reads the same under a meaningless name", () => {
    expect(show(readText(text, "x"))).toEqual(show(whole));
  });

  it("reads the same with CRLF", () => {
    expect(readText(text.replaceAll("\n", "\r\n"), path)).toEqual(whole);
  });

  it("reads the same after a byte-order mark", () => {
    expect(show(readText(`\ufeff${text}`, path))).toEqual(show(whole));
  });

  it("reads the same with blank lines", () => {
    // Inside a document's value, such as a folded YAML string or a CSV cell, a blank line is content.
    const spaced = /\.(?:yaml|csv)$/.test(path) ? text : text.replaceAll("\n", "\n\n");
    expect(show(readText(`\n\n${spaced}\n\n`, path))).toEqual(show(whole));
  });

  it("keeps its entries under a title", () => {
    // In a log with no timestamps, nothing tells a title from a line of the log.
    const titled = show(readText(`What we collected on Tuesday\n\n${text}`, path));
    const isUntimed = whole.entries.every((entry) => entry.timeForm === TimeForm.none);
    expect(isUntimed ? titled.slice(-whole.entries.length) : titled).toEqual(show(whole));
  });
});

describe("a damaged sample", () => {
  const texts = fc.constantFrom(...SAMPLES.map((sample) => sample.text));
  const offsets = fc.nat(100_000);
  const junk = fc.oneof(
    fc.constantFrom("\n", "\r", '"', "\\", "{", "}", "[", "=<\n", "```", "\n> ", "\t", "\0", "\x1b[", "\u2028", "9"),
    fc.string({ unit: "binary", maxLength: 4 }),
  );

  it("loses no line when cut at either end", () => {
    const property = fc.property(texts, offsets, offsets, (text, from, to) => {
      const cut = text.slice(0, to % text.length).slice(from % 2 ? 0 : from % text.length);
      expectSound(cut, readText(cut));
    });
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  it("loses no line when mutated and joined to another", () => {
    const edits = fc.array(fc.tuple(offsets, fc.nat(6), junk), { minLength: 1, maxLength: 8 });
    const property = fc.property(texts, texts, edits, (first, second, changes) => {
      let text = first + second;
      for (const [offset, removed, added] of changes) {
        const at = offset % text.length;
        text = text.slice(0, at) + added + text.slice(at + removed);
      }
      expectSound(text, readText(text));
    });
    fc.assert(property, { seed: 2, numRuns: 600 });
  });
});
