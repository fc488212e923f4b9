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

it("finds the same in small files that are scanned together as in each by itself", async () => {
  const files = Object.fromEntries(
    SAMPLES.flatMap(({ path, text }) => [1, 2].map((copy) => [`${copy}/${path}`, text])),
  );
  files["1/secret.yaml"] = "apiVersion: v1\nkind: Secret\nmetadata:\n  name: db\ndata:\n  password: aHVzaA==\n";
  files["2/empty.log"] = "";
  for (let at = 0; at < 300; at++) files[`3/${at}.log`] = klog(at, 3).trimEnd();
  const { texts } = await expectSameWhenCut(files, 1);
  expect(texts.join("")).not.toContain("aHVzaA==");
});

it.each([1, 2])("reads a document that is larger than a range, with %i threads", async (threads) => {
  const note = "x".repeat(2 ** 16);
  const pod = (at) =>
    `- kind: Pod\n  metadata:\n    name: cart-${at}\n  spec: {hostname: ${note}}\n  status:\n    phase: Failed\n`;
  const pods = `apiVersion: v1\nitems:\n${Array.from({ length: 150 }, (_, at) => pod(at)).join("")}kind: List\n`;
  const { files } = await indexOf({ "a.yaml": pods, "b.yaml": pods.replaceAll("cart", "till") }, { threads });
  expect(files.map(({ receipt }) => [receipt.bytes, receipt.lines])).toEqual(Array(2).fill([pods.length, 903]));
  expect(files.map(({ receipt }) => receipt.entries)).toEqual([150, 150]);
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
