import { type Lists, ListsBuilder, rowCount } from "../../scan/lists.ts";
import type { EntryTable } from "../../scan/table.ts";
import type { Resource } from "../types.ts";
import type { Named } from "./drafts.ts";
import type { Vocabulary } from "./tokens.ts";

/** By position in `named`: the resources, in the order pod, container, volume, node, workload. */
export function listNamed(named: Named[]): Lists {
  const lists = new ListsBuilder();
  for (const { pod, container, volume, node, workload } of named) {
    if (pod) lists.items.push(pod.index);
    if (container) lists.items.push(container.index);
    if (volume) lists.items.push(volume.index);
    if (node) lists.items.push(node.index);
    if (workload) lists.items.push(workload.index);
    lists.endRow();
  }
  return lists.finish();
}

/**
 * Each entry's resources: first what its mentions name, then what its words name, then where it came from.
 * `named` has a row for each mention, and after them one for each stream.
 */
export function linkEntries(table: EntryTable, resources: Resource[], named: Lists, vocabulary: Vocabulary): Lists {
  const { mentionLists, tokenLists } = table;
  const ofToken = vocabulary.resolveTokens(table);
  const ofShape = vocabulary.resolveShapes(table);
  const owners = Int32Array.from(resources, ({ owner }) => owner ?? -1);
  const lastLinkedBy = new Int32Array(resources.length).fill(-1);
  const links = new ListsBuilder();

  const link = (entry: number, resource: number): void => {
    if (lastLinkedBy[resource] === entry) return;
    lastLinkedBy[resource] = entry;
    links.items.push(resource);
  };
  const linkRow = (entry: number, row: number): void => {
    for (let at = named.offsets[row]!; at < named.offsets[row + 1]!; at++) link(entry, named.items[at]!);
  };
  for (let entry = 0; entry < table.count; entry++) {
    for (let at = mentionLists.offsets[entry]!; at < mentionLists.offsets[entry + 1]!; at++) {
      linkRow(entry, mentionLists.items[at]!);
    }
    for (let at = tokenLists.offsets[entry]!; at < tokenLists.offsets[entry + 1]!; at++) {
      const resource = ofToken[tokenLists.items[at]!]!;
      if (resource === -1) continue;
      if (owners[resource] !== -1) link(entry, owners[resource]!);
      link(entry, resource);
    }
    const worded = ofShape[table.shape[entry]!]!;
    for (let at = 0; at < worded.length; at++) link(entry, worded[at]!);
    linkRow(entry, rowCount(table.mentions) + table.stream[entry]!);
    links.endRow();
  }
  return links.finish();
}
