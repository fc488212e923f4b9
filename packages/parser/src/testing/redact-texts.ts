import type { RedactionOptions } from "../model/api/shares.ts";
import { Redactor } from "../redact/redactor.ts";
import { analyse } from "./analyse.ts";

/** What a redacted copy must have in common with its original. */
export function outlineOf({ table, timeUs, states, findings, resources }: ReturnType<typeof analyse>) {
  return {
    lines: table.files.map((file) => file.lines),
    entries: Array.from(table.line, (line, at) => `${line} ${timeUs[at]} ${table.shapes[table.shape[at]!]!.level}`),
    resources: resources.map(({ kind }) => kind).sort(),
    states: states.map(({ state, from, to }) => `${state} ${from.timeUs} ${to?.timeUs}`).sort(),
    findings: findings.map(({ kind, status, fromUs }) => `${kind} ${status} ${fromUs}`).sort(),
  };
}

/** Redacts texts by file name, and analyses them before and after. */
export function redactTexts(texts: Record<string, string>, options: RedactionOptions = {}) {
  const original = analyse(texts);
  const hosts = original.table.streams.flatMap(({ origin }) => origin.node ?? []);
  const pieces = Object.values(texts).map((text) => [text]);
  const redactor = new Redactor({ resources: original.resources, hosts, texts: pieces, withheld: [] }, options);
  const redacted = Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [redactor.text(name), redactor.text(text)]),
  );
  return { redactor, redacted, original, copy: analyse(redacted) };
}
