import type { TimeRange } from "@klogline/parser/model/api/common";
import type { Coverage } from "@klogline/parser/model/api/timeline";
import type { FileId } from "@klogline/parser/model/entry";
import { MINUTE_US } from "@klogline/parser/model/time";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { countAboveZero, highest } from "./loops.ts";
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
  const { sources, sourceOfStream } = sourcesOf(index);
  const { sizes, spans } = spansBySource(index, sourceOfStream, sources.length);
  const listed = highest(sizes, LISTED_SOURCES).sort((a, b) => sources[a]!.fileId - sources[b]!.fileId || a - b);
  return {
    sources: listed.map((source) => ({
      fileId: sources[source]!.fileId,
      label: labelOf(index, sources[source]!, sources),
      spans: spans[source]!,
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
  const name = index.fileName(fileId);
  const hasOtherHosts = sources.some((other) => other.fileId === fileId && other.node !== node);
  return node !== -1 && hasOtherHosts ? `${name} (${index.resourceAt(node).name})` : name;
}

/** For each source: how many entries it has, and the spans in which it is not silent. */
function spansBySource(
  index: IncidentIndex,
  sourceOfStream: number[],
  count: number,
): { sizes: Uint32Array; spans: TimeRange[][] } {
  const { timeUs, stream } = index.columns;
  const range = chartRangeOf(index, {});
  const silenceUs = silenceUsOf(range);
  const entries = entriesWithin(index, index.order, range);
  const sizes = new Uint32Array(count);
  const spans = Array.from(sizes, (): TimeRange[] => []);
  for (let at = 0, { length } = entries; at < length; at++) {
    const entryUs = timeUs[entries[at]!]!;
    const source = sourceOfStream[stream[entries[at]!]!]!;
    const own = spans[source]!;
    const latest = sizes[source]!++ > 0 ? own[own.length - 1] : undefined;
    if (latest && entryUs - (latest.toUs - 1) <= silenceUs) latest.toUs = entryUs + 1;
    else own.push({ fromUs: entryUs, toUs: entryUs + 1 });
  }
  return { sizes, spans };
}
