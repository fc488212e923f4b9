// The file that --rules names. docs/rules.schema.json is made from this, so descriptions are what editors show.
import { Severity } from "@klogline/parser/model/api/findings";
import { z } from "zod";

const Text = z.string().trim().min(1, "expected some text");

const Wording = z.strictObject({
  name: z
    .string()
    .regex(/^[a-z0-9]+(?:-[a-z0-9]+)*$/, "expected lower-case words joined by dashes, such as replica-lagging")
    .max(60)
    .describe("Unique in the file. A failure's findings have the kind team-NAME"),
  match: Text.describe(
    "A JavaScript regular expression, tried on the message without its time and level. Start it with (?i) to ignore " +
      "case. Captures called pod, namespace, node, volume or claim name that resource",
  ),
  examples: z.array(Text).min(1, "expected at least one log line").describe("Whole log lines that must match"),
  counterExamples: z.array(Text).default([]).describe("Whole log lines that come close and must not match"),
});

export const FailureRule = Wording.extend({
  title: Text.max(300).describe(
    "{NAME} stands for a capture, and {who} for the pods, node or program that it is about",
  ),
  severity: z.enum(Severity.options).default("major"),
  runbook: z
    .url({ protocol: /^https?$/, error: "expected a link that starts with http:// or https://" })
    .optional()
    .describe("Shown with the finding, but never in a redacted copy"),
});
export type FailureRule = z.infer<typeof FailureRule>;

export const NoiseRule = Wording.extend({
  title: Text.max(300).describe("What the lines say, in a few words"),
  reason: Text.max(300).describe("Why they are harmless"),
});
export type NoiseRule = z.infer<typeof NoiseRule>;

const ExpectedRule = z.strictObject({
  signature: z
    .string("expected a finding's signature, in quotes")
    .regex(/^[a-z0-9]{1,12}$/, "expected a finding's signature, as report --json gives it"),
  reason: Text.max(1000),
});

export const RulesFile = z
  .strictObject({
    failures: z.array(FailureRule).default([]).describe("Messages that show a failure"),
    noise: z.array(NoiseRule).default([]).describe("Messages that look like a failure and are none"),
    expected: z.array(ExpectedRule).default([]).describe("Findings that --fail-on-findings passes over"),
  })
  .meta({ title: "klogline rules" });

/** A team's checked rules. Plain data, so that they can be sent to another process. */
export interface Rules extends z.infer<typeof RulesFile> {
  /** Changes when any rule for a failure or for noise does. */
  fingerprint: string;
}
