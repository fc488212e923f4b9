import { formatDuration } from "../../../model/time.ts";
import type { Rule } from "../../rule.ts";
import { FAILURE_KINDS, FAILURE_RULES, FAILURE_TOPICS } from "../index.ts";
import { NOISE_RULES } from "../noise.ts";
import type { FailureKind, FailureRule } from "../types.ts";
import { SOURCES } from "./sources.ts";

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function codes(words: string[]): string {
  return words.map((word) => `\`${word.trim()}\``).join(", ");
}

function captions(rules: FailureRule[] = []): string {
  return rules.map(({ caption }) => caption).join(". ");
}

function describeKind(kind: FailureKind): string {
  const effects = FAILURE_KINDS.filter(({ causedBy }) => causedBy?.includes(kind.slug)).map(({ slug }) => slug);
  const rows = [
    ["Severity", `${kind.severity}${kind.severityOf ? ", or lower where it is over or did less harm" : ""}`],
    ...kind.signs.map(({ caption, cues }) => ["Sign", `${caption}: ${codes(cues)}`]),
    ["Ends when", captions(kind.clearedBy)],
    ["Caused by", codes(kind.causedBy ?? [])],
    ["Leads to", codes(effects)],
    ...(kind.harmless ?? []).map(({ when, reason }) => ["Set aside", `Where ${when}. ${reason}`]),
    ["Set aside", kind.needsEffect ? "Where it leads to no other failure." : ""],
    ["Not in the logs", kind.unknowns.join(" ")],
  ].filter(([, text]) => text !== "");
  return `### ${kind.slug}\n\n${table(["What", kind.name], rows)}`;
}

function describeNoise(): string {
  const rows = NOISE_RULES.map(({ title, reason, raisedAfterUs }) => [
    title,
    reason,
    raisedAfterUs === undefined ? "never" : `after ${formatDuration(raisedAfterUs)} without a break`,
  ]);
  return table(["What", "Why it is set aside", "Raised"], rows);
}

/** Snapshot entries are worded by klogline, so there is nothing upstream to check them against. */
function readsSnapshots({ match }: Rule): boolean {
  return /^(?:\^\(\?=\.\*\?\(\?:)?\^"(?:Pod|Node|Claim|Container|Workload|\(\?:Pod)/.test(match.source);
}

function describeSources(): string {
  const sourceOf = (rule: Rule): string =>
    SOURCES.get(rule.id) ?? (readsSnapshots(rule) ? "klogline's own wording for an object's status" : "unchecked");
  const sources = [...new Set([...SOURCES.values(), ...FAILURE_RULES.map(sourceOf)])];
  const rulesOf = (source: string): string[] =>
    FAILURE_RULES.filter((rule) => sourceOf(rule) === source).map(({ id }) => id);
  return table(
    ["Wording read in", "Rules"],
    sources.map((source) => [source, codes(rulesOf(source))]),
  );
}

/** The text of docs/failures.md. */
export function renderCatalogue(): string {
  const sections = [
    "# Failure kinds",
    `klogline knows ${FAILURE_KINDS.length} kinds of failure. A finding's \`kind\` is one of the slugs below, or ` +
      "`unrecognised`. Each sign lists the words by which its entries are picked out; its pattern then decides. " +
      "[findings.md](findings.md) explains how findings are judged, and how to add a kind.",
    "This page is generated from `packages/parser/src/rules/failures/`. To renew it, run " +
      "`pnpm vitest run --project parser catalogue -u`.",
    ...FAILURE_TOPICS.flatMap(([topic, kinds]) => [`## ${topic}`, ...kinds.map(describeKind)]),
    "## Noise",
    describeNoise(),
    "## Sources",
    "One version of each file was read, so a rule's wordings for other versions may be unchecked even where it is " +
      "listed with a file. Where a copy is named, at least one of the rule's wordings was found in it. Paths are in kubernetes/kubernetes unless they name another repository.",
    describeSources(),
  ];
  return `${sections.join("\n\n")}\n`;
}
