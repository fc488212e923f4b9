// Turns a team's rules into failure kinds and noise of the same catalogue that holds the built-in ones.
import { BUILT_IN, type Catalogue, extend } from "@klogline/parser/kubernetes/catalogue";
import type { Facts, FailureKind, Subject } from "@klogline/parser/kubernetes/failures/failure-kind";
import type { Noise, Wording } from "@klogline/parser/kubernetes/wordings/wording";
import { searchRegex } from "@klogline/parser/model/search-regex";
import { MINUTE_US } from "@klogline/parser/model/time";
import { groupNamesOf } from "@klogline/parser/scan/signals";
import { requiredTexts } from "../required-texts.ts";
import type { FailureRule, NoiseRule, Rules } from "./schema.ts";
import { LIMIT_MS, TimedRegex } from "./timed-regex.ts";

export const PLACEHOLDER = /\{(\w+)\}/g;
const CUES_OF_A_BRANCH = 3;
const SUBJECT_OF_CAPTURE = new Map<string, Subject>([
  ["pod", "pod"],
  ["volume", "volume"],
  ["claim", "volume"],
  ["node", "node"],
]);

export function idOf({ name }: { name: string }): string {
  return `team-${name}`;
}

/**
 * Words of which every match holds one, or undefined if some match could do without. Each alternative gives several,
 * because a word that touches a number in the message is masked before cues are sought.
 */
export function cuesOf(match: RegExp): string[] | undefined {
  const branches = requiredTexts(match).map((texts) => {
    const words = texts.flatMap((text) => text.match(/[\w.-]+/g) ?? []).filter((word) => /^\D{3,}$/.test(word));
    return words.sort((a, b) => b.length - a.length).slice(0, CUES_OF_A_BRANCH);
  });
  return branches.every((words) => words.length > 0) ? branches.flat() : undefined;
}

function wordingOf(rule: FailureRule | NoiseRule, caption: string): Wording & { match: TimedRegex } {
  const plain = searchRegex(rule.match);
  const { examples, counterExamples } = rule;
  const match = new TimedRegex(plain);
  return { id: idOf(rule), caption, cues: cuesOf(plain) ?? [], match, namesResources: true, examples, counterExamples };
}

function kindOf(rule: FailureRule, sign: Wording): FailureKind {
  const named = [...SUBJECT_OF_CAPTURE].filter(([name]) => groupNamesOf(sign).includes(name));
  const inTitle = named.map(([name]) => name).filter((name) => rule.title.includes(`{${name}}`));
  const fill = ({ values, who }: Facts, name: string): string => values[name] ?? (name === "who" ? who : "?");
  return {
    slug: idOf(rule),
    name: rule.name,
    severity: rule.severity,
    runbook: rule.runbook,
    subject: [...named.map(([, subject]) => subject), "pod", "writer"],
    retryUs: 5 * MINUTE_US,
    signs: [sign],
    groupBy: inTitle.length > 0 ? inTitle : ["workload"],
    title: (facts) => rule.title.replace(PLACEHOLDER, (_, name) => fill(facts, name)),
    unknowns: [],
    nextSteps: () => [],
  };
}

export interface CompiledRules {
  catalogue: Catalogue;
  /** The rules whose expressions have been stopped so far. */
  stopped(): (FailureRule | NoiseRule)[];
}

export function compileRules({ failures, noise }: Omit<Rules, "fingerprint">): CompiledRules {
  const signs = failures.map((rule) => wordingOf(rule, `Matches your rule ${rule.name}`));
  const kinds = failures.map((rule, at) => kindOf(rule, signs[at]!));
  const quiet = noise.map((rule) => ({ ...wordingOf(rule, rule.title), reason: rule.reason }) satisfies Noise);
  const wordings = [...signs, ...quiet];
  return {
    catalogue: extend(BUILT_IN, kinds, quiet),
    stopped: () => [...failures, ...noise].filter((_, at) => wordings[at]!.match.wasStopped),
  };
}

export function slowRuleMessage({ name }: { name: string }): string {
  return `The expression of the rule ${name} took over ${LIMIT_MS / 1000} s on one line, and was stopped. Look for a repeat inside a repeat, such as (a+)+.`;
}
