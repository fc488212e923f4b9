import type { Redactor } from "@klogline/parser/redact/redactor";
import type { Rules } from "../rules/schema.ts";

/** What a team wrote in its rules shows in findings, so a copy gets that redacted, and no runbook links. */
export function redactRules({ failures, noise, fingerprint }: Rules, redactor: Redactor): Rules {
  const labelsOf = ({ name, title }: { name: string; title: string }): { name: string; title: string } => ({
    name: redactor
      .text(name)
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, "-"),
    title: redactor.text(title),
  });
  return {
    fingerprint,
    expected: [],
    failures: failures.map((rule) => ({ ...rule, ...labelsOf(rule), runbook: undefined })),
    noise: noise.map((rule) => ({ ...rule, ...labelsOf(rule), reason: redactor.text(rule.reason) })),
  };
}
