import { LevelCode } from "../model/entry.ts";
import { MINUTE_US } from "../model/time.ts";
import { groupBy } from "../resolve/group-by.ts";
import type { EntryIndex } from "../scan/table.ts";
import type { Episode } from "./episode.ts";
import type { IncidentView } from "./incident-view.ts";

/** A pod's fatal error may come this long before the first sign: the kubelet backs off only from the second exit. */
const LEAD_US = 2 * MINUTE_US;

/** Gives each pod's episodes the fatal errors that the pod logged during them. */
export function addFatalErrors(incident: IncidentView, episodes: Episode[]): void {
  const { table, timeUs, streamPod } = incident.input;
  const byPod = groupBy(
    episodes.filter(({ subject }) => incident.kindOf(subject) === "pod"),
    ({ subject }) => subject,
  );
  if (!streamPod.some((pod) => byPod.has(pod))) return;
  const isFatal = Uint8Array.from(table.shapes, ({ level }) => Number(level === LevelCode.fatal));
  const isDuring = (entry: EntryIndex, { fromUs, lastUs, confirmation }: Episode): boolean =>
    confirmation !== undefined || (timeUs[entry]! >= fromUs - LEAD_US && timeUs[entry]! <= lastUs);
  for (let entry = 0; entry < table.count; entry++) {
    if (isFatal[table.shape[entry]!] === 0) continue;
    for (const episode of byPod.get(incident.writerOf(entry)) ?? []) {
      if (isDuring(entry, episode)) episode.fatalErrors.push(entry);
    }
  }
}
