import type { Failure as CheckedFailure } from "../kubernetes/checks/check.ts";
import type { Severity } from "../model/api/findings.ts";
import { SECOND_US } from "../model/time.ts";
import type { Finding } from "../resolve/types.ts";
import type { EntryIndex } from "../scan/table.ts";
import type { Episode } from "./episode.ts";
import type { QuotedError } from "./errors/own-error.ts";
import { Urgency } from "./groups.ts";

export type UnrankedFinding = Omit<Finding, "current" | "lastLines" | "aliases">;

/** A finding with what ranks it. */
export interface Candidate {
  finding: UnrankedFinding;
  /** The finding as checks see it. */
  failure: CheckedFailure;
  /** A value of `Urgency`. */
  urgency: number;
  /** Whether it belongs under "Broken now". Without this, it does if it is ongoing. */
  current?: boolean;
  /** How long its worst failure lasted. */
  lastedUs: number;
  blockedPods: number;
  isSymptom: boolean;
  /** The causes that must come before it. */
  outrankedBy: Candidate[];
  /** That of its worst failure. */
  episode?: Episode;
  /** The error behind it. */
  error?: QuotedError | undefined;
  lastLines?: EntryIndex[];
  /** Errors that belong to it, and so are no findings of their own. */
  accountsFor?: EntryIndex[];
  aliases?: string[];
  /** It is the most informative of a paste's errors that no rule knows. */
  leadsPaste?: true;
}

export function link(cause: Candidate, effect: Candidate, ranksAbove: boolean): void {
  effect.finding.causes.push(cause.finding.id);
  cause.finding.effects.push(effect.finding.id);
  if (ranksAbove) effect.outrankedBy.push(cause);
}

const SEVERITY_RANKS: Record<Severity, number> = { critical: 2, major: 1, minor: 0 };

/** Ranks a finding with a known reason above one without. */
const SYMPTOM_WEIGHT = 1 / 4;

export function isCurrent({ current, finding }: Candidate): boolean {
  return current ?? finding.status === "ongoing";
}

function harmOf({ lastedUs, blockedPods, isSymptom }: Candidate): number {
  return (1 + lastedUs / SECOND_US) * (1 + blockedPods) * (isSymptom ? SYMPTOM_WEIGHT : 1);
}

/** 2 for a root cause that a check found, 1 for the error on which a program stopped, and otherwise 0. */
function explanationOf(candidate: Candidate): number {
  const { severity, rootCause } = candidate.finding;
  if (!isCurrent(candidate) || severity === "minor") return 0;
  // A node or a control plane that the snapshot shows down matters whether or not its cause is known.
  if (severity === "critical" && candidate.urgency === Urgency.confirmed) return 2;
  if (rootCause === null) return 0;
  return rootCause.kind === "own-error" ? Number(rootCause.certainty === "shown") : 2;
}

/** A snapshot cannot confirm most critical failures, so they rank as if it had. Minor failures rank lower than others. */
function urgencyOf({ urgency, finding: { severity } }: Candidate): number {
  if (urgency >= Urgency.recurring) {
    if (severity === "critical") return Urgency.confirmed;
    if (severity === "major") return urgency;
    // The snapshot lists the pod and shows no harm from it.
    return urgency === Urgency.recurringAndListed ? Urgency.overButListed : Urgency.recurring;
  }
  if (urgency === Urgency.gone || severity === "major") return urgency;
  return severity === "critical" ? Urgency.overButListed : Urgency.over;
}

function isCauseShown({ finding: { rootCause } }: Candidate): boolean {
  return rootCause?.certainty === "shown" && rootCause.kind !== "own-error";
}

function byHarm(a: Candidate, b: Candidate): number {
  return (
    Number(isCurrent(b)) - Number(isCurrent(a)) ||
    explanationOf(b) - explanationOf(a) ||
    urgencyOf(b) - urgencyOf(a) ||
    SEVERITY_RANKS[b.finding.severity] - SEVERITY_RANKS[a.finding.severity] ||
    Number(isCurrent(b) && isCauseShown(b)) - Number(isCurrent(a) && isCauseShown(a)) ||
    (a.finding.kind === b.finding.kind ? Number(b.leadsPaste ?? 0) - Number(a.leadsPaste ?? 0) : 0) ||
    harmOf(b) - harmOf(a) ||
    b.finding.toUs - a.finding.toUs ||
    (a.finding.id < b.finding.id ? -1 : 1)
  );
}

/** By harm, with each cause moved up to just above the worst of its effects. The cause of a current finding is current. */
export function rank(candidates: Candidate[]): Finding[] {
  const visited = new Set<Candidate>();
  const ranked: Finding[] = [];
  const ids = new Set(candidates.map(({ finding }) => finding.id));
  const add = (candidate: Candidate, current: boolean): void => {
    if (visited.has(candidate)) return;
    visited.add(candidate);
    for (const cause of candidate.outrankedBy.toSorted(byHarm)) add(cause, current);
    const { finding, lastLines = [] } = candidate;
    const aliases = [...new Set(candidate.aliases)].filter((id) => !ids.has(id));
    // An id leads to one finding, the first that claims it.
    for (const id of aliases) ids.add(id);
    ranked.push({ ...finding, current, lastLines, aliases });
  };
  for (const candidate of candidates.toSorted(byHarm)) add(candidate, isCurrent(candidate));
  return ranked;
}
