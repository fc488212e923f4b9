import type { NextStep, Severity } from "../../model/api/findings.ts";
import type { State } from "../../model/resource.ts";
import type { Rule, Signal } from "../rule.ts";

/** Captured by a rule's named groups. `name_2` and `name_3` are further places to find `name`. */
export type Values = Signal["values"];

/** A wording that bears on a failure: a sign of it, or a fact that clears, confirms or explains it. */
export interface FailureRule extends Rule {
  /** What a matching entry shows, in a few words. "The pod", "the node" and "the volume" give way to names. */
  caption: string;
  /** How the failure ended, where this rule clears it. */
  outcome?: string;
  /** The entry suggests recovery without stating it. */
  inferred?: true;
  /** One such sign proves harm, however short the failure. */
  decisive?: true;
  /** In a snapshot, the entry tells of an earlier moment. */
  past?: true;
  /** As context, the entry is when the wait began. */
  marksStart?: true;
  /** As a snapshot's state, it has one reason at a time, so it confirms only the failure that came last. */
  exclusive?: true;
}

/** Entries that look like a failure and are none. They count as no kind's sign. */
export interface NoiseRule extends Rule {
  title: string;
  reason: string;
  /** Where they go on for this long without a break, they become an unrecognised finding. */
  raisedAfterUs?: number;
  /** The longest pause that is no break, where they are logged seldom. */
  maxGapUs?: number;
}

/** How one subject's failure went. */
export interface Course {
  attempts: number;
  /** From the first sign to the recovery, or else to the last sign. */
  lastedUs: number;
  /** From the first sign to the last. */
  signsUs: number;
  recovered: boolean;
  /** The latest snapshot still shows it. */
  confirmed: boolean;
  /** It had a decisive sign, or a fatal one. */
  decisive: boolean;
  /** Its log goes on for more than two retry intervals without a sign, or its pod is gone. */
  fellSilent: boolean;
  /** From the start of the process that it began with to its last sign. Infinity where no start is logged. */
  sinceStartUs: number;
  /** Its node rebooted within minutes. */
  rebootFollows: boolean;
  /** Its pod was already being stopped when it began. */
  whileStopping: boolean;
}

/** A condition under which a kind's signs are harmless, and set aside. */
export interface Tolerance {
  reason: string;
  /** The condition, in words. */
  when: string;
  holds(course: Course): boolean;
}

export interface Named {
  name: string;
  namespace: string | null;
  uid: string | undefined;
}

/** What a finding's words are made from. The single resources are those of its worst case. */
export interface Story {
  /** Its subjects, as "web-2", "3 pods of cart", "node n7" or "a pod". */
  who: string;
  many: boolean;
  /** The pods that it names, worded as `who` is. */
  pods: string | undefined;
  /** The nodes that it names, likewise. */
  nodes: string | undefined;
  ongoing: boolean;
  decisive: boolean;
  attempts: number;
  lastedUs: number;
  /** How long the worst case lasted, if that is known and a second or more. */
  lasted: string | undefined;
  values: Values;
  /** The innermost error of its signs. */
  cause: string | undefined;
  /** The fatal error that one of its pods logged. */
  lastWords: string | undefined;
  pod: Named | undefined;
  node: Named | undefined;
  volume: Named | undefined;
  workload: Named | undefined;
  /** The distinct values of a name, over all of its subjects. */
  all(name: string): string[];
  /** The greatest number that any of its signs gave for a name, or 0. */
  greatest(name: string): number;
  /** Whether the rule matched as a sign, as context or as the end. */
  saw(rule: FailureRule): boolean;
  /** Whether a finding of that kind led to it. */
  ledBy(slug: string): boolean;
  /** A node's name without what all nodes' names share. */
  shortNode(name: string): string;
}

/** What fails. "writer" is the program that logged the sign. */
export type Subject = "pod" | "volume" | "node" | "workload" | "writer";

export interface FailureKind {
  slug: string;
  /** What happens, as a heading. */
  name: string;
  severity: Severity;
  /** Replaces `severity` where the story is better or worse than usual. */
  severityOf?(story: Story): Severity | undefined;
  /** In order of preference. */
  subject: Subject[];
  /** The usual time between two attempts. */
  retryUs: number;
  /** It happens at a moment, and is ongoing only where it keeps happening. */
  point?: true;
  /** It is a state that is logged as it begins, and holds until something ends it. */
  lasting?: true;
  /** It tells that something is wrong but not what, so it ranks below a like harm whose reason is known. */
  symptom?: true;
  /** It is its cause seen from another side, and is reported only where it has none. */
  restatesCause?: true;
  /** A fatal error in its pod's own log is its reason. */
  quotesLastWords?: true;
  /** It is often planned, so it is its effects' context and never outranks them. */
  routine?: true;
  /** It is reported only where no other kind explains the subject's trouble. */
  fallback?: true;
  /** Its signs are ordinary, and are reported only where they lead to another failure. */
  needsEffect?: true;
  signs: FailureRule[];
  clearedBy?: FailureRule[];
  /** Recovery counts only once no sign has come for this long. */
  settleUs?: number;
  /** States of the subject that end it, where no rule shows the end. */
  endedByStates?: State[];
  /** What a snapshot shows of a subject that still suffers from it. */
  heldBy?: FailureRule[];
  /** Entries shortly before or during it that belong to its story. */
  context?: FailureRule[];
  /** Values that tell two failures of one subject apart, and that a recovery must not contradict. */
  agreeOn?: string[];
  /** What subjects must share to be one finding: names of values, or "workload". */
  groupBy?: string[];
  /** Kinds whose wording this one's wraps: an entry that is a sign of both counts only for them. */
  yieldsTo?: string[];
  causedBy?: string[];
  harmless?: Tolerance[];
  title(story: Story): string;
  outcome?(story: Story): string | undefined;
  /** How it stands where no recovery is logged. */
  openOutcome?: string;
  /** What the logs do not show. */
  unknowns: string[];
  /** Read-only commands. One that needs a name that is not known is undefined. */
  nextSteps(story: Story): (NextStep | undefined)[];
}
