import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { scanTexts } from "../../testing/scan-texts.ts";
import { listAt } from "../lists.ts";
import { eachToken } from "../tokens.ts";

const klog = (message: string, header = "I0312 02:00:01.000001    1187 kubelet.go:12]") => `${header} ${message}\n`;
const shapesOf = (text: string) => scanTexts({ "a.log": text }).table.shapes.map((shape) => shape.text);

describe("shapes", () => {
  it("are shared by entries that differ only in tokens with a digit", () => {
    const text = klog("Dialled 10.0.0.1:443 for web-0") + klog("Dialled 10.0.3.17:8443 for db-12");
    expect(shapesOf(text)).toEqual(["Dialled <*>:<*> for <*>"]);
  });

  it("mask a generated name that happens to have no digit", () => {
    expect(shapesOf(klog("Synced agent-xqzwt, agent-7k2pd and agent-proxy"))).toEqual([
      "Synced <*>, <*> and agent-proxy",
    ]);
  });

  it("stop growing at a limit, and the file says so", () => {
    const text = ["one", "two", "three", "four", "one"].map((word) => klog(word)).join("");
    const { table, messageOf } = scanTexts({ "a.log": text }, { maxShapes: 2 });
    expect(Array.from(table.shape, (shape) => table.shapes[shape]?.text)).toEqual(["one", "two", "<*>", "<*>", "one"]);
    expect(messageOf(3)).toBe("four");
    expect(table.files[0]?.notices).toEqual([{ line: null, text: expect.stringContaining("too varied") }]);
  });

  it("are said to be too varied only in the files that have such messages", () => {
    const { table } = scanTexts(
      { "a.log": klog("one") + klog("two"), "b.log": klog("one"), "c.log": klog("two") },
      { maxShapes: 1 },
    );
    expect(table.files.map(({ notices }) => notices.length)).toEqual([1, 0, 1]);
  });

  it("differ by level and by call site", () => {
    const others = ["E0312 02:00:01.000001    1187 kubelet.go:12]", "I0312 02:00:01.000001    1187 kubelet.go:13]"];
    expect(shapesOf(klog("Synced") + others.map((header) => klog("Synced", header)).join(""))).toHaveLength(3);
  });

  it("keep an escape apart from the token after it", () => {
    const text = klog(String.raw`"Ran" out="a\n1"`) + klog(String.raw`"Ran" out="a\t1"`);
    expect(shapesOf(text)).toEqual(['"Ran" out="a\n<*>"', '"Ran" out="a\t<*>"']);
  });
});

describe("tokens", () => {
  it("are those that could be names, also for a body that repeats", () => {
    const line = klog("Took 250 for web-0 on rack4.lan at 10.0.0.1");
    const { table } = scanTexts({ "a.log": line, "b.log": klog("Moved db-1") + line + line });
    const tokens = [...eachToken(table)];
    const of = (entry: number) => Array.from(listAt(table.tokenLists, entry), (position) => tokens[position]);
    expect([0, 1, 2, 3].map(of)).toEqual([["web-0", "rack4.lan"], ["db-1"], of(0), of(0)]);
    expect(table.tokenCount).toBe(tokens.length);
  });
});

it("gives the same table with and without the shape cache", () => {
  const piece = fc.constantFrom(
    ...['"Probe failed"', ' pod="shop/web-0"', ' pod="shop/db-1"', ' probeType="Liveness"', ' node="rack4"', " "],
    ...["7", "x", "é", "\\", "\\n", "\\u003c", "\\u0041", '\\"', "-", ".", ":", "exitCode=137", "exitCode=0"],
  );
  const lines = fc.array(fc.array(piece, { maxLength: 5 }), { maxLength: 60, size: "max" });
  fc.assert(
    fc.property(lines, (messages) => {
      const texts = { "a.log": messages.map((pieces) => klog(pieces.join(""))).join("") };
      const [cached, uncached] = [1000, 1].map((capacity) => scanTexts(texts, { capacity }).table);
      expect(uncached).toEqual(cached);
    }),
    { seed: 7, numRuns: 150 },
  );
});
