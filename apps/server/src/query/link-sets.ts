import { type Lists, listAt, release } from "@klogline/parser/scan/lists";
import type { EntryIndex } from "@klogline/parser/scan/table";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import type { LinkSets } from "../store/incident/link-sets.ts";
import { type Entries, groupBy, listsFromPairs, positions, tally } from "./loops.ts";
import { perIndex } from "./per-index.ts";

/** What the entry names or came from. */
export function linksOf({ linkSets, cells }: IncidentIndex, entry: EntryIndex): Uint32Array {
  return listAt(linkSets.members, cells.linkSet.at(entry));
}

/** By ResourceIndex: the link sets that hold it. */
export const setsByResource = perIndex((index): Lists => {
  const { count, members } = index.linkSets;
  const setOfMember = new Uint32Array(members.items.length);
  for (let set = 0; set < count; set++) setOfMember.fill(set, members.offsets[set], members.offsets[set + 1]);
  return listsFromPairs(members.items, setOfMember, index.resourceCount);
});

/** By link set: 1 where it holds one of the resources, which are marked by ResourceIndex. */
export function setsHolding({ count, members: { offsets, items } }: LinkSets, marked: Uint8Array): Uint8Array {
  const holding = new Uint8Array(count);
  for (let set = 0; set < count; set++) {
    for (let at = offsets[set]!; at < offsets[set + 1]!; at++) holding[set]! |= marked[items[at]!]!;
  }
  return holding;
}

/** By link set: the positions in `order` of its entries. */
export const postingsOf = perIndex((index): Lists => {
  const { count, setOf } = index.linkSets;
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
  const { count, setOf, members } = index.linkSets;
  const { offsets, items } = members;
  const bySet = tally(entries, setOf, count);
  const counts = new Uint32Array(index.resourceCount);
  for (let set = 0; set < count; set++) {
    if (bySet[set] === 0) continue;
    for (let at = offsets[set]!; at < offsets[set + 1]!; at++) counts[items[at]!]! += bySet[set]!;
  }
  return counts;
}
