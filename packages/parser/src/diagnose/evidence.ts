import type { Wording } from "../kubernetes/wordings/wording.ts";
import type { CitedLine } from "../model/root-cause.ts";
import { SECOND_US } from "../model/time.ts";
import type { Evidence } from "../resolve/types.ts";
import { type Citation, labelled, nameIn } from "./captions.ts";
import type { Episode, Match } from "./episode.ts";
import type { Group } from "./groups.ts";
import type { IncidentView } from "./incident-view.ts";
import type { Names } from "./names.ts";
import type { Failure } from "./status.ts";

const MAX_EVIDENCE = 8;
const MAX_CAUSES = 2;
/** Signs closer than this are of one attempt. */
const ONE_ATTEMPT_US = 2 * SECOND_US;

function cite(episode: Episode, { entry, signal }: Match): Citation {
  return { episode, entry, caption: signal.wording.caption, inferred: false, signal };
}

function citeFirst({ episode }: Failure): Citation {
  return cite(episode, episode.first);
}

function signsOf({ episode }: Failure): Match[] {
  return episode.sources.map(({ first }) => first);
}

function firstOfEachWording(failure: Failure): Match[] {
  const signs = signsOf(failure);
  return signs.filter((match) => signs.find(({ signal }) => signal.wording === match.signal.wording) === match);
}

/** The first line of each of a failure's signs or, with a wording, of what that matched. */
export function citeLines(incident: IncidentView, names: Names, failure: Failure, wording?: Wording): CitedLine[] {
  const { episode } = failure;
  const signs = firstOfEachWording(failure);
  const matches = wording ? [...signs, ...episode.context].filter(({ signal }) => signal.wording === wording) : signs;
  return [...new Map(matches.map((match) => [match.entry, match])).values()].map((match) => ({
    ...incident.lineOf(match.entry),
    caption: nameIn(incident, names, cite(episode, match)),
  }));
}

/** A sign from a second source: a log if the first sign is an Event, or else an Event. Prefers the worst failure's. */
function otherSource(incident: IncidentView, group: Group): Citation | undefined {
  const isEvent = incident.isEvent(group[0].episode.first.entry);
  for (const each of group) {
    const match = signsOf(each).find(({ entry }) => incident.isEvent(entry) !== isEvent && !incident.isSnapshot(entry));
    if (match) return cite(each.episode, match);
  }
  return undefined;
}

/** The last sign of the whole group, unless the failure was logged at one moment only. */
function lastSign(group: Group): Citation | undefined {
  const { episode } = group.reduce((a, b) => (b.episode.last.timeUs > a.episode.last.timeUs ? b : a));
  const { last, kind } = episode;
  if (kind.timing === "state" || kind.oftenPlanned || last.timeUs - group[0].episode.first.timeUs < ONE_ATTEMPT_US)
    return undefined;
  return { ...cite(episode, last), label: "Last seen" };
}

/** A few entries that show the worst failure from its cause to its end, in order of time. */
export function chooseEvidence(incident: IncidentView, names: Names, group: Group, causes: Failure[]): Evidence[] {
  const [worst] = group;
  const { episode, ending, confirmed } = worst;
  const byPriority = [
    citeFirst(worst),
    ending && { ...ending, episode },
    confirmed && episode.confirmation && cite(episode, episode.confirmation),
    otherSource(incident, group),
    ...episode.context.map((match) => cite(episode, match)),
    citeFirst(group.reduce((a, b) => (b.episode.first.timeUs < a.episode.first.timeUs ? b : a))),
    ...firstOfEachWording(worst).map((match) => cite(episode, match)),
    lastSign(group),
    ...causes.slice(0, MAX_CAUSES).map(citeFirst),
    ...group.slice(1, 3).map(citeFirst),
  ];
  const byEntry = new Map<number, Citation>();
  for (const citation of byPriority) {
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
