import type { Rule } from "../rule.ts";

export const FAILURE_RULES: Rule[] = [
  {
    id: "crashloop-backoff",
    cues: ["restarting failed container"],
    match: /[Bb]ack-off (?:\S+ )?restarting failed container/,
    examples: [],
    counterExamples: [],
  },
];
