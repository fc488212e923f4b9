import type { FailureKind, NoiseRule } from "../kubernetes/failures/types.ts";
import { append, groupBy } from "../resolve/group-by.ts";
import type { EntryIndex } from "../scan/table.ts";
import type { Episode, Hit } from "./episode.ts";
import type { IncidentView, SubjectKey } from "./incident-view.ts";
import { type Reading, type Readings, readSignals } from "./readings.ts";
import { Tracker } from "./tracker.ts";

export interface Gathered {
  episodes: Episode[];
  /** Each in order of time. */
  noise: Map<NoiseRule, EntryIndex[]>;
  /** When programs started, by place and by node, in order. */
  startsUs: Map<SubjectKey, number[]>;
  /** By EntryIndex: 1 where a rule accounts for the entry. */
  claimed: Uint8Array;
}

class Gatherer implements Gathered {
  readonly episodes: Episode[];
  readonly noise = new Map<NoiseRule, EntryIndex[]>();
  readonly startsUs = new Map<SubjectKey, number[]>();
  readonly claimed: Uint8Array;
  private readonly tracker: Tracker;
  private readonly signals: Readings;
  private readonly snapshots: Hit[] = [];
  /** Events are timed to the second or worse, so a success that ties with a failure is taken to follow it. */
  private tiedFacts: Hit[] = [];

  constructor(private readonly incident: IncidentView) {
    this.tracker = new Tracker(incident);
    this.episodes = this.tracker.episodes;
    this.signals = readSignals(incident.input.table);
    this.claimed = new Uint8Array(incident.input.table.count);
  }

  add(entry: EntryIndex): void {
    const { offsets, items } = this.incident.input.table.signalLists;
    for (let at = offsets[entry]!; at < offsets[entry + 1]!; at++) {
      const noise = this.signals.noises[items[at]!];
      if (noise === undefined) continue;
      append(this.noise, noise, entry);
      this.claimed[entry] = 1;
      return;
    }
    if (this.tiedFacts.length > 0 && this.tiedFacts[0]!.timeUs !== this.incident.input.timeUs[entry]) this.flushTies();
    for (let at = offsets[entry]!; at < offsets[entry + 1]!; at++) {
      const reading = this.signals.readings[items[at]!];
      if (reading !== undefined) this.read(entry, reading);
    }
  }

  /** A snapshot tells of the moment of capture, whatever time its entries bear. Of two, the later speaks last. */
  finish(): void {
    this.flushTies();
    this.snapshots.sort((a, b) => a.entry - b.entry);
    for (const capture of groupBy(this.snapshots, ({ entry }) => this.incident.placeOf(entry)).values()) {
      for (const hit of capture) if (hit.isCurrent) this.addSigns(hit);
      for (const hit of capture) this.tracker.addFact({ ...hit, isCurrent: true });
    }
  }

  private read(entry: EntryIndex, reading: Reading): void {
    const { incident, tracker } = this;
    const isSnapshot = incident.isSnapshot(entry);
    const isEvent = incident.isEvent(entry);
    const isAlwaysNeeded = reading.signOf.length > 0 || reading.isContext || reading.isStartUp || isSnapshot || isEvent;
    if (!isAlwaysNeeded && !tracker.awaits(entry, reading)) return;
    const isCurrent = isSnapshot && !reading.rule.past;
    const hit = { entry, timeUs: incident.input.timeUs[entry]!, reading, named: incident.namedBy(entry), isCurrent };
    // An error that is only context may go on with no failure to be the context of.
    if (!reading.isContext || reading.signOf.length > 0) this.claimed[entry] = 1;
    if (!isCurrent) this.addSigns(hit);
    if (isSnapshot) this.snapshots.push(hit);
    else if (isEvent) this.tiedFacts.push(hit);
    else if (reading.factOf.length > 0) tracker.addFact(hit);
    if (!reading.isStartUp) return;
    for (const key of new Set([incident.placeOf(entry), incident.subjectOf(["node"], entry, hit.named)])) {
      append(this.startsUs, key, hit.timeUs);
    }
  }

  private addSigns(hit: Hit): void {
    for (const kind of hit.reading.signOf) if (!this.yields(kind, hit.entry)) this.tracker.addSign(kind, hit);
  }

  private yields({ yieldsTo }: FailureKind, entry: EntryIndex): boolean {
    if (yieldsTo === undefined) return false;
    const { offsets, items } = this.incident.input.table.signalLists;
    for (let at = offsets[entry]!; at < offsets[entry + 1]!; at++) {
      if (this.signals.readings[items[at]!]?.signOf.some(({ slug }) => yieldsTo.includes(slug))) return true;
    }
    return false;
  }

  private flushTies(): void {
    for (const hit of this.tiedFacts) this.tracker.addFact(hit);
    this.tiedFacts = [];
  }
}

/** Folds the signals, in order of time, into episodes. */
export function gather(incident: IncidentView): Gathered {
  const { order, table } = incident.input;
  const { offsets } = table.signalLists;
  const gatherer = new Gatherer(incident);
  for (let rank = 0, { length } = order; rank < length; rank++) {
    const entry = order[rank]!;
    if (offsets[entry] !== offsets[entry + 1]) gatherer.add(entry);
  }
  gatherer.finish();
  return gatherer;
}
