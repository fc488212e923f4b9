import type { ResourceIndex } from "@klogline/parser/resolve/types";
import { type Lists, ListsBuilder, release } from "@klogline/parser/scan/lists";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { type Entries, groupBy, listsFromPairs, positions, tally } from "./loops.ts";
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

/** By ResourceIndex: the link sets that hold it. */
export const setsByResource = perIndex((index): Lists => {
  const { count, members } = linkSetsOf(index);
  const setOfMember = new Uint32Array(members.items.length);
  for (let set = 0; set < count; set++) setOfMember.fill(set, members.offsets[set], members.offsets[set + 1]);
  return listsFromPairs(members.items, setOfMember, index.resources.length);
});

/** By link set: 1 where it holds one of the resources. */
export function setsHolding(index: IncidentIndex, resources: Iterable<ResourceIndex>): Uint8Array {
  const { offsets, items } = setsByResource(index);
  const holding = new Uint8Array(linkSetsOf(index).count);
  for (const resource of resources) {
    for (let at = offsets[resource]!; at < offsets[resource + 1]!; at++) holding[items[at]!] = 1;
  }
  return holding;
}

/** By link set: the positions in `order` of its entries. */
export const postingsOf = perIndex((index): Lists => {
  const { count, setOf } = linkSetsOf(index);
  const setAtRank = index.order.map((entry) => setOf[entry]!);
  const ranks = positions(setAtRank.length);
  const postings = groupBy(ranks, setAtRank, count);
  release(ranks, setAtRank);
  return postings;
});

/** The entries of the marked sets. Their postings are merged in a bitmap, so a rare resource costs no pass over all. */
export function entriesOfSets(index: IncidentIndex, marked: Uint8Array): Entries {
  const { order } = index;
  const { offsets, items } = postingsOf(index);
  const bitmap = new Int32Array(Math.ceil(order.length / 32));
  let count = 0;
  for (let set = marked.indexOf(1); set !== -1; set = marked.indexOf(1, set + 1)) {
    for (let at = offsets[set]!; at < offsets[set + 1]!; at++) bitmap[items[at]! >>> 5]! |= 1 << (items[at]! & 31);
    count += offsets[set + 1]! - offsets[set]!;
  }
  const entries = new Uint32Array(count);
  for (let word = 0, filled = 0; filled < count; word++) {
    for (let bits = bitmap[word]!; bits !== 0; bits &= bits - 1) {
      entries[filled++] = order[word * 32 + 31 - Math.clz32(bits & -bits)]!;
    }
  }
  return entries;
}

/** By ResourceIndex: how many of the entries name it or came from it. */
export function tallyResources(index: IncidentIndex, entries: Entries): Uint32Array {
  const { count, setOf, members } = linkSetsOf(index);
  const { offsets, items } = members;
  const bySet = tally(entries, setOf, count);
  const counts = new Uint32Array(index.resources.length);
  for (let set = 0; set < count; set++) {
    if (bySet[set] === 0) continue;
    for (let at = offsets[set]!; at < offsets[set + 1]!; at++) counts[items[at]!]! += bySet[set]!;
  }
  return counts;
}
