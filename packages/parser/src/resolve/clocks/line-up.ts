// Finds a clock's zone by laying its entries beside those of the clocks that are known in UTC.
import { HOUR_US, MINUTE_US, SECOND_US } from "../../model/time.ts";
import { fixedZone } from "../../model/zone.ts";
import { emptySpan, gapUs, isEmpty, type Span, shifted, widen } from "./calendar.ts";
import { findFirstMentions } from "./first-mentions.ts";
import { neighboursAmong } from "./neighbours.ts";
import { DECISIVE_WEIGHT, elect, ZONE_OFFSETS_US, zoneOffsetNear } from "./offset-votes.ts";
import {
  type ClockSet,
  clockOf,
  knownSpan,
  knownTimeUs,
  labelOf,
  localSpan,
  localTimeUs,
  needsZone,
  placeOf,
  type SharedClock,
  shareComponent,
} from "./shared-clock.ts";
import { findTwins, type Twin } from "./twins.ts";

const SAME_LINE_US = 1.5 * SECOND_US;
const SAME_START_US = 30 * SECOND_US;
const SAME_EDGE_US = 2 * MINUTE_US;
const SHORTEST_USABLE_SPAN_US = 10 * MINUTE_US;
/** A back-off lasts at most 5 minutes, and collecting the logs takes a while. */
const RESTART_US = 10 * MINUTE_US;

function knownClocks(set: ClockSet): SharedClock[] {
  return set.clocks.filter((clock) => !needsZone(clock) && !isEmpty(knownSpan(clock)));
}

function takeFromTwins(set: ClockSet, clock: SharedClock, twins: Twin[], toleranceUs: number, what: string): void {
  const votes = twins.flatMap((twin) => {
    const localUs = localTimeUs(set, twin.entry);
    if (localUs === undefined) return [];
    const differenceUs = localUs - knownTimeUs(set, twin.other)!;
    const offsetUs = zoneOffsetNear(differenceUs, toleranceUs);
    const agreesToTheMicrosecond = differenceUs === offsetUs && localUs % 1000 !== 0;
    return { ...twin, offsetUs, weight: agreesToTheMicrosecond ? DECISIVE_WEIGHT : 1 };
  });
  const winners = elect(votes);
  if (winners.length === 0) return;
  const { entry, other, offsetUs } = winners[0]!;
  const sibling = labelOf(clockOf(set, other));
  const evidence = `In this zone, ${winners.length} of ${votes.length} ${what} at the same moment in other logs, such as ${sibling}.`;
  clock.zone = { value: fixedZone(offsetUs!), basis: "sibling", evidence, at: placeOf(set, entry) };
}

/** By the lines that both hold, and else by when both first name the same pods and containers. */
export function lineUpByWitnesses(set: ClockSet): void {
  const known = knownClocks(set);
  if (known.length === 0) return;
  const isKnown = (entry: number): boolean => knownTimeUs(set, entry) !== undefined;
  for (const [clock, twins] of findTwins(set, set.clocks.filter(needsZone), isKnown)) {
    takeFromTwins(set, clock, twins, SAME_LINE_US, "shared lines stand");
  }
  const rest = set.clocks.filter(needsZone);
  if (rest.length === 0) return;
  for (const [clock, twins] of findFirstMentions(set, rest, known)) {
    takeFromTwins(set, clock, twins, SAME_START_US, "shared pods and containers first appear");
  }
}

/** Logs that are cut by the hour have equal edges whichever hours they cover. */
function isOnTheHour(timeUs: number): boolean {
  return (timeUs + SAME_EDGE_US) % HOUR_US <= 2 * SAME_EDGE_US;
}

function offsetByEdges(span: Span, other: Span): number | undefined {
  if (span.toUs - span.fromUs < SHORTEST_USABLE_SPAN_US) return undefined;
  if (isOnTheHour(other.fromUs) && isOnTheHour(other.toUs)) return undefined;
  const offsetUs = zoneOffsetNear(span.fromUs - other.fromUs, SAME_EDGE_US);
  return offsetUs === zoneOffsetNear(span.toUs - other.toUs, SAME_EDGE_US) ? offsetUs : undefined;
}

function takeFromEdges(clock: SharedClock, sameNode: SharedClock[]): void {
  for (const other of sameNode) {
    const offsetUs = offsetByEdges(localSpan(clock), knownSpan(other));
    if (offsetUs === undefined || shareComponent(clock, other)) continue;
    const evidence = `In this zone the log starts and ends with ${labelOf(other)}, from the same node.`;
    clock.zone = { value: fixedZone(offsetUs), basis: "sibling", evidence, at: null };
    return;
  }
}

