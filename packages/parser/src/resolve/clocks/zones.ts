import { MINUTE_US, SECOND_US, TimeForm } from "../../model/time.ts";
import { fixedZone, formatInZone, parseZone } from "../../model/zone.ts";
import { groupBy } from "../group-by.ts";
import { gapUs, isEmpty, type Span, shifted } from "./calendar.ts";
import type { Hint, Hints } from "./hints.ts";
import {
  lineUpByFewContainers,
  lineUpBySpans,
  lineUpByWitnesses,
  lineUpPreviousRuns,
  lineUpUnitStatuses,
} from "./line-up.ts";
import { neighboursAmong } from "./neighbours.ts";
import { DECISIVE_WEIGHT, daylightSavingZones, elect, type Vote, zoneOffsetNear } from "./offset-votes.ts";
import {
  type ClockSet,
  faceTimeUs,
  knownSpan,
  labelOf,
  localSpan,
  needsZone,
  placeOf,
  type SharedClock,
  shareComponent,
} from "./shared-clock.ts";

const SAME_MOMENT_US = 3 * SECOND_US;
/** "No retries permitted until" looks up to 2m2s ahead. */
const ABOUT_NOW_US = 2.5 * MINUTE_US;
const STRAY_WEIGHT = 0.25;
/** Such a date is often a whole number of hours away, which looks just like a zone. */
const OTHER_MOMENT = /expir|deadline|valid (?:until|for|to)|not ?(?:after|before)|\bnext\b|\bttl\b|cutoff|older than/i;

function takeFromUser(clocks: SharedClock[]): void {
  const names = new Set(clocks.map((clock) => clock.correction.zone));
  const zones = new Map([...names].map((name) => [name, parseZone(name ?? "")]));
  for (const clock of clocks) {
    const value = zones.get(clock.correction.zone);
    if (value !== undefined) clock.zone = { value, basis: "user", evidence: "The zone was set by a user.", at: null };
  }
}

type HintVote = Hint & Vote & { localUs: number };

function voteOf(set: ClockSet, clock: SharedClock, hint: Hint): HintVote[] {
  const localUs = faceTimeUs(clock, hint.timeForm, hint.writtenUs);
  if (localUs === undefined || hint.otherForm !== TimeForm.instant) return [];
  const differenceUs = localUs - hint.otherUs;
  const offsetUs = zoneOffsetNear(differenceUs, ABOUT_NOW_US);
  if (offsetUs === undefined) return [{ ...hint, localUs, offsetUs, weight: STRAY_WEIGHT }];
  const isOwnStamp = set.table.timeForm[hint.entry] === TimeForm.instant;
  const { text } = set.table.shapes[set.table.shape[hint.entry]!]!;
  if (offsetUs !== 0 && !isOwnStamp && OTHER_MOMENT.test(text)) return [];
  const weight = Math.abs(differenceUs - offsetUs) <= SAME_MOMENT_US ? DECISIVE_WEIGHT : 1;
  return [{ ...hint, localUs, offsetUs, weight }];
}

/** For a log whose offset changes: a zone that changes in just that way. */
function takeFromChange(set: ClockSet, clock: SharedClock, votes: HintVote[]): void {
  const exact = votes.filter(({ weight }) => weight === DECISIVE_WEIGHT);
  const change = exact.find(({ offsetUs }) => offsetUs !== exact[0]!.offsetUs);
  if (change === undefined) return;
  const value = daylightSavingZones().find((zone) =>
    exact.every((vote) => zone.offsetUsAt(vote.otherUs) === vote.offsetUs),
  );
  if (value === undefined) return;
  const evidence = `The offset from UTC changes between lines ${exact[0]!.line} and ${change.line}, as it did in this zone.`;
  clock.zone = { value, basis: "content", evidence, at: placeOf(set, change.entry) };
}

function takeFromWinners(set: ClockSet, clock: SharedClock, winners: HintVote[]): void {
  const best = winners.find(({ weight }) => weight === DECISIVE_WEIGHT) ?? winners[0];
  if (best === undefined) return;
  const [written, other] = [best.localUs, best.otherUs].map((timeUs) => formatInZone(timeUs, fixedZone(0)));
  const support = winners.length > 1 ? `; ${winners.length} lines agree` : "";
  const evidence = `Line ${best.line} is stamped ${written}, and a time with a zone in or above it makes that ${other} UTC${support}.`;
  clock.zone = { value: fixedZone(best.offsetUs!), basis: "content", evidence, at: placeOf(set, best.entry) };
}

