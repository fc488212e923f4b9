import type { FieldChange } from "@klogline/parser/kubernetes/changes/diff";
import type { FieldDiff } from "@klogline/parser/model/api/object-changes";
import { printYaml } from "@klogline/parser/scan/documents/structured/yaml-print";
import { diffArrays } from "diff";

type Line = FieldDiff["lines"][number];

const CONTEXT_LINES = 3;
const MOST_LINES = 400;
const LINE_CHARS = 2000;

/** Text, such as a file in a ConfigMap, stays as it is. */
function linesOf(value: unknown): string[] {
  if (value === undefined) return [];
  const text = typeof value === "string" && value !== "" ? value : printYaml(value);
  return text.replace(/\n$/, "").split("\n");
}

function signed(sign: Line["sign"], texts: string[]): Line[] {
  return texts.map((text) => ({ sign, text: text.length > LINE_CHARS ? `${text.slice(0, LINE_CHARS)}…` : text }));
}

function unchanged(texts: string[], isFirst: boolean, isLast: boolean): Line[] {
  const [head, tail] = [isFirst ? 0 : CONTEXT_LINES, isLast ? 0 : CONTEXT_LINES];
  const skipped = texts.length - head - tail;
  if (skipped < 2) return signed(" ", texts);
  const gap: Line = { sign: "…", text: `${skipped} unchanged lines` };
  return [...signed(" ", texts.slice(0, head)), gap, ...signed(" ", texts.slice(head + skipped))];
}

export function fieldDiff({ path, before, after }: FieldChange): FieldDiff {
  const [old, current] = [linesOf(before), linesOf(after)];
  // Two long texts with little in common take long to align, and read better one after the other.
  const parts = diffArrays(old, current, { maxEditLength: MOST_LINES });
  const lines = parts?.flatMap(({ added, removed, value }, at) => {
    return added || removed ? signed(added ? "+" : "-", value) : unchanged(value, at === 0, at === parts.length - 1);
  }) ?? [...signed("-", old), ...signed("+", current)];
  const more: Line[] =
    lines.length > MOST_LINES ? [{ sign: "…", text: `${lines.length - MOST_LINES} more lines` }] : [];
  return { path, lines: [...lines.slice(0, MOST_LINES), ...more] };
}
