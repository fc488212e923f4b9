import { groupBy } from "../resolve/group-by.ts";
import { errorText } from "./errors/quote.ts";
import type { IncidentView } from "./incident-view.ts";
import type { Failure } from "./status.ts";

/** The failures of one finding, the worst first. */
export type Group = [Failure, ...Failure[]];

/** Past these many findings of one kind, they are merged, to keep the list readable. */
const MAX_ONGOING = 3;
const MAX_PAST = 2;
const MAX_QUOTING = 8;

function keyOf(incident: IncidentView, { episode }: Failure): string {
  const { kind, subject, values, fromUs } = episode;
  const workload = (): number | string =>
    incident.kindOf(subject) ? (incident.related(subject, "workload", fromUs) ?? subject) : "";
  return JSON.stringify(kind.groupBy?.map((name) => (name === "workload" ? workload() : values[name])) ?? []);
}

/** How urgent a failure is, whatever its kind. "Listed" means that its pod is in the snapshot. */
export const Urgency = {
  gone: 0,
  over: 1,
  overButListed: 2,
  recurring: 3,
  recurringAndListed: 4,
  confirmed: 5,
} as const;

export function urgency({ confirmed, status, gone, listed, episode }: Failure): number {
  if (confirmed) return Urgency.confirmed;
  if (status === "ongoing") return listed ? Urgency.recurringAndListed : Urgency.recurring;
  // A node's failure harmed its pods, so it matters even if the node is gone.
  if (gone && episode.kind.subject[0] !== "node") return Urgency.gone;
  return listed ? Urgency.overButListed : Urgency.over;
}

function worstFirst(a: Failure, b: Failure): number {
  return (
    urgency(b) - urgency(a) ||
    Number(b.lastRun?.error !== undefined) - Number(a.lastRun?.error !== undefined) ||
    Number(b.harmProven) - Number(a.harmProven) ||
    b.lastedUs - a.lastedUs ||
    b.attempts - a.attempts
  );
}

function atMost(limit: number, groups: Failure[][]): Failure[][] {
  return groups.length > limit ? [groups.flat()] : groups;
}

/** The error on which the failures' programs stopped, without its numbers and ids. */
export function lastWordsKey({ input: { table } }: IncidentView, failures: Failure[]): string | undefined {
  const entry = failures.find(({ lastRun }) => lastRun?.error)?.lastRun?.error?.entry;
  return entry === undefined ? undefined : errorText(table.shapes[table.shape[entry]!]!.text);
}

/** Crashes that share an error are one finding. Each other error gets its own, so that it can be quoted. */
function byLastWords(incident: IncidentView, groups: Failure[][]): Failure[][] {
  const alike = groupBy(groups, (group) => lastWordsKey(incident, group));
  const silent = alike.get(undefined) ?? [];
  alike.delete(undefined);
  const quoting = Array.from(alike.values(), (own) => own.flat());
  return [...atMost(MAX_QUOTING, quoting), ...atMost(MAX_ONGOING, silent)];
}

function groupKind(incident: IncidentView, failures: Failure[]): Failure[][] {
  const ongoing: Failure[][] = [];
  const past: Failure[][] = [];
  for (const alike of groupBy(failures, (each) => keyOf(incident, each)).values()) {
    const failing = alike.filter(({ status }) => status === "ongoing");
    const subjects = new Set(failing.map(({ episode }) => episode.subject));
    const sinceUs = failing.reduce((least, { episode }) => Math.min(least, episode.fromUs), Infinity);
    // An earlier episode of a failing subject, or a replica that failed at the same time, joins the ongoing finding.
    const joins = ({ episode }: Failure): boolean => subjects.has(episode.subject) || episode.lastUs >= sinceUs;
    const over = alike.filter(({ status }) => status !== "ongoing");
    if (failing.length > 0) ongoing.push([...failing, ...over.filter(joins)]);
    if (!over.every(joins)) past.push(over.filter((each) => !joins(each)));
  }
  return [...byLastWords(incident, ongoing), ...atMost(MAX_PAST, byLastWords(incident, past))];
}

/** One group for each kind of failure and reason, keeping what still fails apart from what is over. */
export function groupFailures(incident: IncidentView, failures: Failure[]): Group[] {
  return [...groupBy(failures, ({ episode }) => episode.kind).values()]
    .flatMap((ofKind) => groupKind(incident, ofKind))
    .map((group) => group.sort(worstFirst) as Group);
}

/** The failures that a finding's title counts: if it is ongoing, only the ongoing ones. */
export function currentFailures(group: Group): Group {
  return group[0].status === "ongoing" ? (group.filter(({ status }) => status === "ongoing") as Group) : group;
}
