import type { Facts } from "../kubernetes/failures/failure-kind.ts";
import { isSameTimeBase, MINUTE_US } from "../model/time.ts";
import type { Finding } from "../resolve/types.ts";
import { chooseEvidence, citeLines } from "./evidence.ts";
import { factsOf, lastRunOf, resourcesOf } from "./facts.ts";
import { currentFailures, type Group, urgency } from "./groups.ts";
import { earlierIdsOf, idOf } from "./ids.ts";
import type { IncidentView } from "./incident-view.ts";
import { asSentence, type Names } from "./names.ts";
import { type Candidate, link, type UnrankedFinding } from "./rank.ts";
import type { Failure } from "./status.ts";

const MAX_MESSAGES = 20;
const LAST_LINES = 10;
const NO_LAST_WORDS = "Why it ended: its log ends without an error.";
/** An effect that outlasts its cause by this long is no longer explained by it. */
const OUTLASTS_US = 2 * MINUTE_US;
/** A cause with no logged recovery may only have paused: no probe runs during a back-off. */
const BACK_OFF_US = 5 * MINUTE_US;
/** A cause of one of forty crashing pods does not rank above all forty. */
const MIN_EXPLAINED_SHARE = 1 / 3;

function outcomeOf(group: Group, facts: Facts, last: Failure): string | null {
  const { kind } = last.episode;
  const recovered = group.filter((each) => each.recovered).length;
  if (facts.ongoing) return null;
  if (recovered === group.length) return kind.outcome?.(facts, true) ?? last.ending!.outcome;
  if (recovered > 0) return `Seen to recover in ${recovered} of ${group.length} cases`;
  if (!group.every(({ gone }) => gone)) return kind.outcome?.(facts, false) ?? null;
  if (kind.timing === "state" && last.ending) return last.ending.outcome;
  const noun = kind.subject[0] === "node" ? "node" : "pod";
  return `The ${noun}${facts.many ? "s have" : " has"} gone since the last failure`;
}

/** A failure with no times, or with one attempt, is never ongoing. It is still current if its log ends on it. */
function isCurrent({ isExcerpt }: IncidentView, { status, fellSilent, shownHealthy, episode }: Failure): boolean {
  if (status !== "unknown") return status === "ongoing";
  const { oftenPlanned, timing, severity } = episode.kind;
  if (oftenPlanned || (timing === "moment" && severity === "minor")) return false;
  // The parts of a paste may have been taken in any order.
  return !fellSilent && (isExcerpt || !shownHealthy);
}

function messagesOf({ input }: IncidentView, { episode }: Failure): string[] {
  const signs = [episode.last, ...episode.sources.map(({ first }) => first).reverse()];
  return [...new Set(signs.map(({ entry }) => entry))].slice(0, MAX_MESSAGES).map((entry) => input.messageOf(entry));
}

function candidateOf(incident: IncidentView, names: Names, group: Group, causes: Map<Failure, Failure[]>): Candidate {
  const [worst] = group;
  const { kind } = worst.episode;
  const ownCauses = causes.get(worst) ?? [];
  const facts = factsOf(incident, names, group, new Set(ownCauses.map(({ episode }) => episode.kind.slug)));
  const comparable = group.filter(({ toUs }) => isSameTimeBase(toUs, worst.toUs));
  const last = comparable.reduce((a, b) => (b.toUs > a.toUs ? b : a));
  const resources = resourcesOf(incident, group);
  const lastRun = lastRunOf(incident, currentFailures(group));
  const id = idOf(incident, group);
  const finding: UnrankedFinding = {
    id,
    kind: kind.slug,
    title: asSentence(kind.title(facts)),
    outcome: outcomeOf(group, facts, last),
    severity: kind.severityOf?.(facts) ?? kind.severity,
    status: facts.ongoing ? "ongoing" : group.every(({ recovered }) => recovered) ? "recovered" : "unknown",
    fromUs: comparable.reduce((least, { episode }) => Math.min(least, episode.fromUs), Infinity),
    toUs: last.toUs,
    // A deletion, a reboot or a state has no attempts.
    attempts: kind.oftenPlanned || kind.timing === "state" ? 1 : facts.attempts,
    resources,
    evidence: chooseEvidence(incident, names, group, ownCauses),
    objectEvidence: [],
    rootCause: null,
    causes: [],
    effects: [],
    ...(kind.runbook !== undefined && { runbook: kind.runbook }),
    unknowns: lastRun && kind.endsRun === "by itself" ? [NO_LAST_WORDS] : kind.unknowns,
    nextSteps: kind.nextSteps(facts).filter((step) => step !== undefined),
  };
  const blockedPods = resources.filter((resource) => incident.kindOf(resource) === "pod").length;
  return {
    finding,
    failure: {
      ...facts,
      kind: kind.slug,
      fromUs: finding.fromUs,
      toUs: finding.toUs,
      object: incident.objects.objectOf(worst.episode.subject),
      lines: (wording) => citeLines(incident, names, worst, wording),
      messages: () => messagesOf(incident, worst),
    },
    urgency: urgency(worst),
    current: isCurrent(incident, worst),
    lastedUs: worst.lastedUs,
    blockedPods,
    isSymptom: kind.symptom === true,
    outrankedBy: [],
    episode: worst.episode,
    error: lastRun?.error && { ...lastRun.error, role: lastRun.isGuess ? "related" : "last words" },
    lastLines: lastRun?.entries.slice(-LAST_LINES) ?? [],
    accountsFor: group.flatMap((each) => (each.lastRun?.error ? each.lastRun.entries : [])),
    aliases: earlierIdsOf(incident, group),
  };
}

/** Whether the cause should rank above its effect. One that only triggered it does not. */
function explains(cause: Failure, effect: Failure, severity: Finding["severity"]): boolean {
  const { oftenPlanned, timing } = cause.episode.kind;
  const wasReplaced = cause.gone && !effect.gone && cause.episode.kind.subject[0] === "node";
  if (oftenPlanned || wasReplaced || severity === "minor") return false;
  if (cause.status === "ongoing" || timing === "moment" || (timing === "state" && !cause.ending)) return true;
  const outlastsUs = effect.toUs - cause.toUs;
  return cause.recovered ? effect.status !== "ongoing" && outlastsUs <= OUTLASTS_US : outlastsUs <= BACK_OFF_US;
}

/** The groups as findings, linked to each other as their failures are. */
export function writeFindings(
  incident: IncidentView,
  names: Names,
  groups: Group[],
  causes: Map<Failure, Failure[]>,
): Candidate[] {
  const candidates = groups.map((group) => candidateOf(incident, names, group, causes));
  const ofFailure = new Map(groups.flatMap((group, at) => group.map((each) => [each, candidates[at]!] as const)));
  for (const [at, group] of groups.entries()) {
    const effect = candidates[at]!;
    const current = currentFailures(group);
    const explained = new Map<Candidate, Set<Failure>>();
    for (const each of group) {
      for (const causeFailure of causes.get(each) ?? []) {
        const cause = ofFailure.get(causeFailure)!;
        if (!explained.has(cause)) explained.set(cause, new Set());
        if (explains(causeFailure, each, cause.finding.severity)) explained.get(cause)!.add(each);
      }
    }
    for (const [cause, failures] of explained) {
      const share = current.filter((each) => failures.has(each)).length / current.length;
      link(cause, effect, share >= MIN_EXPLAINED_SHARE);
      // What a symptom leaves open is its cause.
      if (effect.isSymptom && share >= MIN_EXPLAINED_SHARE) effect.finding.unknowns = [];
    }
  }
  return candidates;
}
