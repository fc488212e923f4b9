import { MINUTE_US } from "../model/time.ts";
import { append, groupBy } from "../resolve/group-by.ts";
import type { Episode } from "./episode.ts";
import { firstWhere } from "./first-where.ts";
import type { IncidentView } from "./incident-view.ts";
import type { Failure } from "./status.ts";

const NEARBY_US = MINUTE_US;
/** How many named episodes of about its time a unnamed one is compared with. */
const MAX_CANDIDATES = 200;

function isSameFailure(incident: IncidentView, unnamed: Episode, named: Episode): boolean {
  if (named.lastUs < unnamed.fromUs - NEARBY_US || !named.agreesWith(unnamed.values)) return false;
  const [node, otherNode] = [unnamed, named].map(({ resources }) => incident.firstOf(resources, "node"));
  return node === undefined || otherNode === undefined || node === otherNode;
}

/** A failure is often logged twice, once without its pod. Merges that episode into the one that names the pod. */
export function mergeUnnamed(incident: IncidentView, episodes: Episode[]): Episode[] {
  const duplicates = new Set<Episode>();
  for (const [kind, ofKind] of groupBy(episodes, (episode) => episode.kind)) {
    if (kind.subject[0] === "writer") continue;
    const named = ofKind.filter(({ subject }) => incident.kindOf(subject)).sort((a, b) => a.fromUs - b.fromUs);
    for (const unnamed of ofKind.filter(({ subject }) => !incident.kindOf(subject))) {
      const end = firstWhere(named, ({ fromUs }) => fromUs > unnamed.lastUs + NEARBY_US);
      const candidates = named.slice(Math.max(0, end - MAX_CANDIDATES), end);
      const matches = candidates.filter((each) => isSameFailure(incident, unnamed, each));
      const distanceUs = (each: Episode): number => Math.abs(each.fromUs - unnamed.fromUs);
      matches.sort((a, b) => distanceUs(a) - distanceUs(b))[0]?.absorb(unnamed);
      if (matches.length > 0) duplicates.add(unnamed);
    }
  }
  return episodes.filter((episode) => !duplicates.has(episode));
}

function areLinked({ kind: a }: Episode, { kind: b }: Episode): boolean {
  return Boolean(a.causedBy?.includes(b.slug) || b.causedBy?.includes(a.slug));
}

/** A pod waits for one thing at a time, so if several failures could explain its waiting, the earlier ones are over. */
export function markSuperseded(episodes: Episode[]): void {
  const held = episodes.filter(({ confirmation, first }) => confirmation?.signal.wording.exclusive && !first.isCurrent);
  for (const rivals of groupBy(held, ({ confirmation }) => confirmation!.entry).values()) {
    const latest = rivals.reduce((a, b) => (b.lastUs > a.lastUs ? b : a));
    for (const episode of rivals) {
      const isSuperseded = episode.lastUs <= latest.fromUs && episode.lastUs < latest.lastUs;
      if (isSuperseded && !areLinked(episode, latest)) episode.supersededBy = latest.first;
    }
  }
}

/** Drops a failure of a fallback kind if its subject has another failure, other than one that it caused. */
export function withoutExplained(failures: Failure[]): Failure[] {
  if (!failures.some(({ episode }) => episode.kind.fallback)) return failures;
  const others = new Map<number, Failure[]>();
  for (const each of failures) {
    if (each.recovered || each.harmless || each.episode.kind.fallback) continue;
    for (const resource of each.episode.resources) append(others, resource, each);
  }
  const explains = ({ episode }: Failure, slug: string): boolean => !episode.kind.causedBy?.includes(slug);
  return failures.filter(({ episode: { kind, subject } }) => {
    return !kind.fallback || !others.get(subject)?.some((other) => explains(other, kind.slug));
  });
}

/** A brief error is not harmless if its entry is also a sign of a failure that the snapshot still shows. */
export function keepConfirmedErrors(failures: Failure[]): void {
  const signsOf = ({ episode }: Failure): number[] => episode.sources.map(({ first }) => first.entry);
  const harmful = new Set(failures.filter(({ confirmed, harmless }) => confirmed && !harmless).flatMap(signsOf));
  if (harmful.size === 0) return;
  for (const each of failures) {
    if (!each.recovered && signsOf(each).some((entry) => harmful.has(entry))) each.harmless = undefined;
  }
}

/** Asks the kinds again which failures are harmless, now that links are known, and takes those out of the links. */
export function markHarmlessByLinks(failures: Failure[], causes: Map<Failure, Failure[]>): void {
  const withEffects = new Set([...causes.values()].flat());
  for (const each of failures) {
    const links = { hasCause: causes.has(each), hasEffect: withEffects.has(each) };
    each.harmless = each.episode.kind.harmless?.find(({ holds }) => !holds(each) && holds(each, links));
  }
  for (const [effect, own] of causes)
    causes.set(
      effect,
      own.filter(({ harmless }) => !harmless),
    );
}