/** A section such as minikube's "Last Start" is written on another machine, while the cluster's own logs begin. */
function takeFromStarts(clock: SharedClock, sections: SharedClock[]): void {
  const span = localSpan(clock);
  const others = sections.map(knownSpan);
  const whole = emptySpan();
  for (const { fromUs, toUs } of others) widen(whole, fromUs, toUs);
  if (clock.section === "" || gapUs(span, whole) < SHORTEST_USABLE_SPAN_US) return;
  const startsWithin = (offsetUs: number): number =>
    others.filter(({ fromUs }) => gapUs(shifted(span, -offsetUs), { fromUs, toUs: fromUs }) <= SAME_START_US).length;
  const [offsetUs, rival] = ZONE_OFFSETS_US.filter((candidate) => startsWithin(candidate) >= 2);
  if (offsetUs === undefined || rival !== undefined) return;
  const evidence = `Read as UTC, the section lies apart from the rest of its file. In this zone, and in no other, ${startsWithin(offsetUs)} other sections begin during it.`;
  clock.zone = { value: fixedZone(offsetUs), basis: "sibling", evidence, at: null };
}

/** By where the logs begin and end. That is the weakest evidence, so it moves no container and needs a close fit. */
export function lineUpBySpans(set: ClockSet): void {
  const neighboursOf = neighboursAmong(knownClocks(set));
  for (const clock of set.clocks.filter((candidate) => needsZone(candidate) && !candidate.inContainer)) {
    const { sameFile, sameNode } = neighboursOf(clock);
    takeFromEdges(clock, sameNode);
    if (needsZone(clock) && sameFile.length > 1) takeFromStarts(clock, sameFile);
  }
}

/**
 * One or two containers are too few for a vote. They decide only for a log that would otherwise lie apart from them,
 * and only by whole hours, which chance seldom gives.
 */
export function lineUpByFewContainers(set: ClockSet): void {
  const containers = knownClocks(set).filter((clock) => clock.inContainer);
  const rest = set.clocks.filter((clock) => needsZone(clock) && !clock.inContainer);
  if (containers.length === 0 || rest.length === 0) return;
  for (const [clock, twins] of findFirstMentions(set, rest, containers)) {
    const offsets = twins.map(({ entry, other }) =>
      zoneOffsetNear((localTimeUs(set, entry) ?? Number.NaN) - knownTimeUs(set, other)!, SAME_START_US),
    );
    const [offsetUs] = offsets;
    if (!offsetUs || offsetUs % HOUR_US !== 0 || offsets.some((each) => each !== offsetUs)) continue;
    const { entry, other } = twins[0]!;
    const container = clockOf(set, other);
    if (gapUs(localSpan(clock), knownSpan(container)) < SHORTEST_USABLE_SPAN_US) continue;
    const evidence = `Read as UTC, the log lies apart from ${labelOf(container)}. In this zone it first names that pod as the pod's own log begins.`;
    clock.zone = { value: fixedZone(offsetUs), basis: "sibling", evidence, at: placeOf(set, entry) };
  }
}

/**
 * A container's previous run cannot come after all other logs have ended, so one that seems to is in local time. It
 * ended just before its current log began or, without that log, just before the others end.
 */
export function lineUpPreviousRuns(set: ClockSet): void {
  const known = new Map(knownClocks(set).map((clock) => [clock, knownSpan(clock)]));
  const whole = emptySpan();
  for (const { fromUs, toUs } of known.values()) widen(whole, fromUs, toUs);
  const spansOfFiles = new Map([...known].map(([{ file }, span]) => [file.name, span]));
  for (const [stream, clock] of set.clockOfStream.entries()) {
    if (!set.table.streams[stream]!.origin.previous || !needsZone(clock) || isEmpty(whole)) continue;
    const span = localSpan(clock);
    if (isEmpty(span) || span.fromUs <= whole.toUs + RESTART_US) continue;
    const current = spansOfFiles.get(clock.file.name.replace(/[._-]previous(?=\.\w+$)/, ""));
    const nextUs = current?.fromUs ?? whole.toUs;
    const offsetUs = zoneOffsetNear(span.toUs - nextUs, RESTART_US);
    if (offsetUs === undefined) continue;
    const evidence = `Read as UTC, this earlier run would come after all other logs. In this zone it ends about when ${current ? "the next run begins" : "they end"}.`;
    clock.zone = { value: fixedZone(offsetUs), basis: "sibling", evidence, at: null };
  }
}

/**
 * `systemctl status` prints a unit's latest lines, and may name its zone by an ambiguous abbreviation such as CST. If
 * they end whole hours after all other logs, they were collected with those and are in local time.
 */
export function lineUpUnitStatuses(set: ClockSet): void {
  const statuses = set.clocks.filter((clock) => needsZone(clock) && clock.file.formats.has("systemctl status"));
  const endOf = (spans: Span[]): number => spans.reduce((latest, { toUs }) => Math.max(latest, toUs), -Infinity);
  const aheadUs = endOf(statuses.map(localSpan)) - endOf(knownClocks(set).map(knownSpan));
  const offsetUs = zoneOffsetNear(aheadUs, RESTART_US);
  if (offsetUs === undefined || offsetUs <= 0 || offsetUs % HOUR_US !== 0) return;
  const evidence = "In this zone, the latest lines of `systemctl status` end with the other logs, and not hours later.";
  for (const clock of statuses) clock.zone = { value: fixedZone(offsetUs), basis: "sibling", evidence, at: null };
}
