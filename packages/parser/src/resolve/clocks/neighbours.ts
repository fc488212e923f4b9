import { append } from "../group-by.ts";
import type { SharedClock } from "./shared-clock.ts";

/** So many of each kind are consulted, which keeps an incident of 20,000 files linear. */
const CONSULTED = 24;

/** Of each kind, those with most entries. */
export interface Neighbours {
  sameFile: SharedClock[];
  sameNode: SharedClock[];
  any: SharedClock[];
}

/** Gives a function that finds a clock's neighbours among `clocks`. The order of the files makes no difference. */
export function neighboursAmong(clocks: SharedClock[]): (clock: SharedClock) => Neighbours {
  const largestFirst = clocks.toSorted(
    (a, b) =>
      b.entries.length - a.entries.length || Number(a.file.name > b.file.name) - Number(a.file.name < b.file.name),
  );
  const byFile = new Map<number, SharedClock[]>();
  const byNode = new Map<string, SharedClock[]>();
  for (const clock of largestFirst) {
    append(byFile, clock.file.id, clock);
    for (const node of clock.nodes) append(byNode, node, clock);
  }
  const few = (list: SharedClock[] = []): SharedClock[] => list.slice(0, CONSULTED);
  return (clock) => ({
    sameFile: few(byFile.get(clock.file.id)),
    sameNode: few([...clock.nodes].flatMap((node) => few(byNode.get(node)))),
    any: few(largestFirst),
  });
}
