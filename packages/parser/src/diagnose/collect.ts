import type { FailureKind } from "../kubernetes/failures/failure-kind.ts";
import type { Noise } from "../kubernetes/wordings/wording.ts";
import { append, groupBy } from "../resolve/group-by.ts";
import type { EntryIndex } from "../scan/table.ts";
import type { Episode, Match } from "./episode.ts";
import type { IncidentView, SubjectKey } from "./incident-view.ts";
import type { KindSignal } from "./signals.ts";
import { Tracker } from "./tracker.ts";

export interface Collected {
  episodes: Episode[];
  /** Each in order of time. */
  noise: Map<Noise, EntryIndex[]>;
  /** When programs started, by section and by node, in order. */
  startsUs: Map<SubjectKey, number[]>;
  /** By EntryIndex: 1 where a wording explains the entry. */
  explained: Uint8Array;
}

class Collector implements Collected {
  readonly episodes: Episode[];
  readonly noise = new Map<Noise, EntryIndex[]>();
  readonly startsUs = new Map<SubjectKey, number[]>();
  readonly explained: Uint8Array;
  private readonly tracker: Tracker;
  private readonly snapshots: Match[] = [];
  /** Events are timed to the second or worse, so a success that ties with a failure is taken to follow it. */
  private tiedEvents: Match[] = [];

  constructor(private readonly incident: IncidentView) {
    this.tracker = new Tracker(incident);
    this.episodes = this.tracker.episodes;
    this.explained = new Uint8Array(incident.input.table.count);
  }

  add(entry: EntryIndex): void {
    if (this.incident.isConfiguration(entry)) return;
    const { offsets, items } = this.incident.input.signalLists;
    for (let at = offsets[entry]!; at < offsets[entry + 1]!; at++) {
      const noise = this.incident.signals[items[at]!]!.noise;
      if (noise === undefined) continue;
      append(this.noise, noise, entry);
      this.explained[entry] = 1;
      return;
    }
    if (this.tiedEvents.length > 0 && this.tiedEvents[0]!.timeUs !== this.incident.input.timeUs[entry])
      this.flushTies();
    for (let at = offsets[entry]!; at < offsets[entry + 1]!; at++) {
      const signal = this.incident.signals[items[at]!]!;
      if (signal.signOf.length + signal.relatedTo.length > 0 || signal.wording.startUp) this.read(entry, signal);
    }
  }

  /** Snapshots are read last, in the order of their files, since they show the moment of capture. */
  finish(): void {
    this.flushTies();
    this.snapshots.sort((a, b) => a.entry - b.entry);
    for (const capture of groupBy(this.snapshots, ({ entry }) => this.incident.sectionOf(entry)).values()) {
      for (const match of capture) if (match.isCurrent) this.addSigns(match);
      for (const match of capture) this.tracker.addRelated({ ...match, isCurrent: true });
    }
  }

  private read(entry: EntryIndex, signal: KindSignal): void {
    const { incident, tracker } = this;
    const isSnapshot = incident.isSnapshot(entry);
    const isEvent = incident.isEvent(entry);
    const isAlwaysNeeded =
      signal.signOf.length > 0 || signal.isContext || signal.wording.startUp || isSnapshot || isEvent;
    if (!isAlwaysNeeded && !tracker.awaits(entry, signal)) return;
    const isCurrent = isSnapshot && !signal.wording.past && !incident.isLastState(entry);
    const match = { entry, timeUs: incident.input.timeUs[entry]!, signal, named: incident.namedBy(entry), isCurrent };
    // A context error may repeat with no failure around it, and is then still unexplained.
    if (!signal.isContext || signal.signOf.length > 0) this.explained[entry] = 1;
    if (!isCurrent) this.addSigns(match);
    if (isSnapshot) this.snapshots.push(match);
    else if (isEvent) this.tiedEvents.push(match);
    else if (signal.relatedTo.length > 0) tracker.addRelated(match);
    if (!signal.wording.startUp) return;
    for (const key of new Set([incident.sectionOf(entry), incident.subjectOf(["node"], entry, match.named)])) {
      append(this.startsUs, key, match.timeUs);
    }
  }

  private addSigns(match: Match): void {
    for (const kind of match.signal.signOf) if (!this.isWrapper(kind, match.entry)) this.tracker.addSign(kind, match);
  }

  private isWrapper({ wraps }: FailureKind, entry: EntryIndex): boolean {
    if (wraps === undefined) return false;
    return this.incident.signalsOf(entry).some(({ signOf }) => signOf.some(({ slug }) => wraps.includes(slug)));
  }

  private flushTies(): void {
    for (const match of this.tiedEvents) this.tracker.addRelated(match);
    this.tiedEvents = [];
  }
}

/** Folds the signals, in order of time, into episodes. */
export function collect(incident: IncidentView): Collected {
  const { order, signalLists } = incident.input;
  const { offsets } = signalLists;
  const collector = new Collector(incident);
  for (let rank = 0, { length } = order; rank < length; rank++) {
    const entry = order[rank]!;
    if (offsets[entry] !== offsets[entry + 1]) collector.add(entry);
  }
  collector.finish();
  return collector;
}
