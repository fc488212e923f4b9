import type { Named, Story } from "../kubernetes/failures/types.ts";
import type { ResourceKind } from "../model/resource.ts";
import { formatDuration, SECOND_US } from "../model/time.ts";
import type { ResourceIndex } from "../resolve/types.ts";
import { casesTold, type Group } from "./groups.ts";
import type { IncidentView } from "./incident-view.ts";
import type { Case } from "./judge.ts";
import type { Names } from "./names.ts";

const MAX_CAUSE_LENGTH = 120;

/** A case's resources, with the pod that waits for its volume and that pod's node, if it names none. */
function resourcesOfCase(incident: IncidentView, { episode }: Case): ResourceIndex[] {
  const { resources, subject, fromUs, lastUs, kind } = episode;
  const named = [...resources];
  const waits = kind.heldBy !== undefined && incident.kindOf(subject) === "volume";
  const pod = incident.firstOf(named, "pod") ?? (waits ? incident.related(subject, "pod", lastUs) : undefined);
  const node = incident.firstOf(named, "node") ?? incident.related(pod, "node", fromUs);
  return [...named, pod, node].filter((resource) => resource !== undefined);
}

/** The subjects first, then what else their entries name. */
export function resourcesOf(incident: IncidentView, group: Group): ResourceIndex[] {
  const subjects = group.map(({ episode }) => episode.subject).filter((subject) => incident.kindOf(subject));
  return [...new Set([...subjects, ...group.flatMap((each) => resourcesOfCase(incident, each))])];
}

/** A cluster's cause with its masks made readable, cut at a word. */
export function readableCause(cause: string): string {
  const text = cause
    .replaceAll("<*>", "…")
    .replace(/\s+/g, " ")
    .replace(/[.\s]+$/, "");
  return text.length <= MAX_CAUSE_LENGTH ? text : `${text.slice(0, MAX_CAUSE_LENGTH).replace(/ \S*$/, "")} …`;
}

function causeOf(incident: IncidentView, { episode }: Case): string | undefined {
  const { clusterOfShape, clusters, table } = incident.input;
  const hits = episode.channels.map(({ first }) => first).sort((a, b) => Number(a.isCurrent) - Number(b.isCurrent));
  const cause = hits.map(({ entry }) => clusters[clusterOfShape[table.shape[entry]!]!]?.cause).find(Boolean);
  return cause && readableCause(cause);
}

function lastedOf([{ lastedUs, episode, ending, gone }, ...others]: Group): string | undefined {
  const { lasting } = episode.kind;
  if (lastedUs < SECOND_US || (lasting && ending === undefined)) return undefined;
  const isCutShort = gone && !lasting && others.length === 0;
  return `${isCutShort ? "at least " : ""}${formatDuration(lastedUs)}`;
}

/** The fatal error's message, without its fields. Undefined where the cases are too many for one to speak for. */
function lastWordsOf(incident: IncidentView, cases: Case[]): string | undefined {
  const { shapes, shape } = incident.input.table;
  const entry = cases.find(({ episode }) => episode.lastWords !== undefined)?.episode.lastWords;
  const workloads = cases.map(({ episode }) => incident.related(episode.subject, "workload", 0) ?? episode.subject);
  if (entry === undefined || new Set(workloads).size > 1) return undefined;
  const { text } = shapes[shape[entry]!]!;
  return readableCause(/^"(.+?)"(?: \w+=|$)/.exec(text)?.[1] ?? text.split("\n", 1)[0]!);
}

/** The subjects of the most wanted kind that the group has: a claim and its pod are one failure, not two. */
function subjectsOf(incident: IncidentView, cases: Case[]): ResourceIndex[] {
  const subjects = [...new Set(cases.map(({ episode }) => episode.subject))];
  const ofKinds = cases[0]!.episode.kind.subject.map((kind) => subjects.filter((key) => incident.kindOf(key) === kind));
  return ofKinds.find((ofKind) => ofKind.length > 0) ?? [];
}

export function tellStory(incident: IncidentView, names: Names, group: Group, causeSlugs: Set<string>): Story {
  const [worst] = group;
  const { kind } = worst.episode;
  const ongoing = worst.status === "ongoing";
  const cases = casesTold(group);
  const resources = resourcesOf(incident, cases);
  const own = resourcesOfCase(incident, worst);
  const subjects = subjectsOf(incident, cases);
  const byWriter = subjects.length === 0 && kind.subject.includes("writer");
  const named = (wanted: ResourceKind): Named | undefined => {
    const resource =
      incident.input.resources[incident.firstOf(own, wanted) ?? incident.firstOf(resources, wanted) ?? -1];
    return resource && { name: resource.name, namespace: resource.namespace, uid: resource.uid ?? undefined };
  };
  return {
    who: byWriter
      ? names.writers(cases.map(({ episode }) => episode.first.entry))
      : (names.phrase(subjects) ?? `a ${kind.subject[0]}`),
    many: (byWriter ? new Set(cases.map(({ episode }) => episode.subject)).size : subjects.length) > 1,
    pods: names.phrase(resources.filter((resource) => incident.kindOf(resource) === "pod")),
    nodes: names.phrase(resources.filter((resource) => incident.kindOf(resource) === "node")),
    ongoing,
    decisive: worst.decisive,
    attempts: group.reduce((sum, { attempts }) => sum + attempts, 0),
    lastedUs: worst.lastedUs,
    lasted: lastedOf(cases),
    values: worst.episode.values,
    cause: causeOf(incident, worst),
    lastWords: lastWordsOf(incident, cases),
    pod: named("pod"),
    node: named("node"),
    volume: named("volume"),
    workload: named("workload"),
    all: (name) => [...new Set(cases.flatMap(({ episode }) => episode.values[name] ?? []))],
    greatest: (name) => cases.reduce((most, { episode }) => Math.max(most, episode.greatest(name)), 0),
    saw: (rule) => worst.episode.saw(rule),
    ledBy: (slug) => causeSlugs.has(slug),
    shortNode: names.shortNode,
  };
}
