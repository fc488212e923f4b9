import type { Severity } from "../model/api/findings.ts";
import { SECOND_US } from "../model/time.ts";
import type { Finding } from "../resolve/types.ts";
import { Standing } from "./groups.ts";

/** A finding with what ranks it. */
export interface Contender {
  finding: Finding;
  /** A value of `Standing`. */
  standing: number;
  /** How long its worst case lasted. */
  lastedUs: number;
  blockedPods: number;
  isSymptom: boolean;
  /** The causes that must come before it. */
  outrankedBy: Contender[];
}

const SEVERITY_RANKS: Record<Severity, number> = { critical: 2, major: 1, minor: 0 };

/** A finding that says why is worth more to its reader than one that only says that. */
const SYMPTOM_WEIGHT = 1 / 4;

function harmOf({ lastedUs, blockedPods, isSymptom }: Contender): number {
  return (1 + lastedUs / SECOND_US) * (1 + blockedPods) * (isSymptom ? SYMPTOM_WEIGHT : 1);
}

/** A snapshot speaks only of pods, and of the present: it puts no nuisance, and nothing past, above a worse failure. */
function urgencyOf({ standing, finding: { severity } }: Contender): number {
  if (standing >= Standing.recurring) {
    if (severity === "critical") return Standing.confirmed;
    if (severity === "major") return standing;
    // The snapshot lists the pod and shows no harm from it.
    return standing === Standing.recurringAndListed ? Standing.overButListed : Standing.recurring;
  }
  if (standing === Standing.gone || severity === "major") return standing;
  return severity === "critical" ? Standing.overButListed : Standing.over;
}

function byHarm(a: Contender, b: Contender): number {
  return (
    urgencyOf(b) - urgencyOf(a) ||
    SEVERITY_RANKS[b.finding.severity] - SEVERITY_RANKS[a.finding.severity] ||
    harmOf(b) - harmOf(a) ||
    b.finding.toUs - a.finding.toUs ||
    (a.finding.id < b.finding.id ? -1 : 1)
  );
}

/** By harm, with each cause moved up to just above the worst of its effects. */
export function rank(contenders: Contender[]): Finding[] {
  const visited = new Set<Contender>();
  const ranked: Finding[] = [];
  const place = (contender: Contender): void => {
    if (visited.has(contender)) return;
    visited.add(contender);
    for (const cause of contender.outrankedBy.toSorted(byHarm)) place(cause);
    ranked.push(contender.finding);
  };
  for (const contender of contenders.toSorted(byHarm)) place(contender);
  return ranked;
}
