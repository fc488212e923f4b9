import type { ComparedObject, ComparedPattern, Comparison } from "@klogline/parser/model/api/comparison";
import type { FieldDiff } from "@klogline/parser/model/api/object-changes";
import { type Block, type Inline, type ListItem, muted, paragraph, quoted, strong } from "./blocks.ts";
import { counted, digits, leftOut, sentence } from "./wording.ts";

const LISTED_ROWS = 10;
const LISTED_FIELDS = 5;

export function comparisonSection(comparison: Comparison): Block[] {
  const { baseline, newFindings, objects, patterns, missingPatterns, backgroundFindings, backgroundErrors } =
    comparison;
  const findings = newFindings.map(({ title, cause }) => ({
    text: [strong(sentence(title))],
    ...(cause !== null && !title.includes(cause) && { detail: [cause] }),
  }));
  const missing = missingPatterns.rows.map(({ template, component, baselineEntries }) => ({
    text: [quoted(template)],
    detail: [muted([component, `${digits(baselineEntries)} in the baseline`].filter(Boolean).join(" · "))],
  }));
  const background = [
    ...backgroundFindings.map(({ title }) => ({ text: [sentence(title)] })),
    ...backgroundErrors.map(({ cause, entries, baselineEntries }) => ({
      text: [quoted(cause), muted(` ${digits(entries)} here, ${digits(baselineEntries)} in the baseline`)],
    })),
  ];
  const differences = [
    ...part("New findings", findings),
    ...part("Objects that differ", objects.rows.map(objectItem)),
    ...part("New or more frequent patterns", patterns.rows.map(patternItem)),
    ...part("Missing patterns", missing),
  ];
  const counts = `${counted(comparison.entries, "entry", "entries")} here, ${digits(baseline.entries)} in the baseline.`;
  return [
    { kind: "heading", level: 2, text: `Compared with ${baseline.title}` },
    paragraph(muted([counts, ...comparison.notCompared].join(" "))),
    ...(differences.length > 0 ? differences : [paragraph("No finding, object or pattern differs.")]),
    ...part("Background: also in the baseline", background),
  ];
}

function part(title: string, items: ListItem[]): Block[] {
  if (items.length === 0) return [];
  const list: Block = { kind: "list", items: items.slice(0, LISTED_ROWS) };
  return [{ kind: "heading", level: 3, text: title }, list, ...leftOut(items.length, LISTED_ROWS)];
}

function objectItem({ ref, alike, difference, health, baselineHealth, fields, diff }: ComparedObject): ListItem {
  const presence = { changed: "", new: " is not in the baseline.", missing: " is only in the baseline." }[difference];
  const healths = [health && ` Here: ${sentence(health)}`, baselineHealth && ` Baseline: ${sentence(baselineHealth)}`];
  const detail = diff.slice(0, LISTED_FIELDS).flatMap((field, at) => [at > 0 ? "; " : "", ...fieldText(field)]);
  if (fields > LISTED_FIELDS) detail.push(muted(`; and ${counted(fields - LISTED_FIELDS, "more field")}`));
  return {
    text: [
      strong(ref),
      alike.length > 0 ? ` and ${digits(alike.length)} more alike.` : "",
      presence,
      healths.filter(Boolean).join(""),
    ],
    ...(fields > 0 && { detail }),
  };
}

function fieldText({ path, lines }: FieldDiff): Inline[] {
  const [good, bad] = (["-", "+"] as const).map((side) => lines.filter(({ sign }) => sign === side));
  const value = (own: FieldDiff["lines"]): Inline => quoted(own.map(({ text }) => text).join(" "));
  if (good!.length === 0) return [quoted(path), " adds ", value(bad!)];
  if (bad!.length === 0) return [quoted(path), " lacks ", value(good!)];
  return [quoted(path), " is ", value(bad!), " instead of ", value(good!)];
}

function patternItem({ template, example, component, entries, baselineEntries, factor }: ComparedPattern): ListItem {
  const growth = factor === null ? "New:" : `${digits(Math.round(factor))} times as frequent:`;
  const counts = [component, `${digits(entries)} here, ${digits(baselineEntries)} in the baseline`];
  return {
    text: [strong(growth), " ", quoted(template)],
    detail: [muted(counts.filter(Boolean).join(" · ")), ...(example === template ? [] : [" · ", quoted(example)])],
  };
}
