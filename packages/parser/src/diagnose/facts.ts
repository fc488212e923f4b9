import type { Facts } from "../kubernetes/failures/failure-kind.ts";
import { formatDuration, SECOND_US } from "../model/time.ts";
import { groupBy } from "../resolve/group-by.ts";
import type { ResourceIndex } from "../resolve/types.ts";
import type { LastRun } from "./errors/last-words.ts";
import { errorText } from "./errors/quote.ts";
import { innermost, MAX_QUOTE_LENGTH, shorten } from "./errors/shorten.ts";
import { currentFailures, type Group, lastWordsKey } from "./groups.ts";
import type { IncidentView } from "./incident-view.ts";
import type { Names } from "./names.ts";
import type { Failure } from "./status.ts";

const MAX_CAUSE_LENGTH = 140;

/** A failure's resources, with the pod that waits for its volume and that pod's node, if it names none. */
function resourcesOfFailure(incident: IncidentView, { episode }: Failure): ResourceIndex[] {
  const { resources, subject, fromUs, lastUs, kind } = episode;
  const named = [...resources];
  const waits = kind.confirmedBy !== undefined && incident.kindOf(subject) === "volume";
  const pod = incident.firstOf(named, "pod") ?? (waits ? incident.related(subject, "pod", lastUs) : undefined);
  const node = incident.firstOf(named, "node") ?? incident.related(pod, "node", fromUs);
  return [...named, pod, node].filter((resource) => resource !== undefined);
}

/** The subjects first, then what else their entries name. */
export function resourcesOf(incident: IncidentView, group: Group): ResourceIndex[] {
  const subjects = group.map(({ episode }) => episode.subject).filter((subject) => incident.kindOf(subject));
  return [...new Set([...subjects, ...group.flatMap((each) => resourcesOfFailure(incident, each))])];
}

function causeOf(incident: IncidentView, { episode }: Failure): string | undefined {
  const { clusterOfShape, table, messageOf } = incident.input;
  const matches = episode.sources.map(({ first }) => first).sort((a, b) => Number(a.isCurrent) - Number(b.isCurrent));
  const failing = matches.find(({ entry }) => clusterOfShape[table.shape[entry]!] !== -1);
  return failing && shorten(innermost(errorText(messageOf(failing.entry))), MAX_CAUSE_LENGTH);
}

function lastedOf([{ lastedUs, episode, ending, gone }, ...others]: Group): string | undefined {
  const lasting = episode.kind.timing === "state";
  if (lastedUs < SECOND_US || (lasting && ending === undefined)) return undefined;
  const isCutShort = gone && !lasting && others.length === 0;
  return `${isCutShort ? "at least " : ""}${formatDuration(lastedUs)}`;
}

/** The run that ended, preferring one that says why. Undefined if the failures are of workloads that stop differently. */
export function lastRunOf(incident: IncidentView, failures: Failure[]): LastRun | undefined {
  const byWorkload = groupBy(failures, ({ episode: { subject } }) => {
    return incident.kindOf(subject) ? (incident.related(subject, "workload", 0) ?? subject) : subject;
  });
  const keys = new Set(Array.from(byWorkload.values(), (own) => lastWordsKey(incident, own)));
  const runs = failures.flatMap(({ lastRun }) => lastRun ?? []);
  return keys.size > 1 ? undefined : (runs.find(({ error }) => error) ?? runs[0]);
}

/** The group's subjects of the most preferred kind, so that a claim and its pod count once. */
function subjectsOf(incident: IncidentView, failures: Failure[]): ResourceIndex[] {
  const subjects = [...new Set(failures.map(({ episode }) => episode.subject))];
  const ofKinds = failures[0]!.episode.kind.subject.map((kind) =>
    subjects.filter((key) => incident.kindOf(key) === kind),
  );
  return ofKinds.find((ofKind) => ofKind.length > 0) ?? [];
}

export function factsOf(incident: IncidentView, names: Names, group: Group, causeSlugs: Set<string>): Facts {
  const [worst] = group;
  const { kind } = worst.episode;
  const ongoing = worst.status === "ongoing";
  const failures = currentFailures(group);
  const resources = resourcesOf(incident, failures);
  const own = resourcesOfFailure(incident, worst);
  const subjects = subjectsOf(incident, failures);
  const lastError = lastRunOf(incident, failures)?.error;
  const byWriter = subjects.length === 0 && kind.subject.includes("writer");
  return {
    who: byWriter
      ? names.writers(failures.map(({ episode }) => episode.first.entry))
      : (names.phrase(subjects) ?? `a ${kind.subject[0]}`),
    many: (byWriter ? new Set(failures.map(({ episode }) => episode.subject)).size : subjects.length) > 1,
    pods: names.phrase(resources.filter((resource) => incident.kindOf(resource) === "pod")),
    nodes: names.phrase(resources.filter((resource) => incident.kindOf(resource) === "node")),
    ongoing,
    harmProven: worst.harmProven,
    attempts: group.reduce((sum, { attempts }) => sum + attempts, 0),
    lastedUs: worst.lastedUs,
    lasted: lastedOf(failures),
    values: worst.episode.values,
    cause: causeOf(incident, worst),
    lastWords: lastError && shorten(lastError.text, MAX_QUOTE_LENGTH),
    ...incident.objects.subjectsOf([...own, ...resources]),
    all: (name) => [...new Set(failures.flatMap(({ episode }) => episode.values[name] ?? []))],
    greatest: (name) => failures.reduce((most, { episode }) => Math.max(most, episode.greatest(name)), 0),
    saw: (wording) => worst.episode.saw(wording),
    causedBy: (slug) => causeSlugs.has(slug),
    shortNode: names.shortNode,
  };
}
