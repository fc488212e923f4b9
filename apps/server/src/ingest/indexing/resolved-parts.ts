// What queries need of the table and its resolution, in the order in which it is known.
import type { Correction } from "@klogline/parser/model/api/files";
import type { Resolved } from "@klogline/parser/resolve/resolve";
import type { Resolution } from "@klogline/parser/resolve/types";
import type { Lists } from "@klogline/parser/scan/lists";
import { isWhole } from "@klogline/parser/scan/segments/body-reader";
import type { EntryTable } from "@klogline/parser/scan/table";
import type { IndexParts } from "../../store/incident/incident-writer.ts";
import { laneForestParts } from "../../store/incident/lane-forest.ts";
import { numberLinks } from "../../store/incident/link-sets.ts";
import { opaqueIdKeysOf } from "../../store/incident/opaque-id-keys.ts";
import { type Parts, packRelations, packStates } from "../../store/incident/parts.ts";
import { indexedStreams } from "./indexed-streams.ts";
import { type ImportedFile, receiptsOf, streamsOfFiles } from "./receipts.ts";
import { summarise } from "./summary.ts";
import { unusedCorrections } from "./unused-corrections.ts";

export const scannedParts = ({ shapes, extras, wholeSecond, stream, shape, line, lastLine, bodyStart }: EntryTable) =>
  ({
    ...{ wholeSecond, stream, shape, line, lastLine, bodyStart },
    extras,
    shapeHeaders: shapes.map(({ syntax, site }) => [syntax, site]),
    shapeLevels: Uint8Array.from(shapes, ({ level }) => level),
    shapeIsWhole: Uint8Array.from(shapes, (shape) => Number(isWhole(shape))),
    shapeRespells: Uint8Array.from(shapes, ({ differences }) => (differences?.respells ? 1 : 0)),
    movedWords: [...new Set(shapes.flatMap(({ differences }) => differences?.movedWords ?? []))],
  }) satisfies Partial<Parts>;

function linkParts(links: Lists): Pick<Parts, "linkSet" | "linkOffsets" | "linkItems"> {
  const { setOf, members } = numberLinks(links);
  return { linkSet: setOf, linkOffsets: members.offsets, linkItems: members.items };
}

export const resolvedParts = ({
  table,
  cluster,
  resources,
  milestones,
  timeUs,
  order,
  links,
  states,
  relations,
  streamNode,
  streamPod,
}: Resolved) =>
  ({
    ...{ timeUs, order, resources, milestones },
    ...linkParts(links),
    ...laneForestParts(resources, relations, states),
    opaqueIdKeys: opaqueIdKeysOf(resources),
    ...packStates(states, resources.length),
    revisions: table.objects.revisions,
    listings: table.objects.listings,
    scalings: table.objects.scalings,
    revisionBlocks: table.objects.blocks,
    objectSummaries: cluster.summaries(),
    relations: packRelations(relations),
    streams: indexedStreams(table.streams, { streamNode, streamPod }),
  }) satisfies Partial<Parts>;

export function diagnosedParts(
  imported: ImportedFile[],
  corrections: Correction[],
  resolution: Resolved & Resolution,
): Omit<IndexParts, keyof ReturnType<typeof scannedParts> | keyof ReturnType<typeof resolvedParts>> {
  const { table, patterns, clusters, capture, findings, setAside, patternOfShape, clusterOfShape } = resolution;
  const streams = streamsOfFiles(imported, table, resolution);
  const files = receiptsOf(imported, streams, table, resolution);
  const receipts = files.map((file) => file.receipt);
  return {
    ...{ files, patterns, clusters, capture, findings, setAside },
    summary: { ...summarise(receipts, table, resolution), unusedCorrections: unusedCorrections(corrections, streams) },
    calls: { nodes: resolution.calls.nodes, edges: resolution.calls.edges },
    callOf: resolution.calls.callOf,
    shapePatterns: patternOfShape,
    shapeClusters: clusterOfShape,
  };
}
