import type { FailureKind, NoiseRule } from "../../rules/failures/types.ts";
import type { EntryIndex } from "../../scan/table.ts";
import { append, groupBy } from "../group-by.ts";
import type { Episode, Hit } from "./episode.ts";
import { type Reading, readSignals } from "./readings.ts";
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

function yields(kind: FailureKind, readings: Reading[]): boolean {
  const { yieldsTo } = kind;
  return yieldsTo !== undefined && readings.some(({ signOf }) => signOf.some(({ slug }) => yieldsTo.includes(slug)));
}

/** A hit with the readings of its whole entry, among which a wrapping kind may yield to the one that it wraps. */
type Sighting = [hit: Hit, siblings: Reading[]];

function addSigns(tracker: Tracker, [hit, siblings]: Sighting): void {
  for (const kind of hit.reading.signOf) if (!yields(kind, siblings)) tracker.addSign(kind, hit);
}

/** A snapshot tells of the moment of capture, whatever time its entries bear. Of two captures, the later speaks last. */
function addSnapshots(tracker: Tracker, scene: Scene, sightings: Sighting[]): void {
  sightings.sort(([a], [b]) => a.entry - b.entry);
  for (const capture of groupBy(sightings, ([hit]) => scene.placeOf(hit.entry)).values()) {
    for (const sighting of capture) if (sighting[0].isCurrent) addSigns(tracker, sighting);
    for (const [hit] of capture) if (hit.reading.factOf.length > 0) tracker.addFact({ ...hit, isCurrent: true });
  }
}

/** Folds the signals, in order of time, into episodes. */
export function gather(scene: Scene): Gathered {
  const { table, order, timeUs } = scene.input;
  const { offsets, items } = table.signalLists;
  const { readings, noises } = readSignals(table);
  const tracker = new Tracker(scene);
  const noise = new Map<NoiseRule, EntryIndex[]>();
  const startsUs = new Map<SubjectKey, number[]>();
  const claimed = new Uint8Array(table.count);
  const snapshots: Sighting[] = [];
  // Events are timed to the second or worse, so a success that ties with a failure is taken to follow it.
  let tiedFacts: Hit[] = [];

  const read = (entry: EntryIndex, siblings: Reading[]): void => {
    const named = scene.namedBy(entry);
    const isSnapshot = scene.isSnapshot(entry);
    for (const reading of siblings) {
      const hit = { entry, timeUs: timeUs[entry]!, reading, named, isCurrent: isSnapshot && !reading.rule.past };
      if (reading.signOf.length > 0 || reading.factOf.length > 0) claimed[entry] = 1;
      if (isSnapshot) snapshots.push([hit, siblings]);
      if (!hit.isCurrent) addSigns(tracker, [hit, siblings]);
      if (isSnapshot) continue;
      if (scene.isEvent(entry)) tiedFacts.push(hit);
      else if (reading.factOf.length > 0) tracker.addFact(hit);
      if (!reading.isStartUp) continue;
      for (const key of new Set([scene.placeOf(entry), scene.subjectOf(["node"], entry, named)])) {
        append(startsUs, key, hit.timeUs);
      }
    }
  };
  const flushTies = (): void => {
    for (const hit of tiedFacts) tracker.addFact(hit);
    tiedFacts = [];
  };

  for (let rank = 0; rank < order.length; rank++) {
    const entry = order[rank]!;
    let noiseRule: NoiseRule | undefined;
    let siblings: Reading[] | undefined;
    for (let at = offsets[entry]!; at < offsets[entry + 1]!; at++) {
      const reading = readings[items[at]!];
      noiseRule ??= noises[items[at]!];
      if (reading) siblings = siblings ? [...siblings, reading] : [reading];
    }
    if (noiseRule) {
      append(noise, noiseRule, entry);
      claimed[entry] = 1;
    } else if (siblings) {
      if (tiedFacts.length > 0 && tiedFacts[0]!.timeUs !== timeUs[entry]) flushTies();
      read(entry, siblings);
    }
  }
  flushTies();
  addSnapshots(tracker, scene, snapshots);
  return { episodes: tracker.episodes, noise, startsUs, claimed };
}
