// Loops over the bytes of one block. See kernel.ts.
import { FILTER_BITS, FOLD_CASE, GRAM_FACTOR } from "./shared";

export { unpack } from "./unpack.as";

const NEWLINE: i8 = 0x0a;
const LOWER_CASE: i8 = 0x20;

const seen = memory.data(1 << FILTER_BITS, 16);

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

function see(grams: v128): void {
  const folded = v128.or(grams, i32x4.splat(FOLD_CASE));
  const bits = i32x4.shr_u(i32x4.mul(folded, i32x4.splat(GRAM_FACTOR)), 32 - FILTER_BITS);
  store<u8>(i32x4.extract_lane(bits, 0), 0xff, seen);
  store<u8>(i32x4.extract_lane(bits, 1), 0xff, seen);
  store<u8>(i32x4.extract_lane(bits, 2), 0xff, seen);
  store<u8>(i32x4.extract_lane(bits, 3), 0xff, seen);
}

/** Notes the runs of four bytes at even offsets. Storing bytes and packing them later is faster than setting bits. */
export function seeGrams(text: usize, bytes: usize): void {
  let at = text;
  for (; at + 18 <= text + bytes; at += 16) {
    see(v128.load(at));
    see(v128.load(at, 2));
  }
  for (; at + 4 <= text + bytes; at += 2) see(v128.load32_splat(at));
}

/** Writes a bit for each run that was noted, and forgets them. */
export function takeFilter(filter: usize): void {
  for (let at: usize = 0; at < 1 << FILTER_BITS; at += 16) {
    store<u16>(filter + (at >> 3), i8x16.bitmask(v128.load(at, seen)));
    v128.store(at, i8x16.splat(0), seen);
  }
}

function newlinesAt(at: usize): u64 {
  return <u64>i8x16.bitmask(i8x16.eq(v128.load(at), i8x16.splat(NEWLINE)));
}

/** Writes the offset of each line end, and gives their count. The 64 bytes after the text are zero. */
export function findLineEnds(text: usize, bytes: usize, ends: usize): u32 {
  let to = ends;
  for (let offset: usize = 0; offset < bytes; offset += 64) {
    const at = text + offset;
    let bits = newlinesAt(at) | (newlinesAt(at + 16) << 16) | (newlinesAt(at + 32) << 32) | (newlinesAt(at + 48) << 48);
    // Most runs of 64 bytes have one line end or none, so the first is written without a branch.
    do {
      store<u32>(to, offset + <u32>ctz(bits));
      to += (<usize>(bits !== 0)) << 2;
      bits &= bits - 1;
    } while (bits !== 0);
  }
  return <u32>(to - ends) >> 2;
}

function lowered(bytes: v128, fold: v128): v128 {
  const isUpper = i8x16.le_u(i8x16.sub(bytes, i8x16.splat(0x41)), i8x16.splat(25));
  return v128.or(bytes, v128.and(isUpper, fold));
}

function mayBe(at: usize, character: v128, fold: v128): v128 {
  return i8x16.eq(v128.or(v128.load(at), fold), character);
}

function standsAt(at: usize, needle: usize, length: usize, fold: v128): bool {
  for (let done: usize = 0; done < length; done += 16) {
    const same = i8x16.bitmask(i8x16.eq(lowered(v128.load(at + done), fold), v128.load(needle + done)));
    if (<usize>ctz(~same) < min<usize>(16, length - done)) return false;
  }
  return true;
}

/** The first place of a needle from `start` on, or `end`. To ignore case, give the needle in lower case. */
export function find(start: usize, end: usize, needle: usize, length: usize, ignoresCase: bool): usize {
  const fold = i8x16.splat(ignoresCase ? LOWER_CASE : 0);
  const first = v128.or(v128.load8_splat(needle), fold);
  const last = v128.or(v128.load8_splat(needle + length - 1), fold);
  for (let at = start; at + length <= end; at += 32) {
    const low = v128.and(mayBe(at, first, fold), mayBe(at + length - 1, last, fold));
    const high = v128.and(mayBe(at + 16, first, fold), mayBe(at + length + 15, last, fold));
    for (let bits = i8x16.bitmask(low) | (i8x16.bitmask(high) << 16); bits !== 0; bits &= bits - 1) {
      const place = at + <usize>ctz(bits);
      if (place + length <= end && standsAt(place, needle, length, fold)) return place;
    }
  }
  return end;
}
