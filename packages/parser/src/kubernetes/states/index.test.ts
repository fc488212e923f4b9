import { describe, expect, it } from "vitest";
import { canChange } from "../../resolve/states/transitions.ts";
import { signalsOf } from "../../scan/signals.ts";
import { analyse } from "../../testing/analyse.ts";
import { STATE_RULES } from "./index.ts";

describe.each(STATE_RULES)("$id", (rule) => {
  const fires = (text: string) => signalsOf(analyse({ "a.log": `${text}\n` }).table, [rule]).some(Boolean);

  it.each(rule.examples)("matches %s", (example) => {
    expect(fires(example)).toBe(true);
    const { states, milestones } = analyse({ "a.log": `${example}\n` });
    if ("milestone" in rule) expect(milestones.map(({ kind }) => kind)).toEqual([rule.milestone]);
    else if (rule.state !== "unknown" && !rule.times && canChange(rule, "unknown")) {
      expect(states.map(({ state }) => state)).toContain(rule.state);
    }
  });

  it.each(rule.counterExamples)("does not match %s", (example) => {
    expect(fires(example)).toBe(false);
  });
});

it("gives every rule an id of its own", () => {
  expect(new Set(STATE_RULES.map(({ id }) => id)).size).toBe(STATE_RULES.length);
});
