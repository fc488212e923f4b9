import type { TimeRange } from "@klogline/parser/model/api/common";
import type { Lane, Span } from "@klogline/parser/model/api/timeline";
import { TROUBLE_STATES } from "@klogline/parser/model/resource";
import { formatDuration } from "@klogline/parser/model/time";
import { countOf, formatCount } from "../../ui/counts.ts";
import { stateName } from "../../ui/state-words.ts";
import { formatRange, formatTime } from "../../ui/time-format.ts";
import { showChange, showEntry } from "../../view-state/steps.ts";
import type { View } from "../../view-state/view.ts";
import { contains, type TimeScale, timeAt, xOf } from "./time-scale.ts";

export const TOP_PX = 3;
export const BAR_PX = 15;
export const TRACK_PX = BAR_PX + 1;
/** The width of one mark's bucket. */
export const MARK_PX = 4;
/** A lane with failing entries in more buckets than this has them all the time. */
const FEW_FAILING_MARKS = 8;
export const MARKS_PX = 8;
export const PLAIN_LANE_PX = TOP_PX + TRACK_PX + MARKS_PX;

/** What is gone stays gone, whether or not the logs go on. */
export const GONE = new Set<Span["state"]>(["deleted", "detached"]);

/** Other lanes hold only marks, so nothing is unknown on them. */
const HAS_STATES = new Set<Lane["resource"]["kind"]>(["node", "pod", "volume"]);

/** More would let one volume that many nodes share fill the screen; further states overlap on the last. */
const MOST_TRACKS = 6;
/** How near the pointer must come to a mark. */
const REACH_PX = 5;

export interface Bar extends TimeRange {
  span: Span;
  track: number;
}

/** Something at one time in a lane, which leads to an entry. */
export interface Stop {
  timeUs: number;
  entry: string;
  /** A title, and what follows it. */
  describe(zone: string): string[];
}

/** A change of the lane's object, which leads to its diff. */
export interface ChangeStop extends Omit<Stop, "entry"> {
  entry: null;
  change: string;
  blamed: boolean;
}

export interface Mark extends Stop, TimeRange {
  /** Its errors go on all the time, with no failing state. They are drawn as a faint strip. */
  background: boolean;
  entries: number;
  failing: number;
}

export interface LaneLayout {
  heightPx: number;
  tracks: number;
  bars: Bar[];
  /** Where no state is known. */
  unknown: TimeRange[];
  marks: Mark[];
  milestones: Stop[];
  changes: ChangeStop[];
}

/** Each state goes on a free track, by preference the one that last held a state on its node. */
function placeBars({ states, silentFromUs }: Lane, endUs: number): Bar[] {
  const lastOnTrack: Bar[] = [];
  return states
    .toSorted((a, b) => a.from.timeUs - b.from.timeUs)
    .map((span) => {
      const fromUs = span.from.timeUs;
      const isFree = (last: Bar): boolean => last.toUs <= fromUs;
      const own = lastOnTrack.findIndex((last) => isFree(last) && last.span.node === span.node);
      const free = own >= 0 ? own : lastOnTrack.findIndex(isFree);
      const track = free >= 0 ? free : Math.min(lastOnTrack.length, MOST_TRACKS - 1);
      const knownToUs = GONE.has(span.state) ? endUs : (silentFromUs ?? endUs);
      lastOnTrack[track] = { span, track, fromUs, toUs: span.to?.timeUs ?? Math.max(knownToUs, fromUs) };
      return lastOnTrack[track];
    });
}

function gapsBetween(bars: Bar[], window: TimeRange): TimeRange[] {
  const gaps: TimeRange[] = [];
  let knownToUs = window.fromUs;
  for (const { fromUs, toUs } of [...bars, { fromUs: window.toUs, toUs: window.toUs }]) {
    if (fromUs > knownToUs) gaps.push({ fromUs: knownToUs, toUs: fromUs });
    knownToUs = Math.max(knownToUs, toUs);
  }
  return gaps;
}

