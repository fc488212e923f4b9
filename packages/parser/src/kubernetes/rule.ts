/** A wording that Kubernetes emits. What a match means is up to the kinds of rule that extend this. */
export interface Rule {
  /** Unique, in kebab case. */
  id: string;
  /**
   * The rule is tried on a shape whose text holds one of these, ignoring case. Shapes mask every token with a digit in
   * it, so a cue has no digit.
   */
  cues: string[];
  /**
   * Tested against the decoded message. Its named groups become the signal's values. It must not depend on which
   * characters a hexadecimal id or a generated suffix has: see scan/segments/plans.ts.
   */
  match: RegExp;
  /** Whole log lines that must match. */
  examples: string[];
  /** Whole log lines that come close and must not. */
  counterExamples: string[];
}

/** A rule's match on one message. */
export interface Signal<R extends Rule = Rule> {
  rule: R;
  /** The named groups that took part in the match. Keep them few: each distinct set of values is held in memory. */
  values: Record<string, string | undefined>;
}
