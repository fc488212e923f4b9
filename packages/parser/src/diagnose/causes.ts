import { isSameTimeBase, MINUTE_US } from "../model/time.ts";
import { append } from "../resolve/group-by.ts";
import { firstWhere } from "./first-where.ts";
import type { IncidentView, SubjectKey } from "./incident-view.ts";
import type { Failure } from "./status.ts";

/** How long after a cause is over its effect may first be logged. A forced detach takes six minutes. */
const AFTERMATH_US = 10 * MINUTE_US;
/** Two programs may log the same moment in either order. */
const SKEW_US = MINUTE_US;
/** How many of a subject's episodes before an effect are looked at. */
const MAX_CANDIDATES = 20;
/** What every failure depends on. */
const CLUSTER: SubjectKey = -1;

/** Stands for a workload's pods. Their failures reach the workload, and not each other. */
function podsKeyOf(workload: SubjectKey): SubjectKey {
  return CLUSTER - 1 - workload;
}

/** The resources through which a failure can cause another. A pod's failure does not reach the other pods on its node. */
function affectedBy(incident: IncidentView, { episode }: Failure): SubjectKey[] {
  const { subject, resources, kind } = episode;
  if (episode.sources.some(({ first }) => first.signal.wording.affectsCluster)) return [CLUSTER];
  if (kind.subject[0] === "node") return [subject];
  if (kind.subject[0] === "writer") {
    // A host's own program affects its node. A pod affects only itself.
    const node = incident.kindOf(subject) ? undefined : incident.firstOf(resources, "node");
    return [subject, node ?? incident.sectionOf(episode.first.entry)];
  }
  const keys = [subject, ...[...resources].filter((resource) => incident.kindOf(resource) !== "node")];
  const workload =
    incident.kindOf(subject) === "pod" ? incident.related(subject, "workload", episode.fromUs) : undefined;
  if (workload !== undefined) keys.push(podsKeyOf(workload));
  return incident.isOfUnnamedObject(episode.first.entry) ? [...keys, incident.sectionOf(episode.first.entry)] : keys;
}

/** What a failure depends on: its own resources, its pods' nodes and volumes, and the program that logged it. */
function dependenciesOf(incident: IncidentView, { episode }: Failure): Set<SubjectKey> {
  const { subject, resources, fromUs, first } = episode;
  const dependencies = new Set<SubjectKey>([
    CLUSTER,
    subject,
    ...resources,
    incident.writerOf(first.entry),
    incident.sectionOf(first.entry),
  ]);
  if (incident.kindOf(subject) === "workload") dependencies.add(podsKeyOf(subject));
  for (const resource of resources) {
    if (incident.kindOf(resource) !== "pod") continue;
    dependencies.add(incident.related(resource, "node", fromUs) ?? subject);
    for (const volume of incident.volumesOf(resource)) dependencies.add(volume);
  }
  return dependencies;
}

/** A log's section stands in for an unnamed node, and for an unnamed pod only if the effect names no pod. */
function isLinkedBySection(incident: IncidentView, cause: Failure, { episode: effect }: Failure): boolean {
  const [subject] = cause.episode.kind.subject;
  if (subject === "node" || subject === "writer") return true;
  return incident.kindOf(effect.subject) === undefined || incident.isOfUnnamedObject(effect.first.entry);
}

function comesInTime(cause: Failure, effect: Failure): boolean {
  const { fromUs } = cause.episode;
  if (cause.confirmed && effect.status === "ongoing") return true;
  if (!isSameTimeBase(fromUs, effect.episode.fromUs)) return !cause.recovered || cause.episode.kind.timing === "moment";
  // A cause that repeats, or is ongoing, may first be logged after its effect began.
  const mayComeLate = cause.episode.kind.timing === "moment" || cause.status === "ongoing";
  const isEarlier = fromUs <= (mayComeLate ? effect.toUs : effect.episode.fromUs) + SKEW_US;
  return isEarlier && cause.toUs >= effect.episode.fromUs - AFTERMATH_US;
}

/** Each failure's causes: those of a kind that can lead to it, on a resource that it depends on, at a fitting time. */
export function findCauses(incident: IncidentView, failures: Failure[]): Map<Failure, Failure[]> {
  const causeSlugs = new Set(failures.flatMap(({ episode }) => episode.kind.causedBy ?? []));
  const bySlug = new Map<string, Map<SubjectKey, Failure[]>>();
  for (const each of failures.toSorted((a, b) => a.episode.fromUs - b.episode.fromUs)) {
    const { slug } = each.episode.kind;
    if (!causeSlugs.has(slug)) continue;
    if (!bySlug.has(slug)) bySlug.set(slug, new Map());
    for (const key of new Set(affectedBy(incident, each))) append(bySlug.get(slug)!, key, each);
  }
  const causes = new Map<Failure, Failure[]>();
  for (const effect of failures) {
    const possible = (effect.episode.kind.causedBy ?? []).flatMap((slug) => bySlug.get(slug) ?? []);
    if (possible.length === 0) continue;
    const found = new Set<Failure>();
    const section = incident.sectionOf(effect.episode.first.entry);
    for (const key of dependenciesOf(incident, effect)) {
      for (const keys of possible) {
        const candidates = keys.get(key);
        if (candidates === undefined) continue;
        const end = firstWhere(candidates, ({ episode }) => episode.fromUs > effect.toUs + SKEW_US);
        const near = [...candidates.slice(Math.max(0, end - MAX_CANDIDATES), end), candidates.at(-1)!];
        for (const cause of near) {
          if (comesInTime(cause, effect) && (key !== section || isLinkedBySection(incident, cause, effect)))
            found.add(cause);
        }
      }
    }
    if (found.size > 0) causes.set(effect, [...found]);
  }
  return causes;
}
