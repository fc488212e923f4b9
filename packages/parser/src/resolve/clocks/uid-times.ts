import { DAY_US } from "../../model/time.ts";
import type { EntryIndex } from "../../scan/table.ts";
import { eachToken } from "../../scan/tokens.ts";
import type { ClockSet, SharedClock } from "./shared-clock.ts";

const VERSION_1_UID = /([\da-f]{8})-([\da-f]{4})-1([\da-f]{3})-[89ab][\da-f]{3}-[\da-f]{12}/;
const UID_LENGTH = 36;
/** Version 1 counts tenths of a microsecond from 15 October 1582. */
const TICKS_BEFORE_EPOCH = 122_192_928_000_000_000n;
const KUBERNETES_BEGAN_US = Date.UTC(2014, 0, 1) * 1000;

interface TimedUid {
  uid: string;
  madeUs: number;
}

export interface NewestUid extends TimedUid {
  entry: EntryIndex;
  /** How many distinct time-based UIDs the clock's entries hold. */
  count: number;
}

function timedUidsByPosition(tokens: Iterable<string>, nowUs: number): Map<number, TimedUid> {
  const uids = new Map<number, TimedUid>();
  let position = -1;
  for (const token of tokens) {
    position++;
    const match = token.length < UID_LENGTH || !token.includes("-1") ? null : VERSION_1_UID.exec(token);
    if (match === null) continue;
    const [uid, low, middle, high] = match;
    const madeUs = Number((BigInt(`0x${high}${middle}${low}`) - TICKS_BEFORE_EPOCH) / 10n);
    if (madeUs > KUBERNETES_BEGAN_US && madeUs < nowUs + DAY_US) uids.set(position, { uid, madeUs });
  }
  return uids;
}

/** For each of the clocks whose entries hold time-based UIDs, as old Kubernetes made them: the newest. */
export function newestUids({ table }: ClockSet, clocks: SharedClock[], nowUs: number): Map<SharedClock, NewestUid> {
  const uids = timedUidsByPosition(eachToken(table), nowUs);
  const { offsets, items } = table.tokenLists;
  const result = new Map<SharedClock, NewestUid>();
  if (uids.size === 0) return result;
  for (const clock of clocks) {
    const distinct = new Set<string>();
    let newest: (TimedUid & { entry: EntryIndex }) | undefined;
    for (const entry of clock.entries) {
      for (let at = offsets[entry]!; at < offsets[entry + 1]!; at++) {
        const timed = uids.get(items[at]!);
        if (timed === undefined) continue;
        distinct.add(timed.uid);
        if (newest === undefined || timed.madeUs > newest.madeUs) newest = { ...timed, entry };
      }
    }
    if (newest !== undefined) result.set(clock, { ...newest, count: distinct.size });
  }
  return result;
}
