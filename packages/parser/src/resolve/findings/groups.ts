import { groupBy } from "../group-by.ts";
import type { Case } from "./judge.ts";
import type { Scene } from "./scene.ts";

/** The cases of one finding, the worst first. */
export type Group = [Case, ...Case[]];

/** Past these many findings of one kind, they are told as one: the list must stay readable. */
const MAX_ONGOING = 3;
const MAX_PAST = 2;

function keyOf(scene: Scene, { episode }: Case): string {
  const { kind, subject, values, fromUs } = episode;
  const workload = (): number | string =>
    scene.kindOf(subject) ? (scene.related(subject, "workload", fromUs) ?? subject) : "";
  return (kind.groupBy ?? []).map((name) => (name === "workload" ? workload() : values[name])).join("\n");
}

function standing({ confirmed, status, gone }: Case): number {
  if (status === "ongoing") return confirmed ? 3 : 2;
  return gone ? 0 : 1;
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

function groupKind(scene: Scene, cases: Case[]): Case[][] {
  const ongoing: Case[][] = [];
  const past: Case[][] = [];
  for (const alike of groupBy(cases, (each) => keyOf(scene, each)).values()) {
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
export function groupCases(scene: Scene, cases: Case[]): Group[] {
  return [...groupBy(cases, ({ episode }) => episode.kind).values()]
    .flatMap((ofKind) => groupKind(scene, ofKind))
    .map((group) => group.sort(worstFirst) as Group);
}

/** 3: the latest snapshot shows it. 2: it recurs at the end. 1: it is over. 0: its pods are gone. */
export function standingOf([worst]: Group): number {
  return standing(worst);
}
