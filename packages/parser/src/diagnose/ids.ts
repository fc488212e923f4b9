// Links carry a finding's id, so how it is made must never change. Where an earlier release would have given the same
// failure another id, that id is kept as an alias.
import { stableId } from "../resolve/stable-id.ts";
import type { Episode } from "./episode.ts";
import type { Group } from "./groups.ts";
import type { IncidentView } from "./incident-view.ts";
import type { Candidate } from "./rank.ts";
import type { Failure } from "./status.ts";
import { idOfCause } from "./unrecognised.ts";

/** Only so many of a finding's failures give it aliases. */
const MAX_ALIASED_FAILURES = 200;

function idWithSubject(incident: IncidentView, episode: Episode, subjectId: string | undefined): string {
  const { entry, signal } = episode.firstReleased;
  const { fileId, line } = incident.lineOf(entry);
  const { wording, values } = signal;
  const captured = Object.keys(values).flatMap((name) => (wording.notInId?.includes(name) ? [] : [values[name]]));
  return `${episode.kind.slug}-${stableId(`${subjectId} ${fileId}:${line} ${captured}`)}`;
}

/** The id comes from the group's first sign, passing over wordings that were added after the kind's release. */
export function idOf(incident: IncidentView, group: Group): string {
  const episodes = group.map(({ episode }) => episode);
  const released = episodes.filter(({ firstReleased }) => !firstReleased.signal.wording.addedLater);
  const first = (released.length > 0 ? released : episodes).reduce((a, b) =>
    b.firstReleased.entry < a.firstReleased.entry ? b : a,
  );
  return idWithSubject(incident, first, incident.input.resources[first.subject]?.id);
}

/** The ids that the episode has in a release that groups it differently, or does not learn its subject's namespace. */
function idsAlone(incident: IncidentView, episode: Episode): string[] {
  const subject = incident.input.resources[episode.subject];
  const subjectIds = new Set([subject?.id, subject?.id.replace(`/${subject.namespace}/`, "/")]);
  return Array.from(subjectIds, (subjectId) => idWithSubject(incident, episode, subjectId));
}

/** The ids that its errors have in a release that has no wording for them. */
function idsAsUnrecognised({ input }: IncidentView, { sources }: Episode): string[] {
  const { table, clusters, clusterOfShape } = input;
  return sources.flatMap(({ first }) => {
    const cluster = clusters[clusterOfShape[table.shape[first.entry]!]!];
    return cluster ? idOfCause(cluster.cause) : [];
  });
}

/** The ids under which an earlier release may have reported these failures. */
export function earlierIdsOf(incident: IncidentView, failures: Failure[]): string[] {
  return failures
    .slice(0, MAX_ALIASED_FAILURES)
    .flatMap(({ episode }) => [...idsAlone(incident, episode), ...idsAsUnrecognised(incident, episode)]);
}

/** Leads from each symptom that was dropped, such as "not ready", to a finding that explains it. */
export function aliasSymptoms(incident: IncidentView, symptoms: Failure[], candidates: Candidate[]): void {
  const bySubject = new Map(symptoms.map(({ episode }) => [episode.subject, episode]));
  for (const candidate of candidates) {
    const explained = candidate.finding.resources.flatMap((resource) => bySubject.get(resource) ?? []);
    const ids = explained.slice(0, MAX_ALIASED_FAILURES).flatMap((episode) => idsAlone(incident, episode));
    candidate.aliases = [...(candidate.aliases ?? []), ...ids];
  }
}
