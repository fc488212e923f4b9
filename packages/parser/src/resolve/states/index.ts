import type { StateChange, StateOrUnknown, Wording } from "../../kubernetes/wordings/wording.ts";
import { MINUTE_US, timeBaseOf } from "../../model/time.ts";
import type { EntryIndex } from "../../scan/table.ts";
import type { EntryExtra } from "../../scan/types.ts";
import { sortedByKey } from "../group-by.ts";
import type { Lifecycle, StateSpan } from "../types.ts";
import { BOOT_MARKER, Milestones } from "./milestones.ts";
import { PodTracks } from "./pod-tracks.ts";
import { type FoldInput, Subjects } from "./subjects.ts";
import { SILENCE_US, type Track } from "./track.ts";
import { VolumeTracks } from "./volume-tracks.ts";

/** States that pass within moments as a rule, and whose end another component logs. */
const PASSING = new Set<StateOrUnknown>(["pending", "terminating", "attaching", "detaching"]);

function markLastEntries(order: Uint32Array, offsets: Uint32Array, items: Uint32Array, lastEntry: Int32Array): void {
  for (let rank = 0, { length } = order; rank < length; rank++) {
    const entry = order[rank]!;
    for (let at = offsets[entry]!, end = offsets[entry + 1]!; at < end; at++) lastEntry[items[at]!] = entry;
  }
}

/** By ResourceIndex: its last entry, or -1. */
function findLastEntries({ order, timeUs, links: { offsets, items }, resources, relations }: FoldInput): Int32Array {
  const lastEntry = new Int32Array(resources.length).fill(-1);
  markLastEntries(order, offsets, items, lastEntry);
  // A pod's wait is often logged only against its volume.
  for (const { kind, subject, object } of relations) {
    if (kind !== "used-by" || resources[subject]!.owner !== null) continue;
    if (timeUs[lastEntry[subject]!]! > timeUs[lastEntry[object]!]!) lastEntry[object] = lastEntry[subject]!;
  }
  return lastEntry;
}

/** The first occurrences of the Events that repeat, in order of time. */
function findFirstOccurrences({ table, order, timeUs }: FoldInput): { entry: EntryIndex; timeUs: number }[] {
  const found: { entry: EntryIndex; timeUs: number }[] = [];
  for (const [entry, { repeat }] of table.extras) {
    if (repeat?.spanUs && timeBaseOf(timeUs[entry]!) !== "untimed")
      found.push({ entry, timeUs: timeUs[entry]! - repeat.spanUs });
  }
  const isShown = new Uint8Array(table.count);
  if (found.length > 0) for (const entry of order) isShown[entry] = 1;
  return found.filter(({ entry }) => isShown[entry] === 1).sort((a, b) => a.timeUs - b.timeUs);
}

/** A controller's log shows a pod being made, and never that it runs. What follows its last mention is unknown. */
function closeOpenEnd(track: Track, { timeUs }: FoldInput, lastEntry: Int32Array): void {
  track.expire(Number.POSITIVE_INFINITY);
  const { lastSeen, state } = track;
  if (!lastSeen || lastSeen.isSnapshot || !PASSING.has(state)) return;
  const entry = lastEntry[track.resource]!;
  if (lastSeen.streamEndUs - timeUs[entry]! > SILENCE_US / 2) {
    track.change("unknown", { timeUs: timeUs[entry]!, entry, inferred: true });
  }
}

/** A repeating Event counts in full at its first occurrence, if it repeated too fast for a success to come between. */
function countInARow(repeat: EntryExtra["repeat"], isFirst: boolean): number {
  if (!repeat?.spanUs) return repeat?.count ?? 1;
  return isFirst && repeat.spanUs / repeat.count <= MINUTE_US ? repeat.count : 0;
}

/** Folds the wordings' changes of state, in order of time, into spans and milestones. */
export function foldStates(input: FoldInput): Lifecycle {
  const { table, order, timeUs, resources, streamSightings } = input;
  const { offsets, items } = input.signalLists;
  const wordings = input.signals.map(({ wording }) => wording);
  const noise = new Set<Wording>(table.catalogue.noise);
  const isNoise = wordings.map((wording) => noise.has(wording));
  const subjects = new Subjects(input);
  const volumes = new VolumeTracks(resources, subjects);
  const pods = new PodTracks(resources, subjects, volumes);
  const tracksOf: Record<StateChange["subject"], PodTracks | VolumeTracks> = { node: pods, pod: pods, volume: volumes };
  const milestones = new Milestones(input, subjects, streamSightings.firstUs);

  const take = (entry: EntryIndex, nowUs: number): void => {
    for (let at = offsets[entry]!; at < offsets[entry + 1]!; at++) if (isNoise[items[at]!]) return;
    for (let at = offsets[entry]!; at < offsets[entry + 1]!; at++) {
      const wording = wordings[items[at]!]!;
      if (wording.milestone && nowUs === timeUs[entry]) milestones.add(wording, entry);
      if (wording.states === undefined) continue;
      const extra = table.extras.get(entry);
      const isSnapshot = extra?.snapshot === true;
      for (const change of wording.states) {
        tracksOf[change.subject].apply(change, {
          entry,
          timeUs: nowUs,
          untilUs: timeUs[entry]!,
          streamEndUs: streamSightings.lastUs[table.stream[entry]!]!,
          recurs: change.recurs === true && !isSnapshot,
          isSnapshot,
          count: countInARow(extra?.repeat, nowUs < timeUs[entry]!),
        });
      }
    }
  };
  const afterBoot = new Uint8Array(table.count);
  for (const [entry, extra] of table.extras) if (extra.afterBoot) afterBoot[entry] = 1;
  const firsts = findFirstOccurrences(input);
  let next = 0;
  for (let rank = 0, { length } = order; rank < length; rank++) {
    const entry = order[rank]!;
    const nowUs = timeUs[entry]!;
    for (; next < firsts.length && firsts[next]!.timeUs < nowUs; next++)
      take(firsts[next]!.entry, firsts[next]!.timeUs);
    if (afterBoot[entry] === 1) milestones.add(BOOT_MARKER, entry);
    if (offsets[entry] !== offsets[entry + 1]) take(entry, nowUs);
  }

  const lastEntry = findLastEntries(input);
  const states: StateSpan[] = [];
  const tracks = [...new Set(Object.values(tracksOf))].flatMap(({ all }) => [...all]);
  // With the tracks in order, the spans nearly are, and sorting them is one pass.
  for (const track of sortedByKey(tracks, resources.length, ({ resource }) => resource)) {
    closeOpenEnd(track, input, lastEntry);
    for (const span of track.spans) states.push(span);
  }
  states.sort((a, b) => a.resource - b.resource || a.from.timeUs - b.from.timeUs);
  return { states, milestones: milestones.all };
}
