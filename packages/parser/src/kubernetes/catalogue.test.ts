import { describe, expect, it } from "vitest";
import { canChange } from "../resolve/states/transitions.ts";
import { listAt } from "../scan/lists.ts";
import { analyse } from "../testing/analyse.ts";
import { isCallWording } from "./calls/wordings.ts";
import { BUILT_IN, extend } from "./catalogue.ts";
import { renderCatalogue } from "./testing/failures-page.ts";
import { error } from "./wordings/examples.ts";
import type { Wording } from "./wordings/wording.ts";

const { kinds, noise, wordings } = BUILT_IN;
const results = new Map<string, ReturnType<typeof analyse>>();

function read(example: string) {
  if (!results.has(example)) results.set(example, analyse({ "example.log": `${example}\n` }));
  return results.get(example)!;
}

/** The wordings that match each message of the example. */
function matchesIn(example: string): Wording[][] {
  const { table, signals, signalLists } = read(example);
  expect(table.count, example).toBeGreaterThan(0);
  return Array.from({ length: table.count }, (_, entry) =>
    Array.from(listAt(signalLists, entry), (signal) => signals[signal]!.wording),
  );
}

const idsIn = (example: string) => matchesIn(example).flatMap((each) => each.map(({ id }) => id));

it.each(wordings)("$id matches its examples only, and gives its states", (wording) => {
  const { id, examples, counterExamples = [], states = [], milestone } = wording;
  expect(examples).not.toEqual([]);
  for (const example of examples) expect(idsIn(example), example).toContain(id);
  for (const example of counterExamples) expect(idsIn(example), example).not.toContain(id);
  const given = examples.flatMap((example) => read(example).states.map(({ state }) => state));
  const atOnce = states.filter((each) => each.state !== "unknown" && !each.times && canChange(each, "unknown"));
  expect(given).toEqual(expect.arrayContaining(atOnce.map(({ state }) => state)));
  if (milestone)
    for (const example of examples) expect(read(example).milestones).toMatchObject([{ kind: milestone.kind }]);
});

it("has one wording for each message, and a second only for an error that the message quotes", () => {
  const kindsOf = (wording: Wording) => kinds.filter(({ signs }) => signs.includes(wording));
  const quotes = (outer: Wording, inner: Wording) =>
    kindsOf(outer).some(({ wraps = [], causedBy = [] }) =>
      kindsOf(inner).some(({ slug }) => [...wraps, ...causedBy].includes(slug)),
    );
  const pairs = new Set<string>();
  for (const example of wordings.flatMap(({ examples }) => examples)) {
    // Noise overrides the other wordings. Those of calls are parts of an error, which any message may quote.
    const messages = matchesIn(example).map((each) => each.filter((one) => one.match && !isCallWording(one)));
    for (const matched of messages.filter((each) => each.filter((one) => noise.includes(one)).length !== 1)) {
      for (const [at, a] of matched.entries()) {
        for (const b of matched.slice(at + 1)) if (!quotes(a, b) && !quotes(b, a)) pairs.add(`${a.id} and ${b.id}`);
      }
    }
  }
  expect([...pairs]).toEqual([]);
});

describe.each(kinds)("kind $slug", (kind) => {
  it("is reported or set aside for each example of a sign, in whole words and with read-only commands", () => {
    for (const example of kind.signs.flatMap((sign) => sign.examples)) {
      const { findings, setAside } = read(example);
      const shown = [...findings.map((finding) => finding.kind), ...setAside.map(({ title }) => title)];
      expect(shown.includes(kind.slug) || shown.includes(kind.name), `${example} gave ${shown}`).toBe(true);
      const commands = findings.flatMap(({ nextSteps }) => nextSteps.map(({ command }) => command)).join("\n");
      expect(findings.map(({ title }) => title) + commands).not.toMatch(/undefined|NaN|Infinity|\$1| {2}|\(\)/);
      expect(commands).not.toMatch(/\b(?:rm|delete|umount|apply|patch|edit|drain|restart|kill|defrag)\b|>/);
    }
  });

  it("names only kinds that exist", () => {
    const named = [...(kind.causedBy ?? []), ...(kind.wraps ?? [])];
    expect(kinds.map(({ slug }) => slug)).toEqual(expect.arrayContaining(named));
  });
});

it.each(noise)("sets $id aside, and raises nothing for it", ({ id, reason, examples }) => {
  for (const example of examples) expect(read(example)).toMatchObject({ findings: [], setAside: [{ id, reason }] });
});

it("gives every wording and kind an id of its own", () => {
  for (const ids of [wordings.map(({ id }) => id), kinds.map(({ slug }) => slug)])
    expect(ids).toEqual([...new Set(ids)]);
});

it("runs kinds and noise that are added to it", () => {
  const sign = { id: "jam", caption: "The hopper jams", cues: ["jammed"], match: /(?<part>\w+) jammed/, examples: [] };
  const drill = { ...sign, id: "drill", cues: ["drill"], match: /drill/, reason: "It is a drill." };
  const jam = {
    ...kinds[0],
    slug: "jam",
    subject: ["writer"],
    signs: [sign],
    title: ({ values }) => `${values.part}!`,
  };
  const text = `${error("hopper jammed")}\n${error("drill: chute jammed")}\n`;
  expect(analyse({ "a.log": text }).findings).toMatchObject([{ kind: "unrecognised" }]);
  expect(analyse({ "a.log": text }, { catalogue: extend(BUILT_IN, [jam], [drill]) })).toMatchObject({
    findings: [{ kind: "jam", title: "hopper!" }],
    setAside: [{ id: "drill" }],
  });
});

it("has no digit in a cue, since shapes mask them", () => {
  expect(wordings.flatMap(({ cues = [] }) => cues).filter((cue) => /\d/.test(cue))).toEqual([]);
});

it("keeps docs/failures.md in step", async () => {
  await expect(renderCatalogue()).toMatchFileSnapshot("../../../../docs/failures.md");
});
