import type { Values } from "../kubernetes/failures/types.ts";
import { SECOND_US } from "../model/time.ts";
import type { Evidence } from "../resolve/types.ts";
import { nameIn } from "./captions.ts";
import type { Episode, Hit } from "./episode.ts";
import type { Group } from "./groups.ts";
import type { IncidentView } from "./incident-view.ts";
import type { Case } from "./judge.ts";
import type { Names } from "./names.ts";

const MAX_EVIDENCE = 8;
const MAX_CAUSES = 2;
/** Signs closer than this tell of one attempt. */
const ONE_ATTEMPT_US = 2 * SECOND_US;

/** Evidence whose caption has yet to get its names. */
export interface Citation extends Evidence {
  episode: Episode;
  values: Values;
}

function cite(episode: Episode, { entry, reading }: Hit, caption = reading.rule.caption): Citation {
  return { episode, entry, caption, inferred: false, values: reading.values };
}

function labelled(label: string, caption: string): string {
  return `${label}: ${caption.replace(/^./, (first) => first.toLowerCase())}`;
}

function citeFirst({ episode }: Case): Citation {
  return cite(episode, episode.first);
}

function signsOf({ episode }: Case): Hit[] {
  return episode.channels.map(({ first }) => first);
}

/** A sign from a log where the first is an Event, or the other way round. The worst case's own, if it has one. */
function secondWitness(incident: IncidentView, group: Group): Citation | undefined {
  const isEvent = incident.isEvent(group[0].episode.first.entry);
  for (const each of group) {
    const hit = signsOf(each).find(({ entry }) => incident.isEvent(entry) !== isEvent && !incident.isSnapshot(entry));
    if (hit) return cite(each.episode, hit);
  }
  return undefined;
}

/** The last sign of the whole group, unless the failure was logged at one moment only. */
function lastSign(group: Group): Citation | undefined {
  const { episode } = group.reduce((a, b) => (b.episode.last.timeUs > a.episode.last.timeUs ? b : a));
  const { last, kind } = episode;
  if (kind.lasting || kind.routine || last.timeUs - group[0].episode.first.timeUs < ONE_ATTEMPT_US) return undefined;
  return cite(episode, last, labelled("Last seen", last.reading.rule.caption));
}

function lastWords(group: Group): Citation | undefined {
  const episode = group.find((each) => each.episode.lastWords !== undefined)?.episode;
  const caption = "The pod logs a fatal error";
  return episode && { episode, entry: episode.lastWords!, caption, inferred: false, values: {} };
}

/** A few entries that tell the worst case from its cause to its end, in order of time. */
export function chooseEvidence(incident: IncidentView, names: Names, group: Group, causes: Case[]): Evidence[] {
  const [worst] = group;
  const { episode, ending, confirmed } = worst;
  const otherWordings = signsOf(worst).filter(
    (hit, at, all) => all.findIndex(({ reading }) => reading.rule === hit.reading.rule) === at,
  );
  const byWorth = [
    citeFirst(worst),
    ending && { ...ending, episode, values: {} },
    confirmed && episode.confirmation && cite(episode, episode.confirmation),
    lastWords(group),
    secondWitness(incident, group),
    ...episode.context.map((hit) => cite(episode, hit)),
    citeFirst(group.reduce((a, b) => (b.episode.first.timeUs < a.episode.first.timeUs ? b : a))),
    ...otherWordings.map((hit) => cite(episode, hit)),
    lastSign(group),
    ...causes.slice(0, MAX_CAUSES).map(citeFirst),
    ...group.slice(1, 3).map(citeFirst),
  ];
  const byEntry = new Map<number, Citation>();
  for (const citation of byWorth) {
    if (citation && byEntry.size < MAX_EVIDENCE && !byEntry.has(citation.entry)) byEntry.set(citation.entry, citation);
  }
  const { timeUs } = incident.input;
  const evidence = [...byEntry.values()]
    .sort((a, b) => timeUs[a.entry]! - timeUs[b.entry]! || a.entry - b.entry)
    .map((citation) => ({
      entry: citation.entry,
      caption: nameIn(incident, names, citation),
      inferred: citation.inferred,
    }));
  return evidence.map((each, at) => {
    const before = evidence[at - 1];
    const isEvent = incident.isEvent(each.entry);
    if (before?.caption !== each.caption || incident.isEvent(before.entry) === isEvent) return each;
    return { ...each, caption: labelled(isEvent ? "Also in an Event" : "Also in a log", each.caption) };
  });
}
