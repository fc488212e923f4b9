import { LevelCode } from "../model/entry.ts";
import { MINUTE_US } from "../model/time.ts";
import { groupBy } from "../resolve/group-by.ts";
import type { EntryIndex } from "../scan/table.ts";
import type { Episode } from "./episode.ts";
import type { IncidentView } from "./incident-view.ts";

/** The kubelet backs off only from the second exit on. */
const FIRST_EXIT_US = 2 * MINUTE_US;

/** Gives each crash loop the fatal error that its pod logged during it, which is then no finding of its own. */
export function addLastWords(incident: IncidentView, episodes: Episode[], claimed: Uint8Array): void {
  const { table, timeUs, streamPod } = incident.input;
  const crashes = groupBy(
    episodes.filter(({ kind, subject }) => kind.quotesLastWords && incident.kindOf(subject) === "pod"),
    ({ subject }) => subject,
  );
  if (!streamPod.some((pod) => crashes.has(pod))) return;
  const isFatal = Uint8Array.from(table.shapes, ({ level }) => Number(level === LevelCode.fatal));
  const isDuring = (entry: EntryIndex, { fromUs, lastUs, confirmation }: Episode): boolean =>
    confirmation !== undefined || (timeUs[entry]! >= fromUs - FIRST_EXIT_US && timeUs[entry]! <= lastUs);
  for (let entry = 0; entry < table.count; entry++) {
    if (isFatal[table.shape[entry]!] === 0) continue;
    const crash = crashes.get(incident.writerOf(entry))?.find((each) => isDuring(entry, each));
    if (crash === undefined) continue;
    crash.lastWords ??= entry;
    claimed[entry] = 1;
  }
}
