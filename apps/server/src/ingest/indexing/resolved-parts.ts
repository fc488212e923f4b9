import type { Resolution } from "@klogline/parser/resolve/types";
import type { EntryTable } from "@klogline/parser/scan/table";
import type { ResolvedParts } from "../../store/incident/incident-writer.ts";
import { packRelations, packStates } from "../../store/incident/parts.ts";
import { type ImportedFile, receiptsOf } from "./receipts.ts";
import { summarise } from "./summary.ts";

/** What queries need of the table and its resolution. Mentions, tokens and signals have done their work by now. */
export function resolvedParts(imported: ImportedFile[], table: EntryTable, resolution: Resolution): ResolvedParts {
  const files = receiptsOf(imported, table, resolution);
  const receipts = files.map((file) => file.receipt);
  const { resources, milestones, patterns, clusters, findings, setAside, timeUs, order, links } = resolution;
  const { shapes, wholeSecond, stream, shape, line, lastLine, bodyStart } = table;
  return {
    ...{ files, resources, milestones, patterns, clusters, findings, setAside },
    ...{ timeUs, wholeSecond, stream, shape, line, lastLine, bodyStart, order },
    ...packStates(resolution.states, resources.length),
    summary: summarise(receipts, table, resolution),
    streams: table.streams.map(({ fileId, component }, at) => ({
      fileId,
      component,
      node: resolution.streamNode[at]!,
    })),
    extras: [...table.extras],
    shapeHeaders: shapes.map(({ syntax, site }) => [syntax, site]),
    shapeLevels: Uint8Array.from(shapes, ({ level }) => level),
    shapeRespells: Uint8Array.from(shapes, ({ differences }) => (differences?.respells ? 1 : 0)),
    movedWords: [...new Set(shapes.flatMap(({ differences }) => differences?.movedWords ?? []))],
    shapePatterns: resolution.patternOfShape,
    shapeClusters: resolution.clusterOfShape,
    linkOffsets: links.offsets,
    linkItems: links.items,
    relations: packRelations(resolution.relations),
  };
}
