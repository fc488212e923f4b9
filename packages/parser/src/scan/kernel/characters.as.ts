export const LETTER: u32 = 1;
export const DIGIT: u32 = 2;
export const HEX_LETTER: u32 = 4;
/** Kubernetes ends a generated name in five of these letters and some digits. One name in four has no digit. */
export const SUFFIX_LETTER: u32 = 8;
/** What numbers, addresses and timestamps are made of. */
export const NUMERIC: u32 = 16;

const CLASSES = memory.data(256);

function classify(characters: string, flag: u32): void {
  for (let at = 0; at < characters.length; at++) {
    const code = <u8>characters.charCodeAt(at);
    store<u8>(CLASSES + code, load<u8>(CLASSES + code) | flag);
  }
}

classify("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ", LETTER);
classify("0123456789", DIGIT);
classify("abcdef", HEX_LETTER);
classify("bcdfghjklmnpqrstvwxz", SUFFIX_LETTER);
classify("0123456789.-_TZ", NUMERIC);

export function classAt(at: usize): u32 {
  return load<u8>(CLASSES + load<u8>(at));
}

// The functions below test 16 bytes at once.

export function equal(bytes: v128, code: i32): v128 {
  return i8x16.eq(bytes, i8x16.splat(<i8>code));
}

function within(bytes: v128, first: i32, last: i32): v128 {
  return i8x16.le_u(i8x16.sub(bytes, i8x16.splat(<i8>first)), i8x16.splat(<i8>(last - first)));
}

export function digits(bytes: v128): v128 {
  return within(bytes, 0x30, 0x39);
}

export function letters(bytes: v128): v128 {
  return within(v128.or(bytes, i8x16.splat(0x20)), 0x61, 0x7a);
}

/** A bit for each byte that is no letter, digit, "-", "." or "_". */
export function tokenBreaks(at: usize): u32 {
  const bytes = v128.load(at);
  const joiners = v128.or(within(bytes, 0x2d, 0x2e), equal(bytes, 0x5f));
  return i8x16.bitmask(v128.or(v128.or(letters(bytes), digits(bytes)), joiners)) ^ 0xffff;
}
