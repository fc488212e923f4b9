import { type Lists, ListsBuilder, rowCount, Uint32List } from "../../scan/lists.ts";
import type { EntryIndex } from "../../scan/table.ts";
import type { IdentityColumns } from "../columns.ts";
import type { Resource } from "../types.ts";
import { type Candidate, MENTIONED_KINDS, type Named } from "./candidates.ts";
import type { Vocabulary } from "./tokens.ts";

/** By mention: the resources that it names. */
export function listNamed(named: Named): Lists {
  const lists = new ListsBuilder();
  const columns = MENTIONED_KINDS.map((kind) => named[kind]);
  for (let at = 0; at < named.pod.length; at++) {
    for (let kind = 0; kind < columns.length; kind++) {
      const candidate = columns[kind]![at];
      if (candidate) lists.items.push(candidate.index);
    }
    lists.endRow();
  }
  return lists.finish();
}

class Linker {
  readonly items: Uint32List;
  private readonly lastLinkedBy: Int32Array;
  private readonly owners: Int32Array;

  constructor(resources: Resource[], entryCount: number) {
    this.items = new Uint32List(2 * entryCount);
    this.lastLinkedBy = new Int32Array(resources.length).fill(-1);
    this.owners = new Int32Array(resources.length).map((_, at) => resources[at]!.owner ?? -1);
  }

  link(entry: number, resource: number): void {
    if (resource === -1 || this.lastLinkedBy[resource] === entry) return;
    this.lastLinkedBy[resource] = entry;
    this.items.push(resource);
  }

  linkRow(entry: number, { offsets, items }: Lists, row: number): void {
    for (let at = offsets[row]!, end = offsets[row + 1]!; at < end; at++) this.link(entry, items[at]!);
  }

  linkMentions(entry: number, { offsets, items }: Lists, named: Lists): void {
    for (let at = offsets[entry]!, end = offsets[entry + 1]!; at < end; at++) this.linkRow(entry, named, items[at]!);
  }

  linkTokens(entry: number, { offsets, items }: Lists, ofToken: Int32Array): void {
    for (let at = offsets[entry]!, end = offsets[entry + 1]!; at < end; at++) {
      const resource = ofToken[items[at]!]!;
      if (resource === -1) continue;
      this.link(entry, this.owners[resource]!);
      this.link(entry, resource);
    }
  }
}

/**
 * Each entry's resources: first the object that it wrote, if it is an audit record, then what its mentions name,
 * then what its words name, then where it came from.
 * `named` has a row for each mention, and after them one for each stream.
 */
export function linkEntries(
  table: IdentityColumns,
  resources: Resource[],
  named: Lists,
  vocabulary: Vocabulary,
  written: Map<EntryIndex, Candidate>,
): Lists {
  const { count, mentionLists, tokenLists, shape, stream } = table;
  const ofToken = vocabulary.resolveTokens(table);
  const ofShape = vocabulary.resolveShapes(table);
  const streamsStart = rowCount(table.mentions);
  const linker = new Linker(resources, count);
  const offsets = new Uint32Array(count + 1);
  for (let entry = 0; entry < count; entry++) {
    if (written.size > 0) linker.link(entry, written.get(entry)?.index ?? -1);
    linker.linkMentions(entry, mentionLists, named);
    linker.linkTokens(entry, tokenLists, ofToken);
    linker.linkRow(entry, ofShape, shape[entry]!);
    linker.linkRow(entry, named, streamsStart + stream[entry]!);
    offsets[entry + 1] = linker.items.length;
  }
  return { offsets, items: linker.items.toArray() };
}
