import { SECOND_US, TimeForm } from "../../model/time.ts";
import type { EntryIndex } from "../../scan/table.ts";
import type { OrderColumns } from "../columns.ts";
import { append, groupBy } from "../group-by.ts";
import type { ResolveInput, Times } from "../types.ts";
import { fileOf, mayBeOneWriter, type ShownFrom, type Writer, writersOf } from "./writers.ts";

interface Search {
  table: OrderColumns;
  timeUs: Float64Array;
  writers: Writer[];
  shownFrom: ShownFrom;
}

/** One stream's entries with one body, in order of time. */
interface Repeats {
  writer: Writer;
  entries: EntryIndex[];
}

/** A stream is compared with so many others, which keeps 20,000 pods that all say "ready" at once linear. */
const COMPARED = 8;
const SLOT_MASK = (1 << 16) - 1;
const MILLISECOND_US = 1000;

/**
 * The entries, in order, whose hash slot another file uses within a second of them. It finds every copy and few others,
 * in two passes that allocate nothing per entry.
 */
function suspectsAmong({ table, timeUs, writers }: Search, sorted: Uint32Array): Uint32Array {
  const fileOfStream = Uint32Array.from(writers, (writer) => writer.fileId);
  const isSuspect = new Uint8Array(table.count);
  for (const entries of [sorted, sorted.toReversed()]) {
    const lastFile = new Uint32Array(SLOT_MASK + 1);
    const lastUs = new Float64Array(SLOT_MASK + 1).fill(-Infinity);
    const otherFileUs = lastUs.slice();
    for (let at = 0; at < entries.length; at++) {
      const entry = entries[at]!;
      const slot = table.bodyHash[entry]! & SLOT_MASK;
      const file = fileOfStream[table.stream[entry]!]!;
      if (lastFile[slot] !== file) otherFileUs[slot] = lastUs[slot]!;
      lastFile[slot] = file;
      lastUs[slot] = timeUs[entry]!;
      if (Math.abs(timeUs[entry]! - otherFileUs[slot]!) < SECOND_US) isSuspect[entry] = 1;
    }
  }
  return sorted.filter((entry) => isSuspect[entry] === 1);
}

function isCoarse(table: OrderColumns, entry: EntryIndex): boolean {
  return table.wholeSecond[entry] === 1 || table.timeForm[entry] === TimeForm.none;
}

/** Two stamps of one kind must agree. A collector's stamp comes a little after the program's, and may be coarser. */
function isSameMoment({ table, timeUs }: Search, a: EntryIndex, b: EntryIndex): boolean {
  if (isCoarse(table, a) && isCoarse(table, b)) {
    return Math.floor(timeUs[a]! / SECOND_US) === Math.floor(timeUs[b]! / SECOND_US);
  }
  const isOneKind = table.timeForm[a] === table.timeForm[b] && isCoarse(table, a) === isCoarse(table, b);
  const isCut = timeUs[a]! % MILLISECOND_US === 0 || timeUs[b]! % MILLISECOND_US === 0;
  return Math.abs(timeUs[a]! - timeUs[b]!) < (isOneKind ? (isCut ? MILLISECOND_US : 2) : SECOND_US);
}

/** Where neither file names its writer, they may be replicas, and a neighbour that differs shows that they are. */
function haveEqualNeighbour({ table, writers }: Search, a: EntryIndex, b: EntryIndex): boolean {
  const hashAt = (entry: EntryIndex, step: number): number | undefined =>
    writers[table.stream[entry + step]!]?.fileId === writers[table.stream[entry]!]!.fileId
      ? table.bodyHash[entry + step]
      : undefined;
  const around = [hashAt(b, -1), hashAt(b, 1)];
  const own = [hashAt(a, -1), hashAt(a, 1)].filter((hash) => hash !== undefined);
  const equal = own.filter((hash) => around.includes(hash)).length;
  const isUnnamed = [a, b].every((entry) => writers[table.stream[entry]!]!.place === "");
  return isUnnamed && own.length === 2 && !around.includes(undefined) ? equal === 2 : equal > 0;
}

