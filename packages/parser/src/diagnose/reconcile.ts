import { MINUTE_US } from "../model/time.ts";
import { groupBy } from "../resolve/group-by.ts";
import type { Episode } from "./episode.ts";
import { firstWhere } from "./first-where.ts";
import type { IncidentView } from "./incident-view.ts";
import type { Case } from "./judge.ts";

const NEARBY_US = MINUTE_US;
/** How many named episodes of about its time a nameless one is compared with. */
const MAX_CANDIDATES = 200;

function tellsOfSame(incident: IncidentView, nameless: Episode, named: Episode): boolean {
  if (named.lastUs < nameless.fromUs - NEARBY_US || !named.agreesWith(nameless.values)) return false;
  const [node, otherNode] = [nameless, named].map(({ resources }) => incident.firstOf(resources, "node"));
  return node === undefined || otherNode === undefined || node === otherNode;
}

/** A failure is often logged twice, once without its pod. Gives the episodes that are no such echo of another. */
export function withoutEchoes(incident: IncidentView, episodes: Episode[]): Episode[] {
  const echoes = new Set<Episode>();
  for (const [kind, ofKind] of groupBy(episodes, (episode) => episode.kind)) {
    if (kind.subject[0] === "writer") continue;
    const named = ofKind.filter(({ subject }) => incident.kindOf(subject)).sort((a, b) => a.fromUs - b.fromUs);
    for (const nameless of ofKind.filter(({ subject }) => !incident.kindOf(subject))) {
      const end = firstWhere(named, ({ fromUs }) => fromUs > nameless.lastUs + NEARBY_US);
      const candidates = named.slice(Math.max(0, end - MAX_CANDIDATES), end);
      const matches = candidates.filter((each) => tellsOfSame(incident, nameless, each));
      const distanceUs = (each: Episode): number => Math.abs(each.fromUs - nameless.fromUs);
      matches.sort((a, b) => distanceUs(a) - distanceUs(b))[0]?.absorb(nameless);
      if (matches.length > 0) echoes.add(nameless);
    }
  }
  return episodes.filter((episode) => !echoes.has(episode));
}

function areLinked({ kind: a }: Episode, { kind: b }: Episode): boolean {
  return Boolean(a.causedBy?.includes(b.slug) || b.causedBy?.includes(a.slug));
}

/** A pod waits for one thing at a time: of the failures that its waiting confirms, an earlier one has given way. */
export function markOvertaken(episodes: Episode[]): void {
  const held = episodes.filter(({ confirmation, first }) => confirmation?.reading.rule.exclusive && !first.isCurrent);
  for (const rivals of groupBy(held, ({ confirmation }) => confirmation!.entry).values()) {
    const latest = rivals.reduce((a, b) => (b.lastUs > a.lastUs ? b : a));
    for (const episode of rivals) {
      const isOvertaken = episode.lastUs <= latest.fromUs && episode.lastUs < latest.lastUs;
      if (isOvertaken && !areLinked(episode, latest)) episode.overtakenBy = latest.first;
    }
  }
}

/** Drops the cases of fallback kinds whose subject's trouble another kind explains. */
export function withoutExplained(cases: Case[]): Case[] {
  if (!cases.some(({ episode }) => episode.kind.fallback)) return cases;
  const explained = new Set<number>();
  for (const { episode, recovered, tolerance } of cases) {
    if (recovered || tolerance || episode.kind.fallback) continue;
    for (const resource of episode.resources) explained.add(resource);
  }
  return cases.filter(({ episode }) => !episode.kind.fallback || !explained.has(episode.subject));
}

/** An error that is also the sign of a failure which the snapshot still shows is not harmless, however brief. */
export function raiseImplicated(cases: Case[]): void {
  const signsOf = ({ episode }: Case): number[] => episode.channels.map(({ first }) => first.entry);
  const harmful = new Set(cases.filter(({ confirmed, tolerance }) => confirmed && !tolerance).flatMap(signsOf));
  if (harmful.size === 0) return;
  for (const each of cases) {
    if (!each.recovered && signsOf(each).some((entry) => harmful.has(entry))) each.tolerance = undefined;
  }
}

/** Takes the cases that only restate their cause out of the links, and gives them. */
export function unlinkRestated(causes: Map<Case, Case[]>): Set<Case> {
  const restated = new Set([...causes.keys()].filter(({ episode }) => episode.kind.restatesCause));
  if (restated.size === 0) return restated;
  for (const [effect, own] of causes)
    causes.set(
      effect,
      own.filter((cause) => !restated.has(cause)),
    );
  return restated;
}
