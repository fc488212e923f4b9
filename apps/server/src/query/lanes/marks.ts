import type { TimeRange } from "@klogline/parser/model/api/common";
import type { Lane } from "@klogline/parser/model/api/timeline";
import type { ResourceIndex } from "@klogline/parser/resolve/types";
import { type Lists, Uint32List } from "@klogline/parser/scan/lists";
import type { IncidentIndex } from "../../store/incident/incident-index.ts";
import { idOf } from "../entry-ids.ts";
import { setsByResource } from "../link-sets.ts";
import { type Entries, listsFromPairs } from "../loops.ts";
import { bucketEdges } from "../time-ranges.ts";

/** By lane: the entries of one bucket, and the first of them. */
interface BucketCounts {
  counts: Uint32Array;
  firsts: Uint32Array;
}

/** The marks of each of the lanes, from one pass over the entries and one over the failing ones. */
export function marksOf(
  index: IncidentIndex,
  lanes: ResourceIndex[],
  selection: { entries: Entries; failing: Entries },
  range: TimeRange,
  buckets: number,
): Lane["marks"][] {
  const { setOf } = index.linkSets;
  const lanesOfSet = lanesBySet(index, lanes);
  const counterFor = (entries: Entries): ((bucket: number) => BucketCounts) => {
    const edges = bucketEdges(index, entries, range, buckets);
    const into = { counts: new Uint32Array(lanes.length), firsts: new Uint32Array(lanes.length) };
    return (bucket) => countByLane(entries.subarray(edges[bucket], edges[bucket + 1]), setOf, lanesOfSet, into);
  };
  const countAll = counterFor(selection.entries);
  const countFailing = counterFor(selection.failing);
  const marks = lanes.map((): Lane["marks"] => []);
  for (let bucket = 0; bucket < buckets; bucket++) {
    const all = countAll(bucket);
    const failing = countFailing(bucket);
    for (let lane = 0; lane < lanes.length; lane++) {
      if (all.counts[lane] === 0) continue;
      const first = (failing.counts[lane] === 0 ? all : failing).firsts[lane]!;
      marks[lane]!.push({
        bucket,
        entries: all.counts[lane]!,
        failing: failing.counts[lane]!,
        entry: idOf(index, first),
      });
    }
  }
  return marks;
}

function lanesBySet(index: IncidentIndex, lanes: ResourceIndex[]): Lists {
  const { offsets, items } = setsByResource(index);
  const sets = new Uint32List();
  const laneOfPair = new Uint32List();
  lanes.forEach((resource, lane) => {
    for (let at = offsets[resource]!; at < offsets[resource + 1]!; at++) {
      sets.push(items[at]!);
      laneOfPair.push(lane);
    }
  });
  return listsFromPairs(sets.toArray(), laneOfPair.toArray(), index.linkSets.count);
}

function countByLane(
  entries: Entries,
  setOf: Uint32Array,
  { offsets, items }: Lists,
  into: BucketCounts,
): BucketCounts {
  const { counts, firsts } = into;
  counts.fill(0);
  for (let row = 0; row < entries.length; row++) {
    const entry = entries[row]!;
    const set = setOf[entry]!;
    for (let at = offsets[set]!; at < offsets[set + 1]!; at++)
      if (counts[items[at]!]!++ === 0) firsts[items[at]!] = entry;
  }
  return into;
}
