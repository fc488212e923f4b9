import type { FailureKind, NoiseRule } from "../../rules/failures/types.ts";
import type { EntryIndex } from "../../scan/table.ts";
import { append, groupBy } from "../group-by.ts";
import type { Episode, Hit } from "./episode.ts";
import { type Reading, type Readings, readSignals } from "./readings.ts";
import type { Scene, SubjectKey } from "./scene.ts";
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

  constructor(private readonly scene: Scene) {
    this.tracker = new Tracker(scene);
    this.episodes = this.tracker.episodes;
    this.signals = readSignals(scene.input.table);
    this.claimed = new Uint8Array(scene.input.table.count);
  }

  add(entry: EntryIndex): void {
    const { offsets, items } = this.scene.input.table.signalLists;
    for (let at = offsets[entry]!; at < offsets[entry + 1]!; at++) {
      const noise = this.signals.noises[items[at]!];
      if (noise === undefined) continue;
      append(this.noise, noise, entry);
      this.claimed[entry] = 1;
      return;
    }
    if (this.tiedFacts.length > 0 && this.tiedFacts[0]!.timeUs !== this.scene.input.timeUs[entry]) this.flushTies();
    for (let at = offsets[entry]!; at < offsets[entry + 1]!; at++) {
      const reading = this.signals.readings[items[at]!];
      if (reading !== undefined) this.read(entry, reading);
    }
  }

  /** A snapshot tells of the moment of capture, whatever time its entries bear. Of two, the later speaks last. */
  finish(): void {
    this.flushTies();
    this.snapshots.sort((a, b) => a.entry - b.entry);
    for (const capture of groupBy(this.snapshots, ({ entry }) => this.scene.placeOf(entry)).values()) {
      for (const hit of capture) if (hit.isCurrent) this.addSigns(hit);
      for (const hit of capture) this.tracker.addFact({ ...hit, isCurrent: true });
    }
  }

  private read(entry: EntryIndex, reading: Reading): void {
    const { scene, tracker } = this;
    const isSnapshot = scene.isSnapshot(entry);
    const isEvent = scene.isEvent(entry);
    const isAlwaysNeeded = reading.signOf.length > 0 || reading.isContext || reading.isStartUp || isSnapshot || isEvent;
    if (!isAlwaysNeeded && !tracker.awaits(entry, reading)) return;
    const isCurrent = isSnapshot && !reading.rule.past;
    const hit = { entry, timeUs: scene.input.timeUs[entry]!, reading, named: scene.namedBy(entry), isCurrent };
    // An error that is only context may go on with no failure to be the context of.
    if (!reading.isContext || reading.signOf.length > 0) this.claimed[entry] = 1;
    if (!isCurrent) this.addSigns(hit);
    if (isSnapshot) this.snapshots.push(hit);
    else if (isEvent) this.tiedFacts.push(hit);
    else if (reading.factOf.length > 0) tracker.addFact(hit);
    if (!reading.isStartUp) return;
    for (const key of new Set([scene.placeOf(entry), scene.subjectOf(["node"], entry, hit.named)])) {
      append(this.startsUs, key, hit.timeUs);
    }
  }

  private addSigns(hit: Hit): void {
    for (const kind of hit.reading.signOf) if (!this.yields(kind, hit.entry)) this.tracker.addSign(kind, hit);
  }

  private yields({ yieldsTo }: FailureKind, entry: EntryIndex): boolean {
    if (yieldsTo === undefined) return false;
    const { offsets, items } = this.scene.input.table.signalLists;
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
export function gather(scene: Scene): Gathered {
  const { order, table } = scene.input;
  const { offsets } = table.signalLists;
  const gatherer = new Gatherer(scene);
  for (let rank = 0, { length } = order; rank < length; rank++) {
    const entry = order[rank]!;
    if (offsets[entry] !== offsets[entry + 1]) gatherer.add(entry);
  }
  gatherer.finish();
  return gatherer;
}
