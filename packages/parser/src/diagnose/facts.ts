import type { Facts } from "../kubernetes/failures/failure-kind.ts";
import { formatDuration, SECOND_US } from "../model/time.ts";
import type { ResourceIndex } from "../resolve/types.ts";
import { currentFailures, type Group } from "./groups.ts";
import type { IncidentView } from "./incident-view.ts";
import type { Names } from "./names.ts";
import type { Failure } from "./status.ts";

const MAX_CAUSE_LENGTH = 120;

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

/** A cluster's cause with its masks made readable, cut at a word. */
export function readableCause(cause: string): string {
  const text = cause
    .replaceAll("<*>", "…")
    .replace(/\s+/g, " ")
    .replace(/[.\s]+$/, "");
  return text.length <= MAX_CAUSE_LENGTH ? text : `${text.slice(0, MAX_CAUSE_LENGTH).replace(/ \S*$/, "")} …`;
}

function causeOf(incident: IncidentView, { episode }: Failure): string | undefined {
  const { clusterOfShape, clusters, table } = incident.input;
  const matches = episode.sources.map(({ first }) => first).sort((a, b) => Number(a.isCurrent) - Number(b.isCurrent));
  const cause = matches.map(({ entry }) => clusters[clusterOfShape[table.shape[entry]!]!]?.cause).find(Boolean);
  return cause && readableCause(cause);
}

function lastedOf([{ lastedUs, episode, ending, gone }, ...others]: Group): string | undefined {
  const lasting = episode.kind.timing === "state";
  if (lastedUs < SECOND_US || (lasting && ending === undefined)) return undefined;
  const isCutShort = gone && !lasting && others.length === 0;
  return `${isCutShort ? "at least " : ""}${formatDuration(lastedUs)}`;
}

/** The first fatal error's message, without its fields. Undefined if the failures are of several workloads. */
function lastWordsOf(incident: IncidentView, failures: Failure[]): string | undefined {
  const { shapes, shape } = incident.input.table;
  const entry = failures.flatMap(({ episode }) => episode.fatalErrors)[0];
  const workloads = failures.map(({ episode }) => incident.related(episode.subject, "workload", 0) ?? episode.subject);
  if (entry === undefined || new Set(workloads).size > 1) return undefined;
  const { text } = shapes[shape[entry]!]!;
  return readableCause(/^"(.+?)"(?: \w+=|$)/.exec(text)?.[1] ?? text.split("\n", 1)[0]!);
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
    lastWords: lastWordsOf(incident, failures),
    ...incident.objects.subjectsOf([...own, ...resources]),
    all: (name) => [...new Set(failures.flatMap(({ episode }) => episode.values[name] ?? []))],
    greatest: (name) => failures.reduce((most, { episode }) => Math.max(most, episode.greatest(name)), 0),
    saw: (wording) => worst.episode.saw(wording),
    causedBy: (slug) => causeSlugs.has(slug),
    shortNode: names.shortNode,
  };
}
