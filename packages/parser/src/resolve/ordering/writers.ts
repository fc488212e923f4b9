import type { FileId } from "../../model/entry.ts";
import type { EntryIndex } from "../../scan/table.ts";
import { correctionFor } from "../clocks/corrections.ts";
import { shortHost } from "../clocks/shared-clock.ts";
import type { OrderColumns } from "../columns.ts";
import type { ResolveInput } from "../types.ts";

/** For each entry that is left out: the one that stands for it. */
export type ShownFrom = Map<EntryIndex, EntryIndex>;

/** What is known of who wrote a stream. */
export interface Writer {
  fileId: FileId;
  /** Node, namespace, pod, pod UID, container and container id, where known. */
  names: (string | undefined)[];
  /** The pod or else the node, or "". */
  place: string;
  /** Lower for the stream whose copy is shown: it says more about its origin. */
  rank: number;
}

/** Tools cut a container's id to 12 or 13 characters. */
const SHORT_ID_LENGTH = 12;

export function fileOf(table: OrderColumns, entry: EntryIndex): FileId {
  return table.streams[table.stream[entry]!]!.fileId;
}

/** By StreamIndex. The ranks do not depend on the order in which the files came. */
export function writersOf({ table, corrections }: ResolveInput<OrderColumns>): Writer[] {
  const files = new Map(table.files.map((file) => [file.id, file]));
  const writers = table.streams.map((stream) => {
    const file = files.get(stream.fileId)!;
    const { namespace, pod, podUid, container, containerId, component } = stream.origin;
    const host = correctionFor(corrections, file, stream).node ?? stream.origin.node;
    const node = host === undefined ? undefined : shortHost(host);
    const names = [node, namespace, pod, podUid, container, containerId?.slice(0, SHORT_ID_LENGTH)];
    const richness = 2 * names.filter((name) => name !== undefined).length + (component === undefined ? 0 : 1);
    return { fileId: file.id, names, place: pod ?? node ?? "", rank: 0, richness, fileName: file.name };
  });
  const richestFirst = writers.toSorted(
    (a, b) => b.richness - a.richness || Number(a.fileName > b.fileName) - Number(a.fileName < b.fileName),
  );
  for (const [rank, writer] of richestFirst.entries()) writer.rank = rank;
  return writers;
}

export function mayBeOneWriter(a: Writer, b: Writer): boolean {
  return a.names.every((name, at) => name === undefined || b.names[at] === undefined || name === b.names[at]);
}
