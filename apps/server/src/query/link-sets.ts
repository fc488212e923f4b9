import { type Lists, ListsBuilder } from "@klogline/parser/scan/lists";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { type Entries, tally } from "./loops.ts";
import { perIndex } from "./per-index.ts";

/**
 * A million entries name only some tens of thousands of distinct lists of resources. With each list numbered, a
 * question about resources is asked once per list, and the pass over the entries reads one column.
 */
export interface LinkSets {
  count: number;
  /** By EntryIndex: the number of its list. */
  setOf: Uint32Array;
  /** By that number: ResourceIndexes. */
  members: Lists;
}

export const linkSetsOf = perIndex(({ columns: { count, links } }): LinkSets => {
  const setOf = new Uint32Array(count);
  const members = new ListsBuilder();
  const examples: number[] = [];
  const setByHash = new Map<number, number>();
  for (let entry = 0; entry < count; entry++) {
    let hash = hashOfRow(links, entry);
    let set = setByHash.get(hash);
    while (set !== undefined && !sameRow(links, entry, examples[set]!)) set = setByHash.get(++hash);
    if (set === undefined) {
      set = examples.push(entry) - 1;
      setByHash.set(hash, set);
      for (let at = links.offsets[entry]!; at < links.offsets[entry + 1]!; at++) members.items.push(links.items[at]!);
      members.endRow();
    }
    setOf[entry] = set;
  }
  return { count: examples.length, setOf, members: members.finish() };
});

function hashOfRow({ offsets, items }: Lists, row: number): number {
  let hash = 0;
  for (let at = offsets[row]!; at < offsets[row + 1]!; at++) hash = Math.imul(hash + items[at]! + 1, 0x9e3779b1);
  return hash >>> 2;
}

function sameRow({ offsets, items }: Lists, row: number, other: number): boolean {
  const start = offsets[row]!;
  const otherStart = offsets[other]!;
  const length = offsets[row + 1]! - start;
  if (length !== offsets[other + 1]! - otherStart) return false;
  for (let at = 0; at < length; at++) if (items[start + at] !== items[otherStart + at]) return false;
  return true;
}

/** By link set: 1 where it holds a resource that is marked. */
export function setsHolding(index: IncidentIndex, marked: Uint8Array): Uint8Array {
  const { count, members } = linkSetsOf(index);
  const { offsets, items } = members;
  const holding = new Uint8Array(count);
  for (let set = 0; set < count; set++) {
    for (let at = offsets[set]!; at < offsets[set + 1]!; at++) holding[set]! |= marked[items[at]!]!;
  }
  return holding;
}

/** By ResourceIndex: how many of the entries name it or came from it. */
export function tallyResources(index: IncidentIndex, entries: Entries): Uint32Array {
  const { count, setOf, members } = linkSetsOf(index);
  const { offsets, items } = members;
  const bySet = tally(entries, setOf, count);
  const counts = new Uint32Array(index.resources.length);
  for (let set = 0; set < count; set++) {
    for (let at = offsets[set]!; at < offsets[set + 1]!; at++) counts[items[at]!]! += bySet[set]!;
  }
  return counts;
}
