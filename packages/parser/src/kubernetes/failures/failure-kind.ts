import type { NextStep, Severity } from "../../model/api/findings.ts";
import type { State } from "../../model/resource.ts";
import type { Values, Wording } from "../wordings/wording.ts";

/** How one subject's failure went. */
export interface History {
  attempts: number;
  /** From the first sign to the recovery, or else to the last sign. */
  lastedUs: number;
  /** From the first sign to the last. */
  signsUs: number;
  /** The longest time for which signs came at least once every retry interval. */
  longestStretchUs: number;
  values: Values;
  recovered: boolean;
  /** The latest snapshot still shows it. */
  confirmed: boolean;
  /** The snapshot shows its subject ready, or shows everything ready. */
  shownHealthy: boolean;
  /** One of its signs proves harm, or is a fatal error. */
  harmProven: boolean;
  /** Its log goes on for more than two retry intervals without a sign, or its pod is gone. */
  fellSilent: boolean;
  /** From the latest start of its program to its last sign. Infinity where no start is logged. */
  sinceStartUs: number;
  /** Its node rebooted within minutes. */
  rebootFollows: boolean;
  /** Its pod was already being stopped when it began. */
  whileStopping: boolean;
  /** Whether all of its signs have this wording. */
  sawOnly(wording: Wording): boolean;
  /** Whether a pod with such a name was told to stop just before it began. */
  followsStopOf(pods: RegExp): boolean;
}

/** A condition under which a failure is set aside. */
export interface Harmless {
  reason: string;
  /** The condition, in words. */
  when: string;
  /** It is asked twice: first without `links`, and then with them if the failure was not set aside. */
  holds(history: History, links?: { hasCause: boolean; hasEffect: boolean }): boolean;
}

export interface Named {
  name: string;
  namespace: string | null;
  uid: string | undefined;
}

/** What a finding's title and commands are made from. The single resources are those of its worst failure. */
export interface Facts {
  /** Its subjects, as "web-2", "3 pods of cart", "node n7" or "a pod". */
  who: string;
  many: boolean;
  /** The pods and the nodes that it names, worded as `who` is. */
  pods: string | undefined;
  nodes: string | undefined;
  ongoing: boolean;
  harmProven: boolean;
  attempts: number;
  lastedUs: number;
  /** How long the worst failure lasted, if that is known and a second or more. */
  lasted: string | undefined;
  values: Values;
  /** The innermost error of its signs, with real values. */
  cause: string | undefined;
  /** The innermost error of the run that ended. See `endsRun`. */
  lastWords: string | undefined;
  pod: Named | undefined;
  node: Named | undefined;
  volume: Named | undefined;
  workload: Named | undefined;
  /** The distinct values of a capture, over all of its subjects. */
  all(name: string): string[];
  /** The greatest number that any of its signs captured under a name, or 0. */
  greatest(name: string): number;
  /** Whether the wording matched as a sign, as context or as the end. */
  saw(wording: Wording): boolean;
  /** Whether a failure of that kind led to it. */
  causedBy(slug: string): boolean;
  /** A node's name without the prefix that the nodes share. */
  shortNode(name: string): string;
}

/** What fails. "writer" is the program that logged the sign. */
export type Subject = "pod" | "volume" | "node" | "workload" | "writer";

export interface FailureKind {
  slug: string;
  /** What happens, as a heading. */
  name: string;
  severity: Severity;
  /** Replaces `severity` for a finding that is better or worse than usual. */
  severityOf?(facts: Facts): Severity | undefined;
  /** In order of preference. */
  subject: Subject[];
  /** The usual time between two attempts. */
  retryUs: number;
  /**
   * Most failures are logged at each retry. A "moment", such as a kill, is ongoing only where it keeps happening. A
   * "state", such as NotReady, is logged as it begins and holds until something ends it.
   */
  timing?: "moment" | "state";
  /** It shows that something is wrong but not why, so it ranks below a similar failure whose reason is known. */
  symptom?: true;
  /**
   * It ends a program's run, so the finding gets the end of that log. A program that ended "by itself" says why in its
   * last error. Of one that may have been "killed", only a fatal error counts.
   */
  endsRun?: "by itself" | "killed";
  /** The systemd unit whose run it ends, where its signs capture no `unit`. */
  unit?: string;
  /** It is often deliberate, so it never ranks above its effects. */
  oftenPlanned?: true;
  /** It is reported only where no other kind explains the subject's trouble. */
  fallback?: true;
  /** The messages that show the failure. */
  signs: Wording[];
  clearedBy?: Wording[];
  /** Recovery counts only once no sign has come for this long. */
  settleUs?: number;
  /** States of the subject that end it, where no wording shows the end. */
  endedByStates?: State[];
  /** The object that it waits for. It is over if the snapshot has that object. */
  awaits?(values: Values): { kind: string; name: string } | undefined;
  /** What a snapshot shows of a subject that still has the failure. */
  confirmedBy?: Wording[];
  /** Messages shortly before or during it that belong in its evidence. */
  context?: Wording[];
  /** Captures that tell two failures of one subject apart. A message with other values does not clear it. */
  identifiedBy?: string[];
  /** Whether a message that would clear, confirm or explain the failure is about something else. */
  ignores?(message: Values, failure: Values): boolean;
  /** What subjects must share to be one finding: names of captures, or "workload". */
  groupBy?: string[];
  /** Kinds whose errors its messages quote. An entry that is a sign of both counts only for the quoted kind. */
  wraps?: string[];
  causedBy?: string[];
  harmless?: Harmless[];
  title(facts: Facts): string;
  /** How it ended, if there is something better to say than the usual. */
  outcome?(facts: Facts, recovered: boolean): string | undefined;
  /** A link to what a team does about it. */
  runbook?: string | undefined;
  /** What the logs do not show. */
  unknowns: string[];
  /** Read-only commands. One that needs a name that is not known is undefined. */
  nextSteps(facts: Facts): (NextStep | undefined)[];
}
