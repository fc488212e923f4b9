import { describe, expect, it } from "vitest";
import { listAt } from "../../scan/lists.ts";
import { signalsOf } from "../../scan/signals.ts";
import { analyse } from "../../testing/analyse.ts";
import { STATE_RULES } from "../states/index.ts";
import { FAILURE_KINDS, FAILURE_RULES } from "./index.ts";
import { NOISE_RULES } from "./noise.ts";

function rulesMatching(text: string) {
  const { table } = analyse({ "example.log": `${text}\n` });
  const signals = signalsOf(table, FAILURE_RULES);
  const entries = Array.from({ length: table.count }, (_, entry) => entry);
  expect(entries, text).not.toEqual([]);
  return entries.flatMap((entry) => [...listAt(table.signalLists, entry)].map((signal) => signals[signal]?.rule.id));
}

describe.each(FAILURE_RULES)("rule $id", (rule) => {
  it("matches its examples and none of its counter-examples", () => {
    expect(rule.examples).not.toEqual([]);
    for (const example of rule.examples) expect(rulesMatching(example), example).toContain(rule.id);
    for (const example of rule.counterExamples) expect(rulesMatching(example), example).not.toContain(rule.id);
  });
});

describe.each(FAILURE_KINDS)("kind $slug", (kind) => {
  it("is reported or set aside for each example of a sign, in whole words", () => {
    for (const example of kind.signs.flatMap((sign) => sign.examples)) {
      const { findings, setAside } = analyse({ "example.log": `${example}\n` });
      const told = [...findings.map((finding) => finding.kind), ...setAside.map(({ title }) => title)];
      expect(told.includes(kind.slug) || told.includes(kind.name), `${example} gave ${told}`).toBe(true);
      const words = findings.flatMap(({ title, nextSteps }) => [title, ...nextSteps.map(({ command }) => command)]);
      expect(words.join("\n")).not.toMatch(/undefined|NaN|Infinity|\$1| {2}|\(\)/);
    }
  });

  it("names only kinds that exist", () => {
    const slugs = FAILURE_KINDS.map(({ slug }) => slug);
    expect(slugs).toEqual(expect.arrayContaining([...(kind.causedBy ?? []), ...(kind.yieldsTo ?? [])]));
  });
});

it.each(NOISE_RULES)("sets $id aside, and raises nothing for it", (rule) => {
  for (const example of rule.examples) {
    const { findings, setAside } = analyse({ "example.log": `${example}\n` });
    expect({ findings, setAside }).toMatchObject({ findings: [], setAside: [{ id: rule.id, reason: rule.reason }] });
  }
});

it("gives every rule and kind an id of its own", () => {
  for (const ids of [[...FAILURE_RULES, ...STATE_RULES].map(({ id }) => id), FAILURE_KINDS.map(({ slug }) => slug)]) {
    expect(ids).toEqual([...new Set(ids)]);
  }
});

it("has no digit in a cue, since shapes mask them", () => {
  expect(FAILURE_RULES.flatMap(({ cues }) => cues).filter((cue) => /\d/.test(cue))).toEqual([]);
});

it("suggests no command that changes anything", () => {
  const examples = FAILURE_KINDS.flatMap(({ signs }) => signs.flatMap((sign) => sign.examples));
  const findings = examples.flatMap((example) => analyse({ "example.log": `${example}\n` }).findings);
  const commands = findings.flatMap(({ nextSteps }) => nextSteps.map(({ command }) => command));
  expect(commands.length).toBeGreaterThan(100);
  expect(commands.join("\n")).not.toMatch(/\b(?:rm|delete|umount|apply|patch|edit|drain|restart|kill|defrag)\b|>/);
});
