import type { TimeRange } from "@klogline/parser/model/api/common";
import type { Coverage } from "@klogline/parser/model/api/timeline";
import type { FileId } from "@klogline/parser/model/entry";
import { MINUTE_US } from "@klogline/parser/model/time";
import { listAt } from "@klogline/parser/scan/lists";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { findFile } from "./entry-ids.ts";
import { countAboveZero, type Entries, groupBy, highest } from "./loops.ts";
import { perIndex } from "./per-index.ts";
import { chartRangeOf, entriesWithin } from "./time-ranges.ts";

const LISTED_SOURCES = 200;
/** A gap is a silence when it is longer than this share of the incident, and than a minute. */
const SILENCE_SHARE = 1 / 200;

interface Source {
  fileId: FileId;
  /** ResourceIndex, or -1. */
  node: number;
}

export const coverageOf = perIndex((index): Coverage => {
  const range = chartRangeOf(index, {});
  const { sources, sourceOfStream } = sourcesOf(index);
  const sourceOfEntry = index.columns.stream.map((stream) => sourceOfStream[stream]!);
  const bySource = groupBy(entriesWithin(index, index.order, range), sourceOfEntry, sources.length);
  const sizes = new Uint32Array(sources.length).map((_, source) => listAt(bySource, source).length);
  const listed = highest(sizes, LISTED_SOURCES).sort((a, b) => sources[a]!.fileId - sources[b]!.fileId || a - b);
  return {
    sources: listed.map((source) => ({
      fileId: sources[source]!.fileId,
      label: labelOf(index, sources[source]!, sources),
      spans: spansOf(index, listAt(bySource, source), silenceUsOf(range)),
    })),
    omitted: countAboveZero(sizes) - listed.length,
  };
});

export function silenceUsOf({ fromUs, toUs }: TimeRange): number {
  return Math.max(MINUTE_US, (toUs - fromUs) * SILENCE_SHARE);
}

export function sourcesOf(index: IncidentIndex): { sources: Source[]; sourceOfStream: number[] } {
  const sources: Source[] = [];
  const byKey = new Map<string, number>();
  const sourceOfStream = index.streams.map(({ fileId, node }) => {
    const key = `${fileId} ${node}`;
    if (!byKey.has(key)) byKey.set(key, sources.push({ fileId, node }) - 1);
    return byKey.get(key)!;
  });
  return { sources, sourceOfStream };
}

function labelOf(index: IncidentIndex, { fileId, node }: Source, sources: Source[]): string {
  const { name } = findFile(index, fileId)!.receipt;
  const hasOtherHosts = sources.some((other) => other.fileId === fileId && other.node !== node);
  return node !== -1 && hasOtherHosts ? `${name} (${index.resources[node]!.name})` : name;
}

function spansOf({ columns: { timeUs } }: IncidentIndex, entries: Entries, silenceUs: number): TimeRange[] {
  const spans: TimeRange[] = [];
  let start = 0;
  for (let at = 1; at <= entries.length; at++) {
    const latestUs = timeUs[entries[at - 1]!]!;
    if (at < entries.length && timeUs[entries[at]!]! - latestUs <= silenceUs) continue;
    spans.push({ fromUs: timeUs[entries[start]!]!, toUs: latestUs + 1 });
    start = at;
  }
  return spans;
}
