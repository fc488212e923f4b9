/*
 * A block's filter says which runs of four bytes it may hold, so that a search can skip the block unread. Only runs
 * that start at an even offset are recorded, which halves the cost; a search allows for both alignments.
 * The kernel makes the filters.
 */
import { FILTER_BITS, FOLD_CASE, GRAM_FACTOR } from "./kernel/shared.ts";

export const FILTER_BYTES = 1 << (FILTER_BITS - 3);

function bitOf(gram: number): number {
  return Math.imul(gram | FOLD_CASE, GRAM_FACTOR) >>> (32 - FILTER_BITS);
}

/** Of one of the blocks whose filters stand in a row. */
export type FilterTest = (filters: Uint8Array, block: number) => boolean;

/** Gives a test that is false only for blocks that cannot hold the needle (see needles.ts), in any case. */
export function mayHold(text: string): FilterTest {
  const bytes = Buffer.from(text, "latin1");
  const alignments: number[][] = [[], []];
  for (let at = 0; at + 4 <= bytes.length; at++) alignments[at % 2]!.push(bitOf(bytes.readInt32LE(at)));
  return (filters, block) =>
    alignments.some((bits) => bits.every((bit) => filters[block * FILTER_BYTES + (bit >> 3)]! & (1 << (bit & 7))));
}
