import type { EntryIndex } from "../../scan/table.ts";
import { eachToken } from "../../scan/tokens.ts";
import type { ClockColumns } from "../columns.ts";
import { append } from "../group-by.ts";
import { type ClockSet, knownTimeUs, type SharedClock } from "./shared-clock.ts";
import type { Twin } from "./twins.ts";

/** A container's id or a pod's UID. */
const ID = /^(?:[\da-f]{64}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})$/;
/** Enough to vote on; a larger incident is judged by its first tokens. */
const MAX_TOKENS = 200_000;

function namesOfOrigin(table: ClockColumns, stream: number): string[] {
  const { containerId, podUid, pod } = table.streams[stream]!.origin;
  return [containerId, podUid, pod].filter((name) => name !== undefined);
}

function namesByPosition(table: ClockColumns): (string | undefined)[] {
  const origins = new Set(table.streams.flatMap((_, stream) => namesOfOrigin(table, stream)));
  const names: (string | undefined)[] = [];
  for (const token of eachToken(table)) {
    if (names.push(ID.test(token) || origins.has(token) ? token : undefined) === MAX_TOKENS) break;
  }
  return names;
}

/** For each pod and container: the clock's first entry that names it or comes from it. */
function firstMentions(
  table: ClockColumns,
  clock: SharedClock,
  names: (string | undefined)[],
): Map<string, EntryIndex> {
  const { offsets, items } = table.tokenLists;
  const firsts = new Map<string, EntryIndex>();
  let stream = -1;
  for (const entry of clock.newestFirst ? clock.entries.toReversed() : clock.entries) {
    if (clock.inContainer && table.stream[entry] !== stream) {
      stream = table.stream[entry]!;
      for (const name of namesOfOrigin(table, stream)) if (!firsts.has(name)) firsts.set(name, entry);
    }
    for (let at = offsets[entry]!; at < offsets[entry + 1]!; at++) {
      const name = items[at]! < names.length ? names[items[at]!] : undefined;
      if (name !== undefined && !firsts.has(name)) firsts.set(name, entry);
    }
  }
  return firsts;
}

/** Pairs each clock's first mention of a pod or container with its first mention on the known clocks. */
export function findFirstMentions(
  set: ClockSet,
  clocks: SharedClock[],
  known: SharedClock[],
): Map<SharedClock, Twin[]> {
  const names = namesByPosition(set.table);
  const earliest = new Map<string, { other: EntryIndex; timeUs: number }>();
  for (const clock of known) {
    for (const [name, other] of firstMentions(set.table, clock, names)) {
      const timeUs = knownTimeUs(set, other) ?? Infinity;
      if (timeUs < (earliest.get(name)?.timeUs ?? Infinity)) earliest.set(name, { other, timeUs });
    }
  }
  const twins = new Map<SharedClock, Twin[]>();
  for (const clock of earliest.size === 0 ? [] : clocks) {
    // One line may give a pod's name, its UID and a container's id: it still counts once.
    const heard = new Set<EntryIndex>();
    for (const [name, entry] of firstMentions(set.table, clock, names)) {
      const other = earliest.get(name)?.other;
      if (other === undefined || heard.has(entry)) continue;
      heard.add(entry);
      append(twins, clock, { entry, other });
    }
  }
  return twins;
}