/** `window` is what the lane was fetched for. A state that nothing ends lasts until its sources fall silent, or `endUs`. */
export function layOut(
  lane: Lane,
  window: TimeRange & { buckets: number },
  endUs: number,
  inFinding = false,
): LaneLayout {
  const bars = placeBars(lane, endUs);
  const tracks = bars.reduce((most, { track }) => Math.max(most, track + 1), 1);
  const bucketUs = (window.toUs - window.fromUs) / window.buckets;
  const isSteady = !inFinding && lane.marks.filter(({ failing }) => failing > 0).length > FEW_FAILING_MARKS;
  const troubles = bars.filter(({ span }) => TROUBLE_STATES.has(span.state));
  return {
    heightPx: TOP_PX + tracks * TRACK_PX + MARKS_PX,
    tracks,
    bars,
    unknown: HAS_STATES.has(lane.resource.kind) ? gapsBetween(bars, window) : [],
    marks: lane.marks.map(({ bucket, entries, failing, entry }) => {
      const range = { fromUs: window.fromUs + bucket * bucketUs, toUs: window.fromUs + (bucket + 1) * bucketUs };
      const background = isSteady && !troubles.some(({ fromUs, toUs }) => fromUs < range.toUs && toUs > range.fromUs);
      const title = (): string =>
        countOf(entries, "entry", "entries") + (failing ? `, ${formatCount(failing)} failing` : "");
      const describe = (zone: string): string[] => [title(), formatRange(range, zone)];
      return { ...range, timeUs: range.fromUs + bucketUs / 2, entries, failing, background, entry, describe };
    }),
    milestones: lane.milestones.map(({ timeUs, entry, label }) => ({
      timeUs,
      entry,
      describe: (zone) => [label, formatTime(timeUs, zone)],
    })),
    changes: lane.changes.map(({ id, timeUs, text, blamed, others }) => {
      const more = others > 0 ? [`and ${countOf(others, "more change", "more changes")}`] : [];
      return { timeUs, entry: null, change: id, blamed, describe: (zone) => [text, formatTime(timeUs, zone), ...more] };
    }),
  };
}

function describeSpan(span: Span, zone: string): string[] {
  const { state, from, to, node } = span;
  const edge = ({ timeUs, inferred }: Span["from"]): string =>
    `${formatTime(timeUs, zone)} (${inferred ? "inferred" : "observed"})`;
  return [
    stateName(state) + (to ? ` for ${formatDuration(to.timeUs - from.timeUs)}` : ""),
    ...(node === null ? [] : [`on ${node}`]),
    `from ${edge(from)}`,
    to ? `to ${edge(to)}` : "Nothing in the logs ends it",
  ];
}

export interface Hit {
  entry: string | null;
  change?: string;
  describe(zone: string): string[];
}

function nearest<Item extends { timeUs: number }>(items: Item[], scale: TimeScale, xPx: number): Item | undefined {
  const distancePx = (item: Item): number => Math.abs(xOf(scale, item.timeUs) - xPx);
  return items.filter((item) => distancePx(item) <= REACH_PX).sort((a, b) => distancePx(a) - distancePx(b))[0];
}

/** What lies under a point of the lane. */
export function hitAt(layout: LaneLayout, scale: TimeScale, xPx: number, yPx: number): Hit | null {
  const track = Math.max(0, Math.floor((yPx - TOP_PX) / TRACK_PX));
  const failing = layout.marks.filter((mark) => mark.failing > 0);
  const mark = nearest(failing, scale, xPx) ?? nearest(layout.marks, scale, xPx);
  if (track >= layout.tracks) return mark ?? null;
  const timeUs = timeAt(scale, xPx);
  const bar = layout.bars.findLast((each) => each.track === track && contains(each, timeUs));
  const state = bar && { entry: bar.span.from.entry, describe: (zone: string) => describeSpan(bar.span, zone) };
  const unknown = layout.unknown.some((gap) => contains(gap, timeUs))
    ? { entry: null, describe: () => ["State unknown", "The logs do not say"] }
    : null;
  return nearest([...layout.changes, ...layout.milestones], scale, xPx) ?? state ?? mark ?? unknown;
}

/** All that the arrow keys visit, in order of time, with each entry once. */
export function stopsOf({ bars, marks, milestones, changes }: LaneLayout, window: TimeRange): (Stop | ChangeStop)[] {
  const edges = bars.flatMap(({ span }): Stop[] => {
    const { timeUs, entry } = span.from;
    return entry === null ? [] : [{ timeUs, entry, describe: (zone) => describeSpan(span, zone) }];
  });
  const byEntry = new Map([...marks, ...milestones, ...edges].map((stop) => [stop.entry, stop]));
  return [...byEntry.values(), ...changes]
    .filter(({ timeUs }) => contains(window, timeUs))
    .sort((a, b) => a.timeUs - b.timeUs);
}

/** What selecting something in a lane does. */
export function stepTo({ entry, change }: Hit): Partial<View> | null {
  if (change !== undefined) return showChange(change);
  return entry === null ? null : showEntry(entry);
}
