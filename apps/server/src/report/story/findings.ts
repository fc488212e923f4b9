import type { FindingView } from "@klogline/parser/model/api/findings";
import { changeSentence } from "@klogline/parser/model/change-sentence";
import { citedLinesOf, whyOf } from "@klogline/parser/model/finding-cause";
import { formatDuration, SECOND_US, timeBaseOf } from "@klogline/parser/model/time";
import { type Block, type Inline, type ListItem, muted, paragraph, quoted, section, strong } from "./blocks.ts";
import { counted, leftOut, sentence, someOf, type Wording } from "./wording.ts";

const TOLD_IN_FULL = 8;
const TOLD_IN_BRIEF = 40;
const NAMED_RESOURCES = 6;

export type NumberedEvidence = FindingView["evidence"][number] & { number: number; rank: number };

/** The evidence of the findings that are written out in full, numbered in the order of reading. Ranks count from 0. */
function numberEvidence(findings: FindingView[]): NumberedEvidence[] {
  return findings
    .slice(0, TOLD_IN_FULL)
    .flatMap(({ evidence }, rank) => evidence.map((cited) => ({ ...cited, rank })))
    .map((cited, at) => ({ ...cited, number: at + 1 }));
}

/** An entry that several findings cite happened once, and goes by its first number. */
export function distinctEvidence(findings: FindingView[]): NumberedEvidence[] {
  return numberEvidence(findings).filter(
    (cited, at, all) => all.findIndex(({ entry }) => entry === cited.entry) === at,
  );
}

export function verdictOf([first]: FindingView[], wording: Wording): Block {
  if (first === undefined) {
    const caution =
      " That does not rule one out: the logs may not cover it, or may word it in a way that no rule knows.";
    return { kind: "verdict", text: [strong("No known failure matched."), caution] };
  }
  const ending = ` ${endingOf(first, wording)}`;
  const text = [strong(sentence(first.title)), ...causeInWords(first, wording), ending];
  return { kind: "verdict", text: first.current ? text : ["Earlier: ", ...text] };
}

/** Why it broke and who changed it, each as a label and a sentence. */
function causeOf(finding: FindingView, wording: Wording): [label: string, text: string][] {
  const why = whyOf(finding);
  const change = finding.rootCause?.change;
  const lines: [label: string, text: string][] = [];
  if (why) lines.push([why.likely ? "Likely cause:" : "Cause:", why.text]);
  if (change)
    lines.push(["Change:", `${changeSentence(change, change.timeUs === null ? null : wording.time(change.timeUs))}.`]);
  return lines;
}

function causeInWords(finding: FindingView, wording: Wording): string[] {
  return causeOf(finding, wording).map(([label, text]) => ` ${label} ${text}`);
}

function citedLinesBlocks(finding: FindingView, wording: Wording): Block[] {
  const items: ListItem[] = citedLinesOf(finding).map((cited) => ({
    text: [`${cited.caption} · `, wording.place(cited)],
    detail: [quoted(cited.object === null ? cited.text : `${cited.object} ${cited.path ?? ""}`)],
  }));
  const change = finding.rootCause?.change;
  if (change) {
    items.push({
      text: ["The change · ", wording.place(change)],
      detail: [quoted(`${change.resource} ${change.field ?? ""}`)],
    });
  }
  return items.length === 0 ? [] : [paragraph(strong("Cited fields and lines")), { kind: "list", items }];
}

function endingOf({ outcome, status, toUs }: FindingView, wording: Wording): string {
  const at = timeBaseOf(toUs) === "untimed" ? "" : ` at ${wording.time(toUs)}`;
  if (outcome !== null) return `${outcome}${at}.`;
  if (status === "recovered") return `Recovered${at}.`;
  if (status === "ongoing") return "Still failing when the logs end.";
  return `${at && `Last seen${at}. `}The logs do not show whether it recovered.`;
}

