// Steps through a line, which ends with a "\n" that no step passes.
import { equal } from "../characters.as";

export const NO_FRACTION = -1;

export let at: usize = 0;
/** Something was not as expected. Reading goes on regardless, which spares each step a test. */
export let failed = false;

export function moveTo(address: usize): void {
  at = address;
  failed = false;
}

export function fail(): void {
  failed = true;
}

export function skipAll(first: u8, last: u8): bool {
  const start = at;
  while (load<u8>(at) >= first && load<u8>(at) <= last) at++;
  return at > start;
}

export function accept(text: string): bool {
  for (let offset = 0; offset < text.length; offset++) {
    if (load<u8>(at + offset) !== load<u8>(changetype<usize>(text) + 2 * offset)) return false;
  }
  at += text.length;
  return true;
}

export function expect(code: u8): void {
  if (load<u8>(at) === code) at++;
  else failed = true;
}

export function isDigitAt(address: usize): bool {
  return <u32>(load<u8>(address) - 0x30) <= 9;
}

export function twoDigits(least: i32, most: i32): i32 {
  const value = <i32>load<u8>(at) * 10 + <i32>load<u8>(at, 1) - 11 * 0x30;
  if (isDigitAt(at) && isDigitAt(at + 1) && value >= least && value <= most) at += 2;
  else failed = true;
  return value;
}

export function readMinutesAndSeconds(): i32 {
  const minutes = twoDigits(0, 59);
  expect(0x3a);
  return minutes * 60 + twoDigits(0, 59);
}

export function readFractionUs(): i32 {
  if (load<u8>(at) !== 0x2e) return NO_FRACTION;
  const start = ++at;
  let fractionUs = 0;
  for (let decimals = 0; decimals < 6; decimals++)
    fractionUs = fractionUs * 10 + (isDigitAt(at) ? load<u8>(at++) - 0x30 : 0);
  while (isDigitAt(at)) at++;
  if (at === start || at > start + 9) failed = true;
  return fractionUs;
}

/** Moves to the first of two characters, a backslash, a "/" or the line's end. */
export function skipTo(one: i32, other: i32): void {
  let stops = 0;
  for (at -= 16; stops === 0; ) {
    at += 16;
    const bytes = v128.load(at);
    const always = v128.or(v128.or(equal(bytes, 0x0a), equal(bytes, 0x2f)), equal(bytes, 0x5c));
    stops = i8x16.bitmask(v128.or(always, v128.or(equal(bytes, one), equal(bytes, other))));
  }
  at += ctz(stops);
}
