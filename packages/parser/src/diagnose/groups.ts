import { groupBy } from "../resolve/group-by.ts";
import type { IncidentView } from "./incident-view.ts";
import type { Case } from "./judge.ts";

/** The cases of one finding, the worst first. */
export type Group = [Case, ...Case[]];

/** Past these many findings of one kind, they are told as one: the list must stay readable. */
const MAX_ONGOING = 3;
const MAX_PAST = 2;

function keyOf(incident: IncidentView, { episode }: Case): string {
  const { kind, subject, values, fromUs } = episode;
  const workload = (): number | string =>
    incident.kindOf(subject) ? (incident.related(subject, "workload", fromUs) ?? subject) : "";
  return JSON.stringify(kind.groupBy?.map((name) => (name === "workload" ? workload() : values[name])) ?? []);
}

/** How pressing a case is, whatever its kind. Old Events about what no longer exists come last. */
export const Standing = {
  gone: 0,
  over: 1,
  overButListed: 2,
  recurring: 3,
  recurringAndListed: 4,
  confirmed: 5,
} as const;

export function standing({ confirmed, status, gone, listed, episode }: Case): number {
  if (confirmed) return Standing.confirmed;
  if (status === "ongoing") return listed ? Standing.recurringAndListed : Standing.recurring;
  // A node's failure did its harm to others, whether or not the node is still there.
  if (gone && episode.kind.subject[0] !== "node") return Standing.gone;
  return listed ? Standing.overButListed : Standing.over;
}

function worstFirst(a: Case, b: Case): number {
  return (
    standing(b) - standing(a) ||
    Number(b.decisive) - Number(a.decisive) ||
    b.lastedUs - a.lastedUs ||
    b.attempts - a.attempts
  );
}

function atMost(limit: number, groups: Case[][]): Case[][] {
  return groups.length > limit ? [groups.flat()] : groups;
}

function groupKind(incident: IncidentView, cases: Case[]): Case[][] {
  const ongoing: Case[][] = [];
  const past: Case[][] = [];
  for (const alike of groupBy(cases, (each) => keyOf(incident, each)).values()) {
    const failing = alike.filter(({ status }) => status === "ongoing");
    const subjects = new Set(failing.map(({ episode }) => episode.subject));
    const sinceUs = failing.reduce((least, { episode }) => Math.min(least, episode.fromUs), Infinity);
    // A replica that failed beside those that still do, or an earlier bout of one of them, is the same story.
    const joins = ({ episode }: Case): boolean => subjects.has(episode.subject) || episode.lastUs >= sinceUs;
    const over = alike.filter(({ status }) => status !== "ongoing");
    if (failing.length > 0) ongoing.push([...failing, ...over.filter(joins)]);
    if (!over.every(joins)) past.push(over.filter((each) => !joins(each)));
  }
  return [...atMost(MAX_ONGOING, ongoing), ...atMost(MAX_PAST, past)];
}

/** One group for each kind of failure and reason, keeping what still fails apart from what is over. */
export function groupCases(incident: IncidentView, cases: Case[]): Group[] {
  return [...groupBy(cases, ({ episode }) => episode.kind).values()]
    .flatMap((ofKind) => groupKind(incident, ofKind))
    .map((group) => group.sort(worstFirst) as Group);
}

/** The cases that a finding's sentence counts: in the present tense, only those that still fail. */
export function casesTold(group: Group): Group {
  return group[0].status === "ongoing" ? (group.filter(({ status }) => status === "ongoing") as Group) : group;
}