export function findingsSection(findings: FindingView[], wording: Wording): Block[] {
  const evidence = numberEvidence(findings);
  const cards = findings.slice(0, TOLD_IN_FULL).map((finding, rank): Block => {
    const items = evidence.filter((cited) => cited.rank === rank).map((cited) => evidenceItem(cited, wording));
    return {
      kind: "card",
      blocks: [
        { kind: "heading", level: 3, text: `Finding ${rank + 1}: ${finding.title}` },
        paragraph(...factsOf(finding, wording)),
        ...causeOf(finding, wording).map(([label, text]) => paragraph(strong(label), ` ${text}`)),
        { kind: "list", items: contextOf(finding, findings, wording) },
        ...citedLinesBlocks(finding, wording),
        ...(items.length > 0 ? [paragraph(strong("Evidence")), { kind: "list", items } satisfies Block] : []),
        ...lastLinesOf(finding, wording),
        ...(finding.runbook ? [paragraph({ kind: "link", text: "Runbook", href: finding.runbook })] : []),
        ...nextStepsOf(finding),
      ],
    };
  });
  const brief = findings.slice(TOLD_IN_FULL, TOLD_IN_BRIEF).map((finding, at) => ({
    text: [
      strong(`Finding ${TOLD_IN_FULL + at + 1}:`),
      ` ${sentence(finding.title)}`,
      ...causeInWords(finding, wording),
      " ",
      ...factsOf(finding, wording),
      ...[...finding.evidence, ...finding.objectEvidence].slice(0, 1).flatMap((cited) => [" · ", wording.place(cited)]),
    ],
  }));
  const current = findings.filter((finding) => finding.current).length;
  return [
    ...section("Broken now", cards.slice(0, current)),
    ...section("Earlier", cards.slice(current)),
    ...section("Further findings", [{ kind: "list", items: brief }, ...leftOut(findings.length, TOLD_IN_BRIEF)]),
  ];
}

function lastLinesOf({ lastLines }: FindingView, wording: Wording): Block[] {
  const items = lastLines.map((cited) => ({ text: [quoted(cited.message), " · ", wording.place(cited)] }));
  return items.length === 0 ? [] : [paragraph(strong("Last lines of the run that ended")), { kind: "list", items }];
}

function factsOf({ severity, status, fromUs, toUs, attempts, kind }: FindingView, wording: Wording): Inline[] {
  const lasted = timeBaseOf(fromUs) === timeBaseOf(toUs) && toUs - fromUs >= SECOND_US;
  const when = wording.span(fromUs, toUs) + (lasted ? ` (${formatDuration(toUs - fromUs)})` : "");
  return [
    {
      kind: "badge",
      text: severity,
      tone: ({ critical: "error", major: "warning", minor: "plain" } as const)[severity],
    },
    " · ",
    {
      kind: "badge",
      text: status === "unknown" ? "outcome unknown" : status,
      tone: status === "ongoing" ? "error" : "plain",
    },
    muted(` · ${[when, ...(attempts > 1 ? [counted(attempts, "attempt")] : []), kind].join(" · ")}`),
  ];
}

function contextOf(finding: FindingView, findings: FindingView[], wording: Wording): ListItem[] {
  const titlesOf = (ids: string[]): string[] =>
    findings.flatMap(({ id, title }, rank) => (ids.includes(id) ? `${sentence(title)} (finding ${rank + 1})` : []));
  const named = finding.resources.slice(0, NAMED_RESOURCES);
  const total = finding.resources.length + finding.resourceCount - finding.links.length;
  const lines: [label: string, texts: string[]][] = [
    ["Affects", named.length > 0 ? [someOf(named, total)] : []],
    ["Outcome", [endingOf(finding, wording)]],
    ["Followed from", titlesOf(finding.causes).slice(0, NAMED_RESOURCES)],
    ["Led to", titlesOf(finding.effects).slice(0, NAMED_RESOURCES)],
    ["Not in the logs", finding.unknowns],
  ];
  return lines.flatMap(([label, texts]) => texts.map((text) => ({ text: [strong(`${label}:`), ` ${text}`] })));
}

export function captionOf({ caption, inferred }: NumberedEvidence): string {
  return inferred ? `${caption} (inferred)` : caption;
}

function evidenceItem(cited: NumberedEvidence, wording: Wording): ListItem {
  const time = timeBaseOf(cited.timeUs) === "untimed" ? [] : [muted(`${wording.time(cited.timeUs)} `)];
  return {
    number: cited.number,
    text: [...time, `${captionOf(cited)} · `, wording.place(cited)],
    detail: [quoted(cited.message)],
  };
}

function nextStepsOf({ nextSteps: steps }: FindingView): Block[] {
  return steps.length === 0
    ? []
    : [paragraph(strong("What to run next"), muted(" (read-only)")), { kind: "commands", steps }];
}
