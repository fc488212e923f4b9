import { SAMPLES } from "@klogline/parser/testing/samples";
import { describe, expect, it } from "vitest";
import { indexOf } from "../../testing/index-of.ts";

const two = (value: number) => String(value).padStart(2, "0");
const clock = (second: number) =>
  `${two(10 + Math.floor(second / 3600))}:${two(Math.floor(second / 60) % 60)}:${two(second % 60)}`;
const klog = (from: number, count: number, before = "") =>
  Array.from({ length: count }, (_, at) => `${before}I0305 ${clock(from + at)}.000001 7 till.go:9] Sold\n`).join("");

/** All that an import found. */
async function resultOf(files, job) {
  const index = await indexOf(files, job);
  const entries = Array.from({ length: index.columns.count }, (_, entry) => index.bodyOf(entry));
  const { columns, streams, extras, summary, resources, patterns, clusters, findings } = index;
  const texts = index.files.map(({ receipt }) => [...index.textOf(receipt.id)].join(""));
  return {
    ...{ files: index.files, columns, streams, extras, summary, resources, patterns, clusters, findings },
    entries,
    texts,
  };
}

async function expectSameWhenCut(files, rangeBytes = 700) {
  const whole = await resultOf(files, { rangeBytes: 2 ** 30 });
  expect(await resultOf(files, { rangeBytes })).toEqual(whole);
  return whole;
}

describe("where a file is cut changes nothing", () => {
  // A cut needs a hundred log lines around it, so each sample is repeated, and also stands between such lines.
  it.each(SAMPLES)("in $path", async ({ path, text }) => {
    const lines = `${text.trimEnd()}\n`;
    const repeated = lines.repeat(Math.ceil(250 / lines.split("\n").length));
    await expectSameWhenCut({ [path]: repeated, "between.log": klog(0, 180) + lines + klog(180, 250) + lines });
  });

  it("inside a document that quotes a log", async () => {
    const quoted = klog(0, 400, "    ");
    const secret = `apiVersion: v1\nkind: Secret\nmetadata:\n  name: audit\nstringData:\n  log: |\n${quoted}  key: hush-hush\n`;
    const event = `apiVersion: v1\nkind: Event\nmetadata:\n  name: till.1\nreason: Failed\nmessage: |\n${quoted}type: Warning\n`;
    const { texts } = await expectSameWhenCut({ "a.yaml": secret, "b.yaml": event + klog(0, 300) });
    expect(texts[0]).not.toContain("hush-hush");
  });

  it("in the evidence for a year and a zone", async () => {
    const dated = (at) => `I0305 ${clock(at * 9)}.000001 7 till.go:9] Until 2024-03-05 ${clock(at * 9)} +0100 CET\n`;
    await expectSameWhenCut({ "a.log": Array.from({ length: 1500 }, (_, at) => dated(at)).join("") });
  });
});

it("keeps all that follows a prompt on its pod, with workers scanning ahead", async () => {
  const wide = klog(1000, 30_000).replaceAll("Sold", "Sold ".repeat(110));
  const text = `${klog(0, 1000)}$ kubectl logs -n shop cart-0\n${wide}`;
  expect(text.length).toBeGreaterThan(2 ** 24);
  const { files } = await indexOf({ "paste.log": text }, { threads: 2 });
  expect(files[0].receipt.streams.map(({ section, entries }) => [section, entries])).toEqual([
    [expect.stringContaining("cart-0"), 30_000],
    ["", 1000],
  ]);
});
