import { type Lists, ListsBuilder, rowCount } from "@klogline/parser/scan/lists";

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

export function numberLinks(links: Lists): LinkSets {
  const count = rowCount(links);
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
}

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
