import type { Noise } from "../kubernetes/wordings/wording.ts";
import { isSameTimeBase } from "../model/time.ts";
import { groupBy } from "../resolve/group-by.ts";
import { stableId } from "../resolve/stable-id.ts";
import type { SetAside } from "../resolve/types.ts";
import type { EntryIndex } from "../scan/table.ts";
import type { IncidentView } from "./incident-view.ts";
import type { Failure } from "./status.ts";
import { MAX_GAP_US, type Run, runsOf } from "./unrecognised.ts";

/** One item for each kind and reason. */
export function setAsideFailures(failures: Failure[]): SetAside[] {
  const alike = groupBy(failures, ({ episode, harmless }) => `${episode.kind.slug}-${stableId(harmless!.reason)}`);
  return Array.from(alike, ([id, failures]) => {
    const { episode, harmless } = failures[0]!;
    const episodes = failures.map((each) => each.episode);
    const comparable = episodes.filter(({ fromUs }) => isSameTimeBase(fromUs, episode.fromUs));
    return {
      id,
      title: episode.kind.name,
      reason: harmless!.reason,
      entries: episodes.reduce((sum, { entries }) => sum + entries, 0),
      fromUs: comparable.reduce((least, { fromUs }) => Math.min(least, fromUs), Infinity),
      toUs: comparable.reduce((most, { lastUs }) => Math.max(most, lastUs), -Infinity),
      example: episode.first.entry,
    };
  });
}

export function setAsideNoise(
  incident: IncidentView,
  { id, caption: title, reason }: Noise,
  entries: EntryIndex[],
): SetAside {
  const { timeUs } = incident.input;
  const example = entries[0]!;
  const last = entries.findLast((entry) => isSameTimeBase(timeUs[entry]!, timeUs[example]!))!;
  return { id, title, reason, entries: entries.length, fromUs: timeUs[example]!, toUs: timeUs[last]!, example };
}

/** One writer's unbroken run of the noise, if that has gone on for too long to be harmless. */
export function persistentRun(
  incident: IncidentView,
  { raisedAfterUs, maxGapUs }: Noise,
  entries: EntryIndex[],
): Run | undefined {
  if (raisedAfterUs === undefined) return undefined;
  const { table } = incident.input;
  // An Event that came once at each of a node's starts spans a long time, and is no unbroken run.
  const logged = entries.filter((entry) => {
    const repeat = incident.isEvent(entry) ? table.extras.get(entry)?.repeat : undefined;
    return repeat === undefined || repeat.spanUs <= repeat.count * MAX_GAP_US;
  });
  const runs = [...groupBy(logged, (entry) => table.stream[entry]!).values()].flatMap((own) =>
    runsOf(incident, own, maxGapUs),
  );
  return runs.findLast(({ fromUs, toUs }) => toUs - fromUs >= raisedAfterUs);
}