/** The votes all rest on ambiguous dates of one moment, such as those of certificates that are backdated an hour. */
function isDoubtful(winners: HintVote[]): boolean {
  return winners.every(
    ({ kind, otherUs }) => kind === "ambiguous" && Math.abs(otherUs - winners[0]!.otherUs) <= ABOUT_NOW_US,
  );
}

/** Sets the zone if the hints are firm. Otherwise it gives the winning votes, to be weighed against other logs. */
function takeFromHints(set: ClockSet, clock: SharedClock, hints: Hint[]): HintVote[] {
  // A date that many lines quote counts once, at its first line.
  const distinct = Array.from(groupBy(hints, ({ otherUs }) => otherUs).values(), ([first]) => first!);
  const votes = distinct.flatMap((hint) => voteOf(set, clock, hint));
  takeFromChange(set, clock, votes);
  const winners = needsZone(clock) ? elect(votes) : [];
  if (isDoubtful(winners)) return winners;
  takeFromWinners(set, clock, winners);
  return [];
}

/** 2 if the log ends with one of the others, as logs that are collected together do; 1 if it overlaps one; else 0. */
function fitOf(span: Span, others: Span[]): number {
  if (others.some(({ toUs }) => Math.abs(toUs - span.toUs) <= ABOUT_NOW_US)) return 2;
  return Number(others.some((other) => gapUs(span, other) <= MINUTE_US));
}

/** A doubtful hint moves a log unless the log fits the others better where it is. */
function takeFromDoubtfulHints(set: ClockSet, doubtful: Map<SharedClock, HintVote[]>): void {
  const neighboursOf = neighboursAmong(set.clocks.filter((clock) => !isEmpty(knownSpan(clock))));
  const accepted = [...doubtful].filter(([clock, [vote]]) => {
    if (!needsZone(clock) || vote === undefined) return false;
    const others = neighboursOf(clock).any.flatMap((other) => (other === clock ? [] : [knownSpan(other)]));
    const span = localSpan(clock);
    return fitOf(shifted(span, -vote.offsetUs!), others) >= fitOf(span, others);
  });
  for (const [clock, winners] of accepted) takeFromWinners(set, clock, winners);
}

/** Lets a clock with no evidence of its own follow one that shows the same hours, or is the same program's. */
function followSiblings(set: ClockSet): void {
  const leaders = set.clocks.filter(({ zone }) => zone !== undefined && zone.basis !== "user");
  const neighboursOf = neighboursAmong(leaders);
  for (const clock of set.clocks.filter(needsZone)) {
    const { sameNode, any } = neighboursOf(clock);
    const span = localSpan(clock);
    const showsSameHours = (other: SharedClock): boolean => gapUs(span, localSpan(other)) <= MINUTE_US;
    const leader =
      sameNode.find(
        (other) => !clock.inContainer && !other.inContainer && (showsSameHours(other) || shareComponent(clock, other)),
      ) ??
      any.find((other) => showsSameHours(other) && gapUs(span, knownSpan(other)) > MINUTE_US && !clock.inContainer);
    if (leader === undefined) continue;
    const reason = sameNode.includes(leader) ? "comes from the same node" : "shows the same hours";
    const evidence = `This is the zone of ${labelOf(leader)}, which ${reason}.`;
    clock.zone = { ...leader.zone!, basis: "sibling", evidence };
  }
}

/** Gives a zone to each clock with times that lack one, from the best evidence that there is for it. */
export function chooseZones(set: ClockSet, hints: Hints): void {
  takeFromUser(set.clocks.filter(needsZone));
  const doubtful = new Map<SharedClock, HintVote[]>();
  for (const clock of set.clocks.filter(needsZone)) {
    const winners = takeFromHints(set, clock, hints.get(clock) ?? []);
    if (winners.length > 0) doubtful.set(clock, winners);
  }
  if (doubtful.size > 0) takeFromDoubtfulHints(set, doubtful);
  for (const step of [
    lineUpByWitnesses,
    followSiblings,
    lineUpBySpans,
    lineUpByFewContainers,
    lineUpPreviousRuns,
    lineUpUnitStatuses,
  ]) {
    if (set.clocks.some(needsZone)) step(set);
  }
  const evidence = "Nothing in the logs gives a zone, so the times are read as UTC.";
  for (const clock of set.clocks.filter(needsZone)) {
    clock.zone = { value: fixedZone(0), basis: "assumed", evidence, at: null };
  }
}