function isCopy(search: Search, a: EntryIndex, b: EntryIndex): boolean {
  const { table, timeUs, writers } = search;
  if (!isSameMoment(search, a, b)) return false;
  if (
    table.shape[a] !== table.shape[b] &&
    table.shapes[table.shape[a]!]!.text !== table.shapes[table.shape[b]!]!.text
  ) {
    return false;
  }
  if (table.extras.get(a)?.identity !== undefined && table.extras.get(b)?.identity !== undefined) return false;
  const { place } = writers[table.stream[a]!]!;
  if (place !== "" && place === writers[table.stream[b]!]!.place) return true;
  // If their writers are unknown, they may be two replicas that logged the same line in the same second.
  if (table.timeForm[a] === TimeForm.none || table.timeForm[b] === TimeForm.none) {
    return table.extras.get(a)?.snapshot === true;
  }
  return (timeUs[a] === timeUs[b] && !isCoarse(table, a)) || haveEqualNeighbour(search, a, b);
}

/** Pairs two lists one to one, so that repeats within a file all stay. Gives the entries that found no partner. */
function pairOff(search: Search, entries: EntryIndex[], shown: EntryIndex[], taken: Set<EntryIndex>): EntryIndex[] {
  const { timeUs, shownFrom } = search;
  let next = 0;
  return entries.filter((entry) => {
    for (; next < shown.length; next++) {
      const partner = shown[next]!;
      if (taken.has(partner)) continue;
      if (isCopy(search, entry, partner)) {
        shownFrom.set(entry, partner);
        taken.add(partner);
        return false;
      }
      if (timeUs[partner]! >= timeUs[entry]!) break;
    }
    return true;
  });
}

function mayHoldCopies(a: Writer, b: Writer): boolean {
  return a.fileId !== b.fileId && mayBeOneWriter(a, b);
}

/** The usual case, which needs no lists. */
function hideCopyOfTwo(search: Search, a: EntryIndex, b: EntryIndex): void {
  const { table, writers, shownFrom } = search;
  const writerOfA = writers[table.stream[a]!]!;
  const writerOfB = writers[table.stream[b]!]!;
  if (!mayHoldCopies(writerOfA, writerOfB) || !isCopy(search, a, b)) return;
  if (writerOfA.rank < writerOfB.rank) shownFrom.set(b, a);
  else shownFrom.set(a, b);
}

function hideCopiesOfOneBody(search: Search, entries: EntryIndex[]): void {
  const { table, writers } = search;
  const lists = Array.from(
    groupBy(entries, (entry) => writers[table.stream[entry]!]!),
    ([writer, own]): Repeats => ({ writer, entries: own }),
  ).sort((a, b) => a.writer.rank - b.writer.rank);
  const shown: Repeats[] = [];
  const shownByPlace = new Map<string, Repeats[]>();
  const takenByFile = new Map<number, Set<EntryIndex>>();
  for (const list of lists) {
    const { writer } = list;
    const taken = takenByFile.get(writer.fileId) ?? new Set();
    takenByFile.set(writer.fileId, taken);
    for (const other of new Set([
      ...(shownByPlace.get(writer.place) ?? []).slice(-COMPARED),
      ...shown.slice(0, COMPARED),
    ])) {
      if (mayHoldCopies(writer, other.writer)) list.entries = pairOff(search, list.entries, other.entries, taken);
    }
    if (list.entries.length === 0) continue;
    shown.push(list);
    append(shownByPlace, writer.place, list);
  }
}

function filesMeet(table: OrderColumns, timeUs: Float64Array, sorted: Uint32Array): boolean {
  for (let at = 1, { length } = sorted; at < length; at++) {
    const entry = sorted[at]!;
    const before = sorted[at - 1]!;
    if (timeUs[entry]! - timeUs[before]! < SECOND_US && fileOf(table, entry) !== fileOf(table, before)) return true;
  }
  return false;
}

/** Adds to `shownFrom` the entries that a file with a richer origin holds too. */
export function findCopies(input: ResolveInput<OrderColumns> & Times, sorted: Uint32Array, shownFrom: ShownFrom): void {
  const { table, timeUs } = input;
  if (table.files.length < 2 || !filesMeet(table, timeUs, sorted)) return;
  const search = { table, timeUs, shownFrom, writers: writersOf(input) };
  const suspects = suspectsAmong(search, sorted).filter((entry) => !shownFrom.has(entry));
  for (const entries of groupBy(suspects, (entry) => table.bodyHash[entry]!).values()) {
    let start = 0;
    for (let end = 1; end <= entries.length; end++) {
      if (end < entries.length && timeUs[entries[end]!]! - timeUs[entries[end - 1]!]! < SECOND_US) continue;
      if (end - start === 2) hideCopyOfTwo(search, entries[start]!, entries[start + 1]!);
      if (end - start > 2) hideCopiesOfOneBody(search, entries.slice(start, end));
      start = end;
    }
  }
}
