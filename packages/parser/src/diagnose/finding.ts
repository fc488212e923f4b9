import type { Story } from "../kubernetes/failures/types.ts";
import { isSameTimeBase, MINUTE_US } from "../model/time.ts";
import { stableId } from "../resolve/stable-id.ts";
import type { Finding } from "../resolve/types.ts";
import { chooseEvidence } from "./evidence.ts";
import { casesTold, type Group, standing } from "./groups.ts";
import type { IncidentView } from "./incident-view.ts";
import type { Case } from "./judge.ts";
import { asSentence, type Names } from "./names.ts";
import type { Contender } from "./rank.ts";
import { resourcesOf, tellStory } from "./story.ts";

/** An effect that outlasts its cause by this long has a life of its own. */
const OUTLASTS_US = 2 * MINUTE_US;

/** A cause that nothing has cleared may only be resting: no probe runs while its container waits out a back-off. */
const BACK_OFF_US = 5 * MINUTE_US;
/** What explains one of forty crashing pods does not outrank the forty. */
const MIN_EXPLAINED_SHARE = 1 / 3;

function outcomeOf(group: Group, story: Story, last: Case): string | null {
  const recovered = group.filter((each) => each.recovered).length;
  if (story.ongoing) return null;
  if (recovered === group.length) return last.episode.kind.outcome?.(story) ?? last.ending!.outcome;
  if (recovered > 0) return `Seen to recover in ${recovered} of ${group.length} cases`;
  if (!group.every(({ gone }) => gone)) return last.episode.kind.openOutcome ?? null;
  const { lasting, subject } = last.episode.kind;
  if (lasting && last.ending) return last.ending.outcome;
  const noun = subject[0] === "node" ? "node" : "pod";
  return `The ${noun}${story.many ? "s have" : " has"} gone since the last failure`;
}

function idOf(incident: IncidentView, group: Group): string {
  const { kind, subject, first } = group.reduce((a, b) =>
    b.episode.first.entry < a.episode.first.entry ? b : a,
  ).episode;
  const { table, resources } = incident.input;
  const place = `${table.streams[table.stream[first.entry]!]!.fileId}:${table.line[first.entry]}`;
  return `${kind.slug}-${stableId(`${resources[subject]?.id} ${place} ${Object.values(first.reading.values)}`)}`;
}

function contenderOf(incident: IncidentView, names: Names, group: Group, causes: Map<Case, Case[]>): Contender {
  const [worst] = group;
  const { kind } = worst.episode;
  const ownCauses = causes.get(worst) ?? [];
  const story = tellStory(incident, names, group, new Set(ownCauses.map(({ episode }) => episode.kind.slug)));
  const comparable = group.filter(({ toUs }) => isSameTimeBase(toUs, worst.toUs));
  const last = comparable.reduce((a, b) => (b.toUs > a.toUs ? b : a));
  const resources = resourcesOf(incident, group);
  const finding: Finding = {
    id: idOf(incident, group),
    kind: kind.slug,
    title: asSentence(kind.title(story)),
    outcome: outcomeOf(group, story, last),
    severity: kind.severityOf?.(story) ?? kind.severity,
    status: story.ongoing ? "ongoing" : group.every(({ recovered }) => recovered) ? "recovered" : "unknown",
    fromUs: comparable.reduce((least, { episode }) => Math.min(least, episode.fromUs), Infinity),
    toUs: last.toUs,
    // Nothing is tried again in a deletion, a reboot or a state.
    attempts: kind.routine || kind.lasting ? 1 : story.attempts,
    resources,
    evidence: chooseEvidence(incident, names, group, ownCauses),
    causes: [],
    effects: [],
    unknowns: kind.unknowns,
    nextSteps: kind.nextSteps(story).filter((step) => step !== undefined),
  };
  const blockedPods = resources.filter((resource) => incident.kindOf(resource) === "pod").length;
  return {
    finding,
    standing: standing(worst),
    lastedUs: worst.lastedUs,
    blockedPods,
    isSymptom: kind.symptom === true,
    outrankedBy: [],
  };
}

/** Whether the cause is the thing to look at first, and not only what set the effect off. */
function explains(cause: Case, effect: Case, severity: Finding["severity"]): boolean {
  const { routine, point, needsEffect } = cause.episode.kind;
  const wasReplaced = cause.gone && !effect.gone && cause.episode.kind.subject[0] === "node";
  if (routine || wasReplaced || severity === "minor") return false;
  if (cause.status === "ongoing" || point || needsEffect) return true;
  const outlastsUs = effect.toUs - cause.toUs;
  return cause.recovered ? effect.status !== "ongoing" && outlastsUs <= OUTLASTS_US : outlastsUs <= BACK_OFF_US;
}

/** The groups as findings, linked to each other as their cases are. */
export function writeFindings(
  incident: IncidentView,
  names: Names,
  groups: Group[],
  causes: Map<Case, Case[]>,
): Contender[] {
  const contenders = groups.map((group) => contenderOf(incident, names, group, causes));
  const ofCase = new Map(groups.flatMap((group, at) => group.map((each) => [each, contenders[at]!] as const)));
  for (const [at, group] of groups.entries()) {
    const effect = contenders[at]!;
    const told = casesTold(group);
    const explained = new Map<Contender, Set<Case>>();
    for (const each of group) {
      for (const causeCase of causes.get(each) ?? []) {
        const cause = ofCase.get(causeCase)!;
        if (!explained.has(cause)) explained.set(cause, new Set());
        if (explains(causeCase, each, cause.finding.severity)) explained.get(cause)!.add(each);
      }
    }
    for (const [cause, cases] of explained) {
      effect.finding.causes.push(cause.finding.id);
      cause.finding.effects.push(effect.finding.id);
      const share = told.filter((each) => cases.has(each)).length / told.length;
      if (share >= MIN_EXPLAINED_SHARE) effect.outrankedBy.push(cause);
    }
  }
  return contenders;
}
