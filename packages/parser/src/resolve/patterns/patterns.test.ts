import fc from "fast-check";
import { expect, test } from "vitest";
import { minePatterns } from "./index.ts";

const plain = (text) => ({ level: 1, site: "", syntax: "plain", text });
const at = (site, text) => ({ level: 1, site, syntax: "klog", text });
const templates = (shapes) =>
  minePatterns(shapes)
    .patterns.map(({ template }) => template)
    .sort();

test.each([
  ["Wrote /var/lib/shop/state to disk", "Wrote <*> to disk"],
  ["Dialled https://shop.example.com/cart?id=<*> from <*>:<*>", "Dialled <*> from <*>"],
  ['Pulling image "redis" for user=ada, cached: true', 'Pulling image "<*>" for user=<*>, cached: <*>'],
  ["Booted on Tue Mar <*> <*>:<*>:<*> UTC <*> after <*> ms", "Booted on <*> after <*>"],
  ["Status is {Ready {a b} Pending} now", "Status is {<*>} now"],
  ["Caught java.io.IOException\n\tat shop.Cart.add", "Caught java.io.IOException"],
])("what is variable by its form is masked: %s", (text, template) => {
  expect(templates([plain(text)])).toEqual([template]);
});

test("a word that takes several values is masked, and outcomes stay apart", () => {
  const users = ["ada", "grace", "edsger"].map((name) => plain(`Basket saved for ${name} today`));
  const outcomes = ["started", "failed", "finished"].map((word) => plain(`Nightly backup ${word}`));
  expect(templates([...users, ...outcomes])).toEqual([
    "Basket saved for <*> today",
    "Nightly backup failed",
    "Nightly backup finished",
    "Nightly backup started",
  ]);
});

test("a call site joins messages of any length", () => {
  const shapes = ["disk is full", "gone"].map((why) => at("sync.go:41", `Could not sync the claim: ${why}`));
  expect(minePatterns(shapes).patterns).toMatchObject([
    { template: "Could not sync the claim: <*>", site: "sync.go:41" },
  ]);
});

test("a structured message is its text and the keys that it always has", () => {
  const shapes = [
    at("prober.go:107", '"Probe failed" pod="shop/cart" output="got "no" from a=b" attempt=<*>'),
    at("prober.go:107", '"Probe failed" pod="shop/till" attempt=<*>'),
  ];
  expect(templates(shapes)).toEqual(['"Probe failed" pod=<*> attempt=<*>']);
});

test("a site that passes on what others say is split, and Events by their reason", () => {
  const event = (reason) => at("event.go:389", `"Event occurred" object="shop/cart" reason="${reason}" message="x"`);
  const relayed = ["Listening for peers", "Cache is warm now"].map((text) => at("log.go:245", text));
  expect(templates([event("Pulled"), event("Killing"), ...relayed])).toHaveLength(4);
});

test("neither the order of the shapes nor their repeats change a pattern", () => {
  const word = fc.constantFrom("sync", "pod", "ada", "bo", "cy", "<*>", "a=b", '"x"', "to:", "{", "/a/b");
  const text = fc.array(word, { maxLength: 6 }).map((words) => words.join(" "));
  const shape = fc.tuple(fc.constantFrom("", "a.go:1", "b.go:2"), text).map(([site, words]) => at(site, words));
  const patternsOf = (shapes) => {
    const { patterns, patternOfShape } = minePatterns(shapes);
    expect(new Set(patterns.map(({ id }) => id)).size).toBe(patterns.length);
    return Array.from(patternOfShape, (pattern) => patterns[pattern]);
  };
  const property = fc.property(fc.array(shape, { maxLength: 150, size: "max" }), (shapes) => {
    expect(
      patternsOf([...shapes, ...shapes].reverse())
        .slice(shapes.length)
        .reverse(),
    ).toEqual(patternsOf(shapes));
  });
  fc.assert(property, { seed: 5, numRuns: 40 });
});
