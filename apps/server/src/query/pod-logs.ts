import type { PodLog } from "@klogline/parser/model/api/timeline";
import type { ResourceIndex } from "@klogline/parser/resolve/types";
import type { IncidentIndex } from "../store/incident/incident-index.ts";
import { requireFile } from "./entry-ids.ts";
import { type Entries, tally } from "./loops.ts";

/** Under /var/log/pods, a file is named after the container's restart count. */
const RUN_NUMBER = /\/(\d+)\.log[^/]*$/;

function runOf(index: IncidentIndex, stream: number): number {
  return Number(RUN_NUMBER.exec(requireFile(index, index.streams[stream]!.fileId).receipt.name)?.[1] ?? Number.NaN);
}

/** What each of a pod's containers wrote, in its current run and before. `entries` are the pod's, in order of time. */
export function podLogsOf(index: IncidentIndex, pod: ResourceIndex, entries: Entries): PodLog[] {
  const { streams, columns } = index;
  const counts = tally(entries, columns.stream, streams.length);
  const own = [...streams.keys()].filter((stream) => streams[stream]!.logOf?.pod === pod && counts[stream]! > 0);
  const logs = new Map<string, PodLog>();
  for (const stream of own) {
    const { fileId, component, logOf } = streams[stream]!;
    const { container } = logOf!;
    const isLater = (other: number): boolean =>
      streams[other]!.logOf!.container === container && runOf(index, other) > runOf(index, stream);
    const previous = logOf!.previous || own.some(isLater);
    const key = `${container ?? ""} ${previous}`;
    const log = logs.get(key) ?? { container, previous, entries: 0, lastUs: 0, fileIds: [], components: [] };
    const last = entries.findLast((entry) => columns.stream[entry] === stream)!;
    logs.set(key, {
      ...log,
      entries: log.entries + counts[stream]!,
      lastUs: Math.max(log.lastUs, columns.timeUs[last]!),
      fileIds: [...new Set([...log.fileIds, fileId])],
      components: [...new Set([...log.components, component])],
    });
  }
  return [...logs.keys()].sort().map((key) => logs.get(key)!);
}
