import type { Evidence } from "../types.ts";
import type { Hit } from "./episode.ts";
import type { Group } from "./groups.ts";
import type { Case } from "./judge.ts";
import type { Scene } from "./scene.ts";

const MAX_EVIDENCE = 8;
const MAX_CAUSES = 2;

function cite({ entry, reading }: Hit, caption = reading.rule.caption): Evidence {
  return { entry, caption, inferred: false };
}

function signsOf({ episode }: Case): Hit[] {
  return episode.channels.map(({ first }) => first);
}

/** A sign from a log where the first is an Event, or the other way round. The worst case's own, if it has one. */
function secondWitness(scene: Scene, group: Group): Hit | undefined {
  const isEvent = scene.isEvent(group[0].episode.first.entry);
  for (const each of group) {
    const hit = signsOf(each).find(({ entry }) => scene.isEvent(entry) !== isEvent && !scene.isSnapshot(entry));
    if (hit) return hit;
  }
  return undefined;
}

/** A few entries that tell the worst case from its cause to its end, in order of time. */
export function chooseEvidence(scene: Scene, group: Group, causes: Case[]): Evidence[] {
  const [worst] = group;
  const { first, last, context, confirmation } = worst.episode;
  const earliest = group.reduce((a, b) => (b.episode.first.timeUs < a.episode.first.timeUs ? b : a));
  const witness = secondWitness(scene, group);
  const otherWordings = signsOf(worst).filter(
    (hit, at, all) => all.findIndex(({ reading }) => reading.rule === hit.reading.rule) === at,
  );
  const byWorth = [
    cite(first),
    worst.ending && { entry: worst.ending.entry, caption: worst.ending.caption, inferred: worst.ending.inferred },
    worst.confirmed && confirmation && cite(confirmation),
    witness && cite(witness),
    ...context.map((hit) => cite(hit)),
    cite(earliest.episode.first),
    ...otherWordings.map((hit) => cite(hit)),
    cite(last, `${last.reading.rule.caption}: the last time logged`),
    ...causes
      .slice(0, MAX_CAUSES)
      .map(({ episode }) => cite(episode.first, `Cause: ${episode.kind.name}`.replace(": A ", ": a "))),
    ...group.slice(1, 3).map(({ episode }) => cite(episode.first)),
  ];
  const byEntry = new Map<number, Evidence>();
  for (const evidence of byWorth) {
    if (evidence && byEntry.size < MAX_EVIDENCE && !byEntry.has(evidence.entry)) byEntry.set(evidence.entry, evidence);
  }
  const { timeUs } = scene.input;
  return [...byEntry.values()].sort((a, b) => timeUs[a.entry]! - timeUs[b.entry]! || a.entry - b.entry);
}
