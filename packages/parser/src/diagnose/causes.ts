import { isSameTimeBase, MINUTE_US } from "../model/time.ts";
import { append } from "../resolve/group-by.ts";
import { firstWhere } from "./first-where.ts";
import type { IncidentView, SubjectKey } from "./incident-view.ts";
import type { Case } from "./judge.ts";

/** How long after a cause is over its effect may first be logged. A forced detach takes six minutes. */
const AFTERMATH_US = 10 * MINUTE_US;
/** Two writers' accounts of one moment come in either order. */
const SKEW_US = MINUTE_US;
/** How many of a subject's episodes before an effect are looked at. */
const MAX_CANDIDATES = 20;

/** What a failure can pass its harm on through. Two pods on one node share nothing, unless the node is what fails. */
function anchorsOf(incident: IncidentView, { episode }: Case): SubjectKey[] {
  const { subject, resources, kind } = episode;
  if (kind.subject[0] === "node") return [subject];
  if (kind.subject[0] === "writer") {
    // A host's agent stands for its node; a pod stands only for itself.
    const node = incident.kindOf(subject) ? undefined : incident.firstOf(resources, "node");
    return [subject, node ?? incident.placeOf(episode.first.entry)];
  }
  const anchors = [subject, ...[...resources].filter((resource) => incident.kindOf(resource) !== "node")];
  return incident.isOfUnnamedObject(episode.first.entry)
    ? [...anchors, incident.placeOf(episode.first.entry)]
    : anchors;
}

/** What a failure depends on: its own resources, its pods' nodes and volumes, and the program that logged it. */
function reachOf(incident: IncidentView, { episode }: Case): Set<SubjectKey> {
  const { subject, resources, fromUs, first } = episode;
  const reach = new Set<SubjectKey>([
    subject,
    ...resources,
    incident.writerOf(first.entry),
    incident.placeOf(first.entry),
  ]);

  for (const resource of resources) {
    if (incident.kindOf(resource) !== "pod") continue;
    reach.add(incident.related(resource, "node", fromUs) ?? subject);
    for (const volume of incident.volumesOf(resource)) reach.add(volume);
  }
  return reach;
}

/** A place stands for a node that has no name. It stands for a pod only to entries that name none either. */
function isLinkedByPlace(incident: IncidentView, cause: Case, { episode: effect }: Case): boolean {
  const [subject] = cause.episode.kind.subject;
  if (subject === "node" || subject === "writer") return true;
  return incident.kindOf(effect.subject) === undefined || incident.isOfUnnamedObject(effect.first.entry);
}

function comesInTime(cause: Case, effect: Case): boolean {
  const { fromUs } = cause.episode;
  if (cause.confirmed && effect.status === "ongoing") return true;
  if (!isSameTimeBase(fromUs, effect.episode.fromUs)) return !cause.recovered || cause.episode.kind.point === true;
  // What strikes again and again, or is still at work, may be logged only after its effect began.
  const mayComeLate = cause.episode.kind.point || cause.status === "ongoing";
  const isEarlier = fromUs <= (mayComeLate ? effect.toUs : effect.episode.fromUs) + SKEW_US;
  return isEarlier && cause.toUs >= effect.episode.fromUs - AFTERMATH_US;
}

/** Each case's causes: failures of the kinds that can lead to it, on a resource that it shares, and in time. */
export function findCauses(incident: IncidentView, cases: Case[]): Map<Case, Case[]> {
  const causeSlugs = new Set(cases.flatMap(({ episode }) => episode.kind.causedBy ?? []));
  const anchored = new Map<string, Map<SubjectKey, Case[]>>();
  for (const each of cases.toSorted((a, b) => a.episode.fromUs - b.episode.fromUs)) {
    const { slug } = each.episode.kind;
    if (!causeSlugs.has(slug)) continue;
    if (!anchored.has(slug)) anchored.set(slug, new Map());
    for (const anchor of new Set(anchorsOf(incident, each))) append(anchored.get(slug)!, anchor, each);
  }
  const causes = new Map<Case, Case[]>();
  for (const effect of cases) {
    const byAnchor = (effect.episode.kind.causedBy ?? []).flatMap((slug) => anchored.get(slug) ?? []);
    if (byAnchor.length === 0) continue;
    const found = new Set<Case>();
    const place = incident.placeOf(effect.episode.first.entry);
    for (const key of reachOf(incident, effect)) {
      for (const anchors of byAnchor) {
        const candidates = anchors.get(key);
        if (candidates === undefined) continue;
        const end = firstWhere(candidates, ({ episode }) => episode.fromUs > effect.toUs + SKEW_US);
        const near = [...candidates.slice(Math.max(0, end - MAX_CANDIDATES), end), candidates.at(-1)!];
        for (const cause of near) {
          if (comesInTime(cause, effect) && (key !== place || isLinkedByPlace(incident, cause, effect)))
            found.add(cause);
        }
      }
    }
    if (found.size > 0) causes.set(effect, [...found]);
  }
  return causes;
}
