import { equal } from "../characters.as";

const NEWLINE = 0x0a;
const ESC = 0x1b;

/** A bit for each line end, and for each byte that makes its line odd. */
function stopsAt(at: usize): i32 {
  const chunk = v128.load(at);
  const shownEscapes = v128.and(equal(chunk, 0x5e), equal(v128.load(at, 1), 0x5b));
  const odd = v128.or(v128.or(i8x16.le_s(chunk, i8x16.splat(0)), equal(chunk, ESC)), shownEscapes);
  return i8x16.bitmask(v128.or(odd, equal(chunk, NEWLINE)));
}

/**
 * Writes a number for each whole line: twice its end, plus one if it is odd, which is to say not ASCII, or perhaps
 * with control characters. It makes the text ASCII, so that bytes and characters have the same offsets. Gives the count.
 */
export function findLines(text: usize, bytes: usize, lines: usize): u32 {
  let to = lines;
  let isOdd: u32 = 0;
  memory.fill(text + bytes, 0x20, 33);
  for (let at: usize = 0; at < bytes; at += 32) {
    for (let bits = stopsAt(text + at) | (stopsAt(text + at + 16) << 16); bits !== 0; bits &= bits - 1) {
      const offset = at + ctz(bits);
      if (load<u8>(text + offset) === NEWLINE) {
        store<u32>(to, (offset << 1) | isOdd);
        to += 4;
        isOdd = 0;
      } else {
        store<u8>(text + offset, 0x3f);
        isOdd = 1;
      }
    }
  }
  return <u32>(to - lines) >> 2;
}
