import { describe, expect, it } from "vitest";
import { Mentions } from "../../resolve/identity/mentions.ts";
import { scanTexts } from "../../testing/scan-texts.ts";
import { compilePattern } from "./spelling.ts";
import { SPELLINGS } from "./spellings/index.ts";

function valuesIn(message: string) {
  const mentions = new Mentions(scanTexts({ "a.log": `I0304 10:15:02.118204       1 main.go:10] ${message}\n` }).table);
  return Array.from({ length: mentions.count }, (_, row) => Object.values(mentions.at(row))).flat();
}

describe.each(SPELLINGS.map((spelling) => [spelling.cues[0], spelling] as const))("the spelling %s", (_, spelling) => {
  const { expression } = compilePattern(spelling.pattern, "");

  it.each(spelling.examples)("reads %s", (example) => {
    const message = example.replace(/[«»]/g, "");
    const unescaped = (text: string) => text.replaceAll("\\x2d", "-").replaceAll("\\x7e", "~");
    const marked = [...example.matchAll(/«(.*?)»/g)].map(([, value]) => unescaped(value!).replaceAll("_", "-"));
    expect(unescaped(message)).toMatch(expression);
    expect(valuesIn(message)).toEqual(expect.arrayContaining(marked));
  });

  it.each(spelling.counterExamples ?? [])("leaves %s", (message) => {
    expect(expression.test(message) && !spelling.unless?.some((cue) => message.includes(cue))).toBe(false);
  });
});
