// Checks what the schema cannot: expressions, titles, and examples, which go through the real scanner.
import type { Catalogue } from "@klogline/parser/kubernetes/catalogue";
import type { Wording } from "@klogline/parser/kubernetes/wordings/wording";
import { searchRegex } from "@klogline/parser/model/search-regex";
import { Scanner } from "@klogline/parser/scan/segments/scanner";
import { TableBuilder } from "@klogline/parser/scan/segments/table-builder";
import { groupNamesOf, signalsOf } from "@klogline/parser/scan/signals";
import { messageOf } from "../faults.ts";
import { compileRules, cuesOf, idOf, PLACEHOLDER, slowRuleMessage } from "./compile.ts";
import type { FailureRule, NoiseRule, Rules } from "./schema.ts";

export interface Mistake {
  /** Of the value in the file. */
  path: PropertyKey[];
  message: string;
}

interface PlacedRule {
  rule: FailureRule | NoiseRule;
  path: PropertyKey[];
}

function* writingMistakes({ rule, path }: PlacedRule): Generator<Mistake> {
  let match: RegExp;
  try {
    match = searchRegex(rule.match);
  } catch (error) {
    return yield { path: [...path, "match"], message: messageOf(error) };
  }
  if (!cuesOf(match)) {
    const message = "each alternative needs a fixed word of three letters or more, with no digit in it";
    yield { path: [...path, "match"], message };
  }
  const known = "severity" in rule ? ["who", ...groupNamesOf({ match })] : [];
  for (const [placeholder, name] of rule.title.matchAll(PLACEHOLDER)) {
    if (known.includes(name!)) continue;
    const cause = "severity" in rule ? `match has no (?<${name}>...)` : "the title of noise is plain text";
    yield { path: [...path, "title"], message: `${placeholder} stands for nothing: ${cause}` };
  }
}

function wordingsMatching(line: string, catalogue: Catalogue): Wording[] {
  const bytes = Buffer.from(`${line}\n`);
  const builder = new TableBuilder(bytes.length, { catalogue });
  const context = { fileName: "example", linesBefore: 0, atEnd: true };
  const segment = new Scanner().scan([{ context, bytes }], () => {});
  builder.add(segment, [{ id: 1, name: "example", modifiedUs: null }]);
  return signalsOf(builder.finish()).map(({ wording }) => wording);
}

function* exampleMistakes({ rule, path }: PlacedRule, catalogue: Catalogue): Generator<Mistake> {
  const isOwn = ({ id }: Wording): boolean => id === idOf(rule);
  for (const [at, line] of rule.examples.entries()) {
    const matching = wordingsMatching(line, catalogue);
    const noise = "severity" in rule && catalogue.noise.find((each) => matching.includes(each));
    const place = [...path, "examples", at];
    if (!matching.some(isOwn)) {
      yield { path: place, message: "match does not match this line's message, which lacks the line's time and level" };
    } else if (noise) yield { path: place, message: `this line is set aside as noise: ${noise.caption} (${noise.id})` };
  }
  for (const [at, line] of rule.counterExamples.entries()) {
    if (!wordingsMatching(line, catalogue).some(isOwn)) continue;
    yield { path: [...path, "counterExamples", at], message: "match matches this line, and should not" };
  }
}

export function mistakesIn(rules: Omit<Rules, "fingerprint">): Mistake[] {
  const placed = (["failures", "noise"] as const).flatMap((list) =>
    rules[list].map((rule, at): PlacedRule => ({ rule, path: [list, at] })),
  );
  const repeated = placed.filter(({ rule }, at) => placed.findIndex((other) => other.rule.name === rule.name) < at);
  const written = [
    ...repeated.map(({ path }) => ({ path: [...path, "name"], message: "another rule has this name" })),
    ...placed.flatMap((each) => [...writingMistakes(each)]),
  ];
  if (written.length > 0) return written;
  const { catalogue, stopped } = compileRules(rules);
  const ofExamples = placed.flatMap((each) => [...exampleMistakes(each, catalogue)]);
  const slow = placed.filter(({ rule }) => stopped().includes(rule));
  return slow.length > 0
    ? slow.map(({ rule, path }) => ({ path: [...path, "match"], message: slowRuleMessage(rule) }))
    : ofExamples;
}
